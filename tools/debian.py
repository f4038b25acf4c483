"""Makes a .deb from the bundle, once the archive has added its licences."""

import os
import shutil
import subprocess
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from PIL import Image

from tictactoe_qt import __version__, assets
from tictactoe_qt.cli import COMMAND
from tools.archive import ROOT

PACKAGING = ROOT / "packaging"
APPSTREAM_ID = "games.tictactoe_qt.TicTacToe"
ICON_SIDES = (32, 48, 64, 128, 256)


def make_deb(dist: Path) -> Path:
    architecture = _output("dpkg", "--print-architecture")
    package = dist / f"{COMMAND}_{__version__}_{architecture}.deb"
    with TemporaryDirectory() as folder:
        root = Path(folder, "debian", COMMAND)  # where dpkg-shlibdeps expects it
        _lay_out(dist / COMMAND, root / "usr")
        control = Template((PACKAGING / "debian-control").read_text("utf-8")).substitute(
            version=__version__,
            architecture=architecture,
            size=sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
            libraries=_libraries_needed(root),
        )
        _made(root / "DEBIAN/control").write_text(control, "utf-8")
        _output("chmod", "-R", "u=rwX,go=rX", root)  # whatever the builder's umask
        _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package


def _lay_out(bundle: Path, usr: Path) -> None:
    home, share = usr / "lib" / COMMAND, usr / "share"
    shutil.copytree(bundle / "_internal", home / "_internal", symlinks=True)
    shutil.copy(bundle / COMMAND, home)
    _made(usr / "bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    shutil.copytree(bundle / "licences", share / "doc" / COMMAND / "licences")
    shutil.copy(ROOT / "LICENSE", share / "doc" / COMMAND / "copyright")
    for name, place in (
        (f"{COMMAND}.desktop", "applications"),
        (f"{COMMAND}.xml", "mime/packages"),
        (f"{APPSTREAM_ID}.metainfo.xml", "metainfo"),
    ):
        shutil.copy(PACKAGING / name, _made(share / place / name))
    with Image.open(assets.FOLDER / "icon.png") as icon:
        for side in ICON_SIDES:
            path = _made(share / f"icons/hicolor/{side}x{side}/apps/{COMMAND}.png")
            icon.resize((side, side), Image.Resampling.LANCZOS).save(path)


def _libraries_needed(root: Path) -> str:
    """The packages, with their least versions, for every library that the bundle leaves out."""
    (root / "DEBIAN").mkdir()
    (root.parent / "control").write_text(f"Source: {COMMAND}\n")
    home = root / "usr/lib" / COMMAND
    binaries = [home / COMMAND, *(it for it in home.rglob("*.so*") if not it.is_symlink())]
    options = ["-O", "--ignore-missing-info", "--warnings=0", f"-l{home / '_internal'}"]
    found = _output("dpkg-shlibdeps", *options, *binaries, cwd=root.parent.parent)
    return found.removeprefix("shlibs:Depends=")


def _made(path: Path) -> Path:
    """The path, once its folder is there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _output(*command: str | os.PathLike[str], cwd: Path = ROOT) -> str:
    return subprocess.check_output(command, cwd=cwd, text=True).strip()
