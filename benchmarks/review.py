"""Review of a long Ultimate game: how soon it is graded, and whether the window stays quick."""

from itertools import count, cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from PySide6.QtWidgets import QApplication

from benchmarks.harness import Row, at_most, close, parts_of, wait
from benchmarks.window import FRAME_MS, shown_window
from tictactoe_qt import Game
from tictactoe_qt.play.table import Table

MOVES = 60


def measure(folder: Path) -> list[Row]:
    window = shown_window(folder, "--variant", "ultimate", "--two-players")
    table, _ = parts_of(window)
    game = next(game for game in map(_random_game, count()) if len(game.moves) == MOVES)
    started = perf_counter()
    table.open(game)
    table.review.open()
    route, during = cycle([*range(MOVES), *range(MOVES, 0, -1)]), []
    while not table.review.grades.complete:
        during.append(_step_ms(table, next(route)))
    seconds = perf_counter() - started
    after = [_step_ms(table, next(route)) for _ in range(2 * MOVES)]
    close(window)
    return [
        at_most(f"Grading {MOVES} moves of Ultimate, while stepping", 8, "s", seconds),
        *(
            at_most(
                f"A step in review, {when} grading, 95th percentile",
                FRAME_MS,
                "ms",
                quantiles(times, n=20)[-1],
                f"median {median(times):.1f} ms",
            )
            for when, times in (("during", during), ("after", after))
        ),
    ]


def _random_game(seed: int) -> Game:
    random, game = Random(seed), Game("ultimate")
    while not game.result:
        game.play(random.choice(game.legal_moves()))
    return game


def _step_ms(table: Table, ply: int) -> float:
    """Until the frame has gone to the X server."""
    wait(0.08)
    started = perf_counter()
    table.review.view(ply)
    QApplication.sendPostedEvents()
    return (perf_counter() - started) * 1000
