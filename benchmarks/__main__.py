"""Measures the game against its limits: python3 dev.py bench [PART...]

The parts are window, review, endings, storage, records, ai, puzzles and packaged.
"""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from benchmarks import ai, endings, packaged, puzzles, records, review, storage, window
from benchmarks.harness import SCREEN
from tictactoe_qt.ui.app import SWITCH_SECONDS

# The window comes first, so that memory growth starts from a process that has done nothing.
PARTS = {
    "window": window,
    "review": review,
    "endings": endings,
    "storage": storage,
    "records": records,
    "ai": ai,
    "puzzles": puzzles,
    "packaged": packaged,
}


def run_parts(names: list[str], folder: Path) -> bool:
    application = QApplication(["benchmarks", "-platform", "xcb", "-style", "Fusion"])
    sys.setswitchinterval(SWITCH_SECONDS)  # as in the game's own process
    missed = False
    for name in names:
        for what, measured, limit, holds in PARTS[name].measure(folder):
            verdict = {True: "ok", False: "MISSED", None: ""}[holds]
            print(f"{what:58} {measured:32} {limit:20} {verdict}", flush=True)
            missed |= holds is False
    application.shutdown()  # while its display is still there
    return missed


def serve(servers: ExitStack, command: list[str]) -> str:
    """Start a server, and return the address that it prints."""
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    servers.enter_context(server)
    servers.callback(server.terminate)
    assert server.stdout
    return server.stdout.readline().strip()


def main() -> bool:
    names = sys.argv[1:] or list(PARTS)
    if not PARTS.keys() >= set(names):
        sys.exit(__doc__)
    with TemporaryDirectory() as folder, ExitStack() as servers:
        screen = ["-screen", "0", "{}x{}x24".format(*SCREEN), "-fbdir", folder, "-nocursor"]
        xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *screen]
        os.environ["DISPLAY"] = f":{serve(servers, xvfb)}"
        bus = ["dbus-daemon", "--session", "--print-address"]  # as on any desktop
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = serve(servers, bus)
        return run_parts(names, Path(folder))


if __name__ == "__main__":
    sys.exit(main())
