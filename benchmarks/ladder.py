"""Each level against the one below it: python3 -m benchmarks.ladder [VARIANT ...]

Hard gets far less time than in the window, which can only lower its share.
"""

import sys
from functools import reduce
from itertools import islice, pairwise

from tictactoe_qt import Game
from tictactoe_qt.ai.levels import LEVELS
from tictactoe_qt.bots.match import Entrant, Score, play_match
from tictactoe_qt.bots.players import BuiltIn
from tictactoe_qt.rules.variants import VARIANTS, EngineKind

SECONDS = 0.01
GAMES, GAMES_IF_SOLVED = 100, 3000
LADDERS = [("rung1", "rung2", "rung3", "rung4", "hard"), ("easy", "medium", "hard")]


def entrant(level: str) -> Entrant:
    return lambda number: BuiltIn(level, LEVELS[level], number, SECONDS)


if __name__ == "__main__":
    for variant in sys.argv[1:] or VARIANTS:
        games = GAMES_IF_SOLVED if VARIANTS[variant].engine is EngineKind.SOLVER else GAMES
        for lower, upper in (pair for ladder in LADDERS for pair in pairwise(ladder)):
            match = play_match(entrant(upper), entrant(lower), [Game(variant)])
            score = reduce(Score.after, islice(match, games), Score())
            print(f"{variant}: {upper} takes {score.share:.1%} from {lower}", flush=True)
