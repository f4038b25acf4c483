"""Turns the bundle in dist/ into the archive that a user downloads."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

from tictactoe_qt import __version__, assets
from tictactoe_qt.cli.flags import COMMAND
from tools.notices import ROOT


def make_archive(dist: Path) -> Path:
    folder = dist / COMMAND
    if sys.platform == "darwin":  # ship the app, and not the folder that it was made from
        shutil.rmtree(folder)
        shutil.copytree(dist / "Tic-Tac-Toe.app", folder / "Tic-Tac-Toe.app", symlinks=True)
    shutil.copy(ROOT / "packaging/README.txt", folder)
    inside = "Tic-Tac-Toe.app/Contents/Resources" if sys.platform == "darwin" else "_internal"
    shutil.copytree(folder / inside / "licences", folder / "licences", dirs_exist_ok=True)
    if sys.platform == "linux":
        shutil.copy(ROOT / "packaging" / f"{COMMAND}.desktop", folder)
        shutil.copy(assets.FOLDER / "icon.png", folder / f"{COMMAND}.png")

    system = "macos" if sys.platform == "darwin" else platform.system().lower()
    name = f"{COMMAND}-{__version__}-{system}-{platform.machine().lower()}"
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(dist / name), "zip", dist, COMMAND))
    with tarfile.open(dist / f"{name}.tar.xz", "w:xz", preset=9) as archive:
        archive.add(folder, COMMAND, filter=_without_owner)
    return dist / f"{name}.tar.xz"


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
