"""Shows notices inside the window, so that they never block play."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel

from tictactoe_qt.ui.text.notices import Notices
from tictactoe_qt.ui.widgets.labels import set_pixel_size
from tictactoe_qt.ui.widgets.pills import PillButton


class NoticeBar(QFrame):
    changed = Signal()

    def __init__(self, notices: Notices) -> None:
        super().__init__()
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
        self.button = PillButton("dismiss_notice", self.dismiss, self)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 5, 8, 5)
        row.addWidget(self._label, 1)
        row.addWidget(self._offer_button)
        row.addWidget(self.button)
        self._follow_notices()
        notices.changed.connect(self._follow_notices)

    def _follow_notices(self) -> None:
        offer = self._notices.offer
        self._label.setText(self._notices.text)
        self._offer_button.setText(offer.button if offer else "")
        self._offer_button.setVisible(bool(offer))
        self.button.setText(self.tr("No") if offer else self.dismiss.text())
        self.changed.emit()

    def _accept(self) -> None:
        if offer := self._notices.offer:
            self.dismiss.trigger()
            offer.accept()

    def text(self) -> str:
        return self._label.text()

    def set_text_size(self, pixels: float) -> None:
        for widget in (self._label, self._offer_button, self.button):
            set_pixel_size(widget, pixels)
