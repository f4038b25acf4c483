"""One SQLite file, whose transactions take care of crashes and of two windows."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from tictactoe_qt.storage.safe_files import Report, Trouble, UnusableFileError, set_aside

FORMAT = 1
LOCK_SECONDS = 1.0
_SCHEMA = (
    """CREATE TABLE finished (
        id INTEGER PRIMARY KEY, result_key TEXT, variant TEXT, opponent TEXT, outcome TEXT,
        on_score_line INTEGER, play_as TEXT, opener TEXT, moves TEXT)""",
    "CREATE INDEX score_line ON finished (opponent, outcome) WHERE on_score_line",
    """CREATE TABLE ongoing (
        slot TEXT PRIMARY KEY, opponent TEXT, play_as TEXT, first TEXT,
        record TEXT, undone TEXT, from_file INTEGER, result_key TEXT)""",
    f"PRAGMA user_version = {FORMAT}",
)
_FAILURES = (OSError, sqlite3.Error, UnusableFileError)
# The plain SQLITE_ERROR is for a missing table or column.
_DAMAGE = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

Answer = TypeVar("Answer")
Work = Callable[[sqlite3.Connection], Answer]
Statement = tuple[str, tuple[object, ...]]


class Database:
    """Never fails, by two fallbacks.

    A file with bad content is set aside, and a new one takes its place. While the file cannot be
    written, a copy in memory stands in for it, and each write tries the file again.
    """

    def __init__(self, path: Path, report: Report) -> None:
        self.path = path
        self._report = report
        self._file: sqlite3.Connection | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._unsaved: list[Statement] = []

    def read(
        self, query: str, values: Sequence[object], parse: Callable[..., Answer]
    ) -> list[Answer]:
        """Each row, parsed. A ValueError from `parse` means that the file is damaged."""

        def work(db: sqlite3.Connection) -> list[Answer]:
            return [parse(*row) for row in _rows(db, query, *values)]

        if not self._stand_in:
            try:
                return self._on_file(work)
            except _FAILURES as error:
                return self._start_stand_in(error, work)
        return work(self._stand_in)

    def write(self, *statements: Statement) -> None:
        """All of them or none."""
        self._unsaved += statements
        try:
            self._on_file(lambda db: _run(db, self._unsaved))
        except _FAILURES as error:
            if self._stand_in:
                _run(self._stand_in, statements)
            else:
                self._start_stand_in(error, lambda db: _run(db, statements))
        else:
            self._unsaved.clear()
            if self._stand_in:
                self.close()  # the file is back, and is next opened with its usual patience

    def tell_other_windows(self) -> None:
        """They watch the file, which a commit to the write-ahead log does not touch."""
        with suppress(OSError):
            os.utime(self.path)

    def close(self) -> None:
        if self._unsaved:
            self.write()
        self._close_file()
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None

    def _on_file(self, work: Work[Answer]) -> Answer:
        try:
            return self._attempt(work)
        except UnusableFileError as error:
            self._report(error.trouble, set_aside(self.path, ("-wal", "-shm", "-journal")))
            return self._attempt(work)

    def _attempt(self, work: Work[Answer]) -> Answer:
        try:
            with _naming_damage():
                if not self._file:
                    self.path.parent.mkdir(parents=True, exist_ok=True)
                    patience = 0 if self._stand_in else LOCK_SECONDS  # a lock holds up one move
                    self._file = sqlite3.connect(self.path, timeout=patience)
                    _prepare(self._file)
                    # A write-ahead log survives a crash without a wait for the disk on every move.
                    with suppress(sqlite3.OperationalError):  # another window is switching it on
                        self._file.execute("PRAGMA journal_mode = WAL")
                return work(self._file)
        except _FAILURES:
            self._close_file()
            raise

    def _start_stand_in(self, cause: Exception, work: Work[Answer]) -> Answer:
        """Do the work on a copy of the file if that can be had, and else on empty tables."""
        self._report(Trouble.UNSAVED, getattr(cause, "strerror", None) or str(cause))
        self._stand_in = sqlite3.connect(":memory:")
        # Where not even SQLite's lock file can be made, only `immutable` can read.
        for access in ("mode=ro", "immutable=1&mode=ro"):
            with suppress(*_FAILURES), _naming_damage():
                _copy(f"{self.path.absolute().as_uri()}?{access}", self._stand_in)
                _prepare(self._stand_in)
                return work(self._stand_in)
        self._stand_in.close()
        self._stand_in = sqlite3.connect(":memory:")
        _prepare(self._stand_in)
        return work(self._stand_in)

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
            self._file = None


@contextmanager
def _naming_damage() -> Iterator[None]:
    """Tells bad content from a bad disk, which may pass."""
    try:
        yield
    except (sqlite3.DatabaseError, ValueError, TypeError) as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in _DAMAGE:
            raise UnusableFileError(Trouble.DAMAGED) from error
        raise


def _copy(uri: str, target: sqlite3.Connection) -> None:
    with closing(sqlite3.connect(uri, uri=True, timeout=0)) as source:
        source.execute("BEGIN")
        _rows(source, "SELECT 1 FROM sqlite_master")  # or backup() would wait on a lock
        source.backup(target)


def _prepare(db: sqlite3.Connection) -> None:
    """Check the file, and give a new one its tables."""
    db.execute("PRAGMA synchronous = NORMAL")
    if _is_blank(db):
        with _transaction(db):
            for statement in _SCHEMA if _is_blank(db) else ():  # another window may be quicker
                db.execute(statement)
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise UnusableFileError(Trouble.NEWER)
    if version < FORMAT or _rows(db, "PRAGMA quick_check(1)") != [("ok",)]:
        raise UnusableFileError(Trouble.DAMAGED)


def _run(db: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with _transaction(db):
        for statement in statements:
            db.execute(*statement)


def _rows(db: sqlite3.Connection, query: str, *values: object) -> list[Any]:
    """All at once: a half-read cursor would keep the file open after close()."""
    return db.execute(query, values).fetchall()


def _is_blank(db: sqlite3.Connection) -> bool:
    query = "SELECT user_version + (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    return not db.execute(query).fetchone()[0]


@contextmanager
def _transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield
