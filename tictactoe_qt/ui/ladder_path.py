"""The ladder as a path of five animals: those beaten, this one, and those to come."""

from functools import partial
from itertools import pairwise
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from tictactoe_qt.game.match import Seat
from tictactoe_qt.game.setup import LADDER
from tictactoe_qt.play.modes.mode import Rung
from tictactoe_qt.play.progress import TOP
from tictactoe_qt.rules.position import OTHER, Mark
from tictactoe_qt.ui.style.badges import Badges
from tictactoe_qt.ui.style.drawings import ICON, paint_drawing, square
from tictactoe_qt.ui.style.motion import Transition
from tictactoe_qt.ui.style.neon import Neon
from tictactoe_qt.ui.style.properties import set_style_property, styled_colour
from tictactoe_qt.ui.style.shapes import round_pen, rounded, smooth_painter
from tictactoe_qt.ui.text import training
from tictactoe_qt.ui.widgets.drawn_button import DrawnButton

ANIMALS = ("mouse", "cat", "fox", "owl", "dragon")
CLIMB_MS = 1400
SMALL = 36  # pixels, below which a face needs all of its place, and a glow would blot it


class LadderPath(Neon, QLabel):
    """A label, whose text is what a screen reader and a test read in place of the picture."""

    chosen = Signal(int)

    gold = styled_colour("gold")
    goldGlow = styled_colour("goldGlow")
    ink = styled_colour("ink")
    faint = styled_colour("faint")

    def __init__(self, parent: QWidget) -> None:
        QLabel.__init__(self, parent)
        self.setObjectName("rung")
        self._rung = Rung(0, 0)
        self._climbed = Transition(self, 1.0)  # along the newest stretch of the path
        self._climbed.setDuration(CLIMB_MS)
        self._badges = Badges(self)
        self._buttons = [DrawnButton(f"rung_{number}", self) for number in range(1, TOP + 1)]
        for number, button in enumerate(self._buttons, start=1):
            button.clicked.connect(partial(self._choose, number))

    def show_rung(self, rung: Rung | None, side: Mark) -> None:
        self.setVisible(bool(rung))
        self.setText(training.rung(rung.number) if rung else "")
        set_style_property(self, "mark", OTHER[side])
        if rung and rung != self._rung:
            self._rung = rung
            for number, button in enumerate(self._buttons, start=1):
                button.setEnabled(number <= rung.reached)
                button.setAccessibleName(training.on_the_path(number, rung))
                button.setToolTip(button.accessibleName())
            self.update()

    def climb(self) -> None:
        self._climbed.glide(1.0, 0.0)

    def _choose(self, number: int) -> None:
        self.chosen.emit(number)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = min(self.height(), round(self.width() / 7.6))  # the rest is for links and crowns
        pitch = min((self.width() - round(side * 2.2)) // (TOP - 1), side * 2)
        left = (self.width() - side - pitch * (TOP - 1)) // 2
        for index, button in enumerate(self._buttons):
            button.setGeometry(left + index * pitch, (self.height() - side) // 2, side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        places = [QRectF(button.geometry()) for button in self._buttons]
        side = places[0].width()
        with smooth_painter(self) as painter:
            for number, (place, above) in enumerate(pairwise(places), start=2):
                start = QPointF(place.right() + 1, place.center().y())
                self._paint_stretch(painter, start, QPointF(above.left() - 1, start.y()), number)
            for number, place in enumerate(places, start=1):
                self._paint_animal(painter, place, number)
            if self._rung.reached > TOP:
                for x in (places[0].left() - side * 0.33, places[-1].right() + side * 0.33):
                    crown = square(x, self.height() / 2, side * 0.5)
                    paint_drawing(painter, self, "crown", crown, self.gold, ICON, self.goldGlow)

    def _paint_stretch(self, painter: QPainter, start: QPointF, end: QPointF, to: int) -> None:
        """Dotted until it has been climbed."""
        dotted = round_pen(self.faint, self.height() / 20)
        dotted.setDashPattern([0.1, 2.4])
        painter.setPen(dotted)
        painter.drawLine(start, end)
        if to <= self._rung.reached:
            share = min(self._climbed.value * 1.5, 1) if to == self._rung.reached else 1
            painter.setPen(round_pen(self.gold, self.height() / 18))
            painter.drawLine(start, start + (end - start) * share)

    def _paint_animal(self, painter: QPainter, place: QRectF, number: int) -> None:
        """This one is the largest, and those beaten have a tick. The newest leaps in a climb."""
        (playing, reached), width = self._rung, place.width()
        is_small = width < SMALL
        side = width * (1 if is_small else 0.94 if number == playing else 0.8)
        if number != playing and (number == reached or reached > TOP):
            side *= 1 + 0.3 * sin(pi * self._climbed.value**2)
        ink, glow = (self.ink if number == reached else self.faint), None
        if number < reached:
            ink, glow = self.gold, self.goldGlow
        elif number == playing:
            ink, glow = self.tube, self.glow
        face = square(place.center().x(), place.center().y(), side)
        if number == playing < reached:  # a frame, since it is as gold as the others
            painter.strokePath(rounded(place, width / 4, 1), round_pen(self.tube, 2))
            face = square(place.center().x(), place.center().y(), width * 0.82)
        paint_drawing(
            painter, self, ANIMALS[number - 1], face, ink, glow=None if is_small else glow
        )
        if number < reached:
            tick = square(place.right() - side * 0.18, place.bottom() - side * 0.22, width * 0.28)
            self._badges.paint_better(painter, tick)


def face_for(opponent: str) -> str:
    """The drawing for an entry among the opponents, or for any level that a seat can hold."""
    seat = Seat("rung3" if opponent == LADDER else opponent)
    return "engine" if seat.engine else ANIMALS[seat.rung - 1] if seat.rung else opponent
