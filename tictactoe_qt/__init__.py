"""Tic-tac-toe: the rules, the AI and game records. Nothing here imports Qt."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "2.0.0"

# Each is imported on first use, because a launch needs few of them.
_HOMES = {
    "Game": "game.cursor",
    "IllegalMoveError": "rules.position",
    "RecordError": "formats.record_error",
    "analyse": "ai.coach",
    "choose_move": "ai.levels",
    "dumps": "formats.ttt.writer",
    "loads": "formats.ttt.reader",
    "make_puzzle": "ai.puzzles",
    "review": "ai.review",
}

if TYPE_CHECKING:
    from tictactoe_qt.ai.coach import analyse as analyse
    from tictactoe_qt.ai.levels import choose_move as choose_move
    from tictactoe_qt.ai.puzzles import make_puzzle as make_puzzle
    from tictactoe_qt.ai.review import review as review
    from tictactoe_qt.formats.record_error import RecordError as RecordError
    from tictactoe_qt.formats.ttt.reader import loads as loads
    from tictactoe_qt.formats.ttt.writer import dumps as dumps
    from tictactoe_qt.game.cursor import Game as Game
    from tictactoe_qt.rules.position import IllegalMoveError as IllegalMoveError
else:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_HOMES]
