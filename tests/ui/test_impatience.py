import signal
import subprocess
import sys

import pytest

from tests.support.processes import PATIENCE, read_line, run, running
from tictactoe_qt.bots import players

INTERRUPTIONS = {
    "new game": lambda play: play.click("new_game"),
    "difficulty": lambda play: play.pick("difficulty", "Easy"),
    "opener": lambda play: play["first_alternate"].trigger() or play.click("new_game"),
}


@pytest.fixture
def scripted(play, monkeypatch):
    """Plays out a game in which the AI's moves are given too."""

    def play_out(moves):
        replies = iter(moves.split()[1::2])
        monkeypatch.setattr(players, "pick_move", lambda *_: next(replies))
        play.turns(" ".join(moves.split()[::2]))
        return play

    return play_out


def test_fast_clicks_and_keys_place_one_mark(slow):
    for cell in ("a1", "b1", "c1"):
        slow.click(cell)
    slow.press("5", "Space")
    assert slow.marks() == {"a1": "X"}


def test_a_taken_cell_changes_nothing(play):
    play.turns("a1")
    play.click("a1")
    play.click("b2")
    assert (play.marks(), play.status()) == ({"a1": "X", "b2": "O"}, "Your turn (X)")


@pytest.mark.parametrize(
    ("moves", "status", "scores"),
    [
        ("a1 a2 b1 b2 c1", "You win!", "100"),
        ("a1 b1 c1 a2 a3 c2 c3 b3 b2", "You win!", "100"),
        ("a1 a2 b1 b2 c3 c2", "AI wins!", "010"),
        ("a1 b2 b1 c1 a3 a2 c2 b3 c3", "Draw!", "001"),
    ],
)
def test_a_finished_game_counts_once_and_nobody_moves_again(scripted, moves, status, scores):
    play = scripted(moves)
    for cell in play.cells():
        play.click(cell)
    play.wait_for_worker_to_finish()
    assert (set(play.marks()), play.status()) == (set(moves.split()), status)
    play.click("new_game")
    assert "".join(score[-1] for score in play.scores()) == scores


@pytest.mark.parametrize("interrupt", INTERRUPTIONS)
def test_an_answer_that_is_already_on_its_way_never_lands_on_the_new_board(play, interrupt):
    play.click("a1")
    play.wait_for_answer_to_be_queued()
    INTERRUPTIONS[interrupt](play)
    play.wait_for_worker_to_finish()
    assert (play.marks(), play.status()) == ({}, "Your turn (X)")


@pytest.mark.parametrize("interrupt", INTERRUPTIONS)
def test_an_interrupted_ai_stops_thinking(slow, interrupt):
    slow.click("a1")
    INTERRUPTIONS[interrupt](slow)
    slow.wait_for_worker_to_finish()
    assert (slow.marks(), slow.status()) == ({}, "Your turn (X)")


def test_an_ai_that_opens_moves_once_however_often_the_game_restarts(launch):
    play = launch("--first", "O")
    for _ in range(20):
        play.wait_for_answer_to_be_queued()
        play.click("new_game")
    play.wait_for_worker_to_finish()
    assert (list(play.marks().values()), play.status()) == (["O"], "Your turn (X)")


QUITTER = """
import sys
from PySide6.QtCore import QTimer
from tictactoe_qt.__main__ import main
from tictactoe_qt.ui.main_window import MainWindow

closes = sys.argv.pop() == "close"
def shown(window, event):
    QTimer.singleShot(0, lambda: (print("thinking", flush=True), closes and window.close()))
MainWindow.showEvent = shown
sys.exit(main())
"""


@pytest.mark.linux
@pytest.mark.parametrize("how", ["close", "ctrl+c"])
def test_quitting_while_the_ai_thinks_exits_cleanly(how, tmp_path):
    command = [sys.executable, "-c", QUITTER, "--first", "O", "--delay", "3600000", how]
    with running(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as game:
        assert read_line(game.stdout) == "thinking"
        if how == "ctrl+c":
            game.send_signal(signal.SIGINT)
        assert game.wait(PATIENCE) == 0
        assert game.stderr.read() == ""


def test_a_script_that_never_closes_its_window_exits_cleanly(data):
    script = """
import sys
from PySide6.QtWidgets import QApplication
from tictactoe_qt.ui.app import open_window
application = QApplication([])
window = open_window(["--first", "O", "--delay", "3600000", "--data-dir", sys.argv[1]])
"""
    ended = run(sys.executable, "-c", script, data)
    assert (ended.returncode, ended.stderr) == (0, "")
