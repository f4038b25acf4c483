"""What a tile shows until it has something to tell."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.dialogs.statistics.base import label
from tictactoe_qt.ui.dialogs.statistics.portrait import Portrait


class Invitation(QStackedWidget):
    """A few faces over a sentence, in place of the content."""

    def __init__(self, content: QWidget, faces: dict[str, Mark], text: str, em: int) -> None:
        super().__init__()
        self.text = text
        empty, row = QWidget(), QHBoxLayout()
        row.setAlignment(Qt.AlignmentFlag.AlignCenter)
        row.setSpacing(em)
        for face, mark in faces.items():
            row.addWidget(Portrait(em * 5, mark, face))
        sentence = label(empty, em * 1.1, "quiet", lines=2)
        sentence.set_side(Qt.AlignmentFlag.AlignHCenter)
        sentence.setText(text)
        column = QVBoxLayout(empty)
        column.addStretch()
        column.addLayout(row)
        column.addWidget(sentence)
        column.addStretch()
        self.addWidget(empty)
        self.addWidget(content)

    def show_content(self, shown: bool) -> None:
        self.setCurrentIndex(shown)
