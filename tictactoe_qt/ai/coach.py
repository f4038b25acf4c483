"""Says how good each move is, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from tictactoe_qt.ai.engines import engine_for
from tictactoe_qt.ai.engines.protocol import Limits, Outcome, Rating
from tictactoe_qt.game import Game
from tictactoe_qt.rules.grid import Line
from tictactoe_qt.rules.position import Position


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


@dataclass(frozen=True)
class Verdict:
    move: str
    outcome: Outcome | None  # for the mover, with best play; None if unproved
    plies: int | None  # to a win or a loss, counting this move
    reason: Reason
    lines: tuple[Line, ...]  # that the reason is about; not part of the public interface


def analyse(game: Game) -> list[Verdict]:
    """A verdict for each legal move, best first."""
    return judge(game, Limits())


def judge(game: Game, limits: Limits) -> list[Verdict]:
    if game.result:
        return []
    position = game.position
    ratings = engine_for(game.variant).rate_moves(position, limits)
    reasons = {move: _explain(position, move, ratings) for move in ratings}
    order = list(Reason)
    return [
        Verdict(position.name_of(move), ratings[move].outcome, ratings[move].plies, *reasons[move])
        for move in sorted(ratings, key=lambda m: (-ratings[m].score, order.index(reasons[m][0])))
    ]


def _explain(
    position: Position, move: int, ratings: dict[int, Rating]
) -> tuple[Reason, tuple[Line, ...]]:
    after, rating = position.play(move), ratings[move]
    if after.result() == position.turn:
        return Reason.WINS, tuple(after.lines())
    if waiting := position.passed():
        if threat := _wins(waiting).get(move):
            return Reason.BLOCKS, tuple(threat)
        if fork := _forks(position).get(move):
            return Reason.FORKS, fork
        theirs = _forks(waiting)
        if theirs and rating.outcome is not Outcome.LOSS and not _forks(after):
            return Reason.STOPS_FORK, theirs.get(move) or min(theirs.values())
    if not rating.proved:
        return Reason.GUESS, ()
    if rating.outcome is not Outcome.LOSS:
        return (Reason.FORCES_WIN if rating.outcome is Outcome.WIN else Reason.KEEPS_DRAW), ()
    delays = min(ratings.values()) < rating == max(ratings.values())
    return (Reason.DELAYS_LOSS if delays else Reason.LOSES), ()


@lru_cache(maxsize=1024)
def _wins(position: Position) -> dict[int, Sequence[Line]]:
    """The moves that win at once, with their lines."""
    return {
        move: after.lines()
        for move, after in position.successors()
        if after.result() == position.turn
    }


@lru_cache(maxsize=256)
def _forks(position: Position) -> dict[int, tuple[Line, ...]]:
    """The moves that threaten to win on two cells, and leave the other side no win first."""
    forks = {}
    for move, after in position.successors():
        if not after.result() and (again := after.passed()):
            threats = _wins(again)
            if len(threats) > 1 and not _wins(after):
                forks[move] = tuple(line for lines in threats.values() for line in lines)
    return forks
