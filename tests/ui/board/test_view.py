"""View > Board: numbered marks, and row 1 at the bottom."""

import re

import pytest
from PySide6.QtCore import QPoint

from tests.support.looks import picture
from tictactoe_qt import Game
from tictactoe_qt.rules.variants import VARIANTS

NUMBER, FLIP = "Number the Marks", "Row 1 at the Bottom"


def numbers(play):
    names = {name: cell.accessibleName() for name, cell in play.cells().items()}
    return {name: int(n) for name, text in names.items() for n in re.findall(r"move (\d+)", text)}


def corners(play):
    return {name: cell.mapTo(play.window, QPoint()) for name, cell in play.cells().items()}


@pytest.fixture
def two(launch):
    return launch("--two-players")


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_mark_is_drawn_and_named_with_the_number_of_its_move(launch, variant):
    play = launch("--two-players", "--variant", variant)
    play.turns("a1 b2")
    plain = picture(play, "cell_a1")
    play.menu(NUMBER)
    assert numbers(play) == {"a1": 1, "b2": 2}
    assert picture(play, "cell_a1") != plain
    play.menu(NUMBER)
    assert (numbers(play), picture(play, "cell_a1")) == ({}, plain)


def test_marks_that_were_set_up_have_no_number(two):
    two.table.analyse(Game(start={"a1": "X", "c3": "O"}, first="O"))
    two.menu(NUMBER)
    two.click("b2")
    assert (len(two.marks()), numbers(two)) == (3, {"b2": 1})


def test_in_vanishing_a_cell_has_the_number_of_the_mark_that_is_there_now(launch):
    play = launch("--two-players", "--variant", "vanishing")
    play.menu(NUMBER)
    play.turns("a1 b1 c1 b2 a2 c2 b3 a1")
    assert numbers(play) == {"c1": 3, "b2": 4, "a2": 5, "c2": 6, "b3": 7, "a1": 8}


@pytest.mark.parametrize("variant", VARIANTS)
def test_with_row_1_at_the_bottom_each_cell_takes_its_mirror_images_place(launch, variant):
    play = launch("--two-players", "--variant", variant)
    play.turns("a1")
    side, before = VARIANTS[variant].grid.side, corners(play)
    play.menu(FLIP)
    assert corners(play) == {it: before[f"{it[0]}{side + 1 - int(it[1:])}"] for it in before}
    assert (play.marks(), play.moves()) == ({"a1": "X"}, "a1")


def test_the_arrows_and_the_digits_go_by_what_is_on_screen(two):
    two.menu(FLIP)
    two.press("Up")
    assert two.focus() == "cell_b3"
    two.press("Up", "Left", "Down", "Down", "Return", "1")
    assert two.moves() == "a1 a3"


def test_in_ultimate_both_digits_go_by_what_is_on_screen(launch):
    play = launch("--two-players", "--variant", "ultimate")
    play.menu(FLIP)
    play.press("1", "2")
    assert play.moves() == "b9"


def test_a_typed_name_means_the_same_cell_either_way_up(two):
    two.menu(FLIP)
    two.press("/", "A", "1", "Return")
    assert two.moves() == "a1"


def test_the_coach_calls_a_row_top_or_bottom_as_it_is_drawn(two):
    two.turns("a1 b2 b1")
    two.press("H")
    two.wait_for_worker_to_finish()
    assert "top row" in two["advice"].text()
    two.menu(FLIP)
    assert "bottom row" in two["advice"].text()


def test_a_screen_reader_hears_the_numbers_and_where_a_small_board_is_drawn(launch, heard):
    play = launch("--two-players", "--variant", "ultimate")
    play.menu(NUMBER)
    play.menu(FLIP)
    play.turns("a1")
    play.press("B")
    assert "In the bottom left board: X on a1 (move 1)" in heard[-1]
    assert "Play in the bottom left board" in heard[-1]


def test_both_choices_are_remembered(launch):
    first = launch("--two-players")
    first.turns("a1")
    first.menu(NUMBER)
    first.menu(FLIP)
    first.close()
    play = launch()
    assert [play.action(it).isChecked() for it in (NUMBER, FLIP)] == [True, True]
    assert numbers(play) == {"a1": 1}
    assert corners(play)["a1"].y() > corners(play)["a3"].y()
