"""What the table says has happened, so that no listener compares an old state with a new one."""

from collections.abc import Callable
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from tictactoe_qt.bots.failure import EngineError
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
    refutes: bool = False  # they answer a wrong move, which will be taken back


class Ended(NamedTuple):
    """Takes the place of Moved when the moves finish the game."""

    steps: list[Step]
    first_time: bool = True  # and not by Redo, once more
    celebration: Celebration = Celebration.NONE


class Undone(NamedTuple):
    moves: tuple[str, ...]
    retried: Note | None = None  # the mistake that was made from here


class Replaced(NamedTuple):
    """Another game is on the board."""

    other_variant: bool
    by_new_game: bool = False


class Edit(Enum):
    """What the analysis board has done to the game's tree."""

    ADDED = auto()
    DELETED = auto()
    PROMOTED = auto()
    SET_UP = auto()
    UNDONE = auto()
    REDONE = auto()


class Viewed(NamedTuple):
    """Another moment of the same game is on the board."""

    step: Step | None  # the move that leads here, if the view has advanced by just that one
    edit: Edit | None = None


class Renamed(NamedTuple):
    """The seats have other names or faces. The position is the same."""


class Refused(NamedTuple):
    error: IllegalMoveError


class Hinted(NamedTuple):
    best: Verdict


class Graded(NamedTuple):
    notes: list[Note]
    settles_lesson: bool


class Analysed(NamedTuple):
    """The outcome of each move is known."""


class Commented(NamedTuple):
    """The move that is being looked at has another comment."""


class Consulted(NamedTuple):
    """Review shows another engine's opinion."""


class Paused(NamedTuple):
    """A game between two programs has been paused, or may go on."""


class Failed(NamedTuple):
    error: EngineError
    can_go_on: bool  # against Hard


class Counted(NamedTuple):
    """The scores, or the games that are kept, may have changed."""


class ReviewOpened(NamedTuple):
    """The player has asked to see the grades."""


class VariantMet(NamedTuple):
    """For the first time, so its rules need telling."""

    variant: str


class Suggested(NamedTuple):
    opponent: str


Change = Moved | Ended | Undone | Replaced | Viewed | Renamed  # to what the board shows
Remark = Refused | Hinted | Graded | Analysed | Commented | Consulted | Paused
Event = Change | Remark | Counted | ReviewOpened | VariantMet | Suggested | Failed
Tell = Callable[[Event], object]
