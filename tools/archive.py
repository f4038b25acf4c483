"""Turns the bundle in dist/ into the archive that a user downloads."""

import platform
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from importlib.metadata import files
from pathlib import Path

from tictactoe_qt import __version__, assets
from tictactoe_qt.cli import COMMAND

ROOT = Path(__file__).parent.parent
PACKAGE_LICENCES = {"PyInstaller": "COPYING.txt", "miniaudio": "LICENSE", "cffi": "LICENSE"}


def make_archive(dist: Path) -> Path:
    folder = dist / COMMAND
    if sys.platform == "darwin":  # ship the app, and not the folder that it was made from
        shutil.rmtree(folder)
        shutil.copytree(dist / "Tic-Tac-Toe.app", folder / "Tic-Tac-Toe.app", symlinks=True)
    shutil.copy(ROOT / "packaging/README.txt", folder)
    _add_licences(folder / "licences")
    if sys.platform == "linux":
        _add_system_licences(folder)
        shutil.copy(ROOT / "packaging" / f"{COMMAND}.desktop", folder)
        shutil.copy(assets.FOLDER / "icon.png", folder / f"{COMMAND}.png")

    system = "macos" if sys.platform == "darwin" else platform.system().lower()
    name = f"{COMMAND}-{__version__}-{system}-{platform.machine().lower()}"
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(dist / name), "zip", dist, COMMAND))
    with tarfile.open(dist / f"{name}.tar.xz", "w:xz", preset=9) as archive:
        archive.add(folder, COMMAND, filter=_without_owner)
    return dist / f"{name}.tar.xz"


def _add_licences(folder: Path) -> None:
    shutil.copytree(ROOT / "packaging/licences", folder, dirs_exist_ok=True)
    shutil.copy(ROOT / "LICENSE", folder / f"{COMMAND}.txt")
    for package, name in PACKAGE_LICENCES.items():
        (licence,) = [file for file in files(package) or () if file.name == name]
        shutil.copy(licence.locate(), folder / f"{package}.txt")
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python, *_ = (path for home in homes for path in home.glob("LICENSE*.txt"))
    shutil.copy(python, folder / "Python.txt")


def _add_system_licences(bundle: Path) -> None:
    """For the libraries that PyInstaller copied from this machine."""
    if not shutil.which("dpkg-query"):
        print("Not a Debian system: add the licences of _internal/lib*.so* before you share this.")
        return
    libraries = [
        f"*/{path.name}" for path in bundle.glob("_internal/lib*") if not path.is_symlink()
    ]
    owners = subprocess.run(["dpkg-query", "--search", *libraries], capture_output=True, text=True)
    (bundle / "licences/system").mkdir(exist_ok=True)
    for package in {line.split(":")[0] for line in owners.stdout.splitlines()}:
        if (licence := Path("/usr/share/doc", package, "copyright")).exists():
            shutil.copy(licence, bundle / "licences/system" / f"{package}.txt")


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
