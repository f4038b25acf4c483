"""A game: a history of positions, and a cursor that undo and redo move along it."""

from collections import Counter
from copy import copy
from typing import Self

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
        self._positions = [VARIANTS[self.variant].start(self.first)]
        self._visits = Counter(self._positions)  # in the whole history, undone moves included
        self._moves: list[str] = []
        self._cursor = 0
        # What a record said besides the game itself, to be written out again.
        self.title = ""
        self.headers: tuple[tuple[str, str], ...] = ()
        self.comments: dict[int, tuple[str, ...]] = {}  # by how many moves come before them

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update((name, copy(value)) for name, value in vars(self).items())
        return twin

    def __repr__(self) -> str:
        return f"<Game {self.variant}, {self.first} first: {' '.join(self.moves) or 'no moves'}>"

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(self._moves[: self._cursor])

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
        self._cursor += 1
        same_again = self._positions[self._cursor : self._cursor + 1] == [after]
        self._forget_after(self._cursor if same_again else self._cursor - 1)
        if not same_again:
            self._positions.append(after)
            self._visits[after] += 1
            self._moves.append(after.name_of(cell))

    def undo(self) -> None:
        """Take back one move, if there is one."""
        self._cursor = max(self._cursor - 1, 0)

    def redo(self) -> None:
        """Replay one undone move, if there is one."""
        self._cursor = min(self._cursor + 1, len(self._moves))

    # The rest serves this package, and is not part of the public interface.

    @property
    def ply(self) -> int:
        """len(moves), without the cost of listing them."""
        return self._cursor

    @property
    def position(self) -> Position:
        return self._positions[self._cursor]

    @property
    def undone(self) -> tuple[str, ...]:
        return tuple(self._moves[self._cursor :])

    @property
    def drawn_by_repetition(self) -> bool:
        # No move can follow such a draw, so only the end of the history can be one.
        if not self.position.can_repeat or self._cursor < len(self._moves):
            return False
        return self._visits[self.position] == REPETITIONS_TO_DRAW

    def seen_twice(self) -> set[Position]:
        """The positions that one more visit would draw."""
        undone, least = Counter(self._positions[self._cursor + 1 :]), REPETITIONS_TO_DRAW - 1
        often = ((position, visits) for position, visits in self._visits.items() if visits >= least)
        return {position for position, visits in often if visits - undone[position] >= least}

    def move_at(self, ply: int) -> str:
        return self._moves[ply]

    def position_at(self, ply: int) -> Position:
        return self._positions[ply]

    def steps_since(self, ply: int) -> list[Step]:
        """What each move did, after the first `ply` of them."""
        since = slice(ply, self._cursor)
        pairs = zip(self._positions[since], self._moves[since], strict=True)
        return [position.step(position.cell_named(move)) for position, move in pairs]

    def cells(self) -> list[CellState]:
        cells = self.position.cells()
        return [CellState(cell.mark) for cell in cells] if self.drawn_by_repetition else cells

    def snapshot(self) -> Self:
        return copy(self)

    def at(self, ply: int) -> Self:
        """A snapshot after that many moves, with the rest undone. It stops at either end."""
        game = self.snapshot()
        game._cursor = min(max(ply, 0), len(self._moves))
        return game

    def _forget_after(self, ply: int) -> None:
        while len(self._moves) > ply:
            self.comments.pop(len(self._moves), None)
            self._visits[self._positions.pop()] -= 1
            self._moves.pop()
