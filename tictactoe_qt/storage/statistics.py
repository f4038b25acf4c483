"""Scores and statistics, derived from the games that count."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from tictactoe_qt.game.match import Match
from tictactoe_qt.game.setup import OPPONENTS, TWO_PLAYERS
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.tables import OUTCOME, THEIRS

_OUTCOMES = {outcome.value: outcome for outcome in Outcome}


class Streak(NamedTuple):
    now: int
    best: int


class Tally(NamedTuple):
    counts: Counter[Outcome]
    winning: Streak
    unbeaten: Streak


def scores(database: Database, match: Match) -> Counter[Outcome]:
    """Of those who sit in it, as its `side` sees them."""
    between, values = _between(match)
    query = f"""SELECT {OUTCOME}, CAST(total(scored) AS INTEGER) FROM totals
                WHERE {between} AND scored > 0 GROUP BY 1"""
    sums = database.read(query, *values)
    return Counter({_OUTCOMES[end]: games for end, games in sums if end in _OUTCOMES})


def outcomes(database: Database, player: int) -> list[tuple[str, str, Outcome]]:
    """Of their games that count. For each variant and opponent, in the order of finishing."""
    # Joined in SQLite, because a Python row for each game takes several times as long.
    query = f"""SELECT group_concat({OUTCOME}) FROM (
                    SELECT result, x_player, o_player FROM games
                    WHERE counted AND {THEIRS} AND variant = ?2 AND opponent = ?3 ORDER BY place)"""
    found: list[tuple[str, str, Outcome]] = []
    for variant, opponent in product(VARIANTS, OPPONENTS):
        games = {word: (variant, opponent, outcome) for word, outcome in _OUTCOMES.items()}
        ((joined,),) = database.read(query, player, variant, opponent)
        found += filter(None, map(games.get, (joined or "").split(",")))
    return found


def latest_outcomes(database: Database, match: Match, count: int) -> list[Outcome]:
    """Of its owner's games that count, with this variant and opponent."""
    query = f"""SELECT {OUTCOME} FROM games
                WHERE counted AND {THEIRS} AND variant = ?2 AND opponent = ?3
                ORDER BY place DESC LIMIT ?4"""
    found = database.read(query, match.owner, match.setup.variant, match.setup.opponent, count)
    return [_OUTCOMES[outcome] for (outcome,) in found if outcome in _OUTCOMES]


def reset_scores(database: Database, match: Match) -> None:
    between, values = _between(match)
    games = f"UPDATE games SET on_score_line = 0 WHERE on_score_line AND {between}"
    totals = f"UPDATE totals SET scored = 0 WHERE {between}"
    database.write(lambda db: [db.execute(it, values) for it in (games, totals)])


def clear(database: Database, player: int) -> None:
    games = f"UPDATE games SET counted = 0, on_score_line = 0 WHERE counted AND {THEIRS}"
    totals = f"DELETE FROM totals WHERE {THEIRS}"
    database.write(lambda db: [db.execute(it, (player,)) for it in (games, totals)])


def _between(match: Match) -> tuple[str, tuple[int, ...]]:
    """Which games its score adds up, with the values for that test."""
    x, o = (match.seats[mark].player for mark in Mark)
    if not match.two_players:
        return f"owner = ?1 AND opponent != '{TWO_PLAYERS}'", (match.owner,)
    if x == o:  # two guests, whose score follows the mark
        return "owner = ?1 AND x_player = ?2 AND o_player = ?2", (match.owner, x)
    return "(x_player, o_player) IN (VALUES (?1, ?2), (?2, ?1))", (x, o)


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
