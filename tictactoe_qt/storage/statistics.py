"""Scores and statistics, derived from the games that count."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from tictactoe_qt.game.setup import OPPONENTS, TWO_PLAYERS, Setup
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.tables import OUTCOME

_SAME_SCORE_LINE = f"(opponent = '{TWO_PLAYERS}') = ?"
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}


class Streak(NamedTuple):
    now: int
    best: int


class Tally(NamedTuple):
    counts: Counter[Outcome]
    winning: Streak
    unbeaten: Streak


def scores(database: Database, two_players: bool) -> Counter[Outcome]:
    query = f"""SELECT {OUTCOME}, CAST(total(scored) AS INTEGER) FROM totals
                WHERE {_SAME_SCORE_LINE} AND scored > 0 GROUP BY 1"""
    sums = database.read(query, two_players)
    return Counter({_OUTCOMES[end]: games for end, games in sums if end in _OUTCOMES})


def outcomes(database: Database) -> list[tuple[str, str, Outcome]]:
    """Of the games that count. For each variant and opponent, in the order of finishing."""
    # Joined in SQLite, because a Python row for each game takes several times as long.
    query = f"""SELECT group_concat({OUTCOME}) FROM (
                    SELECT result, x_player FROM games
                    WHERE counted AND variant = ? AND opponent = ? ORDER BY place)"""
    found: list[tuple[str, str, Outcome]] = []
    for variant, opponent in product(VARIANTS, OPPONENTS):
        games = {word: (variant, opponent, outcome) for word, outcome in _OUTCOMES.items()}
        ((joined,),) = database.read(query, variant, opponent)
        found += filter(None, map(games.get, (joined or "").split(",")))
    return found


def latest_outcomes(database: Database, setup: Setup, count: int) -> list[Outcome]:
    """Of the games that count, with this variant and opponent."""
    query = f"""SELECT {OUTCOME} FROM games WHERE counted AND variant = ? AND opponent = ?
                ORDER BY place DESC LIMIT ?"""
    found = database.read(query, setup.variant, setup.opponent, count)
    return [_OUTCOMES[outcome] for (outcome,) in found if outcome in _OUTCOMES]


def reset_scores(database: Database, two_players: bool) -> None:
    games = f"UPDATE games SET on_score_line = 0 WHERE on_score_line AND {_SAME_SCORE_LINE}"
    totals = f"UPDATE totals SET scored = 0 WHERE {_SAME_SCORE_LINE}"
    database.write(lambda db: [db.execute(it, (two_players,)) for it in (games, totals)])


def clear(database: Database) -> None:
    games = "UPDATE games SET counted = 0, on_score_line = 0 WHERE counted"
    database.write(lambda db: [db.execute(it) for it in (games, "DELETE FROM totals")])


def tallies(
    games: Iterable[tuple[str, str, Outcome]],
) -> dict[tuple[str, str], Tally]:
    """One for each variant and opponent that was played, in the order of the menus."""
    by_kind = defaultdict(list)
    for variant, opponent, outcome in games:
        by_kind[variant, opponent].append(outcome)
    return {
        (variant, opponent): Tally(
            Counter(played),
            _streak(played, kept_up_by={Outcome.WIN}),
            _streak(played, kept_up_by={Outcome.WIN, Outcome.DRAW}),
        )
        for variant in VARIANTS
        for opponent in OPPONENTS
        if (played := by_kind[variant, opponent])
    }


def _streak(played: list[Outcome], kept_up_by: set[Outcome]) -> Streak:
    # A byte for each game, as a loop in Python would hold up the dialog for a large library.
    runs = bytes(map(kept_up_by.__contains__, played)).split(b"\0")
    return Streak(len(runs[-1]), max(map(len, runs)))
