"""Reports an unexpected exception, which the packaged game has no console for."""

import sys
import time
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QMainWindow, QPlainTextEdit

from tictactoe_qt import __version__
from tictactoe_qt.ui.text import problems


class CrashReporter(QObject):
    _reported = Signal(str)

    def __init__(self, log: Path) -> None:
        super().__init__()
        self._log = log
        self._seen: set[str] = set()
        # Queued, because the exception may come from the worker or from the middle of a paint.
        self._reported.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        if details in self._seen:
            return  # a fault in painting comes back with every frame
        self._seen.add(details)
        print(details, file=sys.stderr)
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            with self._log.open("a", encoding="utf-8", errors="replace") as log:
                print(time.strftime("%Y-%m-%d %H:%M:%S"), __version__, details, file=log)
            where = self.tr("This report is also in {file}").format(file=self._log)
        except OSError as failure:
            where = self.tr("This report could not be saved ({cause}).").format(
                cause=problems.cause(failure)
            )
        self._reported.emit(f"{where}\n\n{details}")

    def _show(self, report: str) -> None:
        from tictactoe_qt.ui.dialogs.base import Dialog, paragraph

        windows = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)]
        self._dialog = Dialog(next(filter(QMainWindow.isVisible, windows), None))
        details = QPlainTextEdit(report, readOnly=True, tabChangesFocus=True)
        details.setAccessibleName(self.tr("Details"))
        details.setMinimumWidth(details.fontMetrics().averageCharWidth() * 64)
        advice = self.tr("Your saved game is safe. If the game stops responding, start it again.")
        self._dialog.lay_out(self.tr("Something went wrong"), paragraph(advice), details)
        self._dialog.open()
