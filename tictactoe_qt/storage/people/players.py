"""The people who play here."""

from typing import NamedTuple
from unicodedata import normalize

from tictactoe_qt.game.match import new_id
from tictactoe_qt.game.names import name_from
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.game_rows import player_id


class Player(NamedTuple):
    id: int
    name: str = ""  # only the first player and a guest have none
    face: str = ""


def everyone(database: Database) -> list[Player]:
    """By name, with É among the Es."""
    query = "SELECT id, name, face FROM players WHERE name IS NOT NULL"
    found = (Player(id_, name_from(name), str(face)) for id_, name, face in database.read(query))
    return sorted(found, key=lambda it: normalize("NFKD", it.name).casefold())


def removed_have_games(database: Database) -> bool:
    query = """WITH gone AS (SELECT id FROM players WHERE name IS NULL)
               SELECT 1 FROM games INDEXED BY history WHERE EXISTS (SELECT 1 FROM gone) AND listed
               AND (owner IN gone OR x_player IN gone OR o_player IN gone) LIMIT 1"""
    return bool(database.read(query))


def free_id(database: Database, name: str) -> int:
    """Never that of someone who once had the name."""
    found = player_id(name)
    while database.read("SELECT 1 FROM players WHERE id = ?", found):
        found = new_id(str(found))
    return found


def add(database: Database, player: Player) -> None:
    database.execute("INSERT OR IGNORE INTO players VALUES (?, ?, ?)", *player)


def edit(database: Database, player: Player) -> None:
    """Their games take the new name too."""
    statements = (
        "UPDATE players SET name = :name, face = :face WHERE id = :id",
        "UPDATE games SET x_name = :name WHERE x_player = :id AND x_name != :name",
        "UPDATE games SET o_name = :name WHERE o_player = :id AND o_name != :name",
    )
    database.write(lambda db: [db.execute(it, player._asdict()) for it in statements])


def remove(database: Database, player: int) -> None:
    """The row stays, so that the id is not given out again."""
    database.execute("UPDATE players SET name = NULL WHERE id = ?", player)
