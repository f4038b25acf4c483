# The one-folder bundle: pyinstaller build.spec. One file would unpack itself on every launch.
# The benchmark packages its baseline the same way: pyinstaller build.spec -- SCRIPT

import re
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
from tictactoe_qt import __version__

NAME, TITLE, ICON = "tictactoe-qt", "Tic-Tac-Toe", "resources/icon.png"
LINUX = sys.platform == "linux"

UNUSED_MODULES = [
    "PySide6.QtNetwork",
    "PySide6.QtDBus",
    "_hashlib",
    "bz2",
    "decimal",
    "lzma",
    "numpy",  # miniaudio takes it if it is there
    "ssl",
]
# X11, Wayland, input methods and the desktop's file dialog. Accessibility is inside Qt itself.
LINUX_PLUGINS = (
    "libqxcb.so",
    "libqwayland.so",
    "libxdg-shell.so",
    "libadwaita.so",
    "libbradient.so",
    "libqoffscreen.so",
    "libcomposeplatforminputcontextplugin.so",
    "libibusplatforminputcontextplugin.so",
    "libqxdgdesktopportal.so",
)
# Every desktop has these, and an older copy of ours could clash with its drivers and fonts.
LINUX_DESKTOP_LIBRARIES = (
    *("libX11", "libdbus-1.", "libfontconfig.", "libfreetype.", "libgcc_s."),
    *("libglib-2.0.", "libgthread-2.0.", "libmvec.", "libstdc++.", "libz.", "libzstd."),
)


def prune_for_linux(analysis):
    """Keep the chosen plug-ins, Python with its modules, and only the libraries that they need."""
    sources = {Path(name).name: source for name, source, _ in analysis.binaries}
    kept = [
        Path(name).name
        for name, _, kind in analysis.binaries
        if kind == "EXTENSION" or Path(name).name.startswith(("libpython", *LINUX_PLUGINS))
    ]
    for name in kept:  # which grows on the way
        headers = subprocess.check_output(["objdump", "-p", sources[name]], text=True)
        for library in re.findall(r"NEEDED +(\S+)", headers):
            bundled = library in sources and not library.startswith(LINUX_DESKTOP_LIBRARIES)
            if bundled and library not in kept:
                kept.append(library)
    analysis.binaries = [entry for entry in analysis.binaries if Path(entry[0]).name in kept]
    analysis.datas = [
        entry for entry in analysis.datas if entry[2] != "SYMLINK" or Path(entry[0]).name in kept
    ]


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = {"ProductName": TITLE, "FileDescription": TITLE, "ProductVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarStruct("Translation", [0x0409, 1200])  # US English in Unicode, as above
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


analysis = Analysis(
    sys.argv[1:] or ["tictactoe_qt/__main__.py"],
    pathex=[SPECPATH],
    datas=[("resources", "tictactoe_qt/resources")],
    hiddenimports=["_cffi_backend"],  # miniaudio imports it from C
    excludes=UNUSED_MODULES,
    noarchive=LINUX,  # plain .pyc files import faster than PyInstaller's compressed archive
)
analysis.datas = [entry for entry in analysis.datas if not entry[0].endswith(".qm")]
if LINUX:
    prune_for_linux(analysis)

executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=NAME,
    console=False,
    icon=None if LINUX else ICON,  # Pillow converts it
    version=windows_version() if sys.platform == "win32" else None,
)
folder = COLLECT(executable, analysis.binaries, analysis.datas, name=NAME, strip=LINUX)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=ICON,
        version=__version__,
        bundle_identifier=f"games.{NAME}",
        info_plist={"CFBundleVersion": __version__, "NSHighResolutionCapable": True},
    )
