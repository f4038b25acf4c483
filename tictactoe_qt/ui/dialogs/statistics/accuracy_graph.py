"""A dot for each game's accuracy, the newest on the right, and a neon line for their trend."""

from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.dialogs.statistics import words
from tictactoe_qt.ui.style.neon import Neon
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import round_pen, smooth_painter
from tictactoe_qt.ui.widgets.labels import set_pixel_size

FILL_OPACITY = 0.3
TREND_GAMES = 5  # a short game's figure leaps with one mistake
Align = Qt.AlignmentFlag


class AccuracyGraph(Neon, QWidget):
    quietInk = styled_colour("quietInk")
    rule = styled_colour("rule")

    def __init__(self, em: int) -> None:
        QWidget.__init__(self)
        self.setProperty("mark", Mark.X.value)
        set_pixel_size(self, em * 0.85)
        self._em = em
        self._accuracies: list[float] = []

    def show_games(self, accuracies: list[float]) -> None:
        self._accuracies = accuracies
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        em, count = self._em, len(self._accuracies)
        plot = QRectF(self.rect()).adjusted(em * 3.4, em * 3.8, -em * 0.7, -em * 0.7)
        step = plot.width() / max(count - 1, 1)
        points = [
            QPointF(plot.right() - step * (count - 1 - game), plot.bottom() - plot.height() * share)
            for game, share in enumerate(self._accuracies)
        ]
        with smooth_painter(self) as painter:
            self._paint_scale(painter, plot)
            self._paint_trend(painter, points, plot)
            painter.setPen(round_pen(self.quietInk, em * 0.45))
            painter.drawPoints(points)
            font = self.font()
            font.setPixelSize(round(em * 2.3))
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(self.tube)
            painter.drawText(self.rect(), Align.AlignTop, words.percent(fmean(self._accuracies)))

    def _paint_scale(self, painter: QPainter, plot: QRectF) -> None:
        for share in (0, 0.5, 1):
            y = round(plot.bottom() - plot.height() * share) + 0.5
            painter.setPen(round_pen(self.rule, 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(self.quietInk)
            place = QRectF(0, y - self._em, plot.left() - self._em * 0.6, self._em * 2)
            painter.drawText(place, Align.AlignRight | Align.AlignVCenter, words.percent(share))

    def _paint_trend(self, painter: QPainter, games: list[QPointF], plot: QRectF) -> None:
        runs = (games[: last + 1][-TREND_GAMES:] for last in range(len(games)))
        points = [QPointF(run[-1].x(), fmean(game.y() for game in run)) for run in runs]
        line = QPainterPath()
        line.addPolygon(points)
        below = QPainterPath(line)
        below.lineTo(plot.bottomRight())
        below.lineTo(points[0].x(), plot.bottom())
        wash = QLinearGradient(plot.topLeft(), plot.bottomLeft())
        for stop, opacity in ((0, FILL_OPACITY), (1, 0)):
            colour = QColor(self.tube)
            colour.setAlphaF(opacity)
            wash.setColorAt(stop, colour)
        painter.fillPath(below, wash)
        self.paint_glow(painter, line, self._em / 5)
        self.paint_tube(painter, line, self._em / 4)
