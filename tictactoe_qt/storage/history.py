"""Which kept games pass a filter."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.tables import OUTCOME

_PART = 10_000  # at a time, as a row in Python takes ten times the memory of an id in an array


class Filter(NamedTuple):
    """An empty value lets every game through."""

    variant: str = ""
    opponent: str = ""
    result: str = ""  # an Outcome, or UNFINISHED


def listed_ids(database: Database, wanted: Filter) -> Sequence[int]:
    """Newest first."""
    columns = "variant", "opponent", OUTCOME
    tests = [f" AND {column} = ?" for column, it in zip(columns, wanted, strict=True) if it]
    query = f"""SELECT CAST(coalesce(id, 0) AS INTEGER), place FROM games INDEXED BY history
                WHERE listed{"".join(tests)} AND place < ? ORDER BY place DESC LIMIT {_PART}"""
    ids, place = array("q"), float("inf")
    while part := database.read(query, *map(str, filter(None, wanted)), place):
        ids.extend(game_id for game_id, _ in part)
        place = part[-1][1]
    return ids
