"""Where the game's files live, and how a path crosses between Python and Qt.

On Linux a path is bytes. Python reads them by the locale, and Qt always as UTF-8.
"""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import unquote_to_bytes

from PySide6.QtCore import QMimeData, QStandardPaths, QStorageInfo, QUrl

from tictactoe_qt.cli.flags import COMMAND

Place = QStandardPaths.StandardLocation
_XDG = {
    Place.GenericDataLocation: ("XDG_DATA_HOME", "~/.local/share"),
    Place.GenericConfigLocation: ("XDG_CONFIG_HOME", "~/.config"),
}
_LOCAL_FILE_SYSTEMS = """apfs bcachefs btrfs ecryptfs exfat ext2 ext3 ext4 f2fs fat fat32 fuseblk
    hfs jfs msdos ntfs ntfs3 overlay refs tmpfs vfat xfs zfs"""


def qt_can_spell(path: Path) -> bool:
    return "\N{REPLACEMENT CHARACTER}" not in _as_utf8(path)


def for_qt(path: Path) -> str:
    if qt_can_spell(path):
        return _as_utf8(path)
    return _alias(path) if path.is_dir() else f"{_alias(path.parent)}/{path.name}"


def from_qt(url: QUrl) -> Path:
    if sys.platform != "linux":
        return Path(url.toLocalFile())
    encoded = url.toEncoded().data()
    return Path(os.fsdecode(unquote_to_bytes(b"/" + bytes(encoded).split(b"/", 3)[-1])))


def file_in(data: QMimeData | None) -> Path | None:
    """The first local file in a drop or on the clipboard."""
    files = [url for url in data.urls() if url.isLocalFile()] if data else []
    return from_qt(files[0]) if files else None


def games_file(data_dir: Path | None) -> Path:
    path = (data_dir or _own_folder(Place.GenericDataLocation)) / "games.sqlite"
    if not data_dir:
        _adopt(_as_qt_has_it(Place.GenericDataLocation) / path.name, path)
    return path


def settings_file(data_dir: Path | None) -> Path:
    path = (data_dir or _own_folder(Place.GenericConfigLocation)) / "settings.ini"
    given_to_qt = (data_dir or _as_qt_has_it(Place.GenericConfigLocation)) / path.name
    _adopt(Path(os.fsdecode(str(given_to_qt).encode(errors="ignore"))), path)
    return path


def may_be_on_network(path: Path) -> bool:
    """True unless its disk is known to be this computer's own."""
    folder = next((it for it in Path(os.path.realpath(path)).parents if os.access(it, 0)), path)
    disk = QStorageInfo(_as_utf8(next(it for it in (folder, *folder.parents) if qt_can_spell(it))))
    kind, device = (bytes(it.data()).lower() for it in (disk.fileSystemType(), disk.device()))
    is_windows_share = device.startswith(b"\\\\") and not device.startswith(b"\\\\?\\volume")
    return is_windows_share or kind not in _LOCAL_FILE_SYSTEMS.encode().split()


def _as_utf8(path: Path) -> str:
    return os.fsencode(path.absolute()).decode(errors="replace")


def _own_folder(place: Place) -> Path:
    if sys.platform != "linux":
        return _as_qt_has_it(place)
    variable, usual = _XDG[place]
    chosen = Path(os.environ.get(variable, ""))
    return (chosen if chosen.is_absolute() else Path(usual).expanduser()) / COMMAND


def _as_qt_has_it(place: Place) -> Path:
    return Path(QStandardPaths.writableLocation(place), COMMAND)


def _adopt(misspelt: Path, path: Path) -> None:
    """Outside UTF-8, version 1.0.0 kept a file under a misspelling of its folder's name."""
    with suppress(OSError, ValueError):
        if misspelt != path and misspelt.exists() and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            for suffix in ("-wal", ""):
                with suppress(FileNotFoundError):
                    Path(f"{misspelt}{suffix}").rename(f"{path}{suffix}")


@cache
def _alias(folder: Path) -> str:
    """A name that Qt can spell, for a folder whose own is not UTF-8."""
    try:
        return f"/proc/self/fd/{os.open(folder, os.O_RDONLY)}"
    except OSError:
        return ""
