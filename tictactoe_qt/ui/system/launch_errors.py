"""One line on why Qt cannot start, with the cure. It can be imported without Qt."""

import os
import re
from pathlib import Path

from tictactoe_qt.cli.flags import COMMAND

_DEBIAN_PACKAGES_WITH_ODD_NAMES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
}


def of_load_error(error: str) -> str:
    missing = re.search(r"\b(lib[^\s/]+)\.so\.(\d+)(?=: cannot open)", error)
    if not missing:
        return f"{COMMAND}: Qt cannot be loaded ({error}). Install the game again."
    name, version = missing.groups()
    usual_name = f"{name.lower()}{'-' if name[-1].isdigit() else ''}{version}"
    package = _DEBIAN_PACKAGES_WITH_ODD_NAMES.get(missing[0], usual_name)
    return (
        f"{COMMAND}: the system library {missing[0]} is missing. "
        f"Install it (on Debian or Ubuntu: sudo apt install {package})."
    )


def of_platform_failure() -> str:
    """Qt gives the same hint for every cause, so load its plug-in here to learn the real one."""
    from PySide6.QtCore import QLibrary, QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    platform = os.environ.get("QT_QPA_PLATFORM", "").split(";")[0].split(":")[0]
    platform = platform or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    plugin = plugins / "platforms" / f"libq{platform}.so"
    if not plugin.exists():
        return f"{COMMAND}: Qt has no platform plug-in {platform!r}. Unset QT_QPA_PLATFORM."
    variable = "WAYLAND_DISPLAY" if platform == "wayland" else "DISPLAY"
    cure = "Start the game from a desktop, or with ssh -X or xvfb-run."
    if not os.environ.get(variable):
        return f"{COMMAND}: there is no display ({variable} is not set). {cure}"
    library = QLibrary(str(plugin))
    if not library.load():
        return of_load_error(library.errorString())
    return f"{COMMAND}: the display {variable}={os.environ[variable]} cannot be opened. {cure}"
