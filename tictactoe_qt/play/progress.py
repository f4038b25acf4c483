"""How far the player has come on the ladder and in the puzzles. It follows from their deeds."""

from functools import reduce
from typing import NamedTuple

from tictactoe_qt.ai.levels import RUNGS
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.storage.people.progress import Deed, Logbook

TOP = len(RUNGS)
DRAWS_TO_FINISH = 3  # in a row, where the top rung cannot be beaten
SOLVED_TO_LENGTHEN = 2
MOST_TURNS = 6  # longer puzzles are beyond what a person can see
MOST_SMALL_TURNS = 5  # on three by three, longer ones are too rare to find promptly
# A deed's value is a rung, or for the last two a puzzle's shape. An Outcome is a kind of deed too.
CHOSE, FIRST_LOSS, SOLVED, FAILED = "chose", "first loss", "solved", "failed"
LENGTH = "length"  # of puzzles, chosen in turns


class Progress(NamedTuple):
    variant: str
    rung: int = 1  # for the next game
    reached: int = 1  # one more than the top, once the ladder is complete
    draws: int = 0  # in a row, at the top
    turns: int = 1  # of the next puzzle
    solved: int = 0  # in a row, at that length
    streak: int = 0
    best_streak: int = 0
    last_puzzle: int = 0  # its shape
    length: int = 0  # of puzzles, if the player has chosen one

    @classmethod
    def read(cls, logbook: Logbook) -> "Progress":
        found = reduce(cls.after, logbook.deeds(), cls(logbook.variant, *logbook.head_start()))
        turns = min(max(found.turns, 1), longest_posed(logbook.variant))
        return found._replace(rung=min(max(found.rung, 1), TOP), turns=turns)

    @property
    def complete(self) -> bool:
        return self.reached > TOP

    def holds_the_top(self, rung: int, outcome: str | None) -> bool:
        return rung == TOP and outcome == Outcome.DRAW and VARIANTS[self.variant].drawn

    def after(self, deed: Deed) -> "Progress":
        if deed.kind == CHOSE:
            return self._replace(rung=min(deed.value, self.reached))
        if deed.kind == LENGTH:
            return self._replace(length=min(max(deed.value, 0), longest_posed(self.variant)))
        if deed.kind in (SOLVED, FAILED):
            return self._after_puzzle(deed.kind == SOLVED)._replace(last_puzzle=deed.value)
        return self._after_game(deed.value, deed.kind) if deed.kind in list(Outcome) else self

    def _after_game(self, rung: int, outcome: str) -> "Progress":
        held = self.holds_the_top(rung, outcome)
        draws = self.draws + 1 if held else 0 if rung == TOP else self.draws
        if outcome == Outcome.WIN or (held and draws >= DRAWS_TO_FINISH):
            above = max(self.rung, min(rung + 1, TOP))
            return self._replace(rung=above, reached=max(self.reached, rung + 1), draws=draws)
        return self._replace(draws=draws)

    def _after_puzzle(self, solved: bool) -> "Progress":
        if not solved:
            return self._replace(turns=max(self.turns - 1, 1), solved=0, streak=0)
        longer, run = divmod(self.solved + 1, SOLVED_TO_LENGTHEN)
        turns = min(self.turns + longer, longest_posed(self.variant))
        best = max(self.best_streak, self.streak + 1)
        return self._replace(turns=turns, solved=run, streak=self.streak + 1, best_streak=best)


def longest_posed(variant: str) -> int:
    rules = VARIANTS[variant]
    return min(rules.longest_puzzle, MOST_SMALL_TURNS if rules.grid.side == 3 else MOST_TURNS)
