"""The grid of cells: its geometry and its keys."""

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from tictactoe_qt.play.events import Celebration, Change, Ended, Moved, Replaced, Viewed
from tictactoe_qt.rules.grid import cells_by_name, place_of
from tictactoe_qt.rules.position import OTHER, Step
from tictactoe_qt.ui.board.cell import Cell
from tictactoe_qt.ui.board.cell_painter import CellPainter
from tictactoe_qt.ui.board.scene import Scene
from tictactoe_qt.ui.board.sparks import Sparks
from tictactoe_qt.ui.board.winning_line import WinningLine
from tictactoe_qt.ui.style.motion import Pulse
from tictactoe_qt.ui.widgets.input_device import keyboard_in_use
from tictactoe_qt.ui.widgets.physical_keys import square_of

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
MOST_TILES_ACROSS = 7
SQUARES = 9  # one for each digit key
PLAY_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Board(QFrame):
    chosen = Signal(str)

    usual_side, least_side = 372, 240
    least_side_beside = 240  # in a low window, with the controls beside it
    needs_coordinates = False
    cell_painter = CellPainter

    def __init__(self, scene: Scene, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("board")
        self.setAccessibleName(self.tr("Board"))
        self._scene = scene
        self.grid = grid = scene.game.position.grid
        self.whole_cells = grid.side  # its side is a multiple of this
        self._pulse = Pulse(self)
        self._painter = self.cell_painter(self._pulse, self)
        self._painter.is_crowded = grid.side > MOST_TILES_ACROSS
        self.cells = [Cell(grid, index, self._painter, self) for index in grid.cells]
        self._winning_line = WinningLine(self)
        self._sparks = Sparks(self)
        for cell in self.cells:
            cell.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            cell.clicked.connect(self._on_cell_clicked)
            cell.focused.connect(self._on_cell_focused)
        self.current = self._centre = self.cells[grid.side // 2 * (grid.side + 1)]
        self.current.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_scene(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        if scene.flipped != before.flipped:
            self._lay_out()
        for cell, view in zip(self.cells, scene.cells, strict=True):
            cell.show_view(view, on_offer=scene.mover if view.state.playable else None)
        self._show_position()

    def animate(self, event: Change) -> None:
        self.current.forget_tap()  # it was meant for another position
        self._pulse.rest()
        self._sparks.clear()
        match event:
            case Moved([*_, step]) | Ended([*_, step]) | Viewed(Step() as step):
                self._animate_step(step)
            case Replaced() if moves := self._scene.game.moves:
                self.cell_named(moves[-1]).draw_mark()
        if self._scene.game.result:
            self._winning_line.draw()
        if isinstance(event, Ended) and event.celebration:
            self._celebrate(event.celebration)

    def _celebrate(self, celebration: Celebration) -> None:
        position = self._scene.game.position
        mark = self._scene.cheered
        line = {cell for line in position.lines() for cell in line} if position.line_wins else ()
        origins = line or [cell for cell in self.grid.cells if position.mark_at(cell) is mark]
        self._sparks.setGeometry(self.rect())
        self._sparks.burst([self.cells[cell] for cell in origins], mark, celebration)
        self._pulse.run_on(self._pulsing() if line else [])

    def lead_keyboard_to(self, name: str) -> None:
        """So that Enter plays the cell. It leaves alone someone who plays by pointer."""
        if self.current.hasFocus() and keyboard_in_use(self):
            self.cell_named(name).setFocus()

    def cell_named(self, name: str) -> Cell:
        return self.cells[self._scene.game.position.cell_named(name)]

    def _animate_step(self, step: Step) -> None:
        self.cells[step.cell].draw_mark()

    def _show_position(self) -> None:
        position = self._scene.game.position
        self._winning_line.show_lines(
            [[self.cells[cell] for cell in line] for line in position.lines()],
            OTHER[position.turn],
            lit=position.line_wins,
            spared=[
                it
                for it in self.cells
                if (it.view.number or it.view.step) and self._painter.is_crowded
            ],
        )

    def _pulsing(self) -> list[QWidget]:
        return [cell for cell in self.cells if cell.view.state.in_line]

    def focus_centre(self) -> None:
        self._home().setFocus()

    def _home(self) -> Cell:
        """Where the keyboard starts."""
        return self._centre

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _place_of(self, index: int, side: int) -> int:
        return place_of(index, side, self._scene.flipped)

    def _lay_out(self) -> None:
        self._place_cells()
        self._winning_line.cover_lines()
        self._sparks.clear()

    def _place_cells(self) -> None:
        # Whole pixels keep every cell the same size and its edges sharp.
        pitch = self.width() // self.grid.side
        edge = (self.width() - pitch * self.grid.side) // 2
        for index, cell in enumerate(self.cells):
            row, column = divmod(self._place_of(index, self.grid.side), self.grid.side)
            cell.setGeometry(edge + column * pitch, edge + row * pitch, pitch, pitch)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS and square_of(event) is None:
            self._step(*ARROWS[event.key()])
        elif event.key() not in PLAY_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self._play(self.current)

    def press_square(self, square: int) -> None:
        """One of nine, in reading order on screen. It means nothing on a board of another shape."""
        if len(self.cells) == SQUARES:
            self._play(self.cells[self._place_of(square, 3)])

    def play_named(self, name: str) -> bool:
        """Returns whether there is such a cell. If not, the refusal will say so."""
        cell = cells_by_name(self.grid).get(name.lower())
        if cell is None:
            self.chosen.emit(name)
        else:
            self._play(self.cells[cell])
        return cell is not None

    def _step(self, down: int, right: int) -> None:
        row, column = divmod(self.cells.index(self.current), self.grid.side)
        row, column = row + (-down if self._scene.flipped else down), column + right
        if 0 <= row < self.grid.side and 0 <= column < self.grid.side:
            self.cells[row * self.grid.side + column].setFocus()

    def _play(self, cell: Cell) -> None:
        cell.setFocus()
        self.chosen.emit(cell.name)

    @Slot()
    def _on_cell_clicked(self) -> None:
        self.chosen.emit(self._sending_cell().name)

    @Slot()
    def _on_cell_focused(self) -> None:
        self._make_current(self._sending_cell())

    def _move_cursor(self, cell: Cell) -> None:
        """Without taking the focus from elsewhere."""
        if self.current.hasFocus():
            cell.setFocus()
        self._make_current(cell)

    def _make_current(self, cell: Cell) -> None:
        # Only the current cell takes Tab, which makes the whole board one stop.
        self.current.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.current = cell
        self.current.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def _sending_cell(self) -> Cell:
        cell = self.sender()
        assert isinstance(cell, Cell)
        return cell
