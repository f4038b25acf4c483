"""Which event sets what in motion."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint
from PySide6.QtTest import QTest

from tests.support.looks import running_animations
from tictactoe_qt.ui.board.sparks import Sparks
from tictactoe_qt.ui.board.winning_line import WinningLine

pytestmark = pytest.mark.usefixtures("quick_search")


def set_in_motion(play, change):
    """Whose animations run as soon as the model has told of the change."""
    for animation in play.window.findChildren(QAbstractAnimation):
        animation.stop()
    change()
    return {animation.parent() for animation in running_animations(play)}


def test_only_the_newest_mark_is_drawn_after_a_move_a_redo_or_a_paste(play):
    assert set_in_motion(play, lambda: play.table.click("a1")) == {play["cell_a1"]}
    play.wait_for_worker_to_finish()
    assert set_in_motion(play, play.table.undo) == set()
    assert set_in_motion(play, play.table.redo) == {play["cell_b2"]}
    assert set_in_motion(play, lambda: play.open_game("a1 b2 c3 b1")) == {play["cell_b1"]}


def test_a_win_draws_its_line_and_pulses_until_it_is_undone(launch):
    play = launch("--two-players")
    play.turns("a1 a2 b1 b2")
    line, pulsing = play.window.findChild(WinningLine), play["board"]
    moving = set_in_motion(play, lambda: play.table.click("c1"))
    sparks, seats = play.window.findChild(Sparks), (play["seat_x"], play["seat_o"])
    assert moving == {play["cell_c1"], line, pulsing, sparks, *seats}
    play.table.undo()
    assert pulsing not in [animation.parent() for animation in running_animations(play)]


def test_a_small_board_that_is_won_draws_its_mark(launch):
    play = launch("--variant", "ultimate", "--two-players")
    play.turns("b1 d1 c1 g1")
    drawn = {play["cell_a1"], play["board"].boards[0]}
    assert set_in_motion(play, lambda: play.table.click("a1")) == drawn


def test_reduced_motion_ends_what_is_already_moving(play):
    play.lose()
    assert running_animations(play)
    play.menu("Reduced Motion")
    assert running_animations(play) == []


def test_the_pointer_animates_no_cell_while_the_ai_thinks(slow):
    slow.click("a1")
    QTest.mouseMove(slow.window.windowHandle(), slow["cell_c3"].mapTo(slow.window, QPoint(9, 9)))
    assert slow["cell_c3"].underMouse()
    assert slow["cell_c3"] not in [it.parent() for it in running_animations(slow)]
