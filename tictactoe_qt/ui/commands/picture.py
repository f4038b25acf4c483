"""A position as a picture, which a real board paints out of sight."""

from PySide6.QtCore import QBuffer, QMargins
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QFrame

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.storage.settings import Motion, Preferences
from tictactoe_qt.ui.board import board_for
from tictactoe_qt.ui.board.coordinates import Coordinates
from tictactoe_qt.ui.board.scene import Scene, plain_cells
from tictactoe_qt.ui.style.theme import Styler
from tictactoe_qt.ui.widgets.labels import set_pixel_size

SIDE = 1024
MARGIN = 62  # which leaves every board whole pixels for its cells
LETTER_PIXELS = 24


class Picture(QFrame):
    """The stylesheet gives it the window's background."""


def picture_of(game: Game, view: Preferences) -> QImage:
    sheet = Picture()
    sheet.resize(SIDE, SIDE)
    cells = plain_cells(game, view.number_marks)
    scene = Scene(game, None, cells, live=False, flipped=view.flip_rows)
    board, coordinates = board_for(scene, sheet), Coordinates(sheet)
    board.setGeometry(sheet.rect() - (QMargins() + MARGIN))
    board.show_scene(scene)
    Styler(sheet, view.theme, Motion.REDUCED)
    set_pixel_size(coordinates, LETTER_PIXELS)
    coordinates.surround(board)
    coordinates.show()
    image = QImage(sheet.size(), QImage.Format.Format_RGB32)
    sheet.render(image)
    sheet.deleteLater()  # or Python might collect it in the worker's thread
    return image


def as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
