"""Makes a .deb from the bundle."""

import gzip
import os
import re
import shutil
import subprocess
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from PIL import Image

from tictactoe_qt import __version__, assets
from tictactoe_qt.cli.flags import COMMAND
from tools.archive import ROOT

PACKAGING = ROOT / "packaging"
APPSTREAM_ID = "games.tictactoe_qt.TicTacToe"
HOME_PAGE = os.environ.get("HOME_PAGE", "https://tictactoe-qt.invalid")  # AppStream needs one
MAINTAINER = "The Tic-Tac-Toe contributors <contributors@tictactoe-qt.invalid>"
ICON_SIDES = (32, 48, 64, 128, 256)


def make_deb(dist: Path) -> Path:
    architecture = _output("dpkg", "--print-architecture")
    package = dist / f"{COMMAND}_{__version__}_{architecture}.deb"
    with TemporaryDirectory() as folder:
        root = Path(folder, "debian", COMMAND)  # where dpkg-shlibdeps expects it
        _lay_out(dist / COMMAND, root / "usr")
        control = _filled(
            "debian-control",
            version=__version__,
            maintainer=MAINTAINER,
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
    shutil.copytree(
        bundle / "_internal",
        home / "_internal",
        symlinks=True,
        ignore=shutil.ignore_patterns("licences"),
        copy_function=shutil.copyfile,  # without the mode, as no library may be executable
    )
    shutil.copy(bundle / COMMAND, home)
    _made(usr / "bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    _add_documents(bundle / "_internal/licences", share / "doc" / COMMAND)
    shutil.copy(PACKAGING / "lintian-overrides", _made(share / "lintian/overrides" / COMMAND))
    for name, place in (
        (f"{COMMAND}.desktop", "applications"),
        (f"{COMMAND}-analyse.desktop", "applications"),
        (f"{COMMAND}.xml", "mime/packages"),
        (f"{APPSTREAM_ID}.metainfo.xml", "metainfo"),
    ):
        _made(share / place / name).write_text(_filled(name, home_page=HOME_PAGE), "utf-8")
    with Image.open(assets.FOLDER / "icon.png") as icon:
        for side in ICON_SIDES:
            path = _made(share / f"icons/hicolor/{side}x{side}/apps/{COMMAND}.png")
            icon.resize((side, side), Image.Resampling.LANCZOS).save(path)


def _add_documents(licences: Path, folder: Path) -> None:
    shutil.copytree(licences, folder / "licences")
    rights = _filled(
        "debian-copyright",
        notices=(licences / "README.txt").read_text("utf-8"),
        licence=(ROOT / "LICENSE").read_text("utf-8").strip(),
    )
    (folder / "copyright").write_text(rights, "utf-8")
    releases = ElementTree.parse(PACKAGING / f"{APPSTREAM_ID}.metainfo.xml").iter("release")
    (day,) = (it.attrib["date"] for it in releases if it.attrib["version"] == __version__)
    date = format_datetime(datetime.fromisoformat(day).replace(tzinfo=UTC))
    log = _filled("debian-changelog", version=__version__, maintainer=MAINTAINER, date=date)
    (folder / "changelog.gz").write_bytes(gzip.compress(log.encode(), mtime=0))


def _libraries_needed(root: Path) -> str:
    """The packages of every library that the bundle leaves out."""
    (root / "DEBIAN").mkdir()
    (root.parent / "control").write_text(f"Source: {COMMAND}\n")
    home = root / "usr/lib" / COMMAND
    binaries = [home / COMMAND, *(it for it in home.rglob("*.so*") if not it.is_symlink())]
    options = ["-O", "--ignore-missing-info", "--warnings=0", f"-l{home / '_internal'}"]
    options += [f"-x{it.stem}" for it in root.glob("usr/share/doc/*/licences/system/*")]  # bundled
    found = _output("dpkg-shlibdeps", *options, *binaries, cwd=root.parent.parent)
    # Debian's other least versions are more cautious than Qt is, and would shut out Ubuntu 22.04.
    return re.sub(r"(?<!libc6)(?<!libstdc\+\+6) \(.*?\)", "", found.removeprefix("shlibs:Depends="))


def _filled(template: str, **values: object) -> str:
    return Template((PACKAGING / template).read_text("utf-8")).substitute(values)


def _made(path: Path) -> Path:
    """The path, once its folder is there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _output(*command: str | os.PathLike[str], cwd: Path = ROOT) -> str:
    return subprocess.check_output(command, cwd=cwd, text=True).strip()
