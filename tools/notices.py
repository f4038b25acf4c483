"""Writes the licences of what is really in a bundle, with a list of it. build.spec calls this."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import distribution, packages_distributions
from pathlib import Path
from textwrap import fill

from tictactoe_qt import __version__

ROOT = Path(__file__).parent.parent
TEXTS = ROOT / "packaging/licences"
GAME = "tictactoe-qt"
QT_PACKAGES = {"PySide6_Essentials", "shiboken6"}  # whose wheels hold no licence
QT_COMPARED = "6.12"  # the last Qt whose own list was compared with Qt-third-party.txt
RULE = "=" * 78 + "\n"

Entry = tuple[str, str, str]  # as PyInstaller has it: the name in the bundle, the source, the kind


def write_notices(folder: Path, entries: Sequence[Entry]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    shutil.copy(ROOT / "LICENSE", folder / f"{GAME}.txt")
    binaries = [Path(source) for _, source, kind in entries if kind == "BINARY"]
    microsofts = {it.name for it in binaries if re.match("(?i)msvcp|vcruntime", it.name)}
    binaries = [path for path in binaries if path.name not in microsofts]  # Qt's wheels have some
    parts = [
        f"Tic-Tac-Toe {__version__} is under the MIT licence ({GAME}.txt).\n"
        "It comes with this software:\n",
        *_qt(folder, sorted({path.name for path in binaries if _is_from_a_wheel(path)})),
        _python(folder),
        *(_package(folder, name) for name in _packages(name for name, *_ in entries)),
        *(_library(folder, path) for path in sorted(binaries) if not _is_from_a_wheel(path)),
    ]
    if microsofts:
        parts.append(_item("Microsoft's Visual C++ runtime", ", ".join(sorted(microsofts))))
    (folder / "README.txt").write_text("\n".join(parts), "utf-8")


def _qt(folder: Path, libraries: list[str]) -> Iterator[str]:
    version = distribution("PySide6_Essentials").version
    if not version.startswith(f"{QT_COMPARED}."):
        print(f"Compare {TEXTS / 'Qt-third-party.txt'} with the list of Qt {version}.")
    for name in ("LGPL-3.0.txt", "GPL-3.0.txt"):
        shutil.copy(TEXTS / name, folder)
    yield _item(
        f"Qt, PySide6 and Shiboken6 {version}",
        "Copyright The Qt Company Ltd. and other contributors.",
        "Used under the GNU Lesser General Public License, version 3 (LGPL-3.0.txt, which builds "
        "on GPL-3.0.txt). They are separate shared libraries, with unchanged code, and you may "
        "replace them with your own build.",
        "Source: https://download.qt.io/official_releases/qt/ and "
        "https://download.qt.io/official_releases/QtForPython/",
        f"Files: {', '.join(libraries)}",
    )
    _, *every_notice = (TEXTS / "Qt-third-party.txt").read_text("utf-8").split(RULE)
    notices = [notice for notice in every_notice if _applies(notice, libraries)]
    (folder / "Qt-third-party.txt").write_text("".join(RULE + it for it in notices), "utf-8")
    yield _item(
        "The code by others inside Qt",
        "; ".join(notice.splitlines()[0] for notice in notices),
        f"Qt-third-party.txt, which was last compared with the list of Qt {QT_COMPARED}.",
        "Portions of this software are copyright The FreeType Project (www.freetype.org).",
    )
    if any(name.startswith("libicu") for name in libraries):
        shutil.copy(TEXTS / "ICU.txt", folder)
        yield _item("ICU, with its dictionaries", "ICU.txt")


def _applies(notice: str, libraries: list[str]) -> bool:
    condition = re.search(r"^Only with: (.+)", notice, re.MULTILINE)
    return not condition or any(word in it for word in condition[1].split() for it in libraries)


def _python(folder: Path) -> str:
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    licence, *_ = (path for home in homes for path in home.glob("LICENSE*.txt"))
    shutil.copy(licence, folder / "Python.txt")
    return _item(f"Python {platform.python_version()}", "Python.txt")


def _packages(bundled: Iterable[str]) -> list[str]:
    """Those that a bundled module or file comes from, and PyInstaller for its launcher."""
    owners = packages_distributions()
    top_names = {re.split(r"[./\\]", name)[0] for name in bundled}
    found = {package for name in top_names for package in owners.get(name, ())}
    return sorted((found | {"pyinstaller"}) - QT_PACKAGES - {GAME}, key=str.lower)


def _package(folder: Path, name: str) -> str:
    package = distribution(name)
    texts = [
        file.read_text("utf-8")
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and re.match("LICEN[CS]E|COPYING|NOTICE", file.name)
    ]
    texts += [
        path.read_text("utf-8") for path in TEXTS.glob(f"{name}.txt")
    ]  # if its wheel has none
    if not texts:
        sys.exit(f"{name} is in the bundle, but its licence cannot be found.")
    (folder / f"{name}.txt").write_text("\n".join(texts), "utf-8")
    return _item(f"{name} {package.version}", f"{name}.txt")


def _library(folder: Path, path: Path) -> str:
    """One that PyInstaller copied from the machine that builds."""
    package = _debian_package_of(path)
    if package and (licence := Path("/usr/share/doc", package, "copyright")).exists():
        (folder / "system").mkdir(exist_ok=True)
        shutil.copy(licence, folder / "system" / f"{package}.txt")
        return _item(path.name, f"system/{package}.txt")
    if path.is_relative_to(sys.base_prefix) and sys.base_prefix != "/usr":
        return _item(path.name, "It came with Python.")
    print(f"Add the licence of {path} before you share this.")
    return _item(path.name, "From the system that the game was built on.")


def _debian_package_of(path: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    pattern = f"*{str(path).removeprefix('/usr')}"  # /lib and /usr/lib are one folder
    found = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True)
    owner = re.search(r"^([^\s:]+):", found.stdout, re.MULTILINE)  # and no "diversion by" line
    return owner[1] if owner else ""


def _is_from_a_wheel(path: Path) -> bool:
    return "site-packages" in path.parts


def _item(title: str, *paragraphs: str) -> str:
    options = {"initial_indent": "    ", "subsequent_indent": "    ", "break_on_hyphens": False}
    return "\n".join([title, *(fill(text, 80, **options) for text in paragraphs), ""])
