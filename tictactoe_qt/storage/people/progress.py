"""What a player has done on the ladder and in the puzzles, and the puzzle that is still open."""

from time import time
from typing import Any, NamedTuple

from tictactoe_qt.storage.database import Database

_THEIRS = "player = ? AND variant = ?"


class Deed(NamedTuple):
    id: int  # the same deed, told twice, is kept once
    kind: str
    value: int


class Attempt(NamedTuple):
    kind: str
    shape: int
    date: float


class OpenPuzzle(NamedTuple):
    id: int
    moves: str
    last_ply: int  # by which it must be won
    turns: int


class Logbook(NamedTuple):
    """One player's, for one variant."""

    database: Database
    player: int
    variant: str

    def deeds(self) -> list[Deed]:
        """Oldest first."""
        value = "CAST(coalesce(value, 0) AS INTEGER)"
        query = f"SELECT id, kind, {value} FROM deeds WHERE {_THEIRS} ORDER BY date"
        return [Deed(*row) for row in self._read(query)]

    def attempts(self, *kinds: str) -> list[Attempt]:
        """The deeds of those kinds, with their dates. Oldest first."""
        date = "CAST(coalesce(date, 0) AS REAL)"
        query = f"SELECT kind, value, {date} FROM deeds WHERE {_THEIRS} ORDER BY date"
        return [Attempt(*row) for row in self._read(query) if row[0] in kinds]

    def add(self, deed: Deed, backdate: bool = False) -> None:
        """One written late goes last, where it breaks no run of others, unless it is backdated."""
        date = "max(?, (SELECT coalesce(max(CAST(date AS REAL)), 0) + 0.001 FROM deeds))"
        ((now,),) = self.database.read(f"SELECT {date}", time())  # the clock may have been put back
        insert = f"""INSERT OR IGNORE INTO deeds (id, kind, value, player, variant, date)
                     VALUES (?, ?, ?, ?, ?, {"?" if backdate else date})"""
        self.database.execute(insert, *deed, self.player, self.variant, now)

    def head_start(self) -> tuple[int, ...]:
        """The sums that format 2 kept in place of deeds, if there are any."""
        query = f"""SELECT rung, reached, draws, turns, solved, streak, best_streak, last_puzzle
                    FROM head_starts WHERE {_THEIRS}"""
        for row in self._read(query):
            if all(isinstance(number, int) and number >= 0 for number in row):
                return tuple(row)
            self.database.report_bad_row()
        return ()

    def open_puzzle(self) -> OpenPuzzle | None:
        query = f"""SELECT id, moves, last_ply, turns FROM puzzles
                    WHERE {_THEIRS} AND turns BETWEEN 1 AND last_ply"""
        return next((OpenPuzzle(*row) for row in self._read(query)), None)

    def keep_puzzle(self, puzzle: OpenPuzzle) -> None:
        replace = """REPLACE INTO puzzles (id, moves, last_ply, turns, player, variant)
                     VALUES (?, ?, ?, ?, ?, ?)"""
        self.database.execute(replace, *puzzle, self.player, self.variant)

    def close_puzzle(self, puzzle_id: int) -> None:
        self.database.execute("DELETE FROM puzzles WHERE id = ?", puzzle_id)

    def _read(self, query: str) -> list[Any]:
        return self.database.read(query, self.player, self.variant)
