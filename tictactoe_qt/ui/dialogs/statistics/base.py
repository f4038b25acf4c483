"""What the tiles of the page have in common."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from tictactoe_qt.ui.text.translate import spoken
from tictactoe_qt.ui.widgets.labels import FittedLabel, set_pixel_size


class Tile(QFrame):
    """A title and a remark over something to look at. Tab stops on it, so that it is read out."""

    def __init__(self, em: int) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._em = em

    def lay_out(self, title: str, *content: QWidget) -> None:
        em = self._em
        self._title, self._remark = QLabel(title), label(self, em * 0.93, "quiet")
        self._title.setProperty("heading", True)
        set_pixel_size(self._title, em)
        self._title.setFixedHeight(round(em * 1.5))
        self._remark.set_side(Qt.AlignmentFlag.AlignRight)
        column = QVBoxLayout(self)
        column.setContentsMargins(em, em // 2, em, em // 2)
        column.setSpacing(em // 3)
        column.addLayout(row({self._title: 0, self._remark: 1}))
        column.addLayout(row(dict.fromkeys(content, 1)), 1)
        column.addStretch()

    def tell(self, remark: str, *heard: str) -> None:
        """The remark is seen, and the rest stands for the whole tile in a screen reader."""
        self._remark.setText(remark)
        self.setAccessibleName(spoken(self._title.text(), *heard))


def label(
    parent: QWidget, pixels: float, tone: str = "", bold: bool = False, lines: int = 1
) -> FittedLabel:
    made = FittedLabel("", parent, lines)
    made.setProperty("tone", tone)
    made.setProperty("heading", bold)
    made.set_side(Qt.AlignmentFlag.AlignLeft)
    made.set_text_size(pixels)
    return made


def row(shares: Mapping[QWidget, int]) -> QHBoxLayout:
    made = QHBoxLayout()
    for widget, share in shares.items():
        made.addWidget(widget, share)
    return made
