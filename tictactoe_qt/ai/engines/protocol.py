"""What every engine does. Levels and the coach are written against this alone."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, Protocol

from tictactoe_qt.rules.position import Position

# A win in n plies scores WIN - n and a loss in n plies n - WIN, so higher is always better.
# A draw scores 0, and an estimate stays within DECISIVE of that.
WIN = 1_000_000
DECISIVE = WIN - 1_000

# Long computations call this often. It raises to stop them.
Checkpoint = Callable[[], None]


def never_stop() -> None:
    """The checkpoint of a caller that waits for the answer."""


class Limits(NamedTuple):
    seconds: float = 0.5  # an engine that knows the answer may ignore it
    checkpoint: Checkpoint = never_stop


class Outcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Rating(NamedTuple):
    """How good a move is for the side that plays it."""

    score: int
    proved: bool = True

    @property
    def outcome(self) -> Outcome | None:
        if not self.proved:
            return None
        if self.score == 0:
            return Outcome.DRAW
        return Outcome.WIN if self.score > 0 else Outcome.LOSS

    @property
    def plies(self) -> int | None:
        """The moves left until a proved win or loss, counting this one."""
        return WIN - abs(self.score) if self.proved and self.score else None


class Engine(Protocol):
    """A module with these two functions."""

    def rate_moves(self, position: Position, limits: Limits) -> dict[int, Rating]:
        """A rating for every legal move, in reading order."""

    def best_moves(self, position: Position, limits: Limits) -> list[int]:
        """The moves that it likes equally, in a game that is not over."""
