"""How soon a puzzle appears, for the slowest length that the window poses in each variant."""

from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from benchmarks.harness import Row, at_most
from tictactoe_qt import make_puzzle
from tictactoe_qt.play.progress import longest_posed
from tictactoe_qt.rules.variants import VARIANTS

PUZZLES = 20  # of each length


def measure(_: Path) -> list[Row]:
    return [_slowest_length(variant) for variant in VARIANTS]


def _slowest_length(variant: str) -> Row:
    lengths = range(1, longest_posed(variant) + 1)
    times = {
        turns: [_seconds(variant, turns, seed) for seed in range(PUZZLES)] for turns in lengths
    }
    slow = {turns: quantiles(times[turns], n=20, method="inclusive")[-1] for turns in lengths}
    turns = max(lengths, key=slow.__getitem__)
    limit = 0.3 if VARIANTS[variant].grid.side == 3 else 2
    detail = f"win in {turns}, median {median(times[turns]):.2g} s"
    return at_most(f"A puzzle in {variant}, 95th percentile", limit, "s", slow[turns], detail)


def _seconds(variant: str, turns: int, seed: int) -> float:
    started = perf_counter()
    make_puzzle(variant, turns, seed)
    return perf_counter() - started
