"""Tic-tac-toe: the rules, the AI and game records. Nothing here imports Qt."""

from tictactoe_qt.ai.hint import analyse
from tictactoe_qt.ai.levels import choose_move
from tictactoe_qt.ai.puzzles import make_puzzle
from tictactoe_qt.ai.review import review
from tictactoe_qt.formats.record_error import RecordError
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.position import IllegalMoveError

__version__ = "3.0.0"
__all__ = [
    "Game",
    "IllegalMoveError",
    "RecordError",
    "analyse",
    "choose_move",
    "dumps",
    "loads",
    "loads_all",
    "make_puzzle",
    "review",
]


# The formats load on first use, as a launch need not compile their patterns.


def loads(record: str | bytes) -> Game:
    """Read one game in any format. Raises RecordError if anything is wrong, or it holds several."""
    from tictactoe_qt.formats import records

    return records.loads(record)


def loads_all(record: str | bytes) -> list[Game]:
    """Read every game in a record. Raises RecordError for the first that is wrong."""
    from tictactoe_qt.formats import records

    return records.loads_all(record)


def dumps(game: Game, format: str = "ttt") -> str:
    """Write a game as "ttt" or "sgf". Raises ValueError for SGF of anything but Gomoku."""
    from tictactoe_qt.formats import records

    return records.dumps(game, format)
