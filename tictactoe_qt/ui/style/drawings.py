"""Paints the faces and icons of resources/drawings.svg, in any colour and at any size."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from tictactoe_qt import assets
from tictactoe_qt.ui.style.shapes import cached_picture

SQUARE = 64
FACE, ICON, BOLD = 2.8, 5.5, 9  # widths of the stroke, in that square
GLOW_WIDTHS, GLOW_OPACITY = (11, 8, 5.5), 0.13


def paint_drawing(
    painter: QPainter,
    widget: QWidget,
    name: str,
    area: QRectF,
    ink: QColor,
    width: float = FACE,
    glow: QColor | None = None,
) -> None:
    """In a square area, which is moved to whole pixels so that the picture stays sharp."""
    side = round(area.width())
    strokes = [(glow, it, GLOW_OPACITY) for it in GLOW_WIDTHS if glow and glow.alpha()]

    def draw(on: QPainter) -> None:
        on.scale(side / SQUARE, side / SQUARE)
        for colour, stroke_width, opacity in (*strokes, (ink, width, 1)):
            _stroke(on, name, colour, stroke_width, opacity)

    key = f"drawing {name} {ink.rgba()} {width} {glow and glow.rgba()}"
    painter.drawPixmap(
        area.topLeft().toPoint(), cached_picture(widget, key, QSize(side, side), draw)
    )


def _stroke(painter: QPainter, name: str, colour: QColor, width: float, opacity: float) -> None:
    pen = f'stroke="{colour.name()}" stroke-width="{width}"'
    pen += f' stroke-opacity="{opacity * colour.alphaF()}"'
    sheet = (assets.FOLDER / "drawings.svg").read_text("utf-8")
    drawings = QSvgRenderer(sheet.replace('stroke="currentColor" stroke-width="1"', pen).encode())
    drawings.render(painter, name, drawings.boundsOnElement(name))


def square(centre_x: float, centre_y: float, side: float) -> QRectF:
    return QRectF(centre_x - side / 2, centre_y - side / 2, side, side)
