"""Each level against the one below it: python3 -m benchmarks.ladder [VARIANT ...]

Hard gets far less time than in the window, which can only lower its share.
"""

import sys
from itertools import pairwise

from tictactoe_qt import Game, choose_move
from tictactoe_qt.rules.variants import VARIANTS, EngineKind

SECONDS = 0.01
GAMES, GAMES_IF_SOLVED = 100, 3000
LADDERS = [("rung1", "rung2", "rung3", "rung4", "hard"), ("easy", "medium", "hard")]


def points_of(variant: str, upper: str, lower: str, seed: int) -> float:
    game = Game(variant, first="XO"[seed % 2])
    while not game.result:
        game.play(choose_move(game, upper if game.turn == "X" else lower, seed, SECONDS))
    return {"X": 1, "draw": 0.5, "O": 0}[game.result]


if __name__ == "__main__":
    for variant in sys.argv[1:] or VARIANTS:
        games = GAMES_IF_SOLVED if VARIANTS[variant].engine is EngineKind.SOLVER else GAMES
        for lower, upper in (pair for ladder in LADDERS for pair in pairwise(ladder)):
            points = sum(points_of(variant, upper, lower, seed) for seed in range(games))
            print(f"{variant}: {upper} takes {points / games:.1%} from {lower}", flush=True)
