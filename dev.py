"""python3 dev.py play|test|build|installer|bench|pictures|translations [arguments]

Sets up what the task needs, and runs it.
"""

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
VERSION = f"python3.{sys.version_info.minor}"

# What Linux must provide (a library, a program or a path), and the Debian package that has it.
TO_PLAY = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "/usr/share/fonts": "fonts-dejavu-core",
}
TO_BUILD = TO_PLAY | {"objdump": "binutils", "chrpath": "chrpath"}
if shutil.which("dpkg"):  # where a .deb is made too
    TO_BUILD["dpkg-shlibdeps"] = "dpkg-dev"
if sys.base_prefix == "/usr":  # Debian's own Python comes without the library that a bundle needs
    TO_BUILD[f"lib{VERSION}.so.1.0"] = f"lib{VERSION}"
TO_LISTEN = {"pulseaudio": "pulseaudio", "parec": "pulseaudio-utils"}
TO_DRIVE = TO_BUILD | TO_LISTEN | {"Xvfb": "xvfb", "xdotool": "xdotool"}
TO_BENCH = TO_DRIVE | {"/usr/games/bovo": "bovo", "dbus-daemon": "dbus"}
TO_TEST = TO_DRIVE | {
    "appstreamcli": "appstream",
    "desktop-file-validate": "desktop-file-utils",
    "lintian": "lintian",
    "makensis": "nsis",
    "/usr/share/fonts/truetype/wqy": "fonts-wqy-microhei",
    "cc": "gcc",
    "/usr/include/stdio.h": "libc6-dev",
    "chromium": "chromium",
    "pdftotext": "poppler-utils",
    "weston": "weston",
    "setxkbmap": "x11-xkb-utils",
    "/usr/share/i18n/locales/de_DE": "locales",
    "dbus-run-session": "dbus",
    "/usr/share/dbus-1/services/org.a11y.Bus.service": "at-spi2-core",
    "/usr/lib/python3/dist-packages/pyatspi": "python3-pyatspi",
}
# Debian's pulseaudio would take the place of one of these, and with it may go the whole desktop.
OTHER_SOUND_SERVERS = ("pipewire", "pipewire-pulse", "jackd")

TYPE_CHECKS = [f"mypy --platform {platform}" for platform in ("linux", "win32", "darwin")]
CHECKS = ["ruff check", "ruff format --check", *TYPE_CHECKS, "pytest -n auto --maxprocesses 8"]
# For each task: its system needs, its extra in pyproject.toml, and the modules that it runs.
TASKS = {
    "play": (TO_PLAY, "", ["tictactoe_qt"]),
    "build": (TO_BUILD, "[build]", ["PyInstaller --noconfirm build.spec", "tools.package"]),
    "installer": ({"makensis": "nsis"}, "[build]", ["tools.installer"]),
    "bench": (TO_BENCH, "[bench]", ["benchmarks"]),
    "pictures": (TO_PLAY, "[build]", ["tools.icon", "tools.pictures"]),
    "translations": (TO_PLAY, "", ["tools.translations"]),
    "test": (TO_TEST, "[test]", CHECKS),
}


def run(*command: str, folder: Path = ROOT) -> None:
    if status := subprocess.call(command, cwd=folder):
        sys.exit(status)


def is_present(need: str) -> bool:
    if ".so." not in need:
        return Path(need).exists() if need.startswith("/") else bool(shutil.which(need))
    try:
        ctypes.CDLL(need)
    except OSError:
        return False
    return True


def missing_packages(needs: dict[str, str]) -> dict[str, str]:
    missing = {need: package for need, package in needs.items() if not is_present(need)}
    if "pulseaudio" in missing and (server := next(filter(is_present, OTHER_SOUND_SERVERS), "")):
        print(f"Keeping {server} in place of PulseAudio, so each test that listens is skipped.")
        missing = {need: package for need, package in missing.items() if need not in TO_LISTEN}
    if not importlib.util.find_spec("ensurepip"):
        missing["Python's venv module"] = f"{VERSION}-venv"
    return missing


def install_system_packages(needs: dict[str, str]) -> None:
    if not (missing := missing_packages(needs)):
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install these with your package manager, then retry: {', '.join(missing)}")
    print("Missing system packages:", *missing.values(), flush=True)
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    if sys.platform != "win32" and os.geteuid() != 0:
        print("Install them with sudo? [y/N] ", end="", flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            sys.exit("Nothing was installed.")
        apt.insert(0, "sudo")
    subprocess.call([*apt, "update"])  # one unreachable source need not stop the install
    run(*apt, "install", "--yes", "--no-remove", "--no-install-recommends", *missing.values())


def install_python_packages(extra: str) -> None:
    stamp = VENV / f"installed{extra}"
    wanted = (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    if not Path(PYTHON).exists() or not any(VENV.glob("installed*")):
        run(sys.executable, "-m", "venv", "--clear", str(VENV))
    if not stamp.exists() or stamp.read_bytes() != wanted:
        run(PYTHON, "-m", "pip", "install", "--editable", f".{extra}")
        stamp.write_bytes(wanted)


def main(task: str = "", *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("The game needs Python 3.11 or newer.")
    if task not in TASKS:
        sys.exit(__doc__)
    needs, extra, (*first_steps, last_step) = TASKS[task]
    if sys.platform == "linux":
        install_system_packages(needs)
    install_python_packages(extra)
    for step in first_steps:
        run(PYTHON, "-m", *step.split())
    # The game's arguments are paths from where the user stands.
    run(PYTHON, "-m", *last_step.split(), *arguments, folder=Path.cwd() if task == "play" else ROOT)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
