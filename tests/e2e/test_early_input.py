import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint

from tests.e2e.screen import RemoteWindow
from tests.support.processes import read_line, running

pytestmark = pytest.mark.e2e

# Shows the window, and then holds the launch until it gets a line.
HELD_GAME = """
import sys
from tictactoe_qt.__main__ import main
from tictactoe_qt.ui.main_window import MainWindow

show = MainWindow.show_at_saved_size
def show_and_wait(window):
    show(window)
    window.model.changed.connect(lambda: print(*window.model.match.game.moves, flush=True))
    window.screen().grabWindow(window.winId())  # a round trip, so that the window is mapped
    input()
MainWindow.show_at_saved_size = show_and_wait
sys.exit(main())
"""


def test_clicks_and_keys_from_before_the_first_frame_are_all_played(desktop, play):
    corner = play["cell_a1"].mapTo(play.window, QPoint(40, 40))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with running(sys.executable, "-c", HELD_GAME, "--two-players", env=desktop, **pipes) as game:
        window = RemoteWindow(desktop)
        window.click(corner)
        window.press("5", "9", "ctrl+z")  # the last is the key of a menu that is not yet there
        print(file=game.stdin, flush=True)
        assert [read_line(game.stdout) for _ in range(4)] == ["a1", "a1 b2", "a1 b2 c3", "a1 b2"]
