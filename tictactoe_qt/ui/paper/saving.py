"""Writes a PDF. It is safe_files.write_whole(), for bytes."""

import os
import shutil
from pathlib import Path

from tictactoe_qt.storage.files.safe_files import draft_beside


def write_whole_bytes(path: Path, data: bytes) -> None:
    """Write all of the data, or raise OSError and leave the path as it was."""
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
