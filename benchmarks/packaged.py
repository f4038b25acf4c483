"""The bundle, seen from outside: its size, launch, memory, sound and idle cost."""

import mmap
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from benchmarks.harness import MIB, SCREEN, Row, at_most, resident_bytes
from tools.archive import make_archive
from tools.ear import listening

ROUNDS = 31
FIRST_RELEASE = "4cc0798"
BOVO = "/usr/games/bovo"


def measure(folder: Path) -> list[Row]:
    game, bare = _build(folder / "game"), _build(folder / "bare", "benchmarks/bare.py")
    archive = make_archive(game.parent.parent)
    on_disk = sum(path.lstat().st_blocks * 512 for path in game.parent.rglob("*"))
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ".", folder / "old"], check=True)
    subprocess.run(["git", "checkout", "--quiet", FIRST_RELEASE], cwd=folder / "old", check=True)
    first = _build(folder / "first", source=folder / "old")
    programs = {"game": game, "first": first, "bare": bare, "bovo": Path(BOVO)}
    seconds: dict[str, list[float]] = {name: [] for name in programs}
    memory: dict[str, list[int]] = {name: [] for name in programs}
    for _ in range(ROUNDS):
        for name, program in programs.items():
            with _launched(program, folder, home=name) as (pid, took):
                sleep(0.8)  # for all that follows the first frame
                seconds[name].append(took)
                memory[name].append(resident_bytes(pid))

    def launch_ratio(baseline: str) -> tuple[float, str]:
        pairs = zip(seconds["game"], seconds[baseline], strict=True)
        times = [f"{median(seconds[name]) * 1000:.0f} ms" for name in ("game", baseline)]
        return median(ours / theirs for ours, theirs in pairs), " / ".join(times)

    ours, theirs = median(memory["game"]) / MIB, median(memory["bare"]) / MIB
    return [
        at_most("Launch, against release 1.0.0", 1, "x", *launch_ratio("first")),
        Row(
            "Launch, against a bare window",
            "{:.2f} x ({})".format(*launch_ratio("bare")),
            "goal: 1.3 x",
        ),
        Row("Launch, against Bovo", "{:.2f} x ({})".format(*launch_ratio("bovo")), "goal: 1 x"),
        at_most(
            "Memory, against a bare window",
            1.3,
            "x",
            ours / theirs,
            f"{ours:.0f} / {theirs:.0f} MiB",
        ),
        *_sound(game, folder),
        *_idle(game, folder),
        at_most("Bundle on disk", 110, "MiB", on_disk / MIB),
        at_most("Bundle as .tar.xz", 27, "MiB", archive.stat().st_size / MIB),
    ]


def _build(folder: Path, *script: str, source: Path = Path()) -> Path:
    places = ["--distpath", str(folder / "dist"), "--workpath", str(folder / "build")]
    command = [sys.executable, "-m", "PyInstaller", *places, "build.spec"]
    subprocess.run([*command, "--", *script], cwd=source, check=True, capture_output=True)
    return folder / "dist/tictactoe-qt/tictactoe-qt"


@contextmanager
def _launched(
    program: Path, folder: Path, *arguments: str, home: str = ""
) -> Iterator[tuple[int, float]]:
    """The process id, and the seconds until the X server's black screen showed a window."""
    environment = {"DISPLAY": os.environ["DISPLAY"], "HOME": str(folder / home), "LANG": "C.UTF-8"}
    environment["XDG_RUNTIME_DIR"] = str(folder)  # where listening() puts its PulseAudio
    environment["DBUS_SESSION_BUS_ADDRESS"] = os.environ["DBUS_SESSION_BUS_ADDRESS"]
    with (folder / "Xvfb_screen0").open("rb") as file:
        screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    width, height = SCREEN
    row = len(screen) - width * 4 * (height - 300)  # 300 pixels down, through the game's board

    def is_painted() -> bool:
        return any(screen[row : row + width * 4 : 4])

    _poll(lambda: not is_painted())
    started = perf_counter()
    with subprocess.Popen(
        [program, *arguments], env=environment, stderr=subprocess.DEVNULL
    ) as child:
        try:
            _poll(is_painted)
            yield child.pid, perf_counter() - started
        finally:
            child.terminate()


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


def _idle(game: Path, folder: Path) -> list[Row]:
    """A running timer would wake one of the threads, and the kernel counts every wake-up."""

    def wake_ups(pid: int) -> int:
        status = "".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/status"))
        return sum(map(int, re.findall(r"ctxt_switches:\s+(\d+)", status)))

    def during_ten_seconds(pid: int, settle: float) -> int:
        sleep(settle)
        before = wake_ups(pid)
        sleep(10)
        return wake_ups(pid) - before

    with listening(folder), _launched(game, folder, "--two-players") as (pid, _):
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
