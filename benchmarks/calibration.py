"""Fit Ultimate's chances on Hard's games, or check them: python3 -m benchmarks.calibration

`fit` prints the value for LOG_ODDS in ultimate/evaluation.py. `check` reviews other games, and
prints what the side that was ahead went on to score.
"""

import argparse
from collections import defaultdict
from math import log
from random import Random
from statistics import mean

from benchmarks.self_play import opening, played_out
from tictactoe_qt import Game, review
from tictactoe_qt.ai.engines.protocol import ODDS_SCALE, Limits, Rating
from tictactoe_qt.ai.engines.ultimate.evaluation import LOG_ODDS
from tictactoe_qt.ai.engines.ultimate.search import rate_best
from tictactoe_qt.rules.position import DRAW, Mark

FIRST_SEED_TO_CHECK = 1_000_000
SLOPES = [tenths / 10 for tenths in range(1, 200)]


def start(seed: int) -> Game:
    return opening("ultimate", 2 + seed % 15, Random(seed))  # the longer ones give one side a lead


def points(game: Game, mark: Mark) -> float:
    return 0.5 if game.result == DRAW else float(game.result == mark)


def fit(games: int, nodes: int) -> None:
    samples = []
    for seed in range(games):
        game, estimates = start(seed), []
        while not game.result:
            ((move, rating),) = rate_best(game.position, Limits(nodes=nodes)).items()
            if not rating.proved and 0 < rating.chance < 1:
                estimates.append((rating.score / ODDS_SCALE / LOG_ODDS, game.turn))
            game.play(game.position.name_of(move))
        samples += [(estimate, points(game, mover)) for estimate, mover in estimates]

    def surprise(slope: float) -> float:
        pairs = ((Rating.unproved(0, slope * estimate).chance, won) for estimate, won in samples)
        return -sum(won * log(chance) + (1 - won) * log(1 - chance) for chance, won in pairs)

    print(f"LOG_ODDS = {min(SLOPES, key=surprise)}, from {len(samples)} positions")


def check(games: int, nodes: int, review_nodes: int) -> None:
    bins = defaultdict(list)
    for seed in range(FIRST_SEED_TO_CHECK, FIRST_SEED_TO_CHECK + games):
        opened = start(seed)
        game = played_out(opened, nodes)
        for note in review(game, nodes=review_nodes)[opened.ply :]:
            if not note.proved:
                chance = max(note.chance, 1 - note.chance)
                leader = Mark.X if note.chance > 0.5 else Mark.O
                bins[int(chance * 10) * 10].append((chance, points(game, leader), seed))
    for low, rows in sorted(bins.items()):
        chances, scores, seeds = zip(*rows, strict=True)
        print(
            f"{low} to {low + 10}%: given {mean(chances):.1%}, scored {mean(scores):.1%}"
            f" ({len(rows)} moves in {len(set(seeds))} games)"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["fit", "check"])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--nodes", type=int, default=944, help="positions for a move")
    parser.add_argument("--review-nodes", type=int, default=944, help="the same, for grading it")
    options = parser.parse_args()
    if options.task == "fit":
        fit(options.games, options.nodes)
    else:
        check(options.games, options.nodes, options.review_nodes)


if __name__ == "__main__":
    main()
