"""What the model says has happened, so that no listener compares an old state with a new one."""

from enum import IntEnum
from typing import NamedTuple

from tictactoe_qt.game.note import Note
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.rules.position import IllegalMoveError, Step


class Celebration(IntEnum):
    """How much a person has to celebrate."""

    NONE = 0
    WIN = 1
    FEAT = 2  # a rung climbed, or a streak of puzzles


class Moved(NamedTuple):
    steps: list[Step]  # two when Redo replays a whole turn


class Ended(NamedTuple):
    """Takes the place of Moved when the moves finish the game."""

    steps: list[Step]
    first_time: bool = True  # and not by Redo, once more
    celebration: Celebration = Celebration.NONE


class Undone(NamedTuple):
    moves: tuple[str, ...]


class Replaced(NamedTuple):
    """Another game is on the board."""

    other_variant: bool
    by_new_game: bool = False


class Viewed(NamedTuple):
    """Another moment of the same game is on the board."""

    step: Step | None  # the move that leads here, if the view has advanced by just that one


class Renamed(NamedTuple):
    """The players have given their names. The position is the same."""


class Refused(NamedTuple):
    error: IllegalMoveError


class Hinted(NamedTuple):
    best: Verdict
    veiled: bool = False  # only its line shows


class Graded(NamedTuple):
    notes: list[Note]
    settles_lesson: bool


class Analysed(NamedTuple):
    """The outcome of each move is known."""


Change = Moved | Ended | Undone | Replaced | Viewed | Renamed
Remark = Refused | Hinted | Graded | Analysed
