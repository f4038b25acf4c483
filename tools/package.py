"""Turns the bundle in dist/ into this system's packages: python3 dev.py build"""

import shutil
import sys
import sysconfig

from tools.archive import ROOT, make_archive
from tools.debian import make_deb


def python_is_optimised() -> bool:
    """Windows does not say, but python.org's builds for it are."""
    options = sysconfig.get_config_var("CONFIG_ARGS")
    return sys.platform == "win32" or "--enable-optimizations" in options


def main() -> None:
    print(make_archive(ROOT / "dist"))
    if shutil.which("dpkg-shlibdeps"):
        print(make_deb(ROOT / "dist"))
    if not python_is_optimised():
        print(
            "This Python was built without --enable-optimizations, so the game will open about a "
            "tenth later.\nFor a release, delete .venv and run dev.py with one that has them."
        )


if __name__ == "__main__":
    main()
