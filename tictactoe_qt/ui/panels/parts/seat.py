"""One seat: a neon face, a name and a mark. It glows on its turn, and reacts to the ending."""

from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.style.drawings import paint_drawing, square
from tictactoe_qt.ui.style.motion import Transition, may_animate
from tictactoe_qt.ui.style.neon import Neon
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import (
    cached_picture,
    paint_plate,
    round_pen,
    rounded,
    smooth_painter,
)
from tictactoe_qt.ui.widgets.drawn_button import CORNER, DrawnButton

REACTION_MS = 900
THOUGHT_MS = 280  # from one dot to the next
LEAST_PIXELS = 10
Align = Qt.AlignmentFlag


class SeatView(NamedTuple):
    face: str = ""
    name: str = ""
    other_name: str = ""  # in the other seat, which is written in the same size
    line: str = ""  # under the name
    lit: bool = False
    thinking: bool = False
    on_left: bool = True
    has_score: bool = True
    has_pills: bool = False  # in place of the line


class SeatButton(Neon, DrawnButton):
    """Its sizes are shares of its height."""

    plate = styled_colour("plate")
    quietInk = styled_colour("quietInk")

    def __init__(self, mark: Mark, parent: QWidget) -> None:
        DrawnButton.__init__(self, f"seat_{mark.lower()}", parent)
        self.setProperty("mark", mark.value)
        self.view = SeatView()
        self._outcome = Outcome.DRAW
        self._reaction = Transition(self, 1.0)
        self._reaction.setDuration(REACTION_MS)
        self._reaction.setEasingCurve(QEasingCurve.Type.Linear)
        self._dot = 0
        self._thought = QTimer(self, interval=THOUGHT_MS)
        self._thought.timeout.connect(self._think)

    def show_view(self, view: SeatView) -> None:
        if view != self.view:
            self.view, self._dot = view, 0
            self._thought.stop()
            if view.thinking and not self.window().property("reduced_motion"):
                self._thought.start()
            self.update()

    def react(self, outcome: Outcome) -> None:
        self._outcome = outcome
        self._reaction.glide(1.0, 0.0)

    def rest(self) -> None:
        if self._reaction.value < 1:
            self._reaction.setCurrentTime(REACTION_MS)

    def slot(self, start: float, end: float) -> QRectF:
        """Between two distances from the outer edge. One below zero counts from the inner edge."""
        height = self.height()
        start, end = (it * height if it > 0 else self.width() + it * height for it in (start, end))
        return QRectF(start if self.view.on_left else self.width() - end, 0, end - start, height)

    def words_place(self) -> QRectF:
        return self.slot(0.92, -0.7 if self.view.has_score else -0.15)

    def _think(self) -> None:
        self._dot = (self._dot + 1) % 3
        self.update()
        if not may_animate(self):
            self._thought.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        name = f"seat {self.view} {self.tube.rgba()} {self.plate.rgba()}"
        with smooth_painter(self) as painter:
            painter.drawPixmap(0, 0, cached_picture(self, name, self.size(), self._paint_still))
            if self.view.thinking:
                self._paint_dots(painter)
            self._paint_face(painter)
        super().paintEvent(event)

    def _paint_still(self, painter: QPainter) -> None:
        view, height = self.view, self.height()
        area, radius = QRectF(self.rect()).adjusted(2, 2, -2, -2), height * CORNER - 2
        paint_plate(painter, area, radius, self.plate, self.outline)
        if view.lit:
            for width, opacity in ((height / 4, 0.05), (height / 8, 0.1), (4, 0.25)):
                painter.setOpacity(opacity)
                painter.strokePath(
                    rounded(area, radius, width / 2 - 2), round_pen(self.glow, width)
                )
            painter.setOpacity(1)
            painter.strokePath(rounded(area, radius, 0.5), round_pen(self.tube, 2))
        place = self.words_place()
        is_alone = not (view.line or view.has_pills)
        for_name = place if is_alone else place.adjusted(0, height * 0.1, 0, -height * 0.5)
        painter.setPen(self.ink)
        self._write(
            painter, for_name, view.name, self._font(0.26, view.name, view.other_name, bold=True)
        )
        if not (view.thinking or view.has_pills):
            for_line = place.adjusted(0, height * 0.5, 0, -height * 0.14)
            painter.setPen(self.quietInk)
            self._write(painter, for_line, view.line, self._font(0.22, view.line))

    def _font(self, size: float, *texts: str, bold: bool = False) -> QFont:
        """Smaller than that, if it must be for each of the texts to fit."""
        font, room = QFont(self.font()), self.words_place().width()
        font.setBold(bold)
        for pixels in range(
            max(round(self.height() * size), LEAST_PIXELS + bold), LEAST_PIXELS - 1, -1
        ):
            font.setPixelSize(pixels)
            if max(map(QFontMetrics(font).horizontalAdvance, texts)) <= room:
                break
        return font

    def _write(self, painter: QPainter, place: QRectF, text: str, font: QFont) -> None:
        painter.setFont(font)
        text = QFontMetrics(font).elidedText(
            text, Qt.TextElideMode.ElideRight, int(place.width()) + 1
        )
        side = Align.AlignLeft if self.view.on_left else Align.AlignRight
        painter.drawText(place, side | Align.AlignAbsolute | Align.AlignVCenter, text)

    def _paint_dots(self, painter: QPainter) -> None:
        place, pitch = self.words_place(), self.height() * 0.17
        first = place.left() + pitch / 2 if self.view.on_left else place.right() - pitch * 2.5
        for dot in range(3):
            painter.setPen(round_pen(self.tube, pitch * (0.72 if dot == self._dot else 0.42)))
            painter.drawPoint(QPointF(first + dot * pitch, self.height() * 0.68))

    def _paint_face(self, painter: QPainter) -> None:
        """A winner hops, a loser hangs its head, and both shrug at a draw."""
        height, time, centre = self.height(), self._reaction.value, self.slot(0.1, 0.8).center()
        face = square(centre.x(), centre.y(), height * 0.7)
        if time < 1:
            hop, sway = abs(sin(3 * pi * time)) * (1 - time), sin(4 * pi * time) * (1 - time)
            down, turn = {
                Outcome.WIN: (-0.2 * hop, 0),
                Outcome.LOSS: (0.1 * sin(pi * time), 24 * sin(pi * time)),
                Outcome.DRAW: (0, 16 * sway),
            }[self._outcome]
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(centre + QPointF(0, down * height))
            painter.rotate(turn)
            painter.translate(-centre)
        paint_drawing(painter, self, self.view.face, face, self.tube, glow=self.glow)
