from collections import Counter

import pytest
from PySide6.QtCore import QAbstractEventDispatcher, QObject, QPoint
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from tests.support.looks import picture, places, running_animations
from tictactoe_qt.ui.style.motion import Pulse


@pytest.mark.parametrize(("cell", "colour"), [("cell_a1", "#00ffcc"), ("cell_b2", "#ff3366")])
def test_marks_are_drawn_in_the_colour_from_the_stylesheet(play, cell, colour):
    play.turns("a1")
    image = picture(play, cell)
    assert QColor(colour) in [image.pixelColor(x, 35) for x in range(image.width())]


def test_a_mark_keeps_its_colour_where_the_other_side_has_pointed(launch):
    play = launch("--play-as", "O", "--first", "O")
    for name in ("cell_b2", "cell_a1"):
        QTest.mouseMove(play.window.windowHandle(), places(play)[name].center())
    play.turns("a1")
    image = picture(play, "cell_b2")
    assert QColor("#00ffcc") in [image.pixelColor(x, 35) for x in range(image.width())]


def test_a_faint_mark_shows_under_the_pointer_only_where_you_can_play(play):
    def changes_under_the_pointer(name):
        QTest.mouseMove(play.window.windowHandle(), QPoint(1, 99))
        before = picture(play, name)
        QTest.mouseMove(play.window.windowHandle(), places(play)[name].center())
        return picture(play, name) != before

    play.turns("a1")
    assert changes_under_the_pointer("cell_c3")
    assert not changes_under_the_pointer("cell_b2")


def test_a_persons_winning_cells_swell_once_and_rest(launch):
    play = launch("--two-players")
    play.turns("a1 a2 b1 b2 c1")
    pulse = play.window.findChild(Pulse)
    assert pulse in running_animations(play)
    scales = []
    for milliseconds in (500, 1000):
        pulse.setCurrentTime(milliseconds)
        scales.append(pulse.scale)
    assert scales == pytest.approx([1.05, 1])
    assert pulse not in running_animations(play)


def test_no_timer_runs_once_the_pulse_has_ended(play):
    play.lose()
    picture(play, "board")
    dispatcher = QAbstractEventDispatcher.instance()

    def is_still():
        objects = [play.window, *play.window.findChildren(QObject)]
        return not any(map(dispatcher.registeredTimers, objects))

    assert running_animations(play) == []
    play.wait_until(is_still)


def test_the_window_has_its_icon(play):
    assert not play.window.windowIcon().pixmap(64).isNull()


def test_no_two_objects_share_a_name(play):
    names = Counter(each.objectName() for each in play.window.findChildren(QObject))
    shared = [name for name, count in names.items() if name and count > 1]
    assert [name for name in shared if not name.startswith(("qt_", "_"))] == []  # Qt's own


@pytest.mark.parametrize(("motion", "resumed"), [("Full Motion", False), ("Reduced Motion", True)])
def test_the_winning_line_is_drawn_through_its_marks_until_it_is_undone(launch, motion, resumed):
    def lit_gaps():
        image, found = picture(play, "board"), places(play)
        corner, gaps = found["board"].topLeft(), []
        for first, second in (("c1", "b2"), ("b2", "a3"), ("a1", "b2"), ("a1", "b1")):
            between = (found[f"cell_{first}"].center() + found[f"cell_{second}"].center()) / 2
            gaps.append(image.pixelColor(between - corner).red() > 200)
        return gaps

    play = launch()
    play.menu(motion)
    play.lose()
    if resumed:
        play.close()
        play = launch()
    assert lit_gaps() == [True, True, False, False]
    play.click("undo")
    assert lit_gaps() == [False] * 4


def test_the_last_move_has_no_dash_under_the_winning_line(play):
    def has_dash(name):
        image = picture(play, name)
        column, rows = round(image.width() * 0.58), range(image.height() * 5 // 6, image.height())
        return any(image.pixelColor(column, y).green() > 200 for y in rows)

    play.turns("a1 b1")
    assert has_dash("cell_c1")
    play.turns("c3")
    assert not has_dash("cell_a3")
