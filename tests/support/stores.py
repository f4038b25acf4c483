"""Fills a library, and looks into it."""

import sqlite3
from contextlib import closing

X_WINS = "a1 a2 b1 b2 c1"
O_WINS = "b2 a1 b1 a2 c3 a3"
DRAWN = "a1 b2 b1 c1 a3 a2 c2 b3 c3"


def play(library, moves):
    for move in moves.split():
        library.play(move)


def play_games(library, *games):
    for moves in games:
        library.new_game()
        play(library, moves)


def listed_ids(library):
    """Oldest first."""
    return [
        it for (it,) in library.database.read("SELECT id FROM games WHERE listed ORDER BY place")
    ]


def kept(library):
    """The moves of each game, and what is special about it."""
    return [
        " ".join([*it.game.moves, *(f for f in ("practice", "opened", "helped") if getattr(it, f))])
        for it in map(library.find, listed_ids(library))
    ]


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()
