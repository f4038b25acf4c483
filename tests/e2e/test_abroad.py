"""Other keyboard layouts and other locales, on a real X server."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.e2e.screen import RemoteWindow
from tests.support.processes import PATIENCE, ROOT, read_line, require, run, running

pytestmark = pytest.mark.e2e

# X11's codes for the places of these keys on a US keyboard.
ONE, TWO, NINE, G, H, N, Z = "10", "11", "18", "42", "43", "57", "52"
KEYPAD_2, KEYPAD_5, KEYPAD_9, DOWN, ENTER = "88", "84", "81", "116", "36"


@contextmanager
def started(desktop, *arguments, **options):
    command = [sys.executable, "-m", "tests.e2e.reporter", "--two-players", *arguments]
    environment = desktop | {"PYTHONPATH": str(ROOT)}
    with running(*command, env=environment, stdout=subprocess.PIPE, **options) as game:
        yield game


@pytest.mark.parametrize("layout", ["us", "fr", "cz", "ru", "gr"])
def test_keys_work_by_their_place(desktop, layout):
    run(require("setxkbmap"), layout, env=desktop, check=True)
    undo = {"fr": "25", "cz": "29"}.get(layout, Z)  # a Latin layout has its own Z
    with started(desktop) as game:
        window = RemoteWindow(desktop)
        assert read_line(game.stdout) == "classic"
        for keys, state in [
            (ONE, "classic a1"),
            (f"{DOWN} {ENTER}", "classic a1 a2"),
            (f"shift+{NINE}", "classic a1 a2 c3"),
            (KEYPAD_2, "classic a1 a2 c3 b3"),  # Num Lock is off
            (KEYPAD_9, "classic a1 a2 c3 b3 c1"),
            (f"ctrl+{undo}", "classic a1 a2 c3 b3"),
            (f"ctrl+shift+{undo}", "classic a1 a2 c3 b3 c1"),
            (f"ctrl+{N}", "classic"),
            (KEYPAD_5, "classic b2"),
            (f"alt+{TWO}", "ultimate"),
            (f"alt+{ONE}", "classic"),
            (H, "Analysed"),
            ("shift", "Hinted"),
            (f"alt+{G}", "&Game"),
        ]:
            window.press(*keys.split())
            assert read_line(game.stdout) == state, keys


@pytest.fixture(scope="module")
def latin_1(tmp_path_factory):
    folder, name = tmp_path_factory.mktemp("locale"), "de_DE.ISO-8859-1"
    require("/usr/share/i18n/locales/de_DE")
    run(require("localedef"), "-f", "ISO-8859-1", "-i", "de_DE", folder / name, check=True)
    return {"LOCPATH": str(folder), "LANG": name}


def spelt(encoding, folder, name):
    return folder / os.fsdecode(name.encode(encoding))


def files_in(folder):
    found = (
        path for path in folder.rglob("*") if path.suffix in (".ini", ".sqlite", ".ttt", ".html")
    )
    return {path.relative_to(folder) for path in found}


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
@pytest.mark.parametrize("locale", ["utf-8", "latin-1"])
def test_every_path_works_with_an_accent(desktop, latin_1, tmp_path, qtbot, locale, encoding):
    home = spelt(encoding, tmp_path, "zoë")
    home.mkdir()
    spelt(encoding, home, "né.ttt").write_text("a1")
    (home / "old.ttt").write_text("c3")
    desktop |= {"HOME": str(home), "LANGUAGE": "en", **(latin_1 if locale == "latin-1" else {})}

    def choose(key, title, name):
        RemoteWindow(desktop).press(key)
        dialog = RemoteWindow(desktop, title)
        dialog.press("ctrl+a")
        dialog.xdotool("type", name)
        dialog.press("Return")

    with started(desktop, spelt(encoding, home, "né.ttt"), cwd=home) as game:
        assert read_line(game.stdout) == "classic a1"
        choose("ctrl+o", "Open Game", "old.ttt")
        assert read_line(game.stdout) == "classic c3"
        choose("ctrl+s", "Save Game As", "new")
        qtbot.waitUntil((home / "new.ttt").exists, timeout=PATIENCE * 1000)
        choose("ctrl+e", "Export the Classic Game as a Web Page", "page")
        qtbot.waitUntil((home / "page.html").exists, timeout=PATIENCE * 1000)
    kept = {".config/tictactoe-qt/settings.ini", ".local/share/tictactoe-qt/games.sqlite"}
    assert files_in(home) >= set(map(Path, kept))
    assert list(tmp_path.iterdir()) == [home]


TYPIST = """
import sys
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit
from tictactoe_qt.ui.app import open_window
from tictactoe_qt.ui.commands.files import Files
from tictactoe_qt.ui.model import Model

application = QApplication([])
window = open_window(["--two-players", "--data-dir", sys.argv[1]])
files = window.findChild(Files)
for ask, name in ((files.ask_to_open, "old"), (files.ask_to_save, "new")):
    ask()
    line = application.activeModalWidget().findChild(QLineEdit)
    line.setText(f"{sys.argv[2]}/zo\\xeb/{name}.ttt")
    QTest.keyClick(line, Qt.Key.Key_Return)
print(*window.findChild(Model).table.match.game.moves)
window.close()
"""


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_a_typed_path_and_a_data_folder_work_under_latin_1(latin_1, tmp_path, encoding):
    folder = spelt(encoding, tmp_path, "zoë")
    folder.mkdir()
    (folder / "old.ttt").write_text("c3")
    environment = latin_1 | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(folder)}
    assert run(sys.executable, "-c", TYPIST, folder, tmp_path, env=environment).stdout == "c3\n"
    assert files_in(tmp_path) == {
        Path(folder.name, name) for name in ("old.ttt", "new.ttt", "settings.ini", "games.sqlite")
    }


def test_settings_that_1_0_0_left_in_a_misspelt_folder_move_home(desktop, latin_1, tmp_path):
    misspelt, folder = spelt("utf-8", tmp_path, "zoë"), spelt("latin-1", tmp_path, "zoë")
    misspelt.mkdir()
    (misspelt / "settings.ini").write_text("[General]\nformat=1\nvariant=misere\n")
    with started(desktop | latin_1, "--data-dir", folder) as game:
        assert read_line(game.stdout) == "misere"
    assert files_in(misspelt) == set()
