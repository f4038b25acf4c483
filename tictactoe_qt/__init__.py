"""Tic-tac-toe: the rules, the AI and game records. Nothing here imports Qt."""

from tictactoe_qt.ai.coach import analyse
from tictactoe_qt.ai.levels import choose_move
from tictactoe_qt.ai.puzzles import make_puzzle
from tictactoe_qt.ai.review import review
from tictactoe_qt.formats.record_reader import RecordError, loads
from tictactoe_qt.formats.record_writer import dumps
from tictactoe_qt.game import Game
from tictactoe_qt.rules.position import IllegalMoveError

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
__version__ = "1.0.0"
