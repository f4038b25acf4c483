"""Shows the last that was said to an engine, and by it."""

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tictactoe_qt.ui.dialogs.base import Dialog, paragraph


class LastLinesDialog(Dialog):
    def __init__(self, parent: QWidget, text: str) -> None:
        super().__init__(parent)
        title, lines = self.tr("The Engine's Last Lines"), QPlainTextEdit(text)
        lines.setReadOnly(True)
        lines.setTabChangesFocus(True)
        lines.setAccessibleName(title)
        lines.setMinimumWidth(lines.fontMetrics().averageCharWidth() * 64)
        lines.moveCursor(QTextCursor.MoveOperation.End)
        self.lay_out(title, paragraph(self.tr("A line that starts with > was sent to it.")), lines)
