"""Play the Ultimate engine against OpenSpiel's C++ MCTSBot: python -m benchmarks.match

The bot has uct_c 1.4, one random rollout a leaf and its solver on, and only the clock limits it.
It gets the full time for each action, so twice the engine's time for a free move.
Each opening is four random moves, and is played once from each side.
"""

import argparse
from random import Random
from statistics import mean
from time import perf_counter

import pyspiel  # type: ignore[import-not-found]

from benchmarks import openspiel
from benchmarks.sparring import summary
from tictactoe_qt import Game
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.ai.engines.ultimate.search import best_moves
from tictactoe_qt.rules.position import DRAW, Mark

OPENING_PLIES = 4


def mcts_bot(seconds: float, seed: int) -> pyspiel.Bot:
    return pyspiel.MCTSBot(
        openspiel.GAME,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
        uct_c=1.4,
        max_simulations=10**9,
        max_memory_mb=2000,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=seconds,
    )


def play_game(engine: Mark, seconds: float, seed: int, times: dict[str, list[float]]) -> float:
    """The engine's points from the opening that the seed picks. Adds each move's time to times."""
    position, state = Game("ultimate").position, openspiel.GAME.new_initial_state()
    bot, random = mcts_bot(seconds, seed), Random(seed)
    for _ in range(OPENING_PLIES):
        move = random.choice(position.moves())
        position = position.play(move)
        openspiel.play(state, move)
    while not position.result():
        start = perf_counter()
        if position.turn == engine:
            player, move = "engine", best_moves(position, Limits(seconds))[0]
        else:
            player, move = "MCTSBot", openspiel.bot_move(bot, state)
        times[player].append(perf_counter() - start)
        position = position.play(move)
        openspiel.play(state, move)
    return 0.5 if position.result() == DRAW else float(position.result() == engine)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="an even number, at least 4")
    parser.add_argument("--seconds", type=float, default=0.1, help="each side's time for a move")
    parser.add_argument("--seed", type=int, default=0, help="picks the openings")
    options = parser.parse_args()
    if options.games < 4 or options.games % 2 or not options.seconds > 0:
        parser.error("--games must be even and at least 4, and --seconds above 0")

    random = Random(options.seed)
    times: dict[str, list[float]] = {"engine": [], "MCTSBot": []}
    seeds = [random.getrandbits(31) for _ in range(options.games // 2)]
    pairs = [[play_game(side, options.seconds, seed, times) for side in Mark] for seed in seeds]

    print(summary(pairs))
    for player, seconds in times.items():
        print(f"{player}: {mean(seconds):.3f} s a move")


if __name__ == "__main__":
    main()
