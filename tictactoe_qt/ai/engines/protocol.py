"""What every engine does. Levels and the coach are written against this alone."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from math import inf, tanh
from time import perf_counter
from typing import NamedTuple, Protocol

from tictactoe_qt.game.verdict import Outcome, Tactics
from tictactoe_qt.rules.position import Position

# A win in n plies scores WIN - n and a loss in n plies n - WIN, so higher is always better.
# A draw scores 0. An estimate is the log-odds of the mover's chance, times ODDS_SCALE.
# An ending that is certain, but whose length is not proved, scores just within DECISIVE.
WIN = 1_000_000
DECISIVE = WIN - 1_000
ODDS_SCALE = 1_000
LONGEST_ODDS = 30  # log-odds much beyond this would round to a certainty
NODES_PER_CHECK = 16  # between two looks at the time

# Long computations call this often. It raises to stop them.
Checkpoint = Callable[[], None]
Moves = tuple[int, ...]  # of both sides in turn


def never_stop() -> None:
    """The checkpoint of a caller that waits for the answer."""


class Limits(NamedTuple):
    """How long to think. An engine that knows the answer may ignore that."""

    seconds: float = 0.5
    checkpoint: Checkpoint = never_stop
    seen_twice: Collection[Position] = ()  # in the game so far, so that one more visit draws it
    nodes: int | None = None  # positions to search, in place of the seconds

    def checked(self) -> "Limits":
        if not self.seconds >= 0:
            raise ValueError(f"seconds must be 0 or more, not {self.seconds}")
        if self.nodes is not None and (type(self.nodes) is not int or self.nodes < 0):
            raise ValueError(f"nodes must be an integer, 0 or more, not {self.nodes!r}")
        return self

    def part(self, share: float) -> "Limits":
        nodes = self.nodes and int(self.nodes * share)
        return self._replace(seconds=self.seconds * share, nodes=nodes)


class OutOfTimeError(Exception):
    """Unwinds a search. It is not TimeoutError, which a checkpoint might raise."""


class Clock:
    """Counts one call's seconds or positions, and runs out at a share of the limit, or never."""

    def __init__(self, limits: Limits, share: float | None) -> None:
        self._limits, self._start, self._nodes = limits, perf_counter(), 0
        self.run_until(share)

    def run_until(self, share: float | None) -> None:
        seconds, _, _, nodes = self._limits
        self._deadline = self._start + share * seconds if share and nodes is None else inf
        self._last_node = share * nodes if share and nodes is not None else inf
        self._next_check: float = 0

    def tick(self, cost: int = 1) -> None:
        """A search calls this for each position. One that takes longer counts as several."""
        if self._nodes >= self._next_check:
            self._limits.checkpoint()
            if self._nodes >= self._last_node or perf_counter() >= self._deadline:
                raise OutOfTimeError
            due = self._nodes - self._nodes % NODES_PER_CHECK + NODES_PER_CHECK
            self._next_check = min(due, self._last_node)
        self._nodes += cost


@dataclass(frozen=True, order=True)
class Rating:
    """An engine's score for a move, for the side that plays it, and the line that it expects."""

    score: int
    proved: bool = True
    # The move, its reply if there is one, and so on. An engine plays out a certain win or loss.
    line: Moves = field(default=(), compare=False)
    # If not, a proved win or loss comes within its plies against any defence, and maybe sooner.
    shortest: bool = field(default=True, compare=False)

    @classmethod
    def unproved(cls, score: float, log_odds: float, line: Moves = ()) -> "Rating":
        """From a search's score, which is a certain ending or else stands for those odds."""
        if abs(score) > DECISIVE:
            return cls(int(score) + (DECISIVE - WIN if score > 0 else WIN - DECISIVE), False, line)
        return cls(round(max(-LONGEST_ODDS, min(log_odds, LONGEST_ODDS)) * ODDS_SCALE), False, line)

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

    @property
    def certain(self) -> bool:
        return self.proved or self.chance in (0, 1)

    @property
    def within(self) -> int | None:
        """The length that was found for a certain win or loss, if it may come sooner."""
        if self.proved:
            return None if self.shortest else self.plies
        return max(DECISIVE - abs(self.score), 0) or None if self.certain else None

    @property
    def chance(self) -> float:
        """The mover's expected points: exactly 0, 0.5 or 1 where the outcome is certain."""
        return (1 + tanh(self.score / ODDS_SCALE / 2)) / 2


class Engine(Protocol):
    """A module with these names."""

    WIDE: bool  # most of the legal moves are not worth a thought

    def rate_moves(self, position: Position, limits: Limits) -> dict[int, Rating]:
        """A rating for every legal move, in reading order."""

    def best_moves(self, position: Position, limits: Limits) -> list[int]:
        """The moves that it likes equally, in a game that is not over."""

    def rate_best(
        self, position: Position, limits: Limits, rival: int | None = None
    ) -> dict[int, Rating]:
        """Ratings for at least the move that best_moves finds.

        Given a rival, for at least that and the best other move, both seen equally far ahead.
        """

    def winning_moves(self, position: Position, plies: int, limits: Limits) -> Iterator[int]:
        """Every move that forces a win within that many plies. It takes the time that it needs.

        Beyond six plies of Gomoku, those are the wins in which every move is a threat.
        """

    def plausible_moves(self, position: Position, sight: int) -> Sequence[int]:
        """The moves that a person would weigh, who looks `sight` plies ahead."""

    def tactics(self, position: Position, move: int) -> Tactics:
        """What is true of a move, besides the threats that any position shows."""
