import sys

import pytest

from tests.support.processes import run
from tests.support.stores import play as play_both_sides
from tictactoe_qt.ai import puzzles
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.ui.sound import listener
from tictactoe_qt.ui.sound.speaker import Speaker


@pytest.fixture(autouse=True)
def sounds(monkeypatch):
    """The name of each sound that the speaker is given."""
    sounds = []
    monkeypatch.setattr(listener, "SILENT_PLATFORMS", ())
    monkeypatch.setattr(Speaker, "prepare", lambda _: None)
    monkeypatch.setattr(Speaker, "play", lambda _, sound: sounds.append(sound.name))
    return sounds


def test_moves_a_refusal_and_a_loss_are_heard(play, sounds):
    play.turns("a1")
    play.click("b2")
    play.turns("b1 c3")
    assert sounds == ["X", "O", "REFUSAL", "X", "O", "X", "LOSS"]


@pytest.mark.parametrize(
    ("flags", "moves", "ending"),
    [
        ("", "a1 a2 b1 b2 c1", "WIN"),
        ("--play-as O", "a1 a2 b1 b2 c1", "LOSS"),
        ("--play-as O", "a1 a2 b1 b2 c3 c2", "WIN"),
        ("--two-players", "a1 a2 b1 b2 c3 c2", "WIN"),
        ("--variant misere", "a1 a2 b1 b2 c1", "LOSS"),
        ("--variant misere", "a1 a2 b1 b2 c3 c2", "WIN"),
        ("--variant misere --two-players", "a1 a2 b1 b2 c1", "WIN"),
        ("", "a1 b2 b1 c1 a3 a2 c2 b3 c3", "DRAW"),
    ],
)
def test_an_ending_is_judged_from_the_persons_side(launch, sounds, flags, moves, ending):
    play_both_sides(launch("--delay", "3600000", *flags.split()).table, moves)
    assert sounds[len(moves.split()) - 1 :] == [ending]


def test_a_small_board_won_has_its_own_sound(launch, sounds):
    play_both_sides(launch("--variant", "ultimate", "--two-players").table, "b1 d1 c1 g1 a1")
    assert sounds == ["X", "O", "X", "O", "SMALL_BOARD"]


def test_going_back_is_silent_and_an_ending_is_heard_only_once(launch, sounds):
    play = launch()
    play.lose()
    sounds.clear()
    play.press("PgUp", "PgUp", "Home", "End", "Ctrl+Z")
    assert sounds == []
    play.press("Ctrl+Shift+Z", "PgUp", "PgUp", "PgDown", "PgDown")
    assert sounds == ["O", "X", "O"]
    play.close()
    play = launch()
    assert play.status() == "AI wins!"
    play.open_game("a1 a2 b1 b2 c1")
    play.press("Ctrl+N")
    assert len(sounds) == 3


@pytest.mark.parametrize(
    ("variant", "start", "move", "expected"),
    [
        ("classic", "a1 a2 b1 c3", "c1", ["WIN"]),
        ("classic", "a1 a2 b1 c3", "b2", ["X", "REFUSAL"]),
        ("classic", "a1 a2 b1 b2", "c3", ["X", "REFUSAL"]),  # which O answers by winning
        ("misere", "a1 a2 b1 c3", "c1", ["X", "REFUSAL"]),  # which ends the game at once
    ],
)
def test_a_solved_puzzle_is_a_win_and_a_wrong_move_a_refusal(
    launch, monkeypatch, sounds, variant, start, move, expected
):
    game = Game(variant)
    for each in start.split():
        game.play(each)
    monkeypatch.setattr("tictactoe_qt.play.modes.task.REFUTATION_SECONDS", 0)
    monkeypatch.setattr(puzzles, "find_puzzle", lambda *_: game)
    play = launch("--puzzles", "--variant", variant)
    play.wait_for_worker_to_finish()
    play.turns(move)
    assert sounds == expected


def test_m_and_the_menu_are_remembered_but_the_flag_is_not(launch, sounds):
    def is_heard(*flags, then=lambda _: None):
        play = launch("--two-players", *flags)
        then(play)
        sounds.clear()
        play.press("Ctrl+N", "1")
        assert play.action("Mute").isChecked() != bool(sounds)
        play.close()
        return bool(sounds)

    assert not is_heard("--mute", then=lambda play: play.menu("Light"))
    assert is_heard()
    assert not is_heard(then=lambda play: play.press("M"))
    assert not is_heard()
    assert is_heard("--mute", then=lambda play: play.menu("Mute"))
    assert is_heard()


def test_the_library_loads_after_the_first_frame_off_the_gui_thread_and_never_offscreen(data):
    script = """
import sys, threading
from PySide6.QtWidgets import QApplication
from tests.support.stores import play as play_both_sides
from tictactoe_qt.ui.app import open_window
from tests.support.stores import play as play_both_sides
from tictactoe_qt.ui.sound import listener

def notice(event, arguments):
    if event == "import" and arguments[0] == "miniaudio":
        print("loaded by", threading.current_thread().name)
sys.addaudithook(notice)
application, listener.PREPARE_MS = QApplication([]), 0
for listener.SILENT_PLATFORMS in (listener.SILENT_PLATFORMS, ()):
    window = open_window(["--data-dir", sys.argv[1]])
    print("shown with", threading.active_count())
    for _ in range(5):
        application.processEvents()
    for thread in set(threading.enumerate()) - {threading.main_thread()}:
        thread.join()
    window.close()
"""
    ended = run(sys.executable, "-c", script, data)
    assert (ended.stdout, ended.stderr) == ("shown with 1\n" * 2 + "loaded by sound\n", "")
