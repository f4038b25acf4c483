"""The letters and numbers that name the cells, along two edges of the board."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from tictactoe_qt.ui.board.board import Board
from tictactoe_qt.ui.style.properties import styled_colour


class Coordinates(QWidget):
    """They lie in the margin around the board, so showing them moves nothing."""

    ink = styled_colour("ink")

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.lower()
        self.hide()

    def surround(self, board: Board) -> None:
        self._board = board
        self._band = band = round(self.font().pixelSize() * 1.3)
        self._gutter = gutter = self.fontMetrics().horizontalAdvance(str(board.grid.side)) + 5
        self.setGeometry(board.geometry().adjusted(-gutter, -band, 0, 0))
        # Or every move would repaint this too.
        self.setMask(QRegion(self.rect()) - QRegion(self.rect().translated(gutter + 2, band + 2)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        cells, side, band = self._board.cells, self._board.grid.side, self._band
        with QPainter(self) as painter:
            painter.setPen(self.ink)
            for cell in cells[:side]:
                place = QRect(cell.x() + self._gutter, 0, cell.width(), band)
                painter.drawText(place, Qt.AlignmentFlag.AlignCenter, cell.name[0])
            for cell in cells[::side]:
                place = QRect(0, cell.y() + band, self._gutter, cell.height())
                painter.drawText(place, Qt.AlignmentFlag.AlignCenter, cell.name[1:])
