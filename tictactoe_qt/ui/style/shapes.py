"""Shapes and pens for the widgets that paint themselves."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

# A mixin cannot inherit QWidget a second time, but a type checker needs to see its methods.
if TYPE_CHECKING:
    WidgetMixin = QWidget
else:
    WidgetMixin = object


def smooth_painter(device: QWidget | QPixmap) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    return painter


def cached_picture(
    widget: QWidget, name: str, size: QSize, draw: Callable[[QPainter], None]
) -> QPixmap:
    """Drawn once for each name and size, in the widget's font and at its screen's scale."""
    ratio, picture = widget.devicePixelRatioF(), QPixmap()
    key = f"{name} {size.toTuple()} {ratio} {widget.font().key()}"
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(size * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with smooth_painter(picture) as painter:
            painter.setFont(widget.font())
            draw(painter)
        QPixmapCache.insert(key, picture)
    return picture


def round_pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)


def paint_plate(
    painter: QPainter, area: QRectF, radius: float, fill: QColor, outline: QColor
) -> None:
    painter.setBrush(fill)
    painter.drawRoundedRect(area, radius, radius)
    if outline.alpha():
        painter.strokePath(rounded(area, radius, 0.5), round_pen(outline, 1))


def tile_area(widget: QWidget, gap: int, scale: float) -> QRectF:
    """A square widget less a gap on each side, scaled about its centre."""
    side = (widget.width() - 2 * gap) * scale
    return QRectF((widget.width() - side) / 2, (widget.width() - side) / 2, side, side)


def rounded(area: QRectF, radius: float, inset: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset)
    return path
