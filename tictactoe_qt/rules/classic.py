"""A line of your own marks wins."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from tictactoe_qt.rules.grid import Line, cells_in, images_of, lines_in, lines_of
from tictactoe_qt.rules.position import DRAW, OTHER, Mark, Position, Result


@dataclass(frozen=True)
class Classic(Position):
    mover: int = 0  # the bitboard of the side whose turn it is
    waiter: int = 0  # and of the side that has just moved

    can_set_up: ClassVar[bool] = True
    overline_wins: ClassVar[bool] = True  # a row that is longer than a line

    def result(self) -> Result | None:
        if self.lines():
            return OTHER[self.turn]
        return DRAW if self.mover | self.waiter == self.grid.full else None

    def moves(self) -> Sequence[int]:
        return () if self.lines() else cells_in(self.grid.full ^ self.mover ^ self.waiter)

    def allows(self, move: int) -> bool:
        return move in self.grid.cells and not (self.mark_at(move) or self.lines())

    def set_up(self, marks: Mapping[int, Mark]) -> Self:
        if not self.can_set_up:
            return super().set_up(marks)
        sides = self.turn, OTHER[self.turn]
        bitboards = (sum(1 << cell for cell in marks if marks[cell] is side) for side in sides)
        position = type(self)(self.grid, self.turn, *bitboards)
        if position.result() or position.passed().result():
            raise ValueError("the game is already over in this position")
        return position

    def mark_at(self, cell: int) -> Mark | None:
        if self.mover >> cell & 1:
            return self.turn
        return OTHER[self.turn] if self.waiter >> cell & 1 else None

    def lines(self) -> Sequence[Line]:
        return lines_in(self.grid, self.waiter)

    def lines_lacking(self, most: int) -> dict[Line, int]:
        """The lines that the mover could finish with at most so many marks, with their gaps."""
        mine, theirs, least = self.mover, self.waiter, self.grid.line - most
        return {
            line: bits & ~mine
            for line, bits in lines_of(self.grid).items()
            if (bits & mine).bit_count() >= least and not bits & theirs
        }

    def key(self) -> Hashable:
        grid = self.grid
        return min(zip(images_of(grid, self.mover), images_of(grid, self.waiter), strict=True))

    def passed(self) -> Self:
        return type(self)(self.grid, OTHER[self.turn], self.waiter, self.mover)

    def _after(self, move: int) -> Self:
        return type(self)(self.grid, OTHER[self.turn], self.waiter, self.mover | 1 << move)
