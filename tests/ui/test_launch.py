"""The game's own process: what it opens with, and where its words go."""

import sys
from contextlib import nullcontext

import pytest

from tests.support.processes import run
from tictactoe_qt import __main__ as entry
from tictactoe_qt.ui.panels.parts.choices import Choices
from tictactoe_qt.ui.system import console

# Runs `first`, then `early` as the window is shown, and prints `late` once the game is under way.
PROGRAM = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel
from tictactoe_qt.__main__ import main
from tictactoe_qt.ui.controller import Controller
from tictactoe_qt.ui.main_window import MainWindow
from tictactoe_qt.ui.system import application

{first}
def finish(window):
    print({late})
    window.close()
MainWindow.showEvent = lambda window, _: {early}
Controller.start = lambda it: QTimer.singleShot(0, lambda: finish(it.parent()))
sys.exit(main())
"""


def printed(*arguments, first="", early="None", late="''"):
    program = PROGRAM.format(first=first, early=early, late=late)
    done = run(sys.executable, "-c", program, *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_a_record_that_macos_opens_during_the_launch_is_not_lost(data, tmp_path):
    (record := tmp_path / "a game.ttt").write_text("a1 b2")
    event = f"sys.modules['PySide6.QtGui'].QFileOpenEvent({str(record)!r})"
    early = f"QApplication.sendEvent(QApplication.instance(), {event})"
    late = "*window.model.table.match.game.moves"
    as_on_a_mac = "application.Application = application.MacApplication"
    assert printed("--data-dir", data, first=as_on_a_mac, early=early, late=late) == ["a1", "b2"]


def test_the_game_follows_the_language_setting_unless_the_flag_is_given(data):
    data.mkdir()
    (data / "settings.ini").write_text("[General]\nformat=1\nlanguage=es\n")
    late = "window.findChild(QLabel, 'status').text()"
    assert printed("--data-dir", data, late=late) == ["Tu", "turno", "(X)"]
    assert printed("--data-dir", data, "--language", "en", late=late) == ["Your", "turn", "(X)"]
    assert "language=es" in (data / "settings.ini").read_text()


def test_a_launch_builds_no_class_that_only_dialogs_and_lists_need(data):
    built = printed("--data-dir", data, late="*vars(sys.modules['PySide6.QtWidgets'])")
    assert {"QPushButton", "QStyle", "QWizard", "QTableWidget"} & {*built} == {"QPushButton"}


def test_a_launch_fits_text_only_to_the_room_that_it_will_have(launch, monkeypatch):
    """Each size that is tried loads a font, and Qt wakes every 10 s to tidy a full font cache."""
    widths, lay_out = set(), Choices._lay_out
    monkeypatch.setattr(Choices, "_lay_out", lambda it: (widths.add(it.width()), lay_out(it)))
    assert {launch().window.findChild(Choices).width()} == widths


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("--help", 0, "usage: tictactoe-qt"),
        ("--levle", 2, "unrecognized arguments: --levle"),
        ("--export-html missing/page.html", 1, "page.html cannot be written"),
        ("--export-html page.html", None, ""),
    ],
)
def test_without_a_console_what_would_be_printed_is_shown(
    arguments, status, words, monkeypatch, tmp_path
):
    shown = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(console, "_show", lambda _, text: shown.append(text))
    for name, value in {"argv": ["", *arguments.split()], "stdout": None, "stderr": None}.items():
        monkeypatch.setattr(sys, name, value)
    with pytest.raises(SystemExit, match=f"^{status}$") if words else nullcontext():
        assert entry.main() == 0
    assert [words in text for text in shown] == [True] * bool(words)
