"""What the model says has happened, so that no listener compares an old state with a new one."""

from dataclasses import dataclass
from enum import IntEnum

from tictactoe_qt.ai.coach import Verdict
from tictactoe_qt.ai.review import Note
from tictactoe_qt.rules.position import IllegalMoveError, Step


class Joy(IntEnum):
    """How much a person has to celebrate."""

    NONE = 0
    WIN = 1
    FEAT = 2  # a rung climbed, or a streak of puzzles


@dataclass(frozen=True)
class Moved:
    steps: list[Step]  # two when Redo replays a whole turn


@dataclass(frozen=True)
class Ended:
    """Takes the place of Moved when the moves finish the game."""

    steps: list[Step]
    first_time: bool = True  # and not by Redo, once more
    joy: Joy = Joy.NONE


@dataclass(frozen=True)
class Undone:
    moves: tuple[str, ...]


@dataclass(frozen=True)
class Replaced:
    """Another game is on the board."""

    other_variant: bool
    by_new_game: bool = False


@dataclass(frozen=True)
class Viewed:
    """Another moment of the same game is on the board."""

    step: Step | None  # the move that leads here, if the view has advanced by just that one


@dataclass(frozen=True)
class Renamed:
    """The players have given their names. The position is the same."""


@dataclass(frozen=True)
class Refused:
    error: IllegalMoveError


@dataclass(frozen=True)
class Hinted:
    best: Verdict
    veiled: bool = False  # only its line shows


@dataclass(frozen=True)
class Graded:
    notes: list[Note]
    settles_lesson: bool


@dataclass(frozen=True)
class Analysed:
    """The outcome of each move is known."""


Change = Moved | Ended | Undone | Replaced | Viewed | Renamed
Remark = Refused | Hinted | Graded | Analysed
