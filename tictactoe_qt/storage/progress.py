"""What has been done on the ladder and in the puzzles, and the puzzle that is still open."""

from time import time
from typing import NamedTuple

from tictactoe_qt.storage.database import Database


class Deed(NamedTuple):
    id: int  # the same deed, told twice, is kept once
    kind: str
    value: int


class OpenPuzzle(NamedTuple):
    id: int
    moves: str
    last_ply: int  # by which it must be won
    turns: int


def deeds(database: Database, variant: str) -> list[Deed]:
    """Oldest first."""
    query = """SELECT id, kind, CAST(coalesce(value, 0) AS INTEGER) FROM deeds
               WHERE variant = ? ORDER BY date"""
    return [Deed(*row) for row in database.read(query, variant)]


def add_deed(database: Database, variant: str, deed: Deed, backdate: bool = False) -> None:
    """If it is written late it goes last, where it breaks no run of others, unless backdated."""
    date = "max(?, (SELECT coalesce(max(CAST(date AS REAL)), 0) + 0.001 FROM deeds))"
    ((now,),) = database.read(f"SELECT {date}", time())  # the clock may have been put back
    insert = "INSERT OR IGNORE INTO deeds (id, kind, value, variant, date) VALUES (?, ?, ?, ?, {})"
    database.execute(insert.format("?" if backdate else date), *deed, variant, now)


def head_start(database: Database, variant: str) -> tuple[int, ...]:
    """The sums that format 2 kept in place of deeds, if there are any."""
    query = """SELECT rung, reached, draws, turns, solved, streak, best_streak, last_puzzle
               FROM head_starts WHERE variant = ?"""
    for row in database.read(query, variant):
        if all(isinstance(number, int) and number >= 0 for number in row):
            return tuple(row)
        database.report_bad_row()
    return ()


def open_puzzle(database: Database, variant: str) -> OpenPuzzle | None:
    query = """SELECT id, moves, last_ply, turns FROM puzzles
               WHERE variant = ? AND turns BETWEEN 1 AND last_ply"""
    return next((OpenPuzzle(*row) for row in database.read(query, variant)), None)


def keep_puzzle(database: Database, variant: str, puzzle: OpenPuzzle) -> None:
    replace = "REPLACE INTO puzzles (id, moves, last_ply, turns, variant) VALUES (?, ?, ?, ?, ?)"
    database.execute(replace, *puzzle, variant)


def close_puzzle(database: Database, puzzle_id: int) -> None:
    database.execute("DELETE FROM puzzles WHERE id = ?", puzzle_id)
