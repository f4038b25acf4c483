"""A window of another process, seen and worked through X11."""

import sys

from PySide6.QtGui import QImage

from tests.support.processes import require, run

GRAB = """
import sys
from PySide6.QtGui import QGuiApplication
QGuiApplication([]).primaryScreen().grabWindow(int(sys.argv[1])).save(sys.argv[2])
"""


class RemoteWindow:
    def __init__(self, desktop, title="Tic-Tac-Toe"):
        self.desktop = desktop
        search = [require("xdotool"), "search", "--sync", "--onlyvisible", "--name", f"^{title}$"]
        # A search fails if another window closes while it is looking.
        self.id = next(filter(None, (run(*search, env=desktop).stdout.strip() for _ in range(5))))
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *arguments):
        done = run(require("xdotool"), *map(str, arguments), env=self.desktop)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def click(self, point):
        self.xdotool("mousemove", "--window", self.id, point.x(), point.y(), "click", 1)

    def press(self, *keys):
        self.xdotool("key", *keys)

    def picture(self):
        path = f"{self.desktop['HOME']}/screen.png"
        run(sys.executable, "-c", GRAB, self.id, path, env=self.desktop, check=True)
        return QImage(path)
