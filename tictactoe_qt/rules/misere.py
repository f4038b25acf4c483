"""A line of your own marks loses."""

from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.position import Result


class Misere(Classic):
    line_wins = False

    def result(self) -> Result | None:
        return self.turn if self.lines() else super().result()
