"""An SQLite file and its companions: opening it, copying it, and noticing that it has gone."""

import os
import sqlite3
import stat
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from errno import EACCES
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from tictactoe_qt.storage.files.safe_files import Trouble, UnusableFileError, draft_beside

COMPANIONS = ("-wal", "-shm", "-journal")
# The plain SQLITE_ERROR is for a missing table or column.
_DAMAGE = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_WAL_MARK_AT = 18  # the header's "write version": 1 for a rollback journal, 2 for a log


class OpenFile:
    """SQLite writes on to a file that was deleted or renamed, so this keeps track of it."""

    def __init__(self, path: Path, patience: float) -> None:
        self._path = path
        self._log = [Path(f"{path}{suffix}") for suffix in ("-wal", "-shm")]
        self._identities: dict[Path, int | None] = {}
        self._gone = False
        path.parent.mkdir(parents=True, exist_ok=True)
        self._tidy_log()
        self.db = connect(path, patience)

    def settle(self, on_network: bool) -> None:
        """Choose the journal, and note which files these are.

        A write-ahead log survives a crash without a wait for the disk on every move. But it needs
        shared memory, which two computers do not have.
        """
        journal, care = ("DELETE", "FULL") if on_network else ("WAL", "NORMAL")
        with suppress(sqlite3.OperationalError):  # another window is switching it
            rows(self.db, f"PRAGMA journal_mode = {journal}")
        rows(self.db, f"PRAGMA synchronous = {care}")
        rows(self.db, "PRAGMA cache_size = -512")  # KiB; the usual 2 MB fill up with old games
        rows(self.db, "PRAGMA user_version")  # the first read makes the log
        self._identities = {path: _identity(path) for path in (self._path, *self._log)}

    def is_gone(self) -> bool:
        """Whether its name now means another file, or none. It can still be read."""
        if not self._gone and any(_identity(it) != was for it, was in self._identities.items()):
            self._gone = True
            # The log belongs in the file that left, and would wreck one that takes its name.
            with suppress(sqlite3.Error):
                rows(self.db, "PRAGMA wal_checkpoint(TRUNCATE)")
            for path in self._log:
                if _identity(path) == self._identities[path]:
                    with suppress(OSError):
                        path.unlink()
        return self._gone

    def put_back(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with draft_of(self.db, self._path) as draft:
            if not self._path.exists():  # another window may be quicker
                draft.rename(self._path)

    def close(self) -> None:
        self.is_gone()
        self.db.close()

    def _tidy_log(self) -> None:
        found = [path for path in self._log if path.exists()]
        if not self._path.exists():
            for path in found:
                path.unlink(missing_ok=True)
        elif not os.access(self._path, os.W_OK):
            # SQLite would go ahead, and leave a log that is read-only too.
            raise PermissionError(EACCES, os.strerror(EACCES))
        else:
            for path in found:
                if not os.access(path, os.W_OK):
                    with suppress(FileNotFoundError):
                        path.chmod(path.stat().st_mode | stat.S_IWUSR)


def connect(where: Path | str, patience: float = 0) -> sqlite3.Connection:
    """To a path, or to a URI."""
    db = sqlite3.connect(where, timeout=patience, uri=isinstance(where, str))
    db.text_factory = lambda text: text.decode(errors="replace")  # one bad row fails no query
    return db


def uri_of(path: PurePath) -> str:
    """Path.as_uri() makes a Windows share's server the authority, which SQLite refuses."""
    return f"file:{quote(os.fsencode(path), safe='')}"


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    source.execute("BEGIN")
    with source:
        rows(source, "SELECT 1 FROM sqlite_master")  # or backup() would wait on a lock for ever
        source.backup(target)


def copy_untouched(path: Path, target: sqlite3.Connection) -> None:
    """Read a file and its log without writing a byte, as on a full or read-only disk."""
    if not Path(f"{path}-wal").exists():
        # A file that keeps a log and has none is open nowhere, and locking it would make one.
        way = "immutable=1" if _keeps_a_log(path) else "immutable=0"
    elif Path(f"{path}-shm").exists():
        way = "readonly_shm=1"
    else:  # nobody has it open, and without locks SQLite indexes the log in memory
        way = f"vfs={'win32' if sys.platform == 'win32' else 'unix'}-none"
    with closing(connect(f"{uri_of(path)}?mode=ro&{way}", patience=0.1)) as source:
        if "vfs" in way:
            rows(source, "PRAGMA locking_mode = EXCLUSIVE")
        copy(source, target)


@contextmanager
def draft_of(source: sqlite3.Connection, beside: Path) -> Iterator[Path]:
    """A whole copy, which is removed again unless the block renames it."""
    with draft_beside(beside) as draft:
        with closing(connect(draft)) as target:
            copy(source, target)
        yield draft


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


@contextmanager
def naming_damage() -> Iterator[None]:
    """Tells bad content from a bad disk, which may pass."""
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in _DAMAGE:
            raise UnusableFileError(Trouble.DAMAGED) from error
        raise


def rows(db: sqlite3.Connection, query: str, *values: object) -> list[Any]:
    """All at once: a half-read cursor would keep the file open after close()."""
    return db.execute(query, values).fetchall()


def _keeps_a_log(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(_WAL_MARK_AT + 1)[_WAL_MARK_AT:] == b"\x02"


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None
