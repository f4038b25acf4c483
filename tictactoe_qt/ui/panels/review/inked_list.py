"""What Review's two lists share. A delegate paints their rows, in these colours."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QListWidget, QWidget

from tictactoe_qt.ui.style.properties import styled_colour

Index = QModelIndex | QPersistentModelIndex


class InkedList(QListWidget):
    ink = styled_colour("ink")
    quietInk = styled_colour("quietInk")
    xInk = styled_colour("xInk")
    oInk = styled_colour("oInk")
    chosenFill = styled_colour("chosenFill")

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard on the board
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def row_height(self) -> int:
        return round(self.fontMetrics().height() * 1.4)
