"""The board of nine boards."""

from math import dist

from PySide6.QtCore import QPoint, QRect, Qt, Slot
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QWidget

from tictactoe_qt.play.events import Change
from tictactoe_qt.rules.position import Step
from tictactoe_qt.rules.ultimate import CENTRE, cell_at, locate
from tictactoe_qt.ui.board.board import ARROWS, Board
from tictactoe_qt.ui.board.cell import Cell
from tictactoe_qt.ui.board.cell_painter import CellPainter
from tictactoe_qt.ui.board.scene import CellView, Scene
from tictactoe_qt.ui.board.small_board import SmallBoard
from tictactoe_qt.ui.style.properties import blend
from tictactoe_qt.ui.widgets.physical_keys import square_of

GAP = 0.45  # between two boards, in cells


class SmallCellPainter(CellPainter):
    text_share = 0.3

    def _fill(self, view: CellView, hover: float) -> QColor | None:
        if view.state.board_result:
            return None
        # Brighter than a large tile, or a small one is lost against the card.
        return self.lineTile if view.last_move else blend(self.hoverTile, self.lineTile, hover)


class UltimateBoard(Board):
    cell_painter = SmallCellPainter
    usual_side, least_side = 486, 414
    least_side_beside = 354

    def __init__(self, scene: Scene, parent: QWidget) -> None:
        super().__init__(scene, parent)
        self.whole_cells = 3
        self._picked: int | None = None  # by the first of two digits
        self._pointed: Cell | None = None
        self.boards = [SmallBoard(self._pulse, self._painter.brushes, self) for _ in range(9)]
        for board in self.boards:
            board.lower()
        for cell in self.cells:
            cell.among_boards = True
            cell.pointed.connect(self._on_cell_pointed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cancels = event.key() in (*ARROWS, Qt.Key.Key_Escape) and square_of(event) is None
        if self._picked is not None and cancels:
            self._picked = None
            self._show_boards()
            if event.key() == Qt.Key.Key_Escape:
                return
        super().keyPressEvent(event)

    def press_square(self, square: int) -> None:
        """A digit picks a cell in the forced board, or first a board if the choice is free."""
        square = self._place_of(square, 3)
        playable = [index for index, board in enumerate(self.boards) if board.lit]
        if len(playable) == 1:
            self._play(self.cells[cell_at(playable[0], square)])
        elif square in playable and self._scene.mover:
            self.cells[cell_at(square, CENTRE)].setFocus()
            self._picked = square
            self._show_boards()
        else:
            self._play(self.cells[cell_at(square, CENTRE)])  # to be told why not

    def animate(self, event: Change) -> None:
        if self._picked is not None:
            self._picked = None
            self._show_boards()
        super().animate(event)
        if self._scene.mover and not self.current.view.state.playable:
            self._move_cursor(self._home())

    def _home(self) -> Cell:
        """The free cell nearest the middle of the nearest board that can be played."""
        here, _ = locate(self.cells.index(self.current))

        def distance(cell: int) -> tuple[float, float]:
            board, square = locate(cell)
            return dist(divmod(board, 3), divmod(here, 3)), dist(divmod(square, 3), (1, 1))

        if not self._scene.game.moves or self._scene.game.result:
            return self._centre
        return self.cells[min(self._scene.game.position.moves(), key=distance)]

    def _animate_step(self, step: Step) -> None:
        super()._animate_step(step)
        if step.closed_board is not None:
            self.boards[step.closed_board].draw_mark()

    def _show_position(self) -> None:
        super()._show_position()
        self._show_boards()

    def _pulsing(self) -> list[QWidget]:
        states = self._scene.game.position.boards()
        return [board for board, state in zip(self.boards, states, strict=True) if state.in_line]

    @Slot(bool)
    def _on_cell_pointed(self, pointed: bool) -> None:
        cell = self._sending_cell()
        if pointed or cell is self._pointed:
            self._pointed = cell if pointed else None
            self._show_boards()

    def _show_boards(self) -> None:
        position = self._scene.game.position
        next_boards = []
        if self._pointed and self._pointed.view.state.playable and self._scene.mover:
            after = position.play(self.cells.index(self._pointed))
            next_boards = [index for index, state in enumerate(after.boards()) if state.playable]
        states = position.boards()
        lit = [n for n, state in enumerate(states) if state.playable and self._picked in (None, n)]
        lit = lit if self._scene.mover or not self._scene.game.result else []  # after a resignation
        for index, (board, state) in enumerate(zip(self.boards, states, strict=True)):
            lit_for = position.turn if index in lit else None
            # The tint invites a move, and repaints nine cells. Looking back needs only the frame.
            forced = lit == [index] and self._scene.live
            board.show_state(state, lit_for, forced, previewed=index in next_boards)
            board.set_faded(bool(position.lines()) and not state.in_line)

    def _place_cells(self) -> None:
        pitch = int(self.width() / (9 + 3 * GAP))
        margin = (self.width() // 3 - 3 * pitch) // 2
        span = 3 * pitch + 2 * margin
        edge = (self.width() - 3 * span) // 2
        for index, board in enumerate(self.boards):
            row, column = divmod(self._place_of(index, 3), 3)
            board.setGeometry(edge + column * span, edge + row * span, span, span)
            for square in range(9):
                row, column = divmod(self._place_of(square, 3), 3)
                corner = QPoint(margin + column * pitch, margin + row * pitch)
                place = QRect(0, 0, pitch, pitch).translated(board.pos() + corner)
                self.cells[cell_at(index, square)].setGeometry(place)
