"""What every mode answers. Its answers are facts, which ui/text/ puts into words."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from tictactoe_qt.ai.engines.protocol import Checkpoint
from tictactoe_qt.ai.puzzles import Slip
from tictactoe_qt.bots.failure import EngineError
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.play.events import Change
from tictactoe_qt.rules.position import Mark, Result
from tictactoe_qt.storage.people.statistics import Streak


class Job(NamedTuple):
    """Work for another thread, which must use a snapshot, and what to do here with its answer."""

    work: Callable[[Checkpoint], Any]
    use: Callable[[Any], Any]
    seconds: float | None = 0  # before the answer is used; None for the thinking delay
    fleeting: bool = False  # looking at another move outdates it

    def or_failure(self, use: Callable[[Any], Any]) -> "Job":
        """For work that may ask an outside engine, whose failure is then the answer."""

        def work(checkpoint: Checkpoint) -> Any:
            try:
                return self.work(checkpoint)
            except EngineError as error:
                return error

        return self._replace(work=work, use=use)


class Chance(NamedTuple):
    points: float  # that X can expect
    proved: bool


class LookingBack(NamedTuple):
    ply: int
    plies: int


class Exploring(NamedTuple):
    """On the analysis board, where no move of the game is being looked at."""

    turn: Mark
    result: Result | None


class SettingUp(NamedTuple):
    turn: Mark


class WinIn(NamedTuple):
    turns: int


class Keep(NamedTuple):
    """The task of finding a move that is as good as the best."""

    chance: float  # the best move's


class Again(NamedTuple):
    move: str  # the mistake that was once made here


class Due(NamedTuple):
    """Of the player's own mistakes."""

    now: int
    known: int


class Phase(Enum):
    """Of a puzzle while it is not the person's turn, or of a game that is watched."""

    MAKING = auto()
    ANSWERING = auto()
    REFUTED = auto()
    SOLVED = auto()
    NONE_DUE = auto()
    PAUSED = auto()


class Rung(NamedTuple):
    number: int
    reached: int


class Rise(Enum):
    """What a game has done for the climb."""

    NEEDS_A_WIN = auto()
    WAS_PRACTICE = auto()
    WAS_HELPED = auto()
    MOVED_UP = auto()
    HELD_THE_TOP = auto()
    COMPLETED = auto()


class Climb(NamedTuple):
    rise: Rise
    rung: int
    next_rung: int
    draws: int  # in a row, at the top


class Praise(Enum):
    BEST_POSSIBLE = auto()
    SOLVED = auto()


# None stands for whose turn it is, or who has won.
Status = LookingBack | Exploring | SettingUp | WinIn | Keep | Phase | None
Standing = Rung | Streak | Due | None
Tip = Rung | Climb | Slip | Again | Due | Praise | None  # for the coach's line


class Mode(ABC):
    @property
    @abstractmethod
    def game(self) -> Game:
        """At the position that the board shows."""

    @property
    @abstractmethod
    def status(self) -> Status: ...

    @property
    @abstractmethod
    def person_to_move(self) -> bool: ...

    @property
    def on_offer(self) -> Mark | None:
        """The mark that a click would place."""
        return self.game.turn if self.person_to_move else None

    @abstractmethod
    def click(self, move: str) -> Change | None:
        """None if play is not changed. Raises IllegalMoveError if the click does nothing."""
