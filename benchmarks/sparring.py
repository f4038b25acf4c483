"""Plays Hard against an opponent written in C: python3 -m benchmarks.sparring VARIANT

Each opening is a few random moves, and is played once from each side. The opponent counts only its
own processor time and Hard counts the clock, so a busy machine can only lower Hard's score.
"""

import argparse
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import mean, stdev
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tictactoe_qt import Game, choose_move

Player = Callable[[Game], str]


class Partner(NamedTuple):
    build: str  # the compiler's arguments
    opening_moves: int
    border: int  # how many rows at each edge the opening keeps out of


PARTNERS = {
    "ultimate": Partner("ultimate_mcts.c -lm", 2, 0),
    "gomoku": Partner("lines_search.c -DSIDE=15 -DLINE=5", 4, 3),
    "5x5": Partner("lines_search.c -DSIDE=5 -DLINE=4", 0, 0),
}


@contextmanager
def opponent(variant: str, seconds: float) -> Iterator[Player]:
    with TemporaryDirectory() as folder:
        program, build = Path(folder, "partner"), PARTNERS[variant].build.split()
        compiler = ["cc", "-O3", "-march=native", "-o", str(program), *build]
        subprocess.run(compiler, cwd=Path(__file__).parent, check=True)
        pipe = subprocess.PIPE
        with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as process:

            def move(game: Game) -> str:
                print(seconds * 1000, *game.moves, file=process.stdin, flush=True)
                return process.stdout.readline().split()[0]

            yield move


def opening(variant: str, moves: int, random: Random) -> Game:
    game, border = Game(variant), PARTNERS[variant].border
    side = game.position.grid.side
    middle = range(border, side - border)
    for _ in range(moves):
        cells = [it for it in game.position.moves() if it // side in middle and it % side in middle]
        game.play(game.position.name_of(random.choice(cells)))
    return game


def points(start: Game, side: str, ours: Player, theirs: Player) -> float:
    game = start.snapshot()
    while not game.result:
        game.play((ours if game.turn == side else theirs)(game))
    return 0.5 if game.result == "draw" else float(game.result == side)


def summary(pairs: list[list[float]]) -> str:
    """The two games of an opening are not independent, so a pair counts as one sample."""
    games = [game for pair in pairs for game in pair]
    error = 1.96 * stdev(map(mean, pairs)) / len(pairs) ** 0.5
    low, high = max(0, mean(games) - error), min(1, mean(games) + error)
    return (
        f"{games.count(1)} wins, {games.count(0.5)} draws, {games.count(0)} losses: "
        f"{mean(games):.1%} (95% interval {low:.1%} to {high:.1%})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=PARTNERS)
    parser.add_argument("--games", type=int, default=200, help="an even number, at least 4")
    parser.add_argument("--ours", type=float, default=0.1, help="Hard's seconds for a move")
    parser.add_argument("--theirs", type=float, default=0.1, help="the opponent's")
    parser.add_argument("--opening", type=int, help="how many random moves")
    parser.add_argument("--seed", type=int, default=0, help="picks the openings")
    options = parser.parse_args()
    if options.games < 4 or options.games % 2:
        parser.error("--games must be even and at least 4")
    variant, random, pairs = options.variant, Random(options.seed), []
    moves = PARTNERS[variant].opening_moves if options.opening is None else options.opening

    def hard(game: Game) -> str:
        return choose_move(game, seed=random_moves.getrandbits(31), seconds=options.ours)

    random_moves = Random(options.seed)
    with opponent(variant, options.theirs) as theirs:
        for _ in range(options.games // 2):
            start = opening(variant, moves, random)
            pairs.append([points(start, side, hard, theirs) for side in "XO"])
            if len(pairs) % 10 == 0:
                print(summary(pairs), flush=True)
    if len(pairs) % 10:
        print(summary(pairs))


if __name__ == "__main__":
    main()
