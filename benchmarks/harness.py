"""What the benchmarks share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from tictactoe_qt.play.table import Table
from tictactoe_qt.ui.board.cell import Cell
from tictactoe_qt.ui.main_window import MainWindow

MIB = 2**20
SCREEN = 1280, 1600  # tall enough for the window at 200%


class Row(NamedTuple):
    what: str
    measured: str
    limit: str = ""
    holds: bool | None = None  # None for a figure that is only reported


def at_most(what: str, limit: float, unit: str, value: float, detail: str = "") -> Row:
    measured = f"{value:.3g} {unit}" + (f" ({detail})" if detail else "")
    return Row(what, measured, f"at most {limit:.4g} {unit}", value <= limit)


def resident_bytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def parts_of(window: MainWindow) -> tuple[Table, dict[str, Cell]]:
    return window.model.table, {cell.name: cell for cell in window.findChildren(Cell)}


def wait_until(condition: Callable[[], object]) -> None:
    """Sleeps between events, as the real event loop does."""
    patience = QTimer(singleShot=True)
    patience.start(30_000)
    while not condition():
        if not patience.isActive():
            raise TimeoutError
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    patience.stop()


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def close(window: MainWindow) -> None:
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
