"""A board with too many cells for tiles, drawn as a fine grid."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tictactoe_qt.ui.board.board import Board
from tictactoe_qt.ui.board.cell_painter import CORNER, CellPainter, Moment
from tictactoe_qt.ui.board.scene import CellView
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import cached_picture, round_pen, rounded

EMPTY = CellView().looks


class FineCellPainter(CellPainter):
    text_share = 0.38
    mark_growth = 0.11
    ring_opacity = 0.55  # or so small a ring would outshine what the coach marks

    def paint(self, cell: QWidget, view: CellView, moment: Moment) -> None:
        if moment.hover or moment.ring or view.looks != EMPTY:
            super().paint(cell, view, moment)

    def _fill(self, view: CellView, hover: float) -> QColor | None:
        if view.state.in_line or view.last_move:
            return self.lineTile
        fill = QColor(self.hoverTile)
        fill.setAlphaF(fill.alphaF() * hover)
        return fill if hover else None

    def _paint_last_move(self, painter: QPainter, area: QRectF) -> None:
        """Corners, as of a viewfinder: a bar would be lost among so many marks."""
        painter.save()
        arm = area.width() * 0.27
        for x in (area.left() - 1, area.right() - arm):
            for y in (area.top() - 1, area.bottom() - arm):
                painter.setClipRect(QRectF(x, y, arm + 1, arm + 1))
                painter.strokePath(
                    rounded(area, area.width() * CORNER, 0.75), round_pen(self.ring, 1.5)
                )
        painter.restore()


class FineBoard(Board):
    rule = styled_colour("rule")
    ruleGlow = styled_colour("ruleGlow")

    usual_side, least_side = 510, 330
    least_side_beside = 330
    needs_coordinates = True
    cell_painter = FineCellPainter

    def paintEvent(self, event: QPaintEvent) -> None:
        name = f"grid {self.grid} {self.rule.rgba()} {self.ruleGlow.rgba()}"
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, cached_picture(self, name, self.size(), self._paint_grid))

    def _paint_grid(self, painter: QPainter) -> None:
        area = QRectF(self.cells[0].geometry().united(self.cells[-1].geometry()))
        pitch = self.cells[0].width()
        lines = []
        for step in range(1, self.grid.side):
            x, y = area.left() + step * pitch + 0.5, area.top() + step * pitch + 0.5  # on a pixel
            lines += [QLineF(x, area.top() + 1, x, area.bottom() - 1)]
            lines += [QLineF(area.left() + 1, y, area.right() - 1, y)]
        for pen in (QPen(self.ruleGlow, 3), QPen(self.rule, 1)):
            painter.setPen(pen)
            painter.drawLines(lines)
            painter.drawPath(rounded(area, pitch * CORNER * 2, 0.5))
