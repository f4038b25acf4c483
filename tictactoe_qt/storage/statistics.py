"""Statistics, derived from the finished games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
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
            _streak(played, kept_up_by={Outcome.WIN}),
            _streak(played, kept_up_by={Outcome.WIN, Outcome.DRAW}),
        )
        for variant in VARIANTS
        for opponent in OPPONENTS
        if (played := outcomes[variant, opponent])
    }


def _streak(played: list[Outcome], kept_up_by: set[Outcome]) -> Streak:
    # A byte for each game, as a loop in Python would hold up the dialog for a large library.
    runs = bytes(map(kept_up_by.__contains__, played)).split(b"\0")
    return Streak(len(runs[-1]), max(map(len, runs)))
