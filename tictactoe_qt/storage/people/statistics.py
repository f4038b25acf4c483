"""Scores and statistics, derived from the games that count."""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from typing import NamedTuple

from tictactoe_qt.game.accuracy import Played, accuracy_of
from tictactoe_qt.game.match import NO_PERSON, Match
from tictactoe_qt.game.note import Fault, Grade
from tictactoe_qt.game.setup import ENGINE, OPPONENTS, TWO_PLAYERS
from tictactoe_qt.game.verdict import Outcome, Reason
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.game_rows import BAD_ROW
from tictactoe_qt.storage.tables import OUTCOME, THEIRS

RECENT_GAMES = 20
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}


class Streak(NamedTuple):
    now: int
    best: int


class Tally(NamedTuple):
    counts: Counter[Outcome]
    winning: Streak
    unbeaten: Streak


class Rival(NamedTuple):
    opponent: str
    person: int = NO_PERSON  # who sat opposite; nobody for the AI, or if the player only hosted


class Form(NamedTuple):
    """How a player has been playing."""

    accuracies: list[float]  # oldest first
    faults: Counter[Fault]

    @property
    def usual_fault(self) -> Fault | None:
        """One that has a cause goes first, as nothing can be learnt from the other."""
        ranked = [fault for fault, _ in self.faults.most_common()]
        return min(ranked, key=lambda it: it is Fault.LOOKS_WORSE, default=None)


def scores(database: Database, match: Match) -> Counter[Outcome]:
    """Of those who sit in it, as its `side` sees them."""
    between, values = _between(match)
    query = f"""SELECT {OUTCOME}, CAST(total(scored) AS INTEGER) FROM totals
                WHERE {between} AND scored > 0 GROUP BY 1"""
    sums = database.read(query, *values)
    return Counter({_OUTCOMES[end]: games for end, games in sums if end in _OUTCOMES})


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


def has_games(database: Database, player: int) -> bool:
    return bool(database.read(f"SELECT 1 FROM totals WHERE games AND {THEIRS} LIMIT 1", player))


def tallies(database: Database, player: int, variant: str) -> dict[Rival, Tally]:
    """One for each that they have played, in the order of the menu and then of first meeting."""
    person = f"CASE ?1 WHEN x_player THEN o_player WHEN o_player THEN x_player ELSE {NO_PERSON} END"
    games = f"""SELECT result, x_player, o_player FROM games
                WHERE counted AND {THEIRS} AND variant = ?2 AND opponent = ?3
                AND result IN ('X', 'O', 'draw') ORDER BY place"""
    # A letter for each game, as a row for each would hold up the page for a large library.
    letters = f"group_concat(substr({OUTCOME}, 1, 1), '')"
    people = f"group_concat(CAST(ifnull({person}, {NO_PERSON}) AS INTEGER))"
    found: dict[Rival, Tally] = {}
    for opponent in _opponents(database):
        query = f"SELECT {letters}, {people if opponent == TWO_PLAYERS else 'NULL'} FROM ({games})"
        ((played, against),) = database.read(query, player, variant, opponent)
        if against:
            by_person = defaultdict(list)
            for who, letter in zip(against.split(","), played, strict=True):
                by_person[who].append(letter)
            for who, theirs in by_person.items():
                found[Rival(opponent, int(who))] = _tally("".join(theirs))
        elif played:
            found[Rival(opponent)] = _tally(played)
    return found


def _opponents(database: Database) -> list[str]:
    query = f"SELECT DISTINCT opponent FROM totals WHERE opponent LIKE '{ENGINE}%'"
    return [*OPPONENTS, *(opponent for (opponent,) in database.read(query))]


def recent_form(database: Database, player: int, variant: str) -> Form:
    """From their own moves in their last games that count, as far as those are wholly graded."""
    # Naming every opponent lets SQLite take the newest from the index, and not sort them all.
    recent = f"""SELECT place FROM games INDEXED BY statistics
                 WHERE counted AND variant = ?2 AND opponent IN (SELECT opponent FROM totals)
                 AND ?1 IN (x_player, o_player) ORDER BY place DESC LIMIT {RECENT_GAMES}"""
    query = f"""SELECT place, grade, fault, details FROM games CROSS JOIN notes ON game = id
                WHERE place IN ({recent}) AND mover = iif(x_player = ?1, 'X', 'O')
                AND EXISTS (SELECT 1 FROM notes WHERE game = id AND ply = 0) ORDER BY place, ply"""
    games, faults = defaultdict(list), []
    for place, grade, fault, details in database.read(query, player, variant):
        with suppress(*BAD_ROW):
            games[place].append(_played(grade, details))
            faults += [Fault(fault)] if grade == Grade.MISTAKE else []
    accuracies = [it for it in map(accuracy_of, games.values()) if it is not None]
    return Form(accuracies, Counter(reversed(faults)))  # of equals, the latest comes first


def _played(grade: str, details: str) -> Played:
    _, outcome, _, reason, chance, line, *_ = json.loads(details)[1]  # see storage/notes.py
    outlook = outcome and Outcome(outcome), float(chance), tuple(line.split())
    return Played(Grade(grade), Reason(reason), *outlook)


def _tally(played: str) -> Tally:
    """From each outcome's first letter."""
    counts = +Counter({outcome: played.count(outcome[0]) for outcome in Outcome})
    return Tally(counts, _streak(played.replace("d", "l")), _streak(played))


def _streak(played: str) -> Streak:
    runs = played.split("l")
    return Streak(len(runs[-1]), max(map(len, runs)))
