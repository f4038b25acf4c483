"""Finds a player's proved mistakes, and their games that have not been graded."""

from typing import NamedTuple

from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.people.progress import Logbook

LATEST_GAMES = 1000  # so that a great library costs no more time than this many
_OWN_GAMES = """SELECT id, place, variant, x_player, o_player FROM games INDEXED BY history
                 WHERE listed AND result NOT NULL AND ?1 IN (x_player, o_player)
                 ORDER BY place DESC LIMIT ?3"""


class Mistake(NamedTuple):
    shape: int
    game: int
    ply: int


def proved(logbook: Logbook) -> list[Mistake]:
    """One for each shape of position, the latest first."""
    query = f"""SELECT shape, game, ply, max(place) FROM ({_OWN_GAMES})
                CROSS JOIN notes ON game = id
                WHERE variant = ?2 AND shape AND iif(mover = 'X', x_player, o_player) = ?1
                GROUP BY shape ORDER BY max(place) DESC, ply DESC"""
    found = logbook.database.read(query, logbook.player, logbook.variant, LATEST_GAMES)
    return [Mistake(*row[:3]) for row in found]


def ungraded(database: Database, player: int, variant: str | None) -> list[int]:
    """The latest first. The first move is graded last."""
    query = f"""SELECT id FROM ({_OWN_GAMES}) WHERE variant = coalesce(?2, variant)
                AND NOT EXISTS (SELECT 1 FROM notes WHERE game = id AND ply = 0)"""
    return [game for (game,) in database.read(query, player, variant, LATEST_GAMES)]
