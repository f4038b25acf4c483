"""The two badges that Review puts on a move. Their signs tell them apart without their colours."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from tictactoe_qt.ui.style.drawings import BOLD, paint_drawing
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import round_pen


class Badges(QWidget):
    """It is a widget, though never shown, for the stylesheet's sake."""

    mistake = styled_colour("mistake")
    better = styled_colour("better")
    ink = styled_colour("ink")
    edge = styled_colour("edge")

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()

    def paint_mistake(self, painter: QPainter, area: QRectF) -> None:
        painter.save()
        self._paint_disc(painter, area, self.mistake)
        font = painter.font()
        font.setBold(True)
        font.setPixelSize(round(area.height() * 0.78))
        painter.setFont(font)
        painter.setPen(self.ink)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, "?")
        painter.restore()

    def paint_better(self, painter: QPainter, area: QRectF) -> None:
        painter.save()
        self._paint_disc(painter, area, self.better)
        inset = area.width() * 0.12
        paint_drawing(
            painter, self, "tick", area.adjusted(inset, inset, -inset, -inset), self.ink, BOLD
        )
        painter.restore()

    def _paint_disc(self, painter: QPainter, area: QRectF, fill: QColor) -> None:
        painter.setPen(round_pen(self.edge, 1))
        painter.setBrush(fill)
        painter.drawEllipse(area)
