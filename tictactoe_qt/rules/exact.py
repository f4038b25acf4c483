"""A line wins only if it is no longer than it must be."""

from collections.abc import Sequence

from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.grid import Line


class Exact(Classic):
    def lines(self) -> Sequence[Line]:
        """A longer row holds two lines, of which one starts at the other's second cell."""
        lines = super().lines()
        overlapping = {it[1:] for it in lines} & {it[:-1] for it in lines}
        return [it for it in lines if it[1:] not in overlapping and it[:-1] not in overlapping]
