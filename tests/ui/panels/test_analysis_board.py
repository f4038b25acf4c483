import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.looks import assert_nothing_is_clipped, places
from tictactoe_qt import loads
from tictactoe_qt.ui.panels.review.chance_graph import ChanceGraph

pytestmark = pytest.mark.usefixtures("quick_search")
RECORD = """<b>Club night
Player X: Anna of Green Gables Farm
Player O: Ben

a1 b2 {<i>Solid} b1 c1 c3 a3"""


@pytest.fixture
def reviewing(play):
    """a1 b2 b1 c1 c3 a3, looking at the position before c3."""
    play.lose()
    play.window.resize(1366, 700)
    play.press("Ctrl+R", "PgUp")
    play.wait_for_worker_to_finish()
    return play


def rows(play, name):
    return [play[name].item(row).text() for row in range(play[name].count())]


def test_a_tried_move_is_listed_under_the_one_that_it_replaces(reviewing):
    before = places(reviewing)
    for cell in ("a3", "a2"):
        reviewing.click(cell)
        reviewing.wait_for_worker_to_finish()
    assert rows(reviewing, "moves")[4:] == [
        "5. X c3, Mistake",
        "5. X a3, Best, Variation",
        "6. O a2, Best, Variation",
        "6. O a3, Best",
    ]
    assert (reviewing.status(), reviewing.window.findChild(ChanceGraph).value()) == ("X to move", 4)
    assert all(places(reviewing)[it] == before[it] for it in ("board", "lines", "moves"))
    assert_nothing_is_clipped(reviewing)


def test_the_best_moves_are_on_the_board_and_a_click_on_one_plays_it(reviewing):
    lines = reviewing["lines"]
    assert (lines.count(), rows(reviewing, "lines")[0]) == (3, "a3, draw: a3 a2 c2 b3 c3")
    assert "draw" in reviewing["cell_a3"].accessibleName()
    first = lines.visualItemRect(lines.item(0)).center()
    QTest.mouseClick(lines.viewport(), Qt.MouseButton.LeftButton, pos=first)
    assert reviewing.marks()["a3"] == "X"


def test_the_best_moves_can_be_switched_off(reviewing):
    reviewing.press("L")
    assert not reviewing["lines"].isVisible()
    assert reviewing["cell_a3"].accessibleName() == "a3, empty"


def test_the_keyboard_tries_a_move_visits_the_others_and_deletes_it(reviewing, heard):
    reviewing["lines"].setFocus()
    reviewing.press("Return")
    assert heard[-1].startswith("X plays a3")
    assert "Variation. Also tried here: c3" in heard[-1]
    reviewing.press("V")
    assert reviewing.status() == "Move 5 of 6"
    reviewing.press("V", "Del")
    assert (reviewing["moves"].count(), heard[-1].startswith("Variation deleted")) == (6, True)
    reviewing.press("Ctrl+Z")
    assert (reviewing["moves"].count(), reviewing.marks()["a3"]) == (7, "X")


def test_letters_typed_into_a_comment_are_not_commands(reviewing):
    reviewing.press("C", "S", "L", "V", "1", "Esc")
    assert reviewing.table.match.game.line[4].comment.lower() == "slv1"
    assert (reviewing.status(), reviewing.focus()[:5]) == ("Move 4 of 6", "cell_")
    assert rows(reviewing, "moves")[3] == "4. O c1, Best, with a comment"


def test_a_records_title_players_and_comments_are_shown_as_text(play, heard):
    play.window.resize(1366, 700)
    play.table.analyse(loads(RECORD))
    play.table.review.view(2)
    assert play["record"].text() == "<b>Club night\nAnna of Green Gables Farm (X) against Ben (O)"
    assert play["seat_x"].accessibleName().startswith("Anna of")
    assert play["record"].textFormat() == Qt.TextFormat.PlainText
    assert (play["comment"].toPlainText(), "<i>Solid" in heard[-1]) == ("<i>Solid", True)
    assert {"record", "comment", "lines"} <= places(play).keys()
    assert_nothing_is_clipped(play)


def test_a_position_is_set_up_by_keyboard_and_played_against_hard(play, heard):
    play.press("Ctrl+U", "1", "5", "5")
    assert (play.marks(), heard[-1]) == ({"a1": "X", "b2": "O"}, "b2, O")
    assert_nothing_is_clipped(play)
    play.pick("difficulty", "Hard")
    play.turns("b1")
    assert play.marks() == {"a1": "X", "b1": "X", "b2": "O", "c1": "O"}


@pytest.mark.parametrize("variant", ["ultimate", "vanishing"])
def test_no_position_is_set_up_where_the_marks_do_not_tell_it_all(launch, variant):
    assert not launch("--variant", variant).action("Set Up Position").isEnabled()


def test_resign_ends_the_game_and_offers_a_review(play):
    assert not play["resign"].isEnabled()
    play.turns("a1")
    play["resign"].trigger()
    assert (play.status(), play.scores()[1]) == ("AI wins!", "AI (O): 1")
    assert (play["review"].isVisible(), play["resign"].isEnabled()) == (True, False)


def test_after_a_resignation_ultimate_lights_no_board_until_a_move_may_be_tried(launch):
    play = launch("--variant", "ultimate", "--two-players")
    play.turns("e5")
    play["resign"].trigger()
    assert not any(it.lit for it in play["board"].boards)
    play.table.review.stay_open()
    assert sum(bool(it.lit) for it in play["board"].boards) == 1


def test_the_panels_text_follows_the_windows_size(reviewing):
    def sizes():
        places(reviewing)
        fonts = reviewing["lines"].viewport().font(), reviewing["comment"].document().defaultFont()
        return [it.pixelSize() for it in fonts]

    before = sizes()
    reviewing.window.resize(2000, 1200)
    assert all(new > old for new, old in zip(sizes(), before, strict=True))
