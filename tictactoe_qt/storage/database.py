"""One SQLite file, whose transactions take care of crashes and of two windows."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from tictactoe_qt.storage.files.safe_files import Report, Trouble, UnusableFileError, set_aside
from tictactoe_qt.storage.files.sqlite_file import (
    COMPANIONS,
    OpenFile,
    connect,
    copy,
    copy_untouched,
    naming_damage,
    rows,
    transaction,
)
from tictactoe_qt.storage.migrations import bring_up_to_date

LOCK_SECONDS = 1.0
FAILURES = (OSError, sqlite3.Error, UnusableFileError)

Answer = TypeVar("Answer")
Work = Callable[[sqlite3.Connection], Answer]


class Database:
    """Never fails, by three fallbacks.

    A file with bad content is set aside, and a new one takes its place. One that has gone is put
    back by the next write. While the file cannot be written, a copy in memory stands in for it,
    and each write tries the file again. So a write may be run twice, and run late.
    """

    def __init__(self, path: Path, report: Report, on_network: bool = False) -> None:
        self.path = path
        self._report = report
        self._on_network = on_network
        self._file: OpenFile | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._unsaved: list[Work[object]] = []
        self._last_seen: object = None
        self._told_of_bad_row = False

    def read(self, query: str, *values: object) -> list[Any]:
        def work(db: sqlite3.Connection) -> list[Any]:
            return rows(db, query, *values)

        if not self._stand_in:
            try:
                return self._on_file(work)
            except FAILURES as error:
                self._start_stand_in(error)
        return self._in_memory(work)

    def execute(self, statement: str, *values: object) -> None:
        self.write(lambda db: db.execute(statement, values))

    def write(self, *writes: Work[object]) -> None:
        """All of them or none."""
        pending = [*self._unsaved, *writes]
        try:
            self._on_file(lambda db: _run(db, pending), writing=True)
        except FAILURES as error:
            if not self._stand_in:
                self._start_stand_in(error)
            if self._file and not self._file.is_gone():
                self._close_file()  # the next try starts afresh
            self._in_memory(lambda db: _run(db, writes))
            self._unsaved = pending
        else:
            self._unsaved = []
            if self._stand_in:
                self.close()  # the file is back, and is next opened with its usual patience
            with suppress(OSError):
                os.utime(self.path)  # other windows watch it, and a commit touches only its log

    def changed_elsewhere(self) -> bool:
        """Whether another window may have written since this was last asked."""
        before, self._last_seen = self._last_seen, (self.read("PRAGMA data_version"), self._file)
        return before != self._last_seen

    def report_bad_row(self) -> None:
        if not self._told_of_bad_row:
            self._told_of_bad_row = True
            self._report(Trouble.BAD_GAME, self.path.name)

    def close(self) -> None:
        if self._unsaved:
            self.write()
        self._close_file()
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None

    def _on_file(self, work: Work[Answer], writing: bool = False) -> Answer:
        try:
            with naming_damage():
                return work(self._connection(writing))
        except UnusableFileError as error:
            self._close_file()
            if self.path.exists():
                self._report(error.trouble, set_aside(self.path, COMPANIONS))
            return work(self._connection(writing))

    def _connection(self, writing: bool) -> sqlite3.Connection:
        if self._file and self._file.is_gone():
            if writing and not self.path.exists():
                self._file.put_back()
            if writing or self.path.exists():
                self._close_file()
        if not self._file:
            patience = 0 if self._stand_in else LOCK_SECONDS  # a lock holds up one move
            file = OpenFile(self.path, patience)
            try:
                bring_up_to_date(file.db, self.path)
                file.settle(self._on_network)
            except FAILURES:
                file.close()
                raise
            self._file = file
        return self._file.db

    def _start_stand_in(self, cause: Exception) -> None:
        self._report(Trouble.UNSAVED, cause_of(cause))
        with suppress(*FAILURES):
            self._stand_in = copy_in_memory(self._file.db if self._file else self.path)

    def _in_memory(self, work: Work[Answer]) -> Answer:
        """Do the work on the copy of the file if that is any good, and else on empty tables."""
        if self._stand_in:
            with suppress(sqlite3.DatabaseError):
                return work(self._stand_in)
            self._stand_in.close()
        self._stand_in = connect(":memory:")
        bring_up_to_date(self._stand_in)
        _run(self._stand_in, self._unsaved)
        return work(self._stand_in)

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
            self._file = None


def copy_in_memory(source: sqlite3.Connection | Path) -> sqlite3.Connection:
    """In today's format. The source stays as it is."""
    db = connect(":memory:")
    try:
        with naming_damage():
            if isinstance(source, Path):
                copy_untouched(source, db)
            else:
                copy(source, db)
            bring_up_to_date(db)
    except FAILURES:
        db.close()
        raise
    return db


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _run(db: sqlite3.Connection, writes: Sequence[Work[object]]) -> None:
    with transaction(db):
        for write in writes:
            write(db)
