"""For tests that run the game as a real process."""

import os
import select
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
GAME = [sys.executable, "-m", "tictactoe_qt"]
PATIENCE = 60


def require(program):
    path = program if program.startswith("/") and Path(program).exists() else shutil.which(program)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return path


def run(*command, **options):
    options = {"cwd": ROOT, "timeout": PATIENCE} | options
    return subprocess.run(command, capture_output=True, text=True, **options)


@contextmanager
def running(*command, **options):
    """A process that is gone, along with all that it started, when the block ends."""
    options = {"cwd": ROOT, "text": True, "start_new_session": True} | options
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


def read_line(stream):
    """Unbuffered, so that a silent process is a failure and not a hang."""
    line = b""
    while not line.endswith(b"\n"):
        assert select.select([stream], [], [], PATIENCE)[0], "the process said nothing"
        byte = os.read(stream.fileno(), 1)
        assert byte, "the process ended"
        line += byte
    return line.decode().strip()


def without_display():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    return {name: value for name, value in os.environ.items() if name not in hidden}
