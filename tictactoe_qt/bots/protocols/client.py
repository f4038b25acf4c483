"""What the two protocols have in common, on the side that asks."""

from abc import ABC, abstractmethod
from itertools import chain, zip_longest
from time import monotonic

from tictactoe_qt.ai.engines.protocol import Limits, Rating
from tictactoe_qt.bots.failure import Cause, EngineError
from tictactoe_qt.bots.process import Process
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.position import OTHER, Mark

START_SECONDS = 10  # for a program to load
GRACE_SECONDS = 3  # beyond its time for a move, as c-gomoku-cli allows

Stone = tuple[Mark, int]


class Client(ABC):
    """One run of a program, in one game."""

    def __init__(self, process: Process) -> None:
        self.process = process
        self.name = ""  # that it has given itself
        self._known: list[Stone] = []  # the game, as far as it has been told or has played

    @abstractmethod
    def move(self, game: Game, limits: Limits) -> int:
        """A legal one. Raises EngineError."""

    def rank(self, game: Game, count: int, limits: Limits) -> dict[int, Rating]:
        """The best moves, if it can tell them."""
        return {}

    def can_go_on_with(self, game: Game) -> bool:
        """Neither protocol obliges a program to take a move back."""
        return not self._known or self._known == stones_of(game)[:-1]

    def leave(self) -> None:
        self.process.end(grace=1)


def deadline_for(limits: Limits) -> float:
    return monotonic() + limits.seconds + GRACE_SECONDS


def stones_of(game: Game) -> list[Stone]:
    """In the order of play. Marks that were set up take turns, and the second mover's come last."""
    named, start = game.position.cell_named, game.start
    sides = [[(it, named(cell)) for cell in start if start[cell] is it] for it in Mark]
    sides.sort(key=lambda side: any(mark is game.first for mark, _ in side))
    set_up = [stone for stone in chain(*zip_longest(*sides)) if stone][::-1]
    return set_up + [(OTHER[it.position.turn], named(it.move)) for it in game.line[1:][: game.ply]]


def cell_at(game: Game, row: int, column: int, answer: str) -> int:
    """Raises EngineError unless it may be played."""
    side = game.position.grid.side
    if max(row, column) >= side or not game.position.allows(row * side + column):
        raise EngineError(Cause.ILLEGAL, answer)
    return row * side + column
