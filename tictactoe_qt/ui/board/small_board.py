"""What lies under the nine cells of one of Ultimate's boards: its frame, or its winner's mark."""

from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from tictactoe_qt.rules.position import BoardState, Mark
from tictactoe_qt.ui.board.cell_painter import BYSTANDER_OPACITY
from tictactoe_qt.ui.style.motion import Pulse, Transition
from tictactoe_qt.ui.style.neon import Brush
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import (
    cached_picture,
    paint_plate,
    round_pen,
    rounded,
    smooth_painter,
    tile_area,
)

CORNER = 0.075
FRAME_BAND = 0.058  # how far the frame and its glow reach in, as a share of the side


class SmallBoard(QWidget):
    tile = styled_colour("tile")
    lineTile = styled_colour("lineTile")
    outline = styled_colour("outline")
    ring = styled_colour("ring")

    def __init__(self, pulse: Pulse, brushes: dict[Mark, Brush], board: QWidget) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._pulse, self._brushes = pulse, brushes
        self._drawn = Transition(self, 1.0)
        self.state = BoardState()
        self.lit: Mark | None = None  # who may play here now
        self.previewed = False  # the move under the pointer or focus would send the reply here
        self._forced = self._faded = False

    def show_state(
        self, state: BoardState, lit: Mark | None, forced: bool, previewed: bool
    ) -> None:
        inside = state.result, state.in_line, forced and lit
        if inside != (self.state.result, self.state.in_line, self._forced and self.lit):
            self.update()
        elif (lit, previewed) != (self.lit, self.previewed):
            # Only the frame: a free choice lights many boards, and their cells need no repaint.
            band = ceil(self.width() * FRAME_BAND)
            self.update(
                QRegion(self.rect()) - QRegion(self.rect().adjusted(band, band, -band, -band))
            )
        self.state, self.lit, self._forced, self.previewed = state, lit, forced, previewed

    def set_faded(self, faded: bool) -> None:
        if faded != self._faded:
            self._faded = faded
            self.update()

    def draw_mark(self) -> None:
        self._drawn.glide(1.0, 0.0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            if self.state.result:
                self._paint_result(painter)
            if self.lit or self.previewed:
                colours = f"{self._brushes[Mark.X].tube.rgba()} {self.ring.rgba()}"
                name = f"frame {self.lit} {self._forced} {self.previewed} {colours}"
                painter.drawPixmap(0, 0, cached_picture(self, name, self.size(), self._paint_frame))

    def _paint_result(self, painter: QPainter) -> None:
        state, side = self.state, self.width()
        area = tile_area(self, round(side * 0.04), self._pulse.scale if state.in_line else 1)
        fill = self.lineTile if state.in_line else self.tile
        paint_plate(painter, area, side * CORNER, fill, self.outline)
        if isinstance(state.result, Mark):
            painter.setOpacity(BYSTANDER_OPACITY if self._faded else 1)
            self._brushes[state.result].paint_mark(painter, area, state.result, self._drawn.value)
            painter.setOpacity(1)

    def _paint_frame(self, painter: QPainter) -> None:
        side = self.width()
        edge = max(1.5, side / 90)
        frame = rounded(tile_area(self, 0, 1), side * CORNER + edge, side * 0.022)
        if self.lit and self._forced:
            painter.setOpacity(0.13)
            painter.fillPath(frame, self._brushes[self.lit].glow)
            painter.setOpacity(1)
        if self.previewed:
            dashed = round_pen(self.ring, edge)
            dashed.setDashPattern([3, 4])
            painter.strokePath(frame, dashed)
        if self.lit:
            painter.setOpacity(0.25)
            painter.strokePath(frame, round_pen(self._brushes[self.lit].glow, edge * 3.5))
            painter.setOpacity(0.45 if self.previewed else 1)
            painter.strokePath(frame, round_pen(self._brushes[self.lit].tube, edge))
