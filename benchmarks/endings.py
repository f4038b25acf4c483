"""Frames during a celebration, against those of a plain move. Run it with QT_SCALE_FACTOR=2 too."""

from itertools import pairwise
from pathlib import Path
from statistics import quantiles
from time import perf_counter

from PySide6.QtCore import QVariantAnimation

from benchmarks.harness import Row, at_most, close, parts_of, wait
from benchmarks.window import shown_window

GAMES = 12
MOVE_SECONDS, CELEBRATION_SECONDS = 0.3, 1.1


def measure(folder: Path) -> list[Row]:
    window = shown_window(folder, "--variant", "classic", "--two-players")
    table, cells = parts_of(window)
    ticks: list[float] = []
    plain: list[float] = []
    winning: list[float] = []
    frames = QVariantAnimation(startValue=0.0, endValue=1.0, duration=600_000)
    frames.valueChanged.connect(lambda: ticks.append(perf_counter()))
    frames.start()
    for _ in range(GAMES):
        table.new_game()
        wait(MOVE_SECONDS)
        for move in ("a1", "b1", "b2", "c1", "c3"):
            ticks.clear()
            cells[move].click()
            wait(CELEBRATION_SECONDS if table.playing.over else MOVE_SECONDS)
            gaps = [(later - earlier) * 1000 for earlier, later in pairwise(ticks)]
            (winning if table.playing.over else plain).extend(gaps)
    frames.stop()
    scale = window.devicePixelRatioF()
    close(window)
    calm, cheering = (quantiles(gaps, n=100)[-1] for gaps in (plain, winning))
    what = f"Frames in a celebration at {scale:.0%}, 99th percentile"
    return [at_most(what, 1.2, "x", cheering / calm, f"{cheering:.1f} / {calm:.1f} ms")]
