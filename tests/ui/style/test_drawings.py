import re

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QWidget

from tictactoe_qt import assets
from tictactoe_qt.ui.style.drawings import ICON, paint_drawing

NAMES = re.findall(r'<path id="(\w+)"', (assets.FOLDER / "drawings.svg").read_text("utf-8"))
INK = QColor("#123456")


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("name", NAMES)
def test_a_drawing_fits_its_square_and_is_sharp_in_the_given_colour(qapp, monkeypatch, name, scale):
    widget, side = QWidget(), 48 * scale
    monkeypatch.setattr(widget, "devicePixelRatioF", lambda: scale)
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    image.setDevicePixelRatio(scale)
    with QPainter(image) as painter:
        paint_drawing(painter, widget, name, QRectF(0, 0, 48, 48), INK, ICON)
    pixels = {(x, y): image.pixelColor(x, y) for x in range(side) for y in range(side)}
    drawn = {place: colour for place, colour in pixels.items() if colour.alpha()}
    assert all(0 < number < side - 1 for place in drawn for number in place)
    assert list(drawn.values()).count(INK) / len(drawn) > {1: 0.4, 2: 0.65}[scale]
