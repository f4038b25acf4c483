"""Draws X and O as neon tubes: a glow, the tube and its lighter core."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import WidgetMixin, round_pen, smooth_painter

UNIT_SQUARE = QRectF(0, 0, 1, 1)
TUBE_WIDTH = 0.085  # of the square that holds a mark
GLOW_PIXELS = 48  # drawn small and enlarged, which blurs it for far less than a blur effect costs
GLOW_LAYERS = 10
GLOW_STEPS = 16  # while a mark is being drawn


class Neon(WidgetMixin):
    """For a widget that the stylesheet colours by its `mark` property."""

    tube = styled_colour("tube")
    core = styled_colour("core")
    glow = styled_colour("glow")
    dim = styled_colour("dim")

    def paint_mark(
        self, painter: QPainter, area: QRectF, mark: Mark, drawn: float = 1, dimmed: bool = False
    ) -> None:
        """Paint the first `drawn` share of a mark's strokes."""
        if drawn == 1 and area.width().is_integer():  # at rest, neither appearing nor pulsing
            name = f"{mark} {dimmed} {self.tube.rgba()} {self.core.rgba()} {self.glow.rgba()}"
            pixels = round(area.width() * self.devicePixelRatioF())
            picture = _cached(name, pixels, lambda on: self._stroke(on, mark, drawn, dimmed))
            painter.drawPixmap(area, picture, picture.rect())
            return
        painter.save()
        painter.translate(area.topLeft())
        painter.scale(area.width(), area.height())
        self._stroke(painter, mark, drawn, dimmed)
        painter.restore()

    def paint_tube(self, painter: QPainter, path: QPainterPath, width: float) -> None:
        painter.strokePath(path, round_pen(self.tube, width))
        painter.strokePath(path, round_pen(self.core, width * 0.42))

    def paint_glow(self, painter: QPainter, path: QPainterPath, width: float) -> None:
        layer = QColor(self.glow)
        layer.setAlphaF(self.glow.alphaF() / GLOW_LAYERS)
        for step in range(1, GLOW_LAYERS + 1):
            spread = 1.2 + 3.4 * (step / GLOW_LAYERS) ** 1.7
            painter.strokePath(path, round_pen(layer, width * spread))

    def _stroke(self, painter: QPainter, mark: Mark, drawn: float, dimmed: bool) -> None:
        """In the unit square."""
        if dimmed:  # a tube that is switched off: thin, broken and without its glow
            broken = round_pen(self.dim, TUBE_WIDTH / 2)
            broken.setDashPattern([1.6, 2.4])
            painter.strokePath(_outline(mark, drawn), broken)
            return
        lit = round(drawn * GLOW_STEPS) / GLOW_STEPS
        glow = _cached(
            f"glow {mark} {lit} {self.glow.rgba()}",
            GLOW_PIXELS,
            lambda on: self.paint_glow(on, _outline(mark, lit), TUBE_WIDTH),
        )
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(UNIT_SQUARE, glow, glow.rect())
        self.paint_tube(painter, _outline(mark, drawn), TUBE_WIDTH)


class Brush(Neon, QWidget):
    """Lends one mark's colours to a widget that paints both marks. It is never shown."""

    def __init__(self, mark: Mark, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("mark", mark.value)
        self.hide()


def _cached(name: str, pixels: int, draw_in_unit_square: Callable[[QPainter], None]) -> QPixmap:
    key, pixmap = f"{name} {pixels}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(max(pixels, 1), max(pixels, 1))
        pixmap.fill(Qt.GlobalColor.transparent)
        with smooth_painter(pixmap) as painter:
            painter.scale(pixels, pixels)
            draw_in_unit_square(painter)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def _outline(mark: Mark, drawn: float) -> QPainterPath:
    path = QPainterPath()
    if mark is Mark.O:
        circle = QRectF(0.23, 0.23, 0.54, 0.54)
        path.arcMoveTo(circle, 90)
        path.arcTo(circle, 90, 360 * drawn)
        return path
    for left, direction, share in ((0.26, 1, drawn * 2), (0.74, -1, drawn * 2 - 1)):
        if share > 0:
            start = QPointF(left, 0.26)
            path.moveTo(start)
            path.lineTo(start + QPointF(direction, 1) * 0.48 * min(share, 1))
    return path
