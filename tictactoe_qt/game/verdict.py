"""What the coach says of a move that could be played."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from tictactoe_qt.rules.grid import Line


class Outcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Tactic(StrEnum):
    """What a move does, the most telling first."""

    # On a wide board. The names are Gomoku's: a five is a full line, and a four lacks one mark.
    MAKES_FIVE = auto()
    BLOCKS_FOUR = auto()
    MAKES_DOUBLE_THREAT = auto()
    STOPS_OPEN_THREE = auto()
    MAKES_FOUR = auto()
    MAKES_OPEN_THREE = auto()
    STOPS_DOUBLE_THREAT = auto()
    # On a board that is made of small ones.
    THREATENS_GAME = auto()
    WINS_BOARD = auto()
    SAVES_BOARD = auto()
    THREATENS_BOARD = auto()
    # Where it sends the other side. A move that does not end the game has just one of these.
    FREES_CHOICE = auto()
    OFFERS_BOARD = auto()
    SENDS_SAFELY = auto()


Tactics = dict[Tactic, tuple[Line, ...]]  # each with the lines that it is about


class Reason(StrEnum):
    """A move gets the first of these that is true of it."""

    WINS = "wins now"
    BLOCKS = "blocks"
    FORKS = "forks"
    STOPS_FORK = "stops a fork"
    FORCES_WIN = "forces a win"
    KEEPS_DRAW = "keeps the draw"
    GUESS = "is a guess"
    DELAYS_LOSS = "only delays the loss"
    LOSES = "loses"


class Safety(NamedTuple):
    """How narrow the path to a draw is."""

    safe_moves: int
    safe_replies: int
    replies: int


@dataclass(frozen=True)
class Verdict:
    """What a move leads to and why: a rating, in the player's terms."""

    move: str
    outcome: Outcome | None  # for the mover, with best play; None if unproved
    plies: int | None  # to a win or a loss, counting this move; with `within`, at most
    reason: Reason
    chance: float  # the mover's expected points after the move
    line: tuple[str, ...]  # the moves expected, starting with this one
    # The rest is not part of the public interface.
    highlights: tuple[Line, ...] = field(repr=False)  # on the board, that the reason is about
    tactics: Tactics = field(repr=False, compare=False)
    by_fours: bool = field(repr=False)  # its line wins, and each reply blocks a four
    crowded: bool = field(repr=False)  # a great many moves have its outcome
    safety: Safety | None = field(default=None, repr=False)  # for a hint that keeps the draw
    within: int | None = field(default=None, repr=False)  # plies, to an end that may come sooner

    @property
    def certain(self) -> bool:
        """The chance is exact, even if nobody knows how long the ending takes."""
        return self.outcome is not None or self.chance in (0, 1)

    @property
    def starts_chain(self) -> bool:
        """It takes more than one four, and so more than a glance, to see the win."""
        return self.by_fours and len(self.line) > 3
