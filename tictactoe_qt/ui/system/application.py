"""The QApplication of a process that the game owns."""

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QSocketNotifier,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from tictactoe_qt.cli.flags import COMMAND
from tictactoe_qt.ui.system import launch_errors


class MacApplication(QApplication):
    """There, a file that is double-clicked comes as an event, and not as an argument."""

    def __init__(self, arguments: list[str]) -> None:
        self._early_files: list[Path] = []
        self._open: Callable[[Path], object] = self._early_files.append
        super().__init__(arguments)

    def open_files_with(self, open_file: Callable[[Path], object]) -> None:
        self._open = open_file
        while self._early_files:
            open_file(self._early_files.pop(0))

    def event(self, event: QEvent) -> bool:
        # macOS also sends each argument of the command line that way.
        if isinstance(event, QFileOpenEvent) and event.file() not in sys.orig_argv:
            self._open(Path(event.file()))
        return super().event(event)


# Only where it is needed, because overriding event() slows the launch.
Application = MacApplication if sys.platform == "darwin" else QApplication


def start() -> QApplication:
    """Where Qt would print a page of hints and abort, print the cause and exit."""
    held_back = []

    def on_message(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        held_back.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(launch_errors.of_platform_failure(), file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts as soon as this handler returns

    reach_fcitx_through_ibus()
    qInstallMessageHandler(on_message)
    QApplication.setApplicationName(COMMAND)
    QApplication.setDesktopFileName(COMMAND)
    application = Application([COMMAND, "-style", "Fusion"])  # follows a palette everywhere
    qInstallMessageHandler(None)
    for message in held_back:
        print(message, file=sys.stderr)
    _quit_on_ctrl_c(application)
    return application


def reach_fcitx_through_ibus() -> None:
    """Fcitx's own plug-in loads only into the system's Qt, but Fcitx 5 also answers as IBus."""
    chosen = os.environ.get("QT_IM_MODULES") or os.environ.get("QT_IM_MODULE", "")
    if "fcitx" not in (chosen or os.environ.get("XMODIFIERS", "")):
        return
    if any(Path(folder, "fcitx5").exists() for folder in os.get_exec_path()):  # 4 does not
        os.environ["QT_IM_MODULES"] = f"{chosen or 'wayland'};ibus"  # the first that loads is used
        os.environ["IBUS_USE_PORTAL"] = "1"  # or Qt looks for IBus's own daemon


def _quit_on_ctrl_c(application: QApplication) -> None:
    """Python cannot see a signal while Qt sleeps, so the signal wakes Qt through a pipe."""
    if sys.platform == "win32":  # where Qt cannot watch a pipe; every move is saved anyway
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read, application)
    notifier.activated.connect(lambda: application.exit(0))
