"""A face in neon."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.people.players import Player
from tictactoe_qt.ui.style.drawings import paint_drawing
from tictactoe_qt.ui.style.neon import Neon
from tictactoe_qt.ui.style.shapes import smooth_painter
from tictactoe_qt.ui.text.names import face_of


class Portrait(Neon, QWidget):
    def __init__(self, side: int, mark: Mark, face: str = "") -> None:
        QWidget.__init__(self)
        self.setProperty("mark", mark.value)
        self.setFixedSize(side, side)
        self.face = face

    def show_player(self, player: Player) -> None:
        self.face = face_of(player.face)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            paint_drawing(painter, self, self.face, QRectF(self.rect()), self.tube, glow=self.glow)
