"""The AI against the clock, and against two other solvers."""

import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from threading import Thread
from time import perf_counter, sleep

from benchmarks.harness import Row, at_most
from tictactoe_qt import Game, choose_move
from tictactoe_qt.ai.engines import solver
from tictactoe_qt.ai.engines.protocol import Checkpoint, Limits
from tictactoe_qt.ai.levels import LEVELS, pick_move
from tictactoe_qt.ui.worker import CancelledError, Run

ROUNDS = 11
# What to import, and then what to time, each in a new process.
COLD = {
    "classic": ("from tictactoe_qt import *", "choose_move(Game())"),
    "vanishing": ("from tictactoe_qt import *", "choose_move(Game('vanishing'))"),
    "OpenSpiel": (
        "import pyspiel; from open_spiel.python.algorithms import minimax;"
        "game = pyspiel.load_game('tic_tac_toe')",
        "minimax.alpha_beta_search(game)",
    ),
    "easyAI": (
        "from easyAI import *; from easyAI.games import TicTacToe;"
        "TicTacToe.ttentry = lambda game: (*game.board, game.current_player);"
        "game = TicTacToe([None, None])",
        "Negamax(9, tt=TranspositionTable())(game)",
    ),
}


def measure(_: Path) -> list[Row]:
    rounds = [{name: _cold_ms(*code) for name, code in COLD.items()} for _ in range(ROUNDS)]
    ms = {name: median(each[name] for each in rounds) for name in COLD}
    ours = ms["classic"]
    return [
        *(
            at_most(
                f"First move, against {other}",
                1,
                "x",
                ours / ms[other],
                f"{ours:.0f} / {ms[other]:.0f} ms",
            )
            for other in ("OpenSpiel", "easyAI")
        ),
        at_most("First move in Vanishing", 1000, "ms", ms["vanishing"]),
        *(
            at_most(
                f"Longest search, {variant}, against its limit", 1.1, "x", _longest_search(variant)
            )
            for variant in ("ultimate", "5x5", "gomoku")
        ),
        at_most("Longest wait for a cancelled search", 50, "ms", _longest_cancel_ms()),
    ]


def _cold_ms(imports: str, work: str) -> float:
    code = f"{imports}\nfrom time import perf_counter as now\nt = now()\n{work}\nprint(now() - t)"
    return float(subprocess.check_output([sys.executable, "-c", code])) * 1000


def _longest_search(variant: str, limit: float = 0.1) -> float:
    game, longest = Game(variant), 0.0
    while not game.result:
        started = perf_counter()
        game.play(choose_move(game, seconds=limit))
        longest = max(longest, perf_counter() - started)
    return longest / limit


def _think(game: Game, checkpoint: Checkpoint) -> str:
    return pick_move(game, LEVELS["hard"], None, Limits(checkpoint=checkpoint))


def _run(job: Run) -> None:
    with suppress(CancelledError):
        job.run()


def _longest_cancel_ms() -> float:
    random, longest = Random(1), 0.0
    for variant in ("ultimate", "vanishing", "5x5", "gomoku") * 10:
        solver._solutions.clear()
        game = Game(variant)
        for _ in range(4):
            game.play(choose_move(game, "easy", random.getrandbits(31)))
        job = Run(partial(_think, game), delay=1)
        thread = Thread(target=_run, args=[job])
        thread.start()
        sleep(random.uniform(0, 0.15))
        started = perf_counter()
        job.cancel()
        thread.join()
        longest = max(longest, perf_counter() - started)
    return longest * 1000
