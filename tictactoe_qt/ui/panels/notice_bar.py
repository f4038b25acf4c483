"""Shows notices inside the window, so that they never block play."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QWidget

from tictactoe_qt.ui.text.notices import Notices
from tictactoe_qt.ui.widgets.actions import new_action
from tictactoe_qt.ui.widgets.labels import set_pixel_size
from tictactoe_qt.ui.widgets.pills import PillButton

LEAST_PIXELS = 11
MARGIN = 4


class NoticeBar(QFrame):
    changed = Signal()

    def __init__(self, notices: Notices, parent: QWidget) -> None:
        super().__init__(parent)
        self._zoom = 1.0
        self._label = QLabel(self)
        self._label.setObjectName("notice")
        self._label.setTextFormat(Qt.TextFormat.PlainText)
        self._label.setWordWrap(True)
        self.dismiss = QAction(self, text=self.tr("OK"))
        self.dismiss.setShortcut("Esc")
        self.dismiss.triggered.connect(notices.dismiss)
        self.addAction(self.dismiss)
        self._notices = notices
        self._offer = QAction(self)
        self._offer.triggered.connect(self._accept)
        self._offer_button = PillButton("accept_offer", self._offer, self)
        details = new_action(self, self.tr("Details"), self._show_details)
        self._details_button = PillButton("notice_details", details, self)
        self.button = PillButton("dismiss_notice", self.dismiss, self)
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 2, 6, 2)
        row.addWidget(self._label, 1)
        row.addWidget(self._offer_button)
        row.addWidget(self._details_button)
        row.addWidget(self.button)
        self._follow_notices()
        notices.changed.connect(self._follow_notices)

    def _follow_notices(self) -> None:
        offer = self._notices.offer
        self._label.setText(self._notices.text)
        self._offer_button.setText(offer.button if offer else "")
        self._offer_button.setVisible(bool(offer))
        self._details_button.setVisible(bool(self._notices.details))
        self.button.setText(self.tr("No") if offer else self.dismiss.text())
        self.changed.emit()

    def _accept(self) -> None:
        if offer := self._notices.offer:
            self.dismiss.trigger()
            offer.accept()

    def _show_details(self) -> None:
        from tictactoe_qt.ui.dialogs.engines.last_lines import LastLinesDialog

        LastLinesDialog(self.window(), self._notices.details).open()

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom

    def cover(self, spots: list[QRect]) -> bool:
        """Lie at the foot of the first spot that is large enough. Returns whether one was."""
        self.setVisible(bool(self._label.text()))
        # The rules hide the coach's words whole.
        least = round((80 if self._notices.only_rules else 0) * self._zoom)
        for spot in spots:
            for pixels in range(round(13 * self._zoom), LEAST_PIXELS - 1, -1):
                needed = self._height_for(spot.width(), pixels)
                if needed <= spot.height():
                    height = max(needed + pixels, least)
                    height = height if spot.height() > height + 2 * pixels else spot.height()
                    self.setGeometry(spot.adjusted(0, spot.height() - height, 0, 0))
                    return True
        return self.isHidden()

    def lie_across_top(self, width: int) -> int:
        """Returns how much of its parent's height that takes."""
        width -= 2 * MARGIN
        self.setGeometry(MARGIN, MARGIN, width, self._height_for(width, round(12 * self._zoom)))
        return self.height() + MARGIN

    def _height_for(self, width: int, pixels: int) -> int:
        for widget in (self._label, self._offer_button, self._details_button, self.button):
            set_pixel_size(widget, pixels)
        return self.heightForWidth(width)
