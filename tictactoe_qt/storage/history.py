"""Which kept games pass a filter."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.tables import OUTCOME, THEIRS

_PART = 10_000  # at a time, as a row in Python takes ten times the memory of an id in an array


class Filter(NamedTuple):
    """An empty value lets every game through."""

    player: int = 0
    variant: str = ""
    opponent: str = ""
    result: str = ""  # an Outcome, or UNFINISHED


def listed_ids(database: Database, wanted: Filter) -> Sequence[int]:
    """Newest first."""
    tests = THEIRS, "variant = ?2", "opponent = ?3", f"{OUTCOME} = ?4"
    asked = "".join(f" AND {test}" for test, it in zip(tests, wanted, strict=True) if it)
    query = f"""SELECT CAST(coalesce(id, 0) AS INTEGER), place FROM games INDEXED BY history
                WHERE listed{asked} AND place < ?5 ORDER BY place DESC LIMIT {_PART}"""
    values = wanted.player or None, *map(str, wanted[1:])
    ids, place = array("q"), float("inf")
    while part := database.read(query, *values, place):
        ids.extend(game_id for game_id, _ in part)
        place = part[-1][1]
    return ids
