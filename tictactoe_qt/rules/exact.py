"""A line wins only if it is no longer than it must be."""

from collections.abc import Sequence

from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.grid import Line, flanks_of


class Exact(Classic):
    overline_wins = False

    def lines(self) -> Sequence[Line]:
        flanks = flanks_of(self.grid)
        return [it for it in super().lines() if not flanks[it] & self.waiter]

    def lines_lacking(self, most: int) -> dict[Line, int]:
        flanks, lines = flanks_of(self.grid), super().lines_lacking(most)
        return {it: gaps for it, gaps in lines.items() if not flanks[it] & self.mover}
