"""Asks for the name of the cell to play."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

LONGEST_TEXT = 8


class NamePrompt(QLineEdit):
    given_up = Signal()
    closed = Signal()

    def __init__(self, play: Callable[[str], bool], parent: QWidget) -> None:
        """`play` takes the focus if there is such a cell, and says whether there is."""
        super().__init__(parent)
        self._play = play
        self.setAccessibleName(self.tr("Cell to play"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMaxLength(LONGEST_TEXT)

    def ask(self, example: str) -> None:
        self.setPlaceholderText(self.tr("Type a cell, such as {cell}").format(cell=example))
        self.clear()
        self.show()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = "".join(self.text().split()).removeprefix("/")
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.key() == Qt.Key.Key_Escape or (is_enter and not name):
            self.given_up.emit()
        elif not is_enter:
            super().keyPressEvent(event)
        elif not self._play(name):
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.hide()
            self.closed.emit()
