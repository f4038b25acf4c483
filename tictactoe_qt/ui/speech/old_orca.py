"""Reaches an Orca that is too old to speak announcement events."""

import re
import shutil

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer
from PySide6.QtWidgets import QWidget

from tictactoe_qt.bots.launch import environment_outside

FIRST_ORCA_WITH_ANNOUNCEMENTS = (45, 2)
OLD_ORCA_WAIT_MS = 400  # it drops whatever comes along with new names for Ultimate's 81 cells


class OldOrca(QObject):
    def __init__(self, window: QWidget, parent: QObject) -> None:
        super().__init__(parent)
        self._window = window
        self._is_old: bool | None = None  # not yet asked

    def repeat(self, text: str) -> None:
        if self._orca_is_old():
            QTimer.singleShot(OLD_ORCA_WAIT_MS, self, lambda: self._describe_focus_as(text))

    def _describe_focus_as(self, text: str) -> None:
        """It does speak a change to the description of the focused control."""
        if focus := self._window.focusWidget():
            description = focus.accessibleDescription()
            focus.setAccessibleDescription(text)
            focus.setAccessibleDescription(description)

    def _orca_is_old(self) -> bool:
        """Assumed until Orca answers, as a sentence heard twice beats one not heard."""
        if self._is_old is None:
            self._is_old = bool(shutil.which("orca"))
            if self._is_old:
                environment = QProcessEnvironment()
                for name, value in environment_outside().items():
                    environment.insert(name, value)
                self._orca = QProcess(self)
                self._orca.setProcessEnvironment(environment)
                self._orca.finished.connect(self._read_version)
                self._orca.start("orca", ["--version"])
        return self._is_old

    def _read_version(self) -> None:
        version = re.search(rb"(\d+)(?:\.(\d+))?", self._orca.readAllStandardOutput().data())
        numbers = tuple(map(int, version.groups(b"0"))) if version else ()  # 46.beta has no second
        self._is_old = numbers < FIRST_ORCA_WITH_ANNOUNCEMENTS
