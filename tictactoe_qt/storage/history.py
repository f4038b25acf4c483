"""The kept games that pass a filter, newest first, read a part at a time."""

from typing import NamedTuple

from tictactoe_qt.storage.database import Database

UNFINISHED = "unfinished"


class Filter(NamedTuple):
    """An empty value lets every game through."""

    variant: str = ""
    opponent: str = ""
    result: str = ""  # an Outcome, or UNFINISHED


class Listing:
    """Its queries count off rows in a narrow index, so that none of them reads every game."""

    def __init__(self, database: Database, wanted: Filter) -> None:
        self._database = database
        columns = "variant", "opponent", f"coalesce(outcome, '{UNFINISHED}')"
        tests = [f" AND {column} = ?" for column, it in zip(columns, wanted, strict=True) if it]
        self._games = f"games INDEXED BY history WHERE listed{''.join(tests)}"
        self._values = [str(value) for value in wanted if value]
        query = f"SELECT count(*), max(place) FROM {self._games}"
        ((self.count, self.newest_place),) = database.read(query, *self._values)

    def ids(self, start: int, count: int) -> list[int]:
        """Games that are added later do not shift the rows."""
        query = f"""SELECT CAST(coalesce(id, 0) AS INTEGER) FROM {self._games} AND place <= ?
                    ORDER BY place DESC LIMIT ? OFFSET ?"""
        found = self._database.read(query, *self._values, self.newest_place, count, start)
        return [game_id for (game_id,) in found]

    def row_of(self, game_id: int) -> int | None:
        query = f"""SELECT count(*) FROM {self._games}
                    AND place >= (SELECT place FROM games WHERE id = ?)"""
        ((rank,),) = self._database.read(query, *self._values, game_id)
        return rank - 1 if rank else None
