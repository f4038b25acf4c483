"""Review of a long, careless game: how soon it is graded, and whether the window stays quick."""

from itertools import count, cycle
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from PySide6.QtWidgets import QApplication

from benchmarks.harness import Row, at_most, close, parts_of, wait
from benchmarks.window import FRAME_MS, shown_window
from tictactoe_qt import Game, choose_move
from tictactoe_qt.play.table import Table

MOVES = 60
LEVELS = {"ultimate": "easy", "gomoku": "hard"}  # the most careless whose games last so long


def measure(folder: Path) -> list[Row]:
    return [row for it in LEVELS for row in _measure(folder, it)]


def _measure(folder: Path, variant: str) -> list[Row]:
    window = shown_window(folder, "--variant", variant, "--two-players")
    table, _ = parts_of(window)
    games = (_careless_game(variant, seed) for seed in count())
    game = next(game for game in games if len(game.moves) == MOVES)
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
        at_most(f"Grading {MOVES} moves of {variant}, while stepping", 8, "s", seconds),
        *(
            at_most(
                f"A step in that review, {when} grading, 95th percentile",
                FRAME_MS,
                "ms",
                quantiles(times, n=20)[-1],
                f"median {median(times):.1f} ms",
            )
            for when, times in (("during", during), ("after", after))
        ),
    ]


def _careless_game(variant: str, seed: int) -> Game:
    """Every mistake takes a deeper look, so a well-played game is graded sooner."""
    game = Game(variant)
    while not game.result and game.ply < MOVES:
        game.play(choose_move(game, LEVELS[variant] if game.ply > 3 else "easy", seed, nodes=100))
    if not game.result:
        game.resign(game.turn)
    return game


def _step_ms(table: Table, ply: int) -> float:
    """Until the frame has gone to the X server."""
    wait(0.08)
    started = perf_counter()
    table.review.view(ply)
    QApplication.sendPostedEvents()
    return (perf_counter() - started) * 1000
