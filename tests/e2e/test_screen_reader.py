import json
import os
import subprocess

import pytest

from tests.e2e.screen import RemoteWindow
from tests.support.processes import PATIENCE, ROOT, read_line, require, running

pytestmark = pytest.mark.e2e

SYSTEM_PYTHON = "/usr/bin/python3"


def test_the_packaged_game_can_be_followed_over_at_spi(bundle, desktop, tmp_path):
    require("/usr/lib/python3/dist-packages/pyatspi")
    desktop |= {
        "PATH": os.defpath,
        "XDG_RUNTIME_DIR": str(tmp_path),
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
    }
    listener = [require("dbus-run-session"), SYSTEM_PYTHON, ROOT / "tests/e2e/listener.py"]
    with running(*listener, bundle, "--delay", "0", env=desktop, stdout=subprocess.PIPE) as session:

        def hear(kind, wanted):
            while True:  # read_line() fails once nothing more comes
                line = read_line(session.stdout)
                fact = json.loads(line) if line.startswith("{") else {}
                if fact.get(kind) == wanted:
                    return fact

        window = RemoteWindow(desktop)
        hear("focus", "b2, empty")
        window.press("Up", "Left")
        hear("focus", "a1, empty")
        window.press("Return")
        controls = hear("said", "O plays b2. Your turn")["controls"]
        assert controls["cell_a1"] == ["button", "a1, X"]
        assert controls["cell_b2"] == ["button", "b2, O, last move"]
        assert controls["status"] == ["label", "Your turn (X)"]
        assert controls["new_game"] == ["button", "New Game"]
        assert controls["play_as_o"] == ["check box", "Play as O"]
        assert controls["difficulty"] == ["combo box", "Difficulty", "Hard"]
        for key, sentence in [
            ("5", "b2 is already taken"),
            ("2", "O plays c1. Your turn"),
            ("h", "a3 blocks O's diagonal"),
            ("b", "Row 1: X, X, O. Row 2: empty, O, empty. Row 3: empty, empty, empty. Your turn"),
            ("9", "O plays a3. AI wins!"),
        ]:
            window.press(key)
            hear("said", sentence)
        window.press("ctrl+q")
        assert session.wait(PATIENCE) == 0
