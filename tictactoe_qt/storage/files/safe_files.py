"""Ways to touch a file that never cost anyone their data."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from itertools import count
from pathlib import Path
from time import time

DRAFT_SECONDS = 10
_DRAFT = ".tictactoe-qt-"
# What release 2.0.0 called its drafts. Outside the game's own folders, such a name may be anyone's.
OLD_DRAFTS = (f".{'[0-9a-f]' * 12}.tmp*", ".games.format-1.tmp*")


class Trouble(Enum):
    DAMAGED = auto()
    NEWER = auto()
    UNSAVED = auto()
    BAD_SETTINGS = auto()
    BAD_GAME = auto()


Report = Callable[[Trouble, str], None]  # the text is a file's new name, some keys, or a cause


class UnusableFileError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(
            "it is from a newer version" if trouble is Trouble.NEWER else "it is damaged"
        )
        self.trouble = trouble


def write_whole(path: Path, content: str | bytes) -> None:
    """Write all of it, or raise OSError and leave the path as it was."""
    data = content.encode() if isinstance(content, str) else content
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a device or a pipe must not be replaced
        return
    path = Path(os.path.realpath(path))
    with draft_beside(path) as draft:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            path.open("ab").close()  # renaming alone would overrule a read-only file
            shutil.copymode(path, draft)
        draft.replace(path)


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """A free, hidden name. What is written there goes again, unless the block renames it."""
    remove_lost_drafts(path.parent)
    draft = path.with_name(f"{_DRAFT}{os.urandom(6).hex()}.tmp")
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def remove_lost_drafts(folder: Path, also: tuple[str, ...] = ()) -> None:
    """Those that a kill has left. A young one may be another window's, which is still writing."""
    for pattern in (f"{_DRAFT}*.tmp*", *also):
        with suppress(OSError):
            for draft in folder.glob(pattern):
                if time() - draft.stat().st_mtime > DRAFT_SECONDS:
                    draft.unlink()


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> str:
    """Move a file, and those named like it plus a suffix, to a free name. Returns the name."""
    names = (path.with_stem(f"{path.stem}.kept-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    for suffix in ("", *companions):
        if Path(f"{path}{suffix}").exists():
            Path(f"{path}{suffix}").rename(f"{kept}{suffix}")
    return kept.name
