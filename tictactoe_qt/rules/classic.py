"""A line of your own marks wins."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Self

from tictactoe_qt.rules.grid import Line, cells_in, images_of, lines_in
from tictactoe_qt.rules.position import DRAW, OTHER, Mark, Position, Result


@dataclass(frozen=True)
class Classic(Position):
    mover: int = 0  # the bitboard of the side whose turn it is
    waiter: int = 0  # and of the side that has just moved

    def result(self) -> Result | None:
        if self.lines():
            return OTHER[self.turn]
        return DRAW if self.mover | self.waiter == self.grid.full else None

    def moves(self) -> Sequence[int]:
        return () if self.lines() else cells_in(self.grid.full ^ self.mover ^ self.waiter)

    def mark_at(self, cell: int) -> Mark | None:
        if self.mover >> cell & 1:
            return self.turn
        return OTHER[self.turn] if self.waiter >> cell & 1 else None

    def lines(self) -> Sequence[Line]:
        return lines_in(self.grid, self.waiter)

    def key(self) -> Hashable:
        grid = self.grid
        return min(zip(images_of(grid, self.mover), images_of(grid, self.waiter), strict=True))

    def passed(self) -> Self:
        return type(self)(self.grid, OTHER[self.turn], self.waiter, self.mover)

    def _after(self, move: int) -> Self:
        return type(self)(self.grid, OTHER[self.turn], self.waiter, self.mover | 1 << move)
