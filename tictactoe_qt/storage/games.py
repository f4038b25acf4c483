"""Saves, finds and deletes games.

Two windows may go on with one game. They share its row while they play alike. The one that finds
other moves there leaves the row alone, and keeps its own as another game, under its spare id.
"""

import sqlite3
from collections.abc import Collection, Mapping
from functools import partial
from operator import methodcaller
from typing import Any

from tictactoe_qt.game.match import Match, new_id
from tictactoe_qt.storage.database import Database, Work
from tictactoe_qt.storage.files.sqlite_file import rows
from tictactoe_qt.storage.game_rows import COLUMNS, match_from, row_of, tree_of

# Takes a match's spare id and its id. A write may be late, so it asks this when it is run.
ROW_ID = "coalesce((SELECT id FROM games WHERE id = ?), ?)"
_FILL = f"INSERT INTO slots VALUES (?, {ROW_ID}, ?, ?)"


def find(database: Database, game_id: int, quietly: bool = False) -> Match | None:
    """None for a game that has been deleted, or that cannot be read."""
    for row in database.read(f"SELECT {COLUMNS} FROM games WHERE id = ?", game_id):
        if match := match_from(row):
            return match
        if not quietly:
            database.report_bad_row()
    return None


def read_slots(database: Database) -> dict[str, Match]:
    found = {}
    for slot, game_id, ply, visited in database.read("SELECT slot, game, ply, visited FROM slots"):
        if match := find(database, game_id):
            match.game.go(ply if isinstance(ply, int) else match.game.ply)
            match.visited = bool(visited)
            match.id = match.id if match.begun else new_id()  # each window's empty board is its own
            found[slot] = match
    return found


def save(database: Database, slots: Mapping[str, Match]) -> None:
    """A finished game is written only once. A board that is not begun lasts only in its slot."""
    _take_spare_ids(database, slots)  # a late write may have used one
    writes: list[Work[object]] = [_empty_slots]
    for slot, match in slots.items():
        ids = match.spare_id, match.id
        if not match.final and (slot == "live" or not match.begun):
            writes.append(partial(_write_row, row_of(match), ids, match.stored_moves))
            match.stored_moves = match.game.moves + match.game.undone
            match.final = match.settled
        writes.append(methodcaller("execute", _FILL, (slot, *ids, match.game.ply, match.visited)))
    database.write(*writes)
    _take_spare_ids(database, slots)


def revise(database: Database, match: Match) -> None:
    """Writes a settled game's tree again. Its notes go if its main line has changed."""
    tree, ids = tree_of(match), (match.spare_id, match.id)
    ungrade = f"""DELETE FROM notes WHERE game = (SELECT id FROM games WHERE id = {ROW_ID}
                  AND (opener, start, moves) IS NOT (?, ?, ?))"""
    update = f"UPDATE games SET {' = ?, '.join(tree)} = ? WHERE id = {ROW_ID}"
    database.write(
        methodcaller("execute", ungrade, (*ids, tree["opener"], tree["start"], tree["moves"])),
        methodcaller("execute", update, (*tree.values(), *ids)),
    )
    match.final, match.stored_moves = match.settled, match.game.moves


def mark_helped(database: Database, match: Match) -> None:
    match.helped = True
    database.execute(f"UPDATE games SET helped = 1 WHERE id = {ROW_ID}", match.spare_id, match.id)


def delete(database: Database, ids: Collection[int]) -> None:
    database.execute(f"DELETE FROM games WHERE id IN ({','.join(map(str, ids))})")


def _take_spare_ids(database: Database, slots: Mapping[str, Match]) -> None:
    for match in slots.values():
        if database.read("SELECT 1 FROM games WHERE id = ?", match.spare_id):
            match.id, match.spare_id = match.spare_id, new_id()


def _empty_slots(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM games WHERE id IN (SELECT game FROM slots) AND NOT listed")
    db.execute("DELETE FROM slots")


def _write_row(
    row: dict[str, Any], ids: tuple[int, int], last_seen: tuple[str, ...], db: sqlite3.Connection
) -> None:
    row = row | {"id": rows(db, f"SELECT {ROW_ID}", *ids)[0][0], "place": None}
    ours = (*row["moves"].split(), *row["undone"].split())
    query = "SELECT place, moves, undone, result, helped FROM games WHERE id = ?"
    for place, moves, undone, result, helped in rows(db, query, row["id"]):
        theirs = tuple(f"{moves} {undone}".split())
        if not result and theirs in (last_seen, ours[: len(theirs)]):
            db.execute("DELETE FROM games WHERE place = ?", (place,))
            row["helped"] = row["helped"] or helped
            row["place"] = place if (moves, undone) == (row["moves"], row["undone"]) else None
        elif ours == theirs[: len(ours)]:  # the other window is ahead, and has all of these moves
            return
        else:
            row["id"] = ids[0]
    db.execute(f"REPLACE INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
    for mark in "xo":  # the file may be a new one
        insert = f"INSERT OR IGNORE INTO players (id, name) SELECT :{mark}_player, :{mark}_name"
        db.execute(f"{insert} WHERE :{mark}_player > 0", row)
