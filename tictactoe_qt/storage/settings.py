"""Preferences, kept in settings.ini."""

import json
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, NamedTuple

from tictactoe_qt.bots.program import Program, programs_in
from tictactoe_qt.game.names import Names, flaw_in, tidy
from tictactoe_qt.game.setup import CHOICES, ENGINE, First, Setup
from tictactoe_qt.rules.choice import Choice, one_of
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.files import ini_file
from tictactoe_qt.storage.files.safe_files import Report, Trouble, UnusableFileError, set_aside

FORMAT = 1
LARGEST_NUMBER = 100_000
YES, NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
NAME_KEYS = ("player", "name_x", "name_o")
LEVEL_KEYS = ("opponent", "watch_x", "watch_o", "adviser")  # which may name an engine
KEYS_WITH_CASE = (*NAME_KEYS, *LEVEL_KEYS, "folder", "engines")


class Theme(Choice):
    NEON = "neon"
    LIGHT = "light"
    HIGH_CONTRAST = "high_contrast"
    SYSTEM = "system"  # whichever of the others is nearest


class Motion(Choice):
    SYSTEM = "system"
    REDUCED = "reduced"
    FULL = "full"


class Language(Choice):
    SYSTEM = "system"
    ENGLISH = "en"
    GERMAN = "de"
    SPANISH = "es"
    CHINESE = "zh"


TRANSLATED = [language for language in Language if language is not Language.SYSTEM]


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
    language: Language = Language.SYSTEM
    muted: bool = False
    delay_ms: int = 500
    show_outcomes: bool = False
    number_marks: bool = False
    flip_rows: bool = False  # row 1 is drawn at the bottom
    best_moves: bool = True  # in Review
    rules_seen: str = Setup().variant  # the variants that need no introduction
    offered: str = ""  # the opponents that have been suggested
    player: str = ""  # none for the first player
    name_x: str = ""
    name_o: str = ""
    engines: tuple[Program, ...] = ()
    watch_x: str = "medium"
    watch_o: str = "hard"
    adviser: str = ""  # the engine whose opinion Review shows
    folder: str = ""  # where a file was last opened or saved, with %-escapes for any bytes

    @property
    def setup(self) -> Setup:
        return Setup().but(**{name: getattr(self, name) for name in CHOICES})

    @property
    def names(self) -> Names:
        return Names(self.name_x, self.name_o)


class Settings:
    def __init__(self, path: Path, report: Report) -> None:
        self.on_change: Callable[[], object] = lambda: None
        self._path = path
        self._report = report
        self._may_write = True
        self._unsaved: dict[str, str] = {}
        self.values = Preferences()
        try:
            try:
                self._read()
            except UnusableFileError as error:
                report(error.trouble, set_aside(path))
        except OSError as error:
            self._may_write = False  # over a file that could be neither read nor moved
            report(Trouble.UNSAVED, error.strerror or "")

    def update(self, **changes: Any) -> None:
        """Write only what has changed, so that two windows do not undo each other's choices."""
        changes = {key: new for key, new in changes.items() if new != getattr(self.values, key)}
        if changes:
            self.values = self.values._replace(**changes)
            self._unsaved |= {
                key: _text_of(key, new) for key, new in changes.items() if self._lasts(key, new)
            }
            self._write()
            self.on_change()

    def first_time(self, key: str, word: str) -> bool:
        """Whether a list of words lacked this one, which it now has."""
        words = getattr(self.values, key).split()
        if word not in words:
            self.update(**{key: " ".join([*words, word])})
        return word not in words

    def _lasts(self, key: str, value: Any) -> bool:
        """An engine that was given for one run is not remembered."""
        is_engine = key in LEVEL_KEYS and value.startswith(ENGINE)
        return not is_engine or value in (ENGINE + it.name for it in self.values.engines)

    def _read(self) -> None:
        stored = ini_file.read(self._path, ["format", *Preferences._fields])
        version = re.fullmatch(r"\d+(\.\d*)?", stored.get("format", "0"))
        if version and float(version[0]) > FORMAT:
            raise UnusableFileError(Trouble.NEWER)
        bad_keys = [] if version else ["format"]
        for key in filter(stored.__contains__, Preferences._fields):
            try:
                self.values = self.values._replace(**{key: _parse(key, stored[key])})
            except ValueError:
                bad_keys.append(key)
        if bad_keys:
            self._report(Trouble.BAD_SETTINGS, ", ".join(bad_keys))
            self._write(switch_off=bad_keys)  # so that the notice comes once

    def _write(self, switch_off: Collection[str] = ()) -> None:
        if self._may_write:
            try:
                ini_file.update(self._path, {"format": str(FORMAT), **self._unsaved}, switch_off)
                self._unsaved = {}
            except OSError:
                self._report(Trouble.UNSAVED, "the settings file cannot be written")


def _text_of(key: str, value: Any) -> str:
    if key == "engines":
        return json.dumps([it._asdict() for it in value])
    return str(value) if key in KEYS_WITH_CASE else str(value).lower()


def _parse(key: str, text: str) -> Any:
    if key == "engines":
        return programs_in(text)
    if key in LEVEL_KEYS and text.startswith(ENGINE):
        return text
    if key in NAME_KEYS:
        if flaw_in(tidy(text)):
            raise ValueError(text)
        return tidy(text)
    text = text if key in KEYS_WITH_CASE else text.lower()
    default, word = Preferences._field_defaults[key], re.sub("[ -]", "_", text)
    if key in CHOICES:
        return getattr(Setup().but(**{key: word}), key)
    if isinstance(default, bool):
        return one_of(YES + NO, word) in YES
    if isinstance(default, int) and not 0 <= int(text) <= LARGEST_NUMBER:
        raise ValueError(text)
    return type(default)(word if isinstance(default, Choice) else text)
