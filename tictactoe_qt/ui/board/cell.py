"""One cell of the board: a real button, so that screen readers and GUI tests can reach it."""

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QPushButton, QWidget

from tictactoe_qt.rules.grid import Grid
from tictactoe_qt.rules.position import DRAW, Mark
from tictactoe_qt.ui.board.cell_painter import CellPainter, Moment
from tictactoe_qt.ui.board.scene import CellView, WinningStep
from tictactoe_qt.ui.style.motion import Transition
from tictactoe_qt.ui.text import advice, names
from tictactoe_qt.ui.widgets.input_device import is_touch, keyboard_in_use, note_keyboard

FINGERTIP = 48  # pixels
FIRST_FRAME = 0.1  # of a new mark, so that a click shows at once


class Cell(QPushButton):
    """The widget includes half of each gap, which leaves its tile room to pulse."""

    focused = Signal()
    pointed = Signal(bool)  # by the pointer or the keyboard

    def __init__(self, grid: Grid, index: int, painter: CellPainter, board: QWidget) -> None:
        super().__init__(board)
        self.name = grid.name_of(index)
        self.setObjectName(f"cell_{self.name}")
        self._grid = grid
        self._painter = painter
        self.among_boards = False  # one of Ultimate's, where not every empty cell can be played
        self.view, self._is_named = CellView(), False
        self._on_offer: Mark | None = None  # what a click would place here
        self.selected = False  # by the first of two taps
        self._hovered = False
        # Made on first need, because a large board has hundreds of cells.
        self._hover: Transition | None = None
        self._drawn: Transition | None = None

    def show_view(self, view: CellView, on_offer: Mark | None) -> None:
        self._on_offer = on_offer
        if view != self.view or not self._is_named:
            old, self.view, self._is_named = self.view, view, True
            self.setAccessibleName(self._spoken_name())
            if view.looks != old.looks:
                self.update()
        if self._hover and (self._hover.value or self._hovered):
            self._offer()
            if not on_offer:
                self._hover.jump(float(self._hovered))

    def draw_mark(self) -> None:
        self._drawn = self._drawn or Transition(self)
        self._drawn.glide(1.0, FIRST_FRAME)

    def forget_tap(self) -> None:
        if self.selected:
            self.selected = False
            self._point(False)

    def _spoken_name(self) -> str:
        view, state = self.view, self.view.state
        parts = [
            self.name,
            state.mark or self.tr("empty"),
            self.tr("move {number}").format(number=view.number) if view.number else "",
            self.among_boards and self._spoken_access(),
            state.vanishing and self.tr("vanishes next"),
            view.vanishes_later and self.tr("vanishes after that"),
            view.last_move and self.tr("last move"),
            state.in_line and names.full_line(self._grid),
            view.hinted and self.tr("hint"),
            view.mistake and self.tr("mistake"),
            view.better and self.tr("better move"),
            view.reply and self.tr("then {mark} plays here").format(mark=view.reply),
            view.step and self._spoken_step(view.step),
            view.rank and self.tr("choice {rank}").format(rank=view.rank),
            view.verdict and advice.outcome(view.verdict),
        ]
        return ", ".join(part for part in parts if part)

    def _spoken_step(self, step: WinningStep) -> str:
        text = self.tr("step {number} of the winning sequence, {mark}")
        return text.format(number=step.number, mark=step.mark)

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
        shape = Qt.CursorShape.PointingHandCursor if self._on_offer else Qt.CursorShape.ArrowCursor
        if shape != self.cursor().shape():  # as setting it asks the window system
            self.setCursor(shape)
        self.update()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._point(True)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(self.selected)

    def _point(self, pointed: bool) -> None:
        self._hovered = pointed
        self._offer()
        self._hover = self._hover or Transition(self)
        # Where no click would place a mark, the frames of a glide would all look alike.
        (self._hover.glide if self._on_offer else self._hover.jump)(float(pointed))
        self.pointed.emit(pointed)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        note_keyboard(self, in_use=False)
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Where a finger could hit the wrong cell, the first tap only shows what it would play."""
        selects = is_touch(event) and self._on_offer and self.width() < FINGERTIP
        self.selected = bool(selects and not self.selected)
        if is_touch(event):
            self._point(self.selected)
        if self.selected:
            self.setDown(False)
        super().mouseReleaseEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            note_keyboard(self, in_use=True)
        if keyboard_in_use(self):
            self.pointed.emit(True)
        self.focused.emit()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.forget_tap()
        self.pointed.emit(self._hovered)
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # a button would take the arrows, which the board needs

    def paintEvent(self, event: QPaintEvent) -> None:
        hover = self._hover.value if self._on_offer and self._hover else 0
        drawn = self._drawn.value if self._drawn else 1
        ring = self.selected or (self.hasFocus() and keyboard_in_use(self))
        self._painter.paint(self, self.view, Moment(self._on_offer, hover, drawn, ring))
