"""Finds the move that threw a game away."""

from collections.abc import Collection
from typing import NamedTuple

from tictactoe_qt.ai.coach import Verdict, judge
from tictactoe_qt.ai.engines.protocol import Checkpoint, Limits, Outcome
from tictactoe_qt.game import Game
from tictactoe_qt.rules.position import DRAW, Mark

SECONDS_A_MOVE = 0.1  # where the game is too large to solve


class Lesson(NamedTuple):
    ply: int  # how many moves came before the mistake
    played: str
    better: Verdict


def find_lesson(game: Game, pupils: Collection[Mark], checkpoint: Checkpoint) -> Lesson | None:
    """The last moment at which one of `pupils` could still have had a better result."""
    result = game.result
    better = [Outcome.WIN] if result == DRAW else [Outcome.WIN, Outcome.DRAW, None]
    game = game.snapshot()
    while game.moves:
        played = game.moves[-1]
        game.undo()
        if game.turn in pupils and game.turn != result:
            for verdict in judge(game, Limits(SECONDS_A_MOVE, checkpoint)):
                if verdict.move != played and verdict.outcome in better:
                    return Lesson(len(game.moves), played, verdict)
    return None
