# The one-folder bundle: pyinstaller build.spec. One file would unpack itself on every launch.
# The benchmark packages its baseline the same way: pyinstaller build.spec -- SCRIPT

import os
import py_compile
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

sys.path.insert(0, SPECPATH)
from tictactoe_qt import __version__
from tools.notices import write_notices

NAME, TITLE, ICON = "tictactoe-qt", "Tic-Tac-Toe", "resources/icon.png"
LINUX, WINDOWS = sys.platform == "linux", sys.platform == "win32"

UNUSED_MODULES = [
    "PySide6.QtNetwork",
    "PySide6.QtDBus",
    "_hashlib",
    "bz2",
    "decimal",
    "lzma",
    "multiprocessing",  # concurrent.futures names it, and PyInstaller's hook imports it at launch
    "numpy",  # miniaudio takes it if it is there
    "readline",  # Python 3.13 takes it along, and it is under the GPL
    "ssl",
]
PLUGINS = (
    # X11, Wayland and input methods. Accessibility is inside Qt itself.
    *("libqxcb.so", "libqwayland.so", "libxdg-shell.so", "libadwaita.so", "libbradient.so"),
    *("libcomposeplatforminputcontextplugin.so", "libibusplatforminputcontextplugin.so"),
    *("libqoffscreen.so", "qwindows.dll", "qoffscreen.dll"),
)
# Every desktop has these, and an older copy of ours could clash with its drivers and fonts.
SYSTEM_LIBRARIES = (
    *("libx11", "libdbus-1.", "libexpat.so", "libfontconfig.", "libfreetype.", "libgcc_s."),
    *("libglib-2.0.", "libgthread-2.0.", "libmvec.", "libstdc++.", "libz.", "libzstd."),
    *("api-ms-win-", "icu", "ucrtbase."),
)
QT_TRANSLATIONS = ("qtbase_de.qm", "qtbase_es.qm", "qtbase_zh_cn.qm")


def name_of(path):
    return Path(path).name.lower()


def headers_of(binary):
    return subprocess.check_output(["objdump", "-p", binary], text=True)


def libraries_needed_by(binary):
    if WINDOWS:
        return [name for name, _ in get_imports(binary)]
    return re.findall(r"NEEDED +(\S+)", headers_of(binary))


def forget_the_builders_folders(bundle):
    """A Python from pyenv would look for libraries in its builder's home, on every computer."""
    for library in Path(bundle).rglob("*.so*"):
        if re.search(r"R(UN)?PATH +/", headers_of(library)):
            subprocess.run(["chrpath", "--delete", library], check=True)


def prune(analysis):
    """Keep the chosen plug-ins, Python with its modules, and only the libraries that they need."""
    sources = {name_of(name): source for name, source, _ in analysis.binaries}
    kept = [
        name_of(name)
        for name, _, kind in analysis.binaries
        if kind == "EXTENSION" or name_of(name).startswith(("libpython", "python3", *PLUGINS))
    ]
    for name in kept:  # which grows on the way
        for library in map(name_of, libraries_needed_by(sources[name])):
            bundled = library in sources and not library.startswith(SYSTEM_LIBRARIES)
            if bundled and library not in kept:
                kept.append(library)
    analysis.binaries = [entry for entry in analysis.binaries if name_of(entry[0]) in kept]
    analysis.datas = [
        entry for entry in analysis.datas if entry[2] != "SYMLINK" or name_of(entry[0]) in kept
    ]


def is_unused_translation(path):
    is_qts = Path(path).parts[0] == "PySide6" and path.endswith(".qm")
    return is_qts and name_of(path) not in QT_TRANSLATIONS


def compiled_shiboken_helpers():
    """Shiboken compiles these at every launch, unless it finds them in its `files.dir`."""
    home = Path(workpath, "shiboken6")
    shutil.copytree(Path(find_spec("shiboken6").origin).parent, home, dirs_exist_ok=True)
    unpack = [sys.executable, "-c", "import shiboken6"]
    subprocess.run(unpack, cwd=workpath, env=os.environ | {"SBK_EMBED": "0"}, check=True)
    for source in home.glob("files.dir/**/*.py"):
        compiled = py_compile.compile(source, f"{source}c", source.name, doraise=True)
        yield str(Path(compiled).relative_to(workpath)), compiled, "DATA"


def licences(analysis):
    """Inside the bundle, because a Mac's app is moved away from whatever came beside it."""
    folder = Path(workpath, "licences")
    write_notices(folder, [*analysis.binaries, *analysis.datas, *analysis.pure])
    return [(str(it.relative_to(workpath)), str(it), "DATA") for it in folder.rglob("*.txt")]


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
    optimize=2,  # without docstrings, it is smaller and opens sooner
    noarchive=LINUX,  # plain .pyc files import faster than PyInstaller's compressed archive
)
analysis.datas = [entry for entry in analysis.datas if not is_unused_translation(entry[0])]
if LINUX or WINDOWS:
    prune(analysis)
    analysis.datas += compiled_shiboken_helpers()
else:  # Qt's readers of pictures are unused, and have licences of their own
    analysis.binaries = [entry for entry in analysis.binaries if "imageformats" not in entry[0]]
analysis.datas += licences(analysis)

executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=NAME,
    console=False,
    icon=None if LINUX else ICON,  # Pillow converts it
    version=windows_version() if WINDOWS else None,
)
folder = COLLECT(executable, analysis.binaries, analysis.datas, name=NAME, strip=LINUX)
if LINUX:
    forget_the_builders_folders(folder.name)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=ICON,
        version=__version__,
        bundle_identifier=f"games.{NAME}",
        info_plist={
            "CFBundleVersion": __version__,
            "CFBundleLocalizations": ["en", "de", "es", "zh-Hans"],
            "LSMinimumSystemVersion": "14.4",
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "CFBundleTypeName": f"{TITLE} game",
                    "LSItemContentTypes": [f"games.{NAME}.record"],
                },
                {
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "CFBundleTypeName": "Gomoku game",
                    "CFBundleTypeExtensions": ["psq", "sgf"],
                },
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"games.{NAME}.record",
                    "UTTypeDescription": f"{TITLE} game",
                    "UTTypeConformsTo": ["public.plain-text"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["ttt"]},
                }
            ],
        },
    )
