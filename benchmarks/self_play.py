"""Ultimate games that repeat on any machine, for the scripts that measure the coach."""

from itertools import count
from random import Random

from tictactoe_qt import Game
from tictactoe_qt.ai.engines.ultimate import search as ultimate_search
from tictactoe_qt.rules.position import DRAW, Mark


def count_nodes_as_time() -> None:
    """From now on a second passes whenever the search reads its clock: once in 16 positions."""
    vars(ultimate_search)["perf_counter"] = count().__next__


def opening(seed: int, plies: int) -> Game:
    game, random = Game("ultimate"), Random(seed)
    for _ in range(plies):
        game.play(random.choice(game.legal_moves()))
    return game


def points(game: Game, mark: Mark) -> float:
    return 0.5 if game.result == DRAW else float(game.result == mark)
