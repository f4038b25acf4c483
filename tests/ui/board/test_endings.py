import pytest
from PySide6.QtGui import QColor

from tests.support.looks import picture, places, running_animations
from tests.support.referee import game_of
from tictactoe_qt import assets
from tictactoe_qt.ai import puzzles
from tictactoe_qt.bots import players
from tictactoe_qt.play.events import Celebration
from tictactoe_qt.ui.board.sparks import Sparks

X_WINS, DRAW = "a1 a2 b1 b2 c1", "a1 b2 b1 c1 a3 a2 c2 b3 c3"
NEON = assets.palette("neon")


@pytest.fixture
def scripted(launch, monkeypatch):
    def play_out(moves, *flags):
        replies = iter(moves.split()[1::2])
        monkeypatch.setattr(players, "pick_move", lambda *_: next(replies))
        play = launch(*flags)
        play.events = []
        play.model.changed.connect(play.events.append)
        play.turns(" ".join(moves.split()[::2]))
        return play

    return play_out


def colours(image):
    return {
        image.pixelColor(x, y).name() for x in range(image.width()) for y in range(image.height())
    }


def sparkling(play):
    sparks = play.window.findChild(Sparks)
    return bool(sparks and sparks.isVisible())


def test_the_beam_is_unbroken_the_other_marks_dim_and_the_status_takes_the_colour(scripted):
    play = scripted(X_WINS)
    board, found = picture(play, "board"), places(play)
    first, last = (found[f"cell_{it}"].center() - found["board"].topLeft() for it in ("a1", "c1"))
    assert (
        min(board.pixelColor(x, first.y()).green() for x in range(first.x() - 20, last.x() + 20))
        > 230
    )
    assert NEON["o_tube"] not in colours(picture(play, "cell_a2"))
    assert play["status"].palette().windowText().color() == QColor(NEON["win"])
    play.click("undo")
    assert NEON["o_tube"] in colours(picture(play, "cell_a2"))
    assert play["status"].palette().windowText().color() == QColor(NEON["text"])


@pytest.mark.parametrize(
    ("moves", "flags", "celebration"),
    [
        (X_WINS, "", Celebration.WIN),
        (X_WINS, "--level ladder", Celebration.FEAT),
        (X_WINS, "--variant misere", Celebration.NONE),
        ("a1 a2 b1 b2 c3 c2", "--variant misere", Celebration.WIN),
        ("a1 a2 b1 b2 c3 c2", "", Celebration.NONE),
        (DRAW, "", Celebration.NONE),
    ],
)
def test_only_a_persons_win_has_sparks_and_all_is_over_in_two_seconds(
    scripted, moves, flags, celebration
):
    play = scripted(moves, *flags.split())
    assert (play.events[-1].celebration, sparkling(play)) == (celebration, bool(celebration))
    assert max(it.duration() for it in running_animations(play)) <= 2000
    picture(play, "board")
    assert (sparkling(play), running_animations(play)) == (False, [])


def test_a_third_puzzle_in_a_row_is_cheered_more(launch, monkeypatch):
    monkeypatch.setattr(puzzles, "find_puzzle", lambda *_: game_of("a1 a2 b1 c3"))
    play, events = launch("--puzzles"), []
    play.model.changed.connect(events.append)
    for _ in range(3):
        play.wait_for_worker_to_finish()
        play.click("c1")
        play.click("new_game")
    assert [it.celebration for it in events if hasattr(it, "celebration")] == [
        Celebration.WIN,
        Celebration.WIN,
        Celebration.FEAT,
    ]


def test_sparks_are_in_the_winners_colour_and_stand_still_under_reduced_motion(launch):
    play = launch("--two-players", "--first", "O")
    play.menu("Reduced Motion")
    play.turns("a1 a3 b1 b3 c1")
    between = picture(play, "board").copy(0, 115, 330, 100)  # the empty middle row
    assert (sparkling(play), running_animations(play)) == (True, [])
    assert any(QColor(it).red() > QColor(it).green() + 100 for it in colours(between))
    play.click("new_game")
    play.click("a1")
    assert (sparkling(play), play.moves()) == (False, "a1")


def test_a_losing_line_is_switched_off(scripted):
    play = scripted(X_WINS, "--variant", "misere")
    assert NEON["x_tube"] not in colours(picture(play, "board"))
    assert NEON["o_tube"] in colours(picture(play, "cell_a2"))


@pytest.mark.parametrize(("flags", "praised"), [("", True), ("--level medium", False)])
def test_a_draw_against_hard_is_called_the_best_possible(scripted, flags, praised):
    play = scripted(DRAW, *flags.split())
    assert (play.status(), "best possible" in play["advice"].text()) == ("Draw!", praised)


def test_new_game_stands_out_once_the_game_is_over(play):
    calm = picture(play, "new_game")
    play.lose()
    assert picture(play, "new_game").pixelColor(8, 18) == QColor(NEON["text"])
    play.click("new_game")
    assert picture(play, "new_game") == calm


def test_vanishing_shows_the_other_sides_next_mark_to_go_more_lightly(launch):
    def brightest(name):
        return max(QColor(it).red() for it in colours(picture(play, name)))

    play = launch("--variant", "vanishing", "--two-players")
    play.turns("a1 b1 c1 a2 b3 c3")
    assert play["cell_b1"].accessibleName() == "b1, O, vanishes after that"
    assert 130 < brightest("cell_b1") < brightest("cell_a2") - 40


@pytest.mark.usefixtures("quick_search")
def test_the_coach_draws_only_a_badge_over_a_won_boards_mark(launch):
    play = launch("--variant", "ultimate", "--two-players")
    play.turns("b1 d1 c1 g1 a1")
    cell, before = play["cell_b2"], picture(play, "cell_b2")
    cell.show_view(cell.view._replace(in_coached_line=True, mistake=True), None)
    below_badge = before.rect().adjusted(0, before.height() // 2, 0, 0)
    assert picture(play, "cell_b2").copy(below_badge) == before.copy(below_badge)
    assert NEON["mistake"] in colours(picture(play, "cell_b2"))
