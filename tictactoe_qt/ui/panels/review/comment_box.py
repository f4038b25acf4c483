"""The comment on the move that is being looked at. What is typed is kept at once."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tictactoe_qt.game.tree import Node
from tictactoe_qt.ui.model import Model


class CommentBox(QPlainTextEdit):
    left = Signal()

    def __init__(self, model: Model, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("comment")
        self.setAccessibleName(self.tr("Comment"))
        self.setPlaceholderText(self.tr("Write a comment"))
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)  # a dropped file is for the window
        self._table = model.table
        self._node: Node | None = None
        self.textChanged.connect(lambda: self._table.review.comment(self.toPlainText()))

    def height_within(self, room: float) -> int:
        """Of whole lines, and at least one."""
        line, edges = self.fontMetrics().lineSpacing(), 13
        return line * max(round((room - edges) / line), 1) + edges

    def follow_table(self) -> None:
        if (node := self._table.review.at.node) is not self._node:
            self._node = node
            self.document().clearUndoRedoStacks()
            if node.comment != self.toPlainText():
                self.blockSignals(True)
                self.setPlainText(node.comment)
                self.blockSignals(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)
