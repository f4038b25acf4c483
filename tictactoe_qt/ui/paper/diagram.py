"""Draws a board for print."""

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tictactoe_qt.ai.worksheet import Exercise, area_in_play
from tictactoe_qt.rules.position import Mark, Position
from tictactoe_qt.rules.ultimate import SMALL, cell_at
from tictactoe_qt.rules.vanishing import Vanishing
from tictactoe_qt.ui.style.shapes import round_pen

MM = 10  # the painter's units in a millimetre
BLACK, GREY = QColor("black"), QColor("gainsboro")  # paper has no theme
THIN, MEDIUM, THICK = 0.15 * MM, 0.4 * MM, 1.2 * MM
BOARD_GAP = 2.4 * MM  # between small boards, so that two thick frames do not touch


class Diagram:
    def __init__(self, painter: QPainter, area: QRectF, exercise: Exercise) -> None:
        self._painter, self._area, self._exercise = painter, area, exercise
        self._start = exercise.posed.position
        self._rows, self._columns = area_in_play(exercise)
        self._gap = BOARD_GAP if self._start.boards() else 0
        self._cell_size = (area.width() - (SMALL.side - 1) * self._gap) / len(self._rows)

    def draw_puzzle(self) -> None:
        start, ages = self._start, {}
        if isinstance(start, Vanishing):
            orders = start.mover_order, start.waiter_order
            ages = {cell: age for order in orders for age, cell in enumerate(order, 1)}
        self._draw_position(start, ages)
        for board, state in enumerate(start.boards()):
            if state.playable:
                self._draw_frame(self._board_area(board), THICK)

    def draw_answer(self) -> None:
        _, posed, solved = self._exercise
        moves = list(map(self._start.cell_named, solved.moves[posed.ply :]))
        for cell, state in enumerate(solved.position.cells()):
            if state.in_line:
                self._painter.fillRect(self._cell_area(cell), GREY)
        self._draw_position(solved.position, {cell: n for n, cell in enumerate(moves, 1)})
        self._draw_frame(self._cell_area(moves[0]), min(THICK, self._cell_size / 12))

    def _draw_position(self, position: Position, numbers: dict[int, int]) -> None:
        """A small board that the answer wins keeps its cells, since the numbers are in them."""
        for cell, posed in enumerate(self._start.cells()):
            row, column = divmod(cell, position.grid.side)
            if row in self._rows and column in self._columns and posed.board_result not in [*Mark]:
                self._draw_cell(self._cell_area(cell), position.mark_at(cell), numbers.get(cell))
        for board, state in enumerate(self._start.boards()):
            self._draw_frame(self._board_area(board), MEDIUM)
            if isinstance(state.result, Mark):
                self._draw_mark(self._board_area(board), state.result)
        if not self._start.boards():
            self._draw_frame(self._area, MEDIUM)

    def _draw_cell(self, area: QRectF, mark: Mark | None, number: int | None) -> None:
        self._draw_frame(area, THIN)
        if mark and number:
            share = 0.3 if self._cell_size < 15 * MM else 0.12  # a small cell's mark must make way
            self._draw_mark(area - QMarginsF(0, 0, 1, 1) * share * area.width(), mark)
            self._draw_number(area, number)
        elif mark:
            self._draw_mark(area, mark)

    def _draw_mark(self, area: QRectF, mark: Mark) -> None:
        self._painter.setPen(round_pen(BLACK, area.width() * 0.07))
        inner = area - QMarginsF(1, 1, 1, 1) * area.width() * 0.23
        if mark is Mark.X:
            self._painter.drawLine(inner.topLeft(), inner.bottomRight())
            self._painter.drawLine(inner.topRight(), inner.bottomLeft())
        else:
            self._painter.drawEllipse(inner)

    def _draw_number(self, area: QRectF, number: int) -> None:
        font = self._painter.font()
        font.setPixelSize(round(min(area.width() * 0.55, 4.5 * MM)))
        font.setBold(True)
        self._painter.setFont(font)
        width = self._painter.fontMetrics().horizontalAdvance(str(number))
        corner = area.bottomRight() - QPointF(1, 1) * area.width() * 0.08
        self._painter.drawText(corner - QPointF(width, 0), str(number))

    def _draw_frame(self, area: QRectF, width: float) -> None:
        pen = QPen(BLACK, width)
        pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        self._painter.setPen(pen)
        self._painter.drawRect(area)

    def _cell_area(self, cell: int) -> QRectF:
        row, column = divmod(cell, self._start.grid.side)
        x, y = (
            steps * self._cell_size + steps // SMALL.side * self._gap
            for steps in (column - self._columns.start, row - self._rows.start)
        )
        return QRectF(x, y, self._cell_size, self._cell_size).translated(self._area.topLeft())

    def _board_area(self, board: int) -> QRectF:
        first, *_, last = (self._cell_area(cell_at(board, square)) for square in SMALL.cells)
        return first.united(last)
