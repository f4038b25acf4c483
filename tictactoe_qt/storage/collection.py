"""Keeps the games of a file that holds several."""

import json
from collections.abc import Iterable

from tictactoe_qt.game.match import Match, new_id
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.game_rows import row_of

_WHAT_IT_IS = ("owner", "variant", "opener", "start", "moves", "annotations", "result", "ending")


def add(database: Database, matches: Iterable[Match]) -> int:
    """Returns how many are new. An id follows from the game and its owner, so none comes twice."""
    rows = {}
    for row in map(row_of, matches):
        game_id = new_id(json.dumps([row[column] for column in _WHAT_IT_IS]))
        rows[game_id] = row | {"id": game_id, "listed": True}
    for (known,) in database.read(f"SELECT id FROM games WHERE id IN ({','.join(map(str, rows))})"):
        del rows[known]
    if new := list(rows.values()):
        insert = f"INSERT OR IGNORE INTO games ({', '.join(new[0])}) VALUES (:{', :'.join(new[0])})"
        database.write(lambda db: db.executemany(insert, new))
    return len(new)
