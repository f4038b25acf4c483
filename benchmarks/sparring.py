"""Plays Hard against another program: python3 -m benchmarks.sparring VARIANT

Each opening is played once from each side. Without --engine the opponent is one of the partners
written in C. They count only their own processor time and Hard counts the clock, so a busy machine
can only lower Hard's score.
"""

import subprocess
import sys
from argparse import ArgumentParser, Namespace
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.self_play import Held, opening
from tictactoe_qt import Game
from tictactoe_qt.bots.failure import EngineError
from tictactoe_qt.bots.launch import quoted
from tictactoe_qt.bots.match import Score, play_match
from tictactoe_qt.bots.outsider import Outsider
from tictactoe_qt.bots.players import HARD
from tictactoe_qt.bots.program import Program, name_for
from tictactoe_qt.cli.engines import read_openings
from tictactoe_qt.rules.variants import VARIANTS, Protocol

PARTNERS = {  # the compiler's arguments
    "ultimate": "ultimate_mcts.c -lm -DMILLISECONDS={milliseconds}",  # its protocol tells no time
    "gomoku": "lines_search.c -DSIDE=15 -DLINE=5",
    "gomoku-20": "lines_search.c -DSIDE=20 -DLINE=5",
    "5x5": "lines_search.c -DSIDE=5 -DLINE=4",
}
OPENINGS = {  # how many random moves, and how many rows at each edge they keep out of
    "ultimate": (2, 0),
    "gomoku": (4, 3),
    "gomoku-exact": (4, 3),
    "gomoku-20": (4, 5),
    "5x5": (0, 0),
}
AMPLE_SECONDS = 30  # for an engine that is held to a number of positions
GAMES_PER_REPORT = 20


def built_partner(variant: str, seconds: float, folder: str) -> str:
    program, build = f"{folder}/partner", PARTNERS[variant].format(milliseconds=seconds * 1000)
    compiler = ["cc", "-O3", "-march=native", "-o", program, *build.split()]
    subprocess.run(compiler, cwd=Path(__file__).parent, check=True)
    return quoted(program)


def openings_for(options: Namespace) -> list[Game]:
    if options.openings:
        return read_openings(options.openings, options.variant)
    (plies, border), random = OPENINGS[options.variant], Random(options.seed)
    plies = plies if options.opening is None else options.opening
    return [opening(options.variant, plies, random, border) for _ in range(options.games // 2)]


def spar(command: str, options: Namespace) -> None:
    seconds = AMPLE_SECONDS if options.nodes else options.theirs
    program, score = Program(name_for(command), command, seconds=seconds), Score()
    protocol = VARIANTS[options.variant].protocol or Protocol.GOMOCUP  # 5x5 has none of its own
    match = play_match(
        lambda number: HARD._replace(seed=options.seed + number, seconds=options.ours),
        lambda _: Held(Outsider(program, protocol), options.nodes),
        openings_for(options),
    )
    for number, played in enumerate(islice(match, options.games), 1):
        if played.forfeit:  # which says nothing of Hard's strength
            raise played.forfeit
        score = score.after(played)
        if number % GAMES_PER_REPORT == 0 or number == options.games:
            summary = "{} wins, {} draws, {} losses: {:.1%} (95% interval {:.1%} to {:.1%})"
            print(summary.format(*score, score.share, *score.interval), flush=True)


def parse() -> Namespace:
    parser = ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("variant", choices=OPENINGS)
    add("--engine", metavar="COMMAND", help="an opponent that speaks the variant's protocol")
    add("--games", type=int, default=200, help="an even number")
    add("--seed", type=int, default=0, help="picks the random openings")
    add("--ours", type=float, default=0.1, help="Hard's seconds for a move")
    limit = parser.add_mutually_exclusive_group().add_argument
    limit("--theirs", type=float, default=0.1, help="the opponent's")
    limit("--nodes", type=int, help="its positions for a move, if it knows INFO max_node")
    start = parser.add_mutually_exclusive_group().add_argument
    start("--opening", type=int, help="how many random moves")
    start("--openings", type=Path, metavar="FILE", help="with a list of moves on each line")
    options = parser.parse_args()
    if options.games < 2 or options.games % 2:
        parser.error("--games must be even and at least 2")
    if not options.engine and options.variant not in PARTNERS:
        parser.error(f"no partner plays {options.variant}, so name an --engine")
    speaks_gomocup = VARIANTS[options.variant].protocol is Protocol.GOMOCUP
    if options.nodes and not (options.engine and speaks_gomocup):
        parser.error("--nodes needs an --engine for a Gomoku")
    return options


def main() -> None:
    options = parse()
    with TemporaryDirectory() as folder:
        try:
            spar(options.engine or built_partner(options.variant, options.theirs, folder), options)
        except EngineError as error:
            sys.exit("\n".join([*error.last_lines, str(error)]))


if __name__ == "__main__":
    main()
