"""Preferences, kept in QSettings."""

from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QSettings, Signal

from tictactoe_qt.match import First, Setup
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.safe_files import Report, Trouble, UnusableFileError, set_aside
from tictactoe_qt.ui.style.motion import Motion
from tictactoe_qt.ui.style.theme import Theme

FORMAT = 1
LARGEST_NUMBER = 100_000


class Preferences(NamedTuple):
    """The names are the keys in the file, and each default's type reads its key."""

    variant: str = Setup().variant
    opponent: str = Setup().opponent
    play_as: Mark = Setup().play_as
    first: First = Setup().first
    width: int = 0  # until the window has been closed once
    height: int = 0
    maximized: bool = False
    theme: Theme = Theme.NEON
    motion: Motion = Motion.SYSTEM
    delay_ms: int = 500
    show_outcomes: bool = False
    rules_seen: str = Setup().variant  # the variants that need no introduction

    @property
    def setup(self) -> Setup:
        return Setup().but(**{name: getattr(self, name) for name in Setup._fields})


class Settings(QObject):
    changed = Signal()

    def __init__(self, path: Path, report: Report) -> None:
        super().__init__()
        self._report = report
        self._file = QSettings(str(path), QSettings.Format.IniFormat, self)
        self._may_write = True
        self.values = Preferences()
        try:
            try:
                self.values = self._read(path)
            except UnusableFileError as error:
                report(error.trouble, set_aside(path))
                self._file = QSettings(str(path), QSettings.Format.IniFormat, self)
        except OSError as error:
            self._may_write = False  # over a file that could be neither read nor moved
            report(Trouble.UNSAVED, error.strerror or "")

    def update(self, **changes: Any) -> None:
        """Write only what has changed, so that two windows do not undo each other's choices."""
        changes = {key: new for key, new in changes.items() if new != getattr(self.values, key)}
        if not changes:
            return
        self.values = self.values._replace(**changes)
        if self._may_write:
            for key, value in {"format": FORMAT, **changes}.items():
                self._file.setValue(
                    key, str(value).lower() if isinstance(value, bool) else str(value)
                )
            self._file.sync()
            if self._file.status() == QSettings.Status.AccessError:
                self._report(Trouble.UNSAVED, self.tr("the settings file cannot be written"))
        self.changed.emit()

    def _read(self, path: Path) -> Preferences:
        if not path.exists() or not path.read_bytes():
            return Preferences()
        stored = {key: str(self._file.value(key)) for key in self._file.allKeys()}
        try:
            if int(stored["format"]) > FORMAT:
                raise UnusableFileError(Trouble.NEWER)
            if self._file.status() == QSettings.Status.FormatError:
                raise UnusableFileError(Trouble.DAMAGED)
            defaults = Preferences._field_defaults.items()
            values = Preferences(*(_parse(stored.get(key), default) for key, default in defaults))
            return values._replace(**values.setup._asdict())
        except (KeyError, ValueError):
            raise UnusableFileError(Trouble.DAMAGED) from None


def _parse(text: str | None, default: Any) -> Any:
    if text is None:
        return default
    if isinstance(default, bool):
        return {"true": True, "false": False}[text.lower()]
    if isinstance(default, int) and not 0 <= int(text) <= LARGEST_NUMBER:
        raise ValueError(text)
    return type(default)(text)
