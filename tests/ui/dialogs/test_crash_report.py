import os
import sys
from errno import EISDIR

import pytest
from PySide6.QtWidgets import QPlainTextEdit

from tests.support.processes import run
from tictactoe_qt.bots import players
from tictactoe_qt.ui.dialogs.crash_report import CrashReporter


@pytest.fixture
def crash(play, monkeypatch):
    """Makes the AI raise, in its own thread."""

    def fail(*_):
        raise RuntimeError("<b>out of noughts</b>")

    def crash(log):
        monkeypatch.setattr(sys, "excepthook", CrashReporter(log).report)
        monkeypatch.setattr(players, "pick_move", fail)
        play.click("a1")
        report = play.dialog().findChild(QPlainTextEdit).toPlainText()
        play.answer("Close")
        monkeypatch.undo()
        return report

    return crash


def test_an_exception_is_shown_and_logged_and_the_game_is_safe(crash, play, launch, data):
    report = crash(data / "errors.log")
    assert "RuntimeError: <b>out of noughts</b>" in report
    assert str(data / "errors.log") in report
    assert "out of noughts" in (data / "errors.log").read_text()
    play.close()
    again = launch()
    again.wait_for_worker_to_finish()
    assert again.moves() == "a1 b2"


@pytest.mark.linux
def test_an_exception_is_shown_even_if_it_cannot_be_logged(crash, data):
    assert f"could not be saved ({os.strerror(EISDIR)})" in crash(data)


def test_an_exception_during_the_launch_is_shown_and_logged(data):
    script = """
import sys
from PySide6.QtCore import QTimer
from tictactoe_qt.__main__ import main
from tictactoe_qt.ui import app
from tictactoe_qt.ui.dialogs import base

def shown(dialog, event):
    print(dialog.windowTitle())
    QTimer.singleShot(0, dialog.close)
base.Dialog.showEvent = shown
app.MainWindow = None
sys.exit(main())
"""
    ended = run(sys.executable, "-c", script, "--data-dir", data)
    assert (ended.returncode, ended.stdout) == (1, "Something went wrong\n")
    assert "TypeError" in (data / "errors.log").read_text()
