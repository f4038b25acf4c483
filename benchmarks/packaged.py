"""The bundle, seen from outside: its size, launch, memory, sound and idle cost."""

import mmap
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from time import perf_counter, sleep
from typing import NamedTuple

from benchmarks.harness import MIB, SCREEN, Row, at_most, resident_bytes
from tools.archive import make_archive
from tools.ear import listening

ROUNDS = 31
RELEASE = "f92797f"  # 2.0.0
CLICK = 240, 356  # the middle of the window, which is in a cell
X_COLOUR = bytes.fromhex("ccff00")  # of its tube, as the frame buffer spells it


class Launch(NamedTuple):
    seconds: float
    resident: int


class Screen:
    """The X server's frame buffer, which ends with its rows of four bytes a pixel."""

    def __init__(self, folder: Path) -> None:
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._bytes = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def is_painted(self) -> bool:
        return any(self._rows(300, 301)[::4])

    def shows(self, colour: bytes, near: int) -> bool:
        return colour in self._rows(near - 50, near + 50)

    def _rows(self, top: int, bottom: int) -> bytes:
        width, height = SCREEN
        return self._bytes[width * 4 * (top - height) : width * 4 * (bottom - height)]


def measure(folder: Path) -> list[Row]:
    game, bare = _build(folder / "game"), _build(folder / "bare", "benchmarks/bare.py")
    archive = make_archive(game.parent.parent)
    on_disk = sum(path.lstat().st_blocks * 512 for path in game.parent.rglob("*"))
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ".", folder / "old"], check=True)
    subprocess.run(["git", "checkout", "--quiet", RELEASE], cwd=folder / "old", check=True)
    release = _build(folder / "release", source=folder / "old")
    can_listen = all(map(shutil.which, ("pulseaudio", "pactl", "parec")))
    return [
        *_launch(game, release, bare, folder),
        *(_sound(game, folder) if can_listen else [Row("Key to sound", "needs PulseAudio")]),
        *_idle(game, folder, can_listen),
        at_most("Bundle on disk", 115, "MiB", on_disk / MIB),
        at_most("Bundle as .tar.xz", 29, "MiB", archive.stat().st_size / MIB),
    ]


def _launch(game: Path, release: Path, bare: Path, folder: Path) -> list[Row]:
    """As from the second time on, when there are a games.sqlite and a settings.ini to read."""
    homes = {program: _used_home(program, folder) for program in (game, release)}
    ours, theirs, bare_sizes = [], [], []
    for _ in range(ROUNDS):
        ours.append(_first_click(game, folder, homes[game]))
        theirs.append(_first_click(release, folder, homes[release]))
        with _launched(bare, folder) as pid:
            sleep(1)
            bare_sizes.append(resident_bytes(pid))
    ratio = median(new.seconds / old.seconds for new, old in zip(ours, theirs, strict=True))
    times = [f"{median(it.seconds for it in runs) * 1000:.0f}" for runs in (ours, theirs)]
    size, bare_size = median(it.resident for it in ours) / MIB, median(bare_sizes) / MIB
    sizes = f"{size:.0f} / {bare_size:.0f} MiB"
    return [
        at_most("Launch, against release 2.0.0", 1.2, "x", ratio, f"{' / '.join(times)} ms"),
        at_most("Memory, against a bare window", 1.5, "x", size / bare_size, sizes),
    ]


def _used_home(program: Path, folder: Path) -> Path:
    """What is left by a launch in which nobody has moved."""
    home = Path(mkdtemp(dir=folder))
    with _launched(program, folder, home=home):
        sleep(1)
    if not any(home.rglob("settings.ini")):
        raise RuntimeError("the game has saved no settings")
    return home


def _first_click(program: Path, folder: Path, used_home: Path) -> Launch:
    """Click as soon as the window shows, and wait for the mark."""
    home = shutil.copytree(used_home, mkdtemp(dir=folder), dirs_exist_ok=True)
    screen, (x, y) = Screen(folder), CLICK
    subprocess.run(["xdotool", "mousemove", str(x), str(y)], check=True)
    with subprocess.Popen(["xdotool", "-"], stdin=subprocess.PIPE, text=True) as mouse:
        sleep(0.1)  # so that its own start is not counted
        started = perf_counter()
        with _launched(program, folder, home=Path(home)) as pid:
            if screen.shows(X_COLOUR, near=y):
                raise RuntimeError("the board is not empty")
            print("click 1", file=mouse.stdin, flush=True)
            _poll(lambda: screen.shows(X_COLOUR, near=y))
            seconds = perf_counter() - started
            sleep(1)  # for the AI's reply
            return Launch(seconds, resident_bytes(pid))


def _build(folder: Path, *script: str, source: Path = Path()) -> Path:
    places = ["--distpath", str(folder / "dist"), "--workpath", str(folder / "build")]
    command = [sys.executable, "-m", "PyInstaller", *places, "build.spec"]
    subprocess.run([*command, "--", *script], cwd=source, check=True, capture_output=True)
    return folder / "dist/tictactoe-qt/tictactoe-qt"


@contextmanager
def _launched(
    program: Path, folder: Path, *arguments: str, home: Path | None = None
) -> Iterator[int]:
    """The process id, as soon as the X server's black screen shows a window."""
    environment = {"DISPLAY": os.environ["DISPLAY"], "HOME": str(home or folder), "LANG": "C.UTF-8"}
    environment["XDG_RUNTIME_DIR"] = str(folder)  # where listening() puts its PulseAudio
    environment["DBUS_SESSION_BUS_ADDRESS"] = os.environ["DBUS_SESSION_BUS_ADDRESS"]
    screen = Screen(folder)
    with subprocess.Popen(
        [program, *arguments], env=environment, stderr=subprocess.DEVNULL
    ) as child:
        try:
            _poll(screen.is_painted)
            yield child.pid
        finally:
            child.terminate()
    _poll(lambda: not screen.is_painted())


def _poll(condition: Callable[[], bool]) -> None:
    deadline = perf_counter() + 30
    while not condition():
        if perf_counter() > deadline:
            raise TimeoutError
        sleep(0.001)


def _sound(game: Path, folder: Path) -> list[Row]:
    """Each figure includes starting xdotool."""

    def ms_until_heard(key: str) -> float:
        return 1000 * ear.wait_for_sound(lambda: subprocess.run(["xdotool", "key", key]))

    rounds = []
    subprocess.run(["xdotool", "mousemove", "20", "400"], check=True)
    with listening(folder) as ear:
        for number in range(9):
            with _launched(game, folder, "--two-players", "--data-dir", str(folder / str(number))):
                ear.wait_for_silence(0.5)  # sooner than a person can move
                first = ms_until_heard("1")
                ear.wait_for_silence()
                second = ms_until_heard("2")
                ear.wait_for_silence(2)
                rounds.append((first, second, ms_until_heard("3")))
    names = "the first move", "the next move", "a move after a pause"
    return [
        at_most(f"Key to sound, {name}", 100, "ms", max(times), f"median {median(times):.0f}")
        for name, times in zip(names, zip(*rounds, strict=True), strict=True)
    ]


def _idle(game: Path, folder: Path, can_listen: bool) -> list[Row]:
    """A running timer would wake one of the threads, and the kernel counts every wake-up."""

    def wake_ups(pid: int) -> int:
        status = "".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/status"))
        return sum(map(int, re.findall(r"ctxt_switches:\s+(\d+)", status)))

    def during_ten_seconds(pid: int, settle: float) -> int:
        sleep(settle)
        before = wake_ups(pid)
        sleep(10)
        return wake_ups(pid) - before

    sound_server = listening(folder) if can_listen else nullcontext()
    with sound_server, _launched(game, folder, "--two-players") as pid:
        at_launch = during_ten_seconds(pid, settle=2)
        before_win = wake_ups(pid)
        subprocess.run(["xdotool", "mousemove", "20", "400", "key", *"14253"], check=True)
        after_win = during_ten_seconds(pid, settle=3)
        if wake_ups(pid) - before_win < 50:
            raise RuntimeError("the win was never celebrated")
    return [
        at_most("Idle after launch, in 10 s", 0, "wake-ups", at_launch),
        at_most("Idle after a win, in 10 s", 0, "wake-ups", after_win),
    ]
