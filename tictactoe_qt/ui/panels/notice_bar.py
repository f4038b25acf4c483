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
        self._label = QLabel(notices.text, self)
        self._label.setObjectName("notice")
        self._label.setTextFormat(Qt.TextFormat.PlainText)
        self._label.setWordWrap(True)
        self.dismiss = QAction(self.tr("OK"), self)
        self.dismiss.setShortcut("Esc")
        self.dismiss.triggered.connect(notices.dismiss)
        self.addAction(self.dismiss)
        self.button = PillButton("dismiss_notice", self.dismiss, self)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 5, 8, 5)
        row.addWidget(self._label, 1)
        row.addWidget(self.button)
        notices.changed.connect(self._label.setText)
        notices.changed.connect(self.changed)

    def text(self) -> str:
        return self._label.text()

    def set_text_size(self, pixels: float) -> None:
        set_pixel_size(self._label, pixels)
        set_pixel_size(self.button, pixels)
