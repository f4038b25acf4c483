import pytest
from PySide6.QtCore import Qt, QTimer

from tests.support.looks import picture, places, running_animations
from tests.support.stores import play_as
from tictactoe_qt import assets
from tictactoe_qt.ui.panels.parts.seat import SeatButton

pytestmark = pytest.mark.usefixtures("quick_search")

SCORES, MARKS = {"score_player", "score_draws", "score_opponent"}, {"play_as_x", "play_as_o"}


def glowing(play):
    def edge(mark):
        image = picture(play, f"seat_{mark}")
        return {image.pixelColor(image.width() // 2, y).name() for y in range(5)}

    return [mark for mark in "xo" if assets.palette("neon")[f"{mark}_tube"] in edge(mark)]


def thoughts(play):
    return [it for it in play["seat_o"].findChildren(QTimer) if it.isActive()]


def test_a_seat_has_a_name_and_a_mark_and_yours_stays_on_the_left(play):
    left = places(play)["seat_x"]
    assert [play[f"seat_{it}"].accessibleName() for it in "xo"] == ["You, plays X", "Hard, plays O"]
    play.click("play_as_o")
    assert [play[f"seat_{it}"].accessibleName() for it in "xo"] == ["Hard, plays X", "You, plays O"]
    assert places(play)["seat_o"] == left
    assert left.contains(places(play)["score_player"])


def test_a_seat_says_nothing_twice_and_a_puzzle_is_one(play):
    play.pick("difficulty", "Two players")
    assert (play["seat_o"].accessibleName(), play["seat_o"].view.line) == ("Player O", "")
    play.pick("difficulty", "Puzzles")
    assert play["seat_o"].accessibleName() == "Puzzle, plays O"


def test_only_the_ais_seat_says_what_its_score_adds_up(play):
    assert ["all levels" in play[f"seat_{it}"].toolTip() for it in "xo"] == [False, True]
    play.pick("difficulty", "Puzzles")
    assert play["seat_o"].toolTip() == ""


def test_both_names_have_one_size_and_keep_clear_of_the_score(play, monkeypatch):
    sizes = {}

    def note(seat, painter, place, text, font):
        sizes[text] = font.pixelSize()

    monkeypatch.setattr(SeatButton, "_write", note)
    play_as(play.table, "Maximiliane")
    play.window.grab()
    assert sizes["Maximiliane"] == sizes["Hard"]
    assert play["score_player"].x() - play["seat_x"].words_place().right() >= 3


def test_the_seat_to_move_glows_and_the_ai_shows_that_it_thinks(slow):
    assert (glowing(slow), thoughts(slow)) == (["x"], [])
    slow.click("a1")
    (timer,), before = thoughts(slow), picture(slow, "seat_o")
    timer.timeout.emit()
    assert (glowing(slow), picture(slow, "seat_o") != before) == (["o"], True)
    slow.click("undo")
    assert (glowing(slow), thoughts(slow)) == (["x"], [])


def test_under_reduced_motion_thinking_shows_but_stands_still(slow):
    slow.menu("Reduced Motion")
    slow.click("a1")
    assert (slow["seat_o"].view.thinking, thoughts(slow)) == (True, [])


@pytest.mark.parametrize(("motion", "reacts"), [("Full Motion", True), ("Reduced Motion", False)])
def test_each_seat_reacts_to_the_ending_once(launch, motion, reacts):
    play = launch("--two-players")
    play.menu(motion)
    play.turns("a1 a2 b1 b2")
    seats = {play["seat_x"], play["seat_o"]}
    play.click("c1")
    reactions = [it for it in running_animations(play) if it.parent() in seats]
    assert len(reactions) == 2 * reacts
    for reaction in reactions:
        reaction.setCurrentTime(reaction.duration() // 5)
        moved = reaction.parent().grab().toImage()
        reaction.setCurrentTime(reaction.duration())
        assert moved != reaction.parent().grab().toImage()


@pytest.mark.parametrize(
    ("opponent", "shown", "button"),
    [
        ("Hard", SCORES | MARKS | {"title"}, "New Game"),
        ("Two players", SCORES | {"title"}, "New Game"),
        ("Ladder", SCORES | MARKS | {"rung"}, "New Game"),
        ("Puzzles", MARKS | {"puzzle_streak"}, "Next Puzzle"),
    ],
)
def test_only_what_applies_is_shown(play, opponent, shown, button):
    play.pick("difficulty", opponent)
    optional = SCORES | MARKS | {"title", "rung", "puzzle_streak"}
    assert (optional & places(play).keys(), play["new_game"].text()) == (shown, button)


def test_review_has_no_score_and_no_choice_of_mark(play):
    play.lose()
    play.click("review")
    assert (SCORES | MARKS).isdisjoint(places(play))
    assert play.scores() == ["Player (X): 0", "AI (O): 1", "Draws: 0"]


def test_every_opponent_in_the_list_has_a_face_of_its_own_and_a_line(play):
    play.click("seat_o")
    combo, view = play["difficulty"], play["difficulty"].view()
    faces = []
    for row in range(combo.count()):
        place = view.visualRect(combo.model().index(row, 0))
        about = combo.itemData(row, Qt.ItemDataRole.AccessibleDescriptionRole)
        assert 0 < view.fontMetrics().horizontalAdvance(about) * 0.8 < place.width()
        assert view.viewport().rect().contains(place)
        place.setWidth(place.height())
        faces.append(view.viewport().grab(place).toImage())
    assert view.isVisible()
    assert [faces.count(face) for face in faces] == [1] * 8


def test_the_rules_go_at_a_persons_first_move(launch):
    play = launch("--variant", "misere", "--first", "O")
    play.wait_for_worker_to_finish()
    assert play.notice().startswith("Three in a row loses")
    play.turns(play.table.match.game.legal_moves()[0])
    assert play.notice() == ""


def test_the_rules_make_way_for_a_look_back(launch, tmp_path):
    (tmp_path / "game.ttt").write_text("Variant: misere\nb2 a1")
    play = launch(str(tmp_path / "game.ttt"))
    assert play.notice().startswith("Three in a row loses")
    play.press("PgUp")
    assert play.notice() == ""
