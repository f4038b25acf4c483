import pytest
from PySide6.QtCore import QPoint, QPointF, Qt, QThread
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.support.referee import NAMES, game_of
from tictactoe_qt import choose_move
from tictactoe_qt.bots import players


def test_the_window_opens_ready_to_play_hard_as_x(play):
    assert play.status() == "Your turn (X)"
    assert play.scores() == ["Player (X): 0", "AI (O): 0", "Draws: 0"]
    assert play["difficulty"].currentText() == "Hard"
    assert play.focus() == "cell_b2"
    assert [cell.accessibleName() for cell in play.cells().values()] == [
        f"{name}, empty" for name in NAMES
    ]


def test_the_ai_answers_a_click(play):
    play.click("a1")
    assert play.status() == "AI turn (O)"
    play.wait_for_worker_to_finish()
    assert play.marks() == {"a1": "X", "b2": "O"}
    assert play["cell_b2"].accessibleName() == "b2, O, last move"


def test_the_ai_thinks_outside_the_main_thread(play, monkeypatch):
    in_main_thread = []

    def pick_move(*_):
        in_main_thread.append(QThread.isMainThread())
        return "c3"

    monkeypatch.setattr(players, "pick_move", pick_move)
    play.turns("a1")
    assert in_main_thread == [False]


@pytest.mark.parametrize("seed", [2, 3, 10**30])
def test_a_seed_gives_the_moves_that_it_gives_in_python(launch, seed):
    play = launch("--level", "easy", "--seed", seed)
    play.turns("b2")
    assert play.marks() == {"b2": "X", choose_move(game_of("b2"), "easy", seed): "O"}


def test_scores_survive_a_change_of_difficulty_and_of_mark(play):
    play.lose()
    play.pick("difficulty", "Easy")
    assert play.marks() == {}
    play.click("play_as_o")
    assert play.scores() == ["Player (O): 0", "AI (X): 1", "Draws: 0"]


def test_the_mark_is_locked_from_your_first_move_until_the_end_or_new_game(play):
    play.click("play_as_o")
    play.wait_for_worker_to_finish()
    assert list(play.marks().values()) == ["X"]
    assert play["play_as_x"].isEnabled()
    play.turns("b2")
    play.click("play_as_x")
    play.press("Ctrl+Shift+X")
    assert play.status() == "Your turn (O)"
    play.click("new_game")
    play.click("play_as_x")
    play.lose()
    assert play["play_as_o"].isEnabled()


def test_choosing_the_chosen_mark_changes_nothing(play):
    play.lose()
    play.click("play_as_x")
    assert play["play_as_x"].isChecked()
    assert play.status() == "AI wins!"


def test_the_opener_alternates(slow):
    slow["first_alternate"].trigger()
    statuses = []
    for _ in range(4):
        statuses.append(slow.status())
        slow.click("new_game")
    assert statuses == ["Your turn (X)", "AI turn (O)"] * 2


def test_the_wheel_does_not_change_the_difficulty(play):
    play["difficulty"].setFocus()
    at, buttons, keys = QPointF(9, 9), Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    phase = Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, 120), buttons, keys, phase, False)
    QApplication.sendEvent(play["difficulty"], wheel)
    assert play["difficulty"].currentText() == "Hard"


@pytest.mark.parametrize(
    ("keys", "cell"),
    [
        ("Return", "b2"),
        ("Up Left Space", "a1"),
        ("Down Down Right Right Enter", "c3"),
        ("1", "a1"),
        ("8", "b3"),
        ("Num+7", "a1"),
        ("Num+3", "c3"),
        ("Shift+Tab 3", "c1"),
        # Without Num Lock, which a Mac does not have.
        pytest.param("Num+Home", "a1", marks=pytest.mark.linux),
        pytest.param("Num+Clear", "b2", marks=pytest.mark.linux),
        pytest.param("Num+Down", "b3", marks=pytest.mark.linux),
        pytest.param("Shift+Tab Num+Left", "a2", marks=pytest.mark.linux),
        pytest.param("Shift+Tab Shift+Tab Shift+Tab Num+Up", "b1", marks=pytest.mark.linux),
    ],
)
def test_keys_play(slow, keys, cell):
    slow.press(*keys.split())
    assert slow.marks() == {cell: "X"}
    assert slow.focus() == f"cell_{cell}"


def test_new_game_returns_the_focus_to_the_centre(slow):
    slow.press("1", "Ctrl+N")
    assert (slow.marks(), slow.focus()) == ({}, "cell_b2")


def test_the_controls_work_by_keyboard(slow):
    slow["difficulty"].setFocus()
    slow.press("Up")
    slow["play_as_o"].setFocus()
    slow.press("Return")
    assert (slow.table.match.setup.opponent, slow.status()) == ("medium", "AI turn (X)")
