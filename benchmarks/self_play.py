"""Ultimate games that repeat on any machine, for the scripts that measure the coach."""

from random import Random

from tictactoe_qt import Game
from tictactoe_qt.rules.position import DRAW, Mark


def opening(seed: int, plies: int) -> Game:
    game, random = Game("ultimate"), Random(seed)
    for _ in range(plies):
        game.play(random.choice(game.legal_moves()))
    return game


def points(game: Game, mark: Mark) -> float:
    return 0.5 if game.result == DRAW else float(game.result == mark)
