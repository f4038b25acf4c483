"""The window from inside: memory over many games, and how soon and how evenly it paints."""

import os
from itertools import cycle, pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import mkdtemp
from time import perf_counter

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.harness import MIB, Row, at_most, close, parts_of, resident_bytes, wait, wait_until
from tictactoe_qt.ui.app import open_window
from tictactoe_qt.ui.main_window import MainWindow

FRAME_MS = 1000 / 60


class MarkWatcher(QObject):
    painted = False

    def eventFilter(self, cell: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and cell.view.state.mark:
            self.painted = True
        return False


def measure(folder: Path) -> list[Row]:
    return [
        _growth(folder),
        *(_click(folder, variant) for variant in ("classic", "ultimate", "gomoku")),
        _frames(folder, "ultimate", limit=1.5),
        _frames(folder, "gomoku", limit=1.3),
        _switch(folder, "gomoku"),
    ]


def shown_window(folder: Path, *arguments: str) -> MainWindow:
    """With data of its own, or it would start with the choices of the last."""
    window = open_window(["--data-dir", mkdtemp(dir=folder), "--seed", "1", *arguments])
    QTest.qWaitForWindowExposed(window)
    wait(0.2)
    return window


def _centre(cell: QWidget) -> QPoint:
    return cell.mapTo(cell.window(), cell.rect().center())


def _growth(folder: Path) -> Row:
    window = shown_window(folder, "--delay", "0")
    table, cells = parts_of(window)
    random, sizes = Random(1), []
    wait(1)  # for the sounds, which load in a thread
    for _ in range(1 + 1000):  # the first game loads the engine
        while not table.match.game.result:
            cells[random.choice(table.match.game.legal_moves())].click()
            wait_until(lambda: not table.playing.ai_to_move)
        wait_until(lambda: table.review.grades.complete)
        window.repaint()
        table.new_game()
        sizes.append(resident_bytes(os.getpid()))
    growth = sizes[-1] - sizes[0]
    close(window)
    return at_most("Memory growth over 1,000 games", 5, "MiB", growth / MIB)


def _click(folder: Path, variant: str) -> Row:
    """From the release of the button until the frame with the mark has gone to the X server."""
    window = shown_window(folder, "--variant", variant)
    table, cells = parts_of(window)
    random, watcher = Random(1), MarkWatcher()
    times: list[float] = []
    while len(times) < 60:
        if table.match.game.result:
            table.new_game()
        cell = cells[random.choice(table.match.game.legal_moves())]
        QTest.mouseMove(window.windowHandle(), _centre(cell))
        QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=_centre(cell))
        wait(0.1)
        watcher.painted = False
        cell.installEventFilter(watcher)
        started = perf_counter()
        QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=_centre(cell))
        while not watcher.painted:
            QApplication.processEvents()
        times.append((perf_counter() - started) * 1000)
        cell.removeEventFilter(watcher)
        wait_until(lambda: not table.playing.ai_to_move)
    close(window)
    what = f"Click to the mark's first frame, {variant}, 95th percentile"
    return at_most(
        what, FRAME_MS, "ms", quantiles(times, n=20)[-1], f"median {median(times):.1f} ms"
    )


def _frames(folder: Path, variant: str, limit: float) -> Row:
    """The pointer sweeps the board during the AI's turn. Easy waits as long, with no search."""
    window = shown_window(folder, "--variant", variant)
    table, cells = parts_of(window)
    random, route = Random(1), cycle(cells.values())
    gaps: dict[str, list[float]] = {"easy": [], "hard": []}
    ticks: list[float] = []

    def draw_frame() -> None:
        QTest.mouseMove(window.windowHandle(), _centre(next(route)))
        ticks.append(perf_counter())

    sweep = QVariantAnimation(startValue=0.0, endValue=1.0, duration=600_000)
    sweep.valueChanged.connect(draw_frame)
    sweep.start()
    for level in list(gaps) * 8:
        table.choose(opponent=level)
        for _ in range(4):  # too few for a game to end
            cells[random.choice(table.match.game.legal_moves())].click()
            ticks.clear()
            wait_until(lambda: not table.playing.ai_to_move)
            gaps[level] += [(later - earlier) * 1000 for earlier, later in pairwise(ticks)]
    sweep.stop()
    close(window)
    calm, searching = (quantiles(gaps[level], n=100)[-1] for level in gaps)
    what = f"Frames while Hard thinks, {variant}, 99th percentile"
    return at_most(what, limit, "x", searching / calm, f"{searching:.1f} / {calm:.1f} ms")


def _switch(folder: Path, variant: str) -> Row:
    """From the choice until the new board's frame has gone to the X server."""
    window, times = shown_window(folder, "--variant", "classic", "--level", "hard"), []
    table, _ = parts_of(window)
    for _ in range(11):
        started = perf_counter()
        table.choose(variant=variant)
        window.repaint()
        QApplication.processEvents()
        times.append((perf_counter() - started) * 1000)
        wait(0.1)
        table.choose(variant="classic")
        wait(0.1)
    close(window)
    return at_most(
        f"Switching to {variant}", 150, "ms", median(times), f"slowest {max(times):.0f} ms"
    )
