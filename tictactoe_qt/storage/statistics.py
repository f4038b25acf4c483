"""Statistics, derived from the finished games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from tictactoe_qt.ai.engines.protocol import Outcome
from tictactoe_qt.match import OPPONENTS
from tictactoe_qt.rules.variants import VARIANTS


class Streak(NamedTuple):
    now: int
    best: int


class Tally(NamedTuple):
    counts: Counter[Outcome]
    winning: Streak
    unbeaten: Streak


def tallies(
    games: Iterable[tuple[str, str, Outcome]],
) -> dict[tuple[str, str], Tally]:
    """One for each variant and opponent that was played, in the order of the menus."""
    outcomes = defaultdict(list)
    for variant, opponent, outcome in games:
        outcomes[variant, opponent].append(outcome)
    return {
        (variant, opponent): Tally(
            Counter(played),
            _streak(outcome is Outcome.WIN for outcome in played),
            _streak(outcome is not Outcome.LOSS for outcome in played),
        )
        for variant in VARIANTS
        for opponent in OPPONENTS
        if (played := outcomes[variant, opponent])
    }


def _streak(kept_up: Iterable[bool]) -> Streak:
    runs = list(accumulate(kept_up, lambda run, kept: run + 1 if kept else 0, initial=0))
    return Streak(runs[-1], max(runs))
