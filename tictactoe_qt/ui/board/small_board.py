"""What lies under the nine cells of one of Ultimate's boards: its frame, or its winner's mark."""

from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from tictactoe_qt.rules.position import BoardState, Mark
from tictactoe_qt.ui.board.cell_painter import BYSTANDER_OPACITY
from tictactoe_qt.ui.style.motion import Pulse, Transition
from tictactoe_qt.ui.style.neon import Neon
from tictactoe_qt.ui.style.properties import set_style_property, styled_colour
from tictactoe_qt.ui.style.shapes import paint_plate, round_pen, rounded, smooth_painter, tile_area

FRAME_BAND = 0.058  # how far the frame and its glow reach in, as a share of the side


class SmallBoard(Neon, QWidget):
    tile = styled_colour("tile")
    lineTile = styled_colour("lineTile")
    outline = styled_colour("outline")
    ring = styled_colour("ring")

    def __init__(self, pulse: Pulse, board: QWidget) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._pulse = pulse
        self._drawn = Transition(self, 1.0)
        self.state = BoardState()
        self.lit: Mark | None = None  # who may play here now
        self.previewed = False  # the move under the pointer or focus would send the reply here
        self._forced = self._faded = False

    def show_state(
        self, state: BoardState, lit: Mark | None, forced: bool, previewed: bool
    ) -> None:
        winner = state.result if isinstance(state.result, Mark) else None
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
        if mark := winner or lit:
            set_style_property(self, "mark", mark)

    def set_faded(self, faded: bool) -> None:
        if faded != self._faded:
            self._faded = faded
            self.update()

    def draw_mark(self) -> None:
        self._drawn.glide(1.0, 0.0)

    def paintEvent(self, event: QPaintEvent) -> None:
        state, side = self.state, self.width()
        radius, edge = side * 0.075, max(1.5, side / 90)
        with smooth_painter(self) as painter:
            if state.result:
                area = tile_area(
                    self, round(side * 0.04), self._pulse.scale if state.in_line else 1
                )
                fill = self.lineTile if state.in_line else self.tile
                paint_plate(painter, area, radius, fill, self.outline)
                if isinstance(state.result, Mark):
                    painter.setOpacity(BYSTANDER_OPACITY if self._faded else 1)
                    self.paint_mark(painter, area, state.result, self._drawn.value)
            frame = rounded(tile_area(self, 0, 1), radius + edge, side * 0.022)
            if self._forced:
                painter.setOpacity(0.13)
                painter.fillPath(frame, self.glow)
                painter.setOpacity(1)
            if self.previewed:
                dashed = round_pen(self.ring, edge)
                dashed.setDashPattern([3, 4])
                painter.strokePath(frame, dashed)
            if self.lit:
                painter.setOpacity(0.25)
                painter.strokePath(frame, round_pen(self.glow, edge * 3.5))
                painter.setOpacity(0.45 if self.previewed else 1)
                painter.strokePath(frame, round_pen(self.tube, edge))
