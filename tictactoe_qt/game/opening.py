"""The first moves of a game, where a record or a match gave them to the players."""

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.names import header_key

OPENING_HEADER = "Prescribed opening"


def prescribe(game: Game, plies: int) -> None:
    if opening := game.moves[:plies]:
        game.headers += ((OPENING_HEADER, " ".join(opening)),)


def in_opening(game: Game) -> bool:
    """Whether all its moves so far were prescribed."""
    given = {header_key(name): value for name, value in game.headers}
    opening = given.get(header_key(OPENING_HEADER), "").lower().split()
    return bool(game.ply) and tuple(opening[: game.ply]) == game.moves
