"""Who was ahead after each move: X above the middle, and O below it."""

from itertools import count, pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QWidget

from tictactoe_qt.game.note import Grade
from tictactoe_qt.play.events import (
    Analysed,
    Change,
    Consulted,
    Ended,
    Graded,
    Remark,
    Replaced,
    Viewed,
)
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import (
    cached_picture,
    paint_plate,
    round_pen,
    rounded,
    smooth_painter,
)

MARGIN = 10
FILL_OPACITY = 0.35
_EDITIONS = count()  # a name for each picture in the cache, which all windows share


class ChanceGraph(QAbstractSlider):
    """A slider along the moves, which gives it the arrow keys and a screen reader's role."""

    tile = styled_colour("tile")
    outline = styled_colour("outline")
    ink = styled_colour("ink")
    quietInk = styled_colour("quietInk")
    xInk = styled_colour("xInk")
    oInk = styled_colour("oInk")
    mistakeInk = styled_colour("mistakeInk")

    def __init__(self, model: Model, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("Who was ahead"))
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._table = model.table
        self._edition = next(_EDITIONS)
        self.valueChanged.connect(lambda ply: model.table.review.view(ply))
        model.changed.connect(self._redraw)
        model.advised.connect(self._redraw)

    def follow_model(self) -> None:
        self.blockSignals(True)
        self.setRange(0, self._table.match.game.ply)
        self.setValue(self._table.review.ply_in_game)
        self.blockSignals(False)
        self.update()

    def _redraw(self, event: Change | Remark) -> None:
        is_edit = isinstance(event, Viewed) and event.edit
        is_advice = isinstance(event, Analysed) and self._table.review.opinion
        if is_edit or is_advice or isinstance(event, Ended | Replaced | Graded | Consulted):
            self._edition = next(_EDITIONS)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - MARGIN) / self._plot().width()
        self.setValue(round(share * self.maximum()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        name = f"graph {self._edition} {self.xInk.rgba()}"
        with smooth_painter(self) as painter:
            painter.drawPixmap(0, 0, cached_picture(self, name, self.size(), self._paint_graph))
            if self.hasFocus():
                painter.strokePath(rounded(QRectF(self.rect()), MARGIN, 1), round_pen(self.ink, 2))
            painter.setPen(round_pen(self.ink, 1.5))
            painter.drawLine(self._point(self.value(), 0), self._point(self.value(), 1))

    def _paint_graph(self, painter: QPainter) -> None:
        paint_plate(painter, QRectF(self.rect()), MARGIN, self.tile, self.outline)
        self._paint_chances(painter)
        for mark, ink, side in (
            (Mark.X, self.xInk, Qt.AlignmentFlag.AlignTop),
            (Mark.O, self.oInk, Qt.AlignmentFlag.AlignBottom),
        ):
            painter.setPen(ink)
            painter.drawText(self._plot().adjusted(3, 0, 0, 0), side, mark)

    def _paint_chances(self, painter: QPainter) -> None:
        """Proved stretches are solid, and estimated ones dotted."""
        review, plot = self._table.review, self._plot()
        stride = 1 + self.maximum() // self.width()  # no more than a point to a pixel
        known = sorted(review.chances.items())[::stride]
        if not known:
            return
        points = [self._point(ply, chance.points) for ply, chance in known]
        middle = plot.center().y()
        shape = [QPointF(points[0].x(), middle), *points, QPointF(points[-1].x(), middle)]
        painter.setOpacity(FILL_OPACITY)
        for ink, top in ((self.xInk, 0.0), (self.oInk, middle)):
            painter.setClipRect(QRectF(0, top, self.width(), middle))
            painter.setBrush(ink)
            painter.drawPolygon(shape)
        painter.setClipping(False)
        painter.setOpacity(1)
        solid, dotted = round_pen(self.quietInk, 1.5), round_pen(self.quietInk, 1.5)
        dotted.setDashPattern([0.1, 2.2])
        for (_, chance), (start, end) in zip(known[1:], pairwise(points), strict=True):
            painter.setPen(solid if chance.proved else dotted)
            painter.drawLine(start, end)
        painter.setPen(round_pen(self.mistakeInk, 7))
        for (ply, _), point in zip(known, points, strict=True):
            if (note := review.grades.notes.get(ply - 1)) and note.grade is Grade.MISTAKE:
                painter.drawPoint(point)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)

    def _point(self, ply: int, chance: float) -> QPointF:
        plot = self._plot()
        x = plot.left() + plot.width() * ply / max(self.maximum(), 1)
        return QPointF(x, plot.bottom() - plot.height() * chance)
