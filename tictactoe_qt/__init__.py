"""Tic-tac-toe: the rules, the AI and game records. Nothing here imports Qt."""

from tictactoe_qt.ai.coach import analyse
from tictactoe_qt.ai.levels import choose_move
from tictactoe_qt.ai.puzzles import make_puzzle
from tictactoe_qt.ai.review import review
from tictactoe_qt.formats.record_error import RecordError
from tictactoe_qt.formats.ttt.writer import dumps
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.position import IllegalMoveError

__version__ = "2.0.0"
__all__ = [
    "Game",
    "IllegalMoveError",
    "RecordError",
    "analyse",
    "choose_move",
    "dumps",
    "loads",
    "make_puzzle",
    "review",
]


def loads(record: str | bytes) -> Game:
    """Read a record and replay it in full. Raises RecordError if anything in it is wrong."""
    from tictactoe_qt.formats.ttt import reader  # whose patterns a launch need not compile

    return reader.loads(record)
