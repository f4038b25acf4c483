"""One cell of the board: a real button, so that screen readers and GUI tests can reach it."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QPushButton, QWidget

from tictactoe_qt.rules.grid import Grid
from tictactoe_qt.rules.position import DRAW, Mark
from tictactoe_qt.ui.board.scene import CellView
from tictactoe_qt.ui.style.motion import Pulse, Transition
from tictactoe_qt.ui.style.neon import Neon
from tictactoe_qt.ui.style.properties import blend, set_style_property, styled_colour
from tictactoe_qt.ui.style.shapes import paint_plate, round_pen, rounded, smooth_painter, tile_area
from tictactoe_qt.ui.text import advice, names

CORNER = 0.15
GHOST_OPACITY = 0.25
REPLY_OPACITY = 0.4
FINISHED_BOARD_OPACITY = 0.09
FIRST_FRAME = 0.1  # of a new mark, so that a click shows at once


class Cell(Neon, QPushButton):
    """The widget includes half of each gap, which leaves its tile room to pulse."""

    focused = Signal()
    pointed = Signal(bool)  # by the pointer or the keyboard

    tile = styled_colour("tile")
    hoverTile = styled_colour("hoverTile")
    lineTile = styled_colour("lineTile")
    ring = styled_colour("ring")
    outline = styled_colour("outline")
    hint = styled_colour("hint")
    loss = styled_colour("loss")
    hintTile = styled_colour("hintTile")
    outcomeInk = styled_colour("outcomeInk")

    def __init__(self, grid: Grid, index: int, pulse: Pulse, board: QWidget) -> None:
        super().__init__(board)
        self.name = grid.name_of(index)
        self.setObjectName(f"cell_{self.name}")
        self._grid = grid
        self.among_boards = False  # one of Ultimate's, where not every empty cell can be played
        self._pulse = pulse
        self.view = CellView()
        self._on_offer: Mark | None = None  # what a click would place here
        self.ring_wanted = True
        self._hover = Transition(self)
        self._drawn = Transition(self, 1.0)

    def show_view(self, view: CellView, on_offer: Mark | None) -> None:
        self._on_offer = on_offer
        if view != self.view or not self.accessibleName():
            self._change_view(view)
        if self._hover.value or self.underMouse():
            self._offer()

    def _change_view(self, view: CellView) -> None:
        old, self.view = self.view, view
        if view.state.mark != old.state.mark or view.reply != old.reply:
            # A ghost's colour could win over the mark's.
            set_style_property(self, "ghost", view.reply.mark if view.reply else "")
            set_style_property(self, "mark", view.state.mark or "")
        if view.verdict != old.verdict:
            set_style_property(self, "outcome", (view.verdict and view.verdict.outcome) or "")
        self.setAccessibleName(self._spoken_name())
        if view.looks != old.looks:
            self.update()

    def draw_mark(self) -> None:
        self._drawn.glide(1.0, FIRST_FRAME)

    def _spoken_name(self) -> str:
        view, state = self.view, self.view.state
        parts = [
            self.name,
            state.mark or self.tr("empty"),
            self.among_boards and self._spoken_access(),
            state.vanishing and self.tr("vanishes next"),
            view.last_move and self.tr("last move"),
            state.in_line and names.full_line(self._grid),
            view.hinted and self.tr("hint"),
            view.mistake and self.tr("mistake"),
            view.better and self.tr("better move"),
            view.reply
            and self.tr("then {mark} plays here, move {number}").format(**view.reply._asdict()),
            view.verdict and advice.outcome(view.verdict),
        ]
        return ", ".join(part for part in parts if part)

    def _spoken_access(self) -> str:
        state = self.view.state
        if state.playable:
            return self.tr("playable")
        if not state.board_result:
            return self.tr("not playable")
        if state.board_result == DRAW:
            return self.tr("not playable, board drawn")
        return self.tr("not playable, board won by {mark}").format(mark=state.board_result)

    def _offer(self) -> None:
        set_style_property(
            self, "ghost", (self.view.reply.mark if self.view.reply else self._on_offer) or ""
        )
        shape = Qt.CursorShape.PointingHandCursor if self._on_offer else Qt.CursorShape.ArrowCursor
        self.setCursor(shape)
        self.update()

    def show_ring(self, wanted: bool) -> None:
        self.ring_wanted = wanted
        if wanted:
            self.pointed.emit(True)
        self.update()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._offer()
        self._hover.glide(1.0)
        self.pointed.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover.glide(0.0)
        self.pointed.emit(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.show_ring(False)  # the ring is for the keyboard, and would only distract here
        super().mousePressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        reasons = Qt.FocusReason
        if event.reason() not in (reasons.ActiveWindowFocusReason, reasons.PopupFocusReason):
            self.show_ring(event.reason() != reasons.MouseFocusReason)
        self.focused.emit()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.pointed.emit(self.underMouse())
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # a button would take the arrows, which the board needs

    def paintEvent(self, event: QPaintEvent) -> None:
        view, state = self.view, self.view.state
        pulses = state.in_line and not self.among_boards
        area = tile_area(self, round(self.width() / 22), self._pulse.scale if pulses else 1)
        hover = self._hover.value if self._on_offer else 0
        with smooth_painter(self) as painter:
            self._paint_tile(painter, area, hover)
            self._paint_outlines(painter, area)
            if view.last_move:
                bar = QRectF(0, 0, area.width() * 0.26, max(2, area.width() * 0.03))
                bar.moveCenter(QPointF(area.center().x(), area.bottom() - area.width() * 0.095))
                painter.fillPath(rounded(bar, bar.height() / 2), self.ring)
            painter.save()
            if state.mark:
                if state.board_result and not view.last_move:
                    painter.setOpacity(FINISHED_BOARD_OPACITY)
                self.paint_mark(
                    painter, area, state.mark, self._drawn.value, dimmed=state.vanishing
                )
            elif view.reply:
                painter.setOpacity(REPLY_OPACITY)
                self.paint_mark(painter, area, view.reply.mark)
            elif self._on_offer and hover and not view.verdict:
                painter.setOpacity(GHOST_OPACITY * hover)
                self.paint_mark(painter, area, self._on_offer)
            painter.restore()
            if view.verdict:
                share = 0.3 if self.among_boards else 0.2
                _write(painter, area, advice.badge(view.verdict), self.outcomeInk, share)
            if view.reply:
                middle = (
                    area
                    if view.reply.mark is Mark.O
                    else area.adjusted(0, 0, 0, -area.height() * 0.55)
                )
                _write(painter, middle, str(view.reply.number), self.ring, 0.2)

    def _paint_tile(self, painter: QPainter, area: QRectF, hover: float) -> None:
        view, state = self.view, self.view.state
        if view.hinted:
            fill = self.hintTile
        elif state.board_result:
            return
        elif view.last_move if self.among_boards else state.in_line:
            fill = self.lineTile
        else:
            fill = blend(self.tile, self.hoverTile, hover)
        paint_plate(painter, area, area.width() * CORNER, fill, self.outline)

    def _paint_outlines(self, painter: QPainter, area: QRectF) -> None:
        view, radius, edge = self.view, area.width() * CORNER, max(2, area.width() / 40)
        inset = edge / 2
        if self.hasFocus() and self.ring_wanted:
            painter.strokePath(rounded(area, radius, inset), round_pen(self.ring, edge))
            inset += edge * 1.6
        if view.hinted or view.better:
            painter.strokePath(rounded(area, radius, inset), round_pen(self.hint, edge))
        elif view.in_coached_line or view.mistake:
            dotted = round_pen(self.loss if view.mistake else self.hint, edge * 0.8)
            dotted.setDashPattern([0.1, 3])
            painter.strokePath(rounded(area, radius, inset), dotted)


def _write(painter: QPainter, area: QRectF, text: str, ink: QColor, share_of_width: float) -> None:
    font = painter.font()
    font.setPixelSize(round(max(11, area.width() * share_of_width)))
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
