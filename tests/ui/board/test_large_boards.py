import pytest
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from tests.support.looks import assert_nothing_is_clipped, picture
from tictactoe_qt.ui.board.coordinates import Coordinates

pytestmark = pytest.mark.usefixtures("quick_search")


@pytest.fixture
def gomoku(launch):
    play = launch("--variant", "gomoku", "--two-players")
    play.press("Esc")
    return play


def type_cell(play, text):
    play.press("/")
    QTest.keyClicks(play.window.focusWidget(), text)
    play.press("Return")


def test_the_new_boards_come_last_and_are_made_of_buttons(play):
    for index, name, cells, centre in (
        (4, "5\N{MULTIPLICATION SIGN}5", 25, "c3"),
        (5, "Gomoku", 225, "h8"),
        (6, "Exact five", 225, "h8"),
        (7, "Gomoku 20\N{MULTIPLICATION SIGN}20", 400, "k11"),
    ):
        play["variant"].setCurrentIndex(index)
        assert (play["variant"].currentText(), len(play.cells())) == (name, cells)
        assert play.focus() == f"cell_{centre}"
        assert_nothing_is_clipped(play)


@pytest.mark.parametrize(
    ("variant", "text", "move"),
    [
        ("gomoku", "o15", "o15"),
        ("gomoku", " H 8", "h8"),
        ("gomoku-20", "t20", "t20"),
        ("classic", "b2", "b2"),
        ("5x5", "e1", "e1"),
    ],
)
def test_a_slash_asks_for_a_cells_name_and_enter_plays_it(launch, variant, text, move):
    play = launch("--variant", variant, "--two-players")
    type_cell(play, text)
    assert (play.moves(), play.focus()) == (move, f"cell_{move}")
    assert not play.window.findChild(QLineEdit).isVisible()


def test_a_wrong_name_is_refused_and_can_be_typed_over_or_given_up(gomoku):
    type_cell(gomoku, "p1")
    assert gomoku["advice"].text() == "'p1' is not a cell of this board"
    gomoku.press("A", "1", "Return")
    assert gomoku.moves() == "a1"
    gomoku.press("/", "B", "2", "Esc")
    assert (gomoku.moves(), gomoku.focus()) == ("a1", "cell_a1")


@pytest.mark.parametrize("variant", ["5x5", "gomoku"])
def test_bare_digits_do_nothing(launch, variant):
    play = launch("--variant", variant, "--two-players")
    play.press("1", "5", "Num+7", "Num+Up")
    assert play.moves() == ""


def test_gomoku_is_a_grid_with_coordinates_and_a_plain_last_move(gomoku):
    def white_pixels(name):
        image = picture(gomoku, name)
        pixels = (image.pixelColor(x, y) for x in range(image.width()) for y in range(3))
        return sum(min(colour.getRgb()) > 180 for colour in pixels)

    gomoku.turns("c3 d4")
    gomoku["undo"].setFocus()
    empty = picture(gomoku, "cell_k10")
    inside, on_rule, outside = (
        empty.pixelColor(9, 9),
        empty.pixelColor(0, 9),
        picture(gomoku, "advice"),
    )
    assert on_rule.blue() > inside.blue() + 30
    assert abs(inside.lightness() - outside.pixelColor(outside.width() // 2, 0).lightness()) < 5
    assert gomoku.window.findChild(Coordinates).isVisible()
    assert (white_pixels("cell_c3"), white_pixels("cell_d4") > 6) == (0, True)


def test_marks_keep_their_full_colour_in_the_smallest_gomoku(gomoku):
    gomoku.window.resize(1, 1)
    gomoku.turns("c3 d4 e5")
    image = picture(gomoku, "cell_d4")
    row = [image.pixelColor(x, image.height() // 2) for x in range(image.width())]
    assert image.width() >= 22
    assert max(colour.red() for colour in row) >= QColor("#f00").red() - 15
    assert_nothing_is_clipped(gomoku)


def test_one_key_reads_the_marks_and_the_open_threats(gomoku, heard):
    gomoku.press("B")
    gomoku.turns("h8 a1 i8 a2 j8 a3 o15 a4")
    gomoku.press("B")
    assert heard[0] == "X has no marks. O has no marks. There are no open threats. X to move"
    assert heard[-1].startswith("X is on h8, i8, j8, o15. O is on a1, a2, a3, a4. ")
    assert "O has a1, a2, a3, a4 in a line, and can win at a5." in heard[-1]
    assert "X has h8, i8, j8 in an open line, and can extend it at g8, k8." in heard[-1]


def test_review_steps_through_a_chain_of_fours(gomoku, heard):
    gomoku.turns("h8 a1 i8 c1 j8 e1 k8 g8 l8")
    gomoku.press("Home", *["PgDown"] * 6)
    marks, said = gomoku.marks(), []
    for _ in range(3):
        gomoku.click("step_through_line")
        said.append(gomoku["advice"].text())
        assert len(gomoku.marks()) == len(marks) + len(said)
    assert ("two threats" in said[0], said[2][:21]) == (True, "Step 3 of 3: X wins a")
    assert heard[-3:] == said
    gomoku.press("S")
    assert (gomoku.marks(), gomoku.status()) == (marks, "Move 6 of 9")


def test_a_window_of_the_usual_size_grows_and_shrinks_to_suit_the_board(play):
    usual = play.window.size()
    play.pick("variant", "Gomoku")
    assert play.window.width() > usual.width() + 100
    assert play.window.screen().availableGeometry().contains(play.window.frameGeometry())
    play.pick("variant", "Classic")
    assert play.window.size() == usual
    play.window.resize(560, 690)
    play.pick("variant", "Gomoku")
    assert play.window.size().toTuple() == (560, 690)
