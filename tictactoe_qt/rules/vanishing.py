"""Each side keeps just enough marks for a line: place one, remove your oldest, then look for it."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Self

from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.grid import Grid, symmetries
from tictactoe_qt.rules.position import OTHER


@dataclass(frozen=True)
class Vanishing(Classic):
    # Each side's cells, oldest first. As bytes, one call to translate() rotates them all.
    mover_order: bytes = b""
    waiter_order: bytes = b""

    can_repeat: ClassVar[bool] = True
    can_set_up: ClassVar[bool] = False

    def vanishing(self) -> int | None:
        return self.mover_order[0] if len(self.mover_order) == self.grid.line else None

    def key(self) -> Hashable:
        cells = self.mover_order + b"\xff" + self.waiter_order
        return min(map(cells.translate, _translations(self.grid)))

    def passed(self) -> Self:
        orders = self.waiter_order, self.mover_order
        return type(self)(self.grid, OTHER[self.turn], self.waiter, self.mover, *orders)

    def _after(self, move: int) -> Self:
        order = (self.mover_order + bytes([move]))[-self.grid.line :]
        marks = sum(1 << cell for cell in order)
        return type(self)(self.grid, OTHER[self.turn], self.waiter, marks, self.waiter_order, order)


@cache
def _translations(grid: Grid) -> list[bytes]:
    return [bytes.maketrans(bytes(grid.cells), bytes(symmetry)) for symmetry in symmetries(grid)]
