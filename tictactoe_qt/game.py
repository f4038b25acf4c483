"""A game: a history of positions, and a cursor that undo and redo move along it."""

from copy import copy

from tictactoe_qt.choice import one_of
from tictactoe_qt.rules.position import (
    DRAW,
    CellState,
    IllegalMoveError,
    Mark,
    Position,
    Refusal,
    Result,
    Step,
)
from tictactoe_qt.rules.variants import DEFAULT_VARIANT, VARIANTS

REPETITIONS_TO_DRAW = 3


class Game:
    """A game of tic-tac-toe. Cells are named as in a spreadsheet: a1 is top left."""

    def __init__(self, variant: str = DEFAULT_VARIANT, first: str = "X") -> None:
        self.variant = one_of(VARIANTS, variant)
        self.first = Mark(first)
        # Tuples, so that a shallow copy is a snapshot.
        self._positions: tuple[Position, ...] = (VARIANTS[self.variant].start(self.first),)
        self._moves: tuple[str, ...] = ()
        self._cursor = 0
        # What a record said besides the game itself, to be written out again.
        self.title = ""
        self.headers: tuple[tuple[str, str], ...] = ()

    def __repr__(self) -> str:
        return f"<Game {self.variant}, {self.first} first: {' '.join(self.moves) or 'no moves'}>"

    @property
    def moves(self) -> tuple[str, ...]:
        return self._moves[: self._cursor]

    @property
    def turn(self) -> Mark:
        return self.position.turn

    @property
    def result(self) -> Result | None:
        """The winner's mark, "draw", or None while the game goes on."""
        return self.position.result() or (DRAW if self.drawn_by_repetition else None)

    def legal_moves(self) -> list[str]:
        moves = () if self.result else self.position.moves()
        return [self.position.name_of(move) for move in moves]

    def play(self, move: str) -> None:
        """Play a move, or raise IllegalMoveError and change nothing."""
        cell = self.position.cell_named(move)
        if self.drawn_by_repetition:
            raise IllegalMoveError(self.position.name_of(cell), Refusal.OVER)
        after = self.position.play(cell)
        self._positions = (*self._positions[: self._cursor + 1], after)
        self._moves = (*self.moves, after.name_of(cell))
        self._cursor += 1

    def undo(self) -> None:
        """Take back one move, if there is one."""
        self._cursor = max(self._cursor - 1, 0)

    def redo(self) -> None:
        """Replay one undone move, if there is one."""
        self._cursor = min(self._cursor + 1, len(self._moves))

    # The rest serves this package, and is not part of the public interface.

    @property
    def position(self) -> Position:
        return self._positions[self._cursor]

    @property
    def undone(self) -> tuple[str, ...]:
        return self._moves[self._cursor :]

    @property
    def drawn_by_repetition(self) -> bool:
        if not self.position.can_repeat:
            return False
        return self._positions[: self._cursor + 1].count(self.position) == REPETITIONS_TO_DRAW

    def steps_since(self, ply: int) -> list[Step]:
        """What each move did, after the first `ply` of them."""
        pairs = zip(self._positions[ply : self._cursor], self.moves[ply:], strict=True)
        return [position.step(position.cell_named(move)) for position, move in pairs]

    def cells(self) -> list[CellState]:
        cells = self.position.cells()
        return [CellState(cell.mark) for cell in cells] if self.drawn_by_repetition else cells

    def snapshot(self) -> "Game":
        return copy(self)
