from string import ascii_lowercase
from threading import Event

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.looks import assert_nothing_is_clipped, count_of, picture, places
from tictactoe_qt import assets
from tictactoe_qt.ai.review import note_on
from tictactoe_qt.ui.board.coordinates import Coordinates
from tictactoe_qt.ui.commands import review_menu
from tictactoe_qt.ui.panels.review.chance_graph import ChanceGraph

pytestmark = pytest.mark.usefixtures("quick_search")


@pytest.fixture
def lost(play):
    """a1 b2 b1 c1 c3 a3, where c3 missed the block."""
    play.lose()
    return play


def rows(play):
    return [play["moves"].item(row).text() for row in range(play["moves"].count())]


def coached(play):
    """What the coach has drawn, by cell."""
    names = (cell.accessibleName().split(", ", 2) for cell in play.cells().values())
    return {name: rest[0] for name, _, *rest in names if rest and rest[0] != "last move"}


def test_review_is_offered_at_the_end_and_opens_at_the_turning_point(play):
    assert not play["review"].isVisible()
    play.lose()
    assert not play["moves"].isVisible()
    board = places(play)["board"]
    play.click("review")
    assert (play.status(), play["moves"].isVisible()) == ("Move 5 of 6", True)
    assert coached(play) == {
        "c3": "last move, mistake",
        "a3": "better move, then O plays here",
    }
    assert "a3 would have blocked" in play["advice"].text()
    assert rows(play)[3:] == ["4. O c1, Best", "5. X c3, Mistake", "6. O a3, Best"]
    assert places(play)["board"].size() == board.size()
    assert_nothing_is_clipped(play)


def test_the_final_board_keeps_the_lesson_and_shows_none_of_its_cells(lost):
    lost.menu("Show Outcomes")
    lost.click("b3")
    lost.press("H")
    assert lost["advice"].text().startswith("c3 lost the game; a3 would have drawn. O had two")
    assert lost["retry"].isVisible()
    assert {"mistake", "better move"}.isdisjoint(", ".join(coached(lost).values()).split(", "))


def test_retry_marks_the_mistake_until_another_move_is_tried(lost):
    lost.click("retry")
    lost.click("a1")
    assert (lost.moves(), coached(lost)) == ("a1 b2 b1 c1", {"c3": "mistake"})
    assert "c3 was the mistake" in lost["advice"].text()
    assert lost["game_kind"].text() == "Practice"
    lost.turns("a3")
    assert (lost["advice"].text(), coached(lost)) == ("Yes, a3 is the better move.", {})


def test_retry_takes_the_mistake_that_is_being_looked_at(launch):
    play = launch("--two-players")
    play.turns("a1 b1 c3 b2 c1 b3")
    play.press("Home", "PgDown", "PgDown", "R")
    assert play.moves() == "a1"


@pytest.mark.parametrize(
    ("keys", "status", "marks"),
    [
        ("PgUp", "Move 5 of 6", 5),
        ("Home", "Move 0 of 6", 0),
        ("Home PgUp PgDown", "Move 1 of 6", 1),
        ("Home End", "AI wins!", 6),
        ("PgUp PgDown PgDown", "AI wins!", 6),
        pytest.param("Num+Home Num+PgUp", "AI wins!", 6, marks=pytest.mark.linux),
    ],
)
def test_keys_step_through_the_game_and_store_nothing(lost, data, keys, status, marks):
    def stored():
        return {path: path.read_bytes() for path in data.iterdir()}

    before = stored()
    lost.press(*keys.split())
    assert (lost.status(), len(lost.marks())) == (status, marks)
    assert (lost["moves"].currentRow(), stored()) == (marks - 1, before)


def test_stepping_past_the_start_does_not_change_the_opponent(lost):
    lost["difficulty"].setFocus()
    lost.press("Home", "Home", "PgUp")
    assert lost.status() == "Move 0 of 6"


def test_the_list_the_buttons_and_the_graph_all_move_the_view(lost):
    lost.click("review")
    moves, graph = lost["moves"], lost.window.findChild(ChanceGraph)
    second = moves.visualItemRect(moves.item(1)).center()
    left = Qt.MouseButton.LeftButton
    for act, ply in [
        (lambda: QTest.mouseClick(moves.viewport(), left, pos=second), 2),
        (lambda: lost.click("step_back"), 1),
        (lambda: QTest.mouseClick(graph, left), 3),
        (lambda: lost.click("step_forward"), 4),
        (lambda: QTest.mouseClick(graph, left, pos=QPoint(2, 9)), 0),
        (lambda: (moves.setFocus(), lost.press("Down", "Down", "Up")), 1),
        (lambda: lost.press("Tab", "Tab", "Right"), 2),
    ]:
        act()
        assert (lost.status(), graph.value()) == (f"Move {ply} of 6", ply)


def test_the_graph_and_its_caption_say_who_was_ahead(lost):
    def heights_in_colour(column):
        image = lost.window.findChild(ChanceGraph).grab().toImage()
        colours = [image.pixelColor(int(image.width() * column), y) for y in range(image.height())]
        return [y / image.height() for y, it in enumerate(colours) if it.red() > it.green() + 15]

    lost.click("review")
    assert lost["who_is_ahead"].text() == "O wins with best play"
    assert (heights_in_colour(0.3), min(heights_in_colour(0.88)) >= 0.49) == ([], True)
    lost.press("PgUp")
    assert lost["who_is_ahead"].text() == "A draw with best play"


def test_replay_runs_to_the_end_and_any_step_stops_it(launch, monkeypatch):
    monkeypatch.setattr(review_menu, "REPLAY_MS", 1)
    play = launch()
    play.lose()
    seen = []
    play.model.changed.connect(lambda: seen.append(len(play.marks())))
    play.press("P")
    play.wait_until(lambda: not play.action("Replay").isChecked())
    assert seen == list(range(7))
    play.menu("Replay")
    play.menu("Step Forward")
    assert not play.action("Replay").isChecked()


def test_looking_back_works_while_the_ai_thinks_and_its_move_does_not_end_it(play):
    play.turns("a1")
    play.click("b1")
    play.wait_for_answer_to_be_queued()
    play.menu("Start of Game")
    assert play.status() == "Move 0 of 3"
    play.wait_for_worker_to_finish()
    play.click("c3")
    assert (play.status(), play.marks(), play.moves()) == ("Move 0 of 4", {}, "a1 b2 b1 c1")
    assert play["advice"].text().startswith("You are looking back")
    assert rows(play) == ["1. X a1", "2. O b2", "3. X b1", "4. O c1"]
    play.press("End")
    assert (play.status(), play["advice"].text()) == ("Your turn (X)", "")


def test_a_hint_stays_off_an_earlier_position(play):
    play.turns("a1 b1")
    play.menu("Show Outcomes")
    play.press("H")
    play.wait_for_worker_to_finish()
    play.press("PgUp")
    assert (coached(play), play["advice"].text(), play["hint"].isEnabled()) == ({}, "", False)


def test_play_from_here_starts_a_practice_game_and_the_result_stands(lost):
    lost.click("review")
    lost.press("PgUp", "PgUp")
    lost.click("play_from_here")
    lost.wait_for_worker_to_finish()
    assert (lost.moves(), lost.status()) == ("a1 b2 b1 c1", "Your turn (X)")
    assert (lost["game_kind"].text(), lost.scores()[1]) == ("Practice", "AI (O): 1")
    assert rows(lost) == ["1. X a1", "2. O b2", "3. X b1", "4. O c1"]


def test_a_review_fills_in_as_it_goes_and_never_holds_up_the_ai(launch, monkeypatch):
    real, stuck = note_on, Event()

    def only_the_last_move(game, limits, later):
        note = real(game, limits, later=later)
        while note.ply < 4:
            stuck.set()
            limits.checkpoint()
        return note

    monkeypatch.setattr("tictactoe_qt.ai.review.note_on", only_the_last_move)
    monkeypatch.setattr("tictactoe_qt.play.review.grades.BATCH_SECONDS", 0)
    play = launch()
    play.open_game("a1 a2 b1 b2 c1")
    play.click("review")
    play.wait_until(stuck.is_set)
    assert rows(play)[3:] == ["4. O b2", "5. X c1, Best"]
    play.click("new_game")
    play.turns("a1")
    assert play.moves() == "a1 b2"


def test_review_waits_for_the_turning_point_if_it_is_not_yet_known(play):
    play.open_game("a1 b2 b1 c1 c3 a3")
    play.menu("Review")
    play.wait_for_worker_to_finish()
    assert play.status() == "Move 5 of 6"


def test_the_panel_shows_by_itself_only_in_a_wide_window(play):
    for width, shown in [(480, False), (900, True), (560, False)]:
        play.window.resize(width, 700)
        assert (play["moves"].isVisible(), play.action("Move List").isChecked()) == (shown, shown)
        assert_nothing_is_clipped(play)
    play.window.resize(900, 700)
    play.press("Ctrl+L")
    assert not play["moves"].isVisible()


def test_the_width_that_review_borrows_is_given_back_and_not_saved(lost, launch):
    size = lost.window.size()
    lost.click("review")
    lost.click("new_game")
    assert (lost.window.size(), lost["moves"].isVisible()) == (size, False)
    lost.press("Ctrl+L", "Ctrl+N")
    assert lost["moves"].isVisible()
    lost.close()
    assert launch().window.size() == size


@pytest.mark.parametrize("variant", ["classic", "ultimate"])
def test_the_smallest_window_with_the_panel_clips_nothing(launch, variant):
    play = launch("--variant", variant)
    play.turns("a1")
    play.press("Esc", "Ctrl+L")
    play.window.resize(1, 1)
    assert_nothing_is_clipped(play)


def test_cell_names_show_along_the_edges_only_while_something_uses_them(play):
    def margin():
        board = places(play)["board"]
        return play.window.grab(board.adjusted(-14, 0, -board.width(), 0)).toImage()

    bare, coordinates = margin(), play.window.findChild(Coordinates)
    play.press("H")
    play.wait_for_worker_to_finish()
    assert margin() != bare
    play.turns("b2")
    assert margin() == bare
    play.press("Ctrl+L")
    assert coordinates.isVisible()


def test_each_step_is_announced_with_the_coachs_words(lost, heard):
    lost.press("Ctrl+R", "B", "Home")
    assert (heard[0][:11], heard[0][-11:]) == ("X plays c3.", "Move 5 of 6")
    assert "a3 would have blocked" in heard[0]
    assert heard[1:] == [
        "Row 1: X, X, O. Row 2: empty, O, empty. Row 3: empty, empty, X. Move 5 of 6",
        "Move 0 of 6",
    ]


def test_a_missed_block_is_drawn_even_in_a_game_that_was_already_lost(launch):
    play = launch("--two-players")
    play.turns("b1 a1 b3 b2 c1 c3")
    play.press("PgUp")
    assert (rows(play)[4], coached(play)["c3"]) == ("5. X c1, Missed block", "better move")


def test_a_loss_without_a_mistake_still_has_a_move_to_retry(play, monkeypatch):
    monkeypatch.setattr("tictactoe_qt.play.review.grades.lesson_in", lambda *_: None)
    play.lose()
    assert (play["advice"].text()[:3], play["retry"].isVisible()) == ("c3 ", True)


def test_retry_takes_a_missed_block_that_is_being_looked_at(launch):
    play = launch("--two-players")
    play.turns("b1 a1 b3 b2 c1 c3")
    play.press("PgUp", "R")
    assert play.moves() == "b1 a1 b3 b2"


def test_a_long_punishment_shows_only_its_first_move(launch):
    play = launch("--two-players")
    play.turns("a1 b1 c3 b2 c1 b3")
    play.press("Home", "PgDown", "PgDown")
    assert sum("plays here" in drawn for drawn in coached(play).values()) == 1


def test_undo_takes_back_no_move_that_cannot_be_seen(lost):
    lost.press("PgUp", "PgUp", "PgUp", "Ctrl+Z")
    assert lost.status() == "Move 3 of 6"


def test_review_explains_a_last_move_by_the_ai_that_threw_the_game_away(play):
    play.open_game("Variant: misere\nFirst: O\nb2 a1 b1 a3 b3")
    play.menu("Review")
    play.wait_for_worker_to_finish()
    assert (play.status(), play["advice"].text()[:18]) == ("You win!", "b3 finished a line")


def test_reviewing_an_old_game_leaves_the_next_one_as_it_was_chosen(lost, data):
    old_game = lost.table.match.id
    lost.pick("difficulty", "Easy")
    lost.table.resume(old_game)
    assert "opponent=easy" in (data / "settings.ini").read_text()
    lost.click("new_game")
    assert lost["difficulty"].currentText() == "Easy"


def test_the_list_keeps_the_viewed_move_in_sight_and_seldom_scrolls(launch):
    play = launch("--two-players", "--variant", "gomoku")
    play.open_game(
        "Variant: gomoku\n"
        + " ".join(f"{x}{y}" for y in (1, 4, 7, 10, 13) for x in ascii_lowercase[:14])
    )
    play.menu("Move List")
    moves, places = play["moves"], set()
    for ply in range(1, 71):
        play.table.review.view(ply)
        assert moves.viewport().rect().contains(moves.visualRect(moves.currentIndex()))
        places.add(moves.verticalScrollBar().value())
    assert 1 < len(places) < 10
    play.press("Home")
    assert moves.verticalScrollBar().value() == 0


def test_moves_lie_in_pairs_and_only_a_mistake_has_a_badge(lost):
    def has_badge(place):
        image = moves.viewport().grab(place).toImage()
        return QColor(assets.palette("neon")["mistake"]) in colours(image)

    lost.click("review")
    moves = lost["moves"]
    found = [moves.visualItemRect(moves.item(row)) for row in range(6)]
    assert [(it.x() > 0, it.y() // it.height()) for it in found] == [
        (bool(row % 2), row // 2) for row in range(6)
    ]
    assert list(map(has_badge, found)) == [False, False, False, False, True, False]


def colours(image):
    return [image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())]


def test_one_card_has_the_move_what_was_wrong_and_its_buttons(lost):
    before = places(lost)
    lost.click("review")
    found = places(lost)
    assert (lost["reviewed_move"].text(), lost["grade"].text()) == ("X plays c3", "Mistake")
    parts = ["reviewed_move", "grade", "advice", "retry", "step_through_line", "play_from_here"]
    assert {lost[name].parent() for name in parts if name in found} == {lost["advice"].parent()}
    assert (set(parts) <= found.keys(), "undo" in found) == (True, False)
    assert [it for it in ("board", "new_game", "seat_o") if found[it] != before[it]] == []
    lost.press("PgUp")
    assert (lost["reviewed_move"].text(), lost["grade"].text()) == ("O plays c1", "")


def test_each_icon_that_steps_has_a_name_and_a_tooltip_with_its_key(lost):
    lost.click("review")
    for name, words, ply in [
        ("go_to_start", "Start of Game", 0),
        ("step_forward", "Step Forward", 1),
        ("go_to_end", "Latest Move", 6),
        ("step_back", "Step Back", 5),
    ]:
        lost.click(name)
        assert lost[name].toolTip().startswith(f"{words} (")
        assert (lost[name].accessibleName(), len(lost.marks())) == (words, ply)


def test_the_bar_beside_the_board_shows_who_is_ahead_only_in_review(lost):
    def shares():
        found, palette = colours(picture(lost, "lead_bar")), assets.palette("neon")
        x, o = (found.count(QColor(palette[f"{mark}_tube"])) for mark in "xo")
        return round(x / (x + o), 1)

    assert not lost["lead_bar"].isVisible()
    lost.click("review")
    assert shares() == 0
    lost.press("PgUp")
    assert (shares(), lost["lead_bar"].toolTip()) == (0.5, "A draw with best play")


def test_the_mistake_stands_out_more_than_the_focus_ring(lost):
    lost.click("review")
    lost["cell_c3"].setFocus()
    lost.press("Down")
    found, palette = colours(picture(lost, "cell_c3")), assets.palette("neon")
    assert found.count(QColor(palette["mistake"])) > 2 * found.count(QColor(palette["ring"])) > 0


def test_a_low_window_gives_the_list_the_room_of_the_graph_and_the_seats(lost):
    lost.window.resize(700, 1)
    lost.click("review")
    assert {"moves", "step_back", "advice"} <= places(lost).keys()
    assert {"seat_x", "who_is_ahead"}.isdisjoint(places(lost))
    assert_nothing_is_clipped(lost)
    lost.click("new_game")
    assert "seat_x" in places(lost)


def test_a_notice_stays_off_the_graph_when_review_opens(lost):
    lost.window.resize(1200, 700)
    QApplication.clipboard().setText("not a game")
    lost.press("Ctrl+V")
    lost.click("review")
    graph, notice = lost.window.findChild(ChanceGraph), lost["notice"].parentWidget()
    assert graph.isVisible()
    assert notice.isVisible()
    assert notice.geometry().bottom() < graph.mapTo(notice.parentWidget(), QPoint()).y()


def test_the_gold_cell_shows_the_learners_mark_and_not_the_reply(lost):
    lost.click("review")
    image = picture(lost, "cell_a3")
    centre = image.pixelColor(image.rect().center())  # where an X crosses, and an O is hollow
    assert centre.green() > centre.red()


@pytest.mark.parametrize("size", [(360, 520), (480, 752), (700, 1), (1366, 700)])
@pytest.mark.parametrize("key", ["Ctrl+R", "PgUp"])
def test_the_card_keeps_its_heading_and_legible_words_at_any_size(lost, size, key):
    lost.window.resize(*size)
    board = places(lost)["board"].size()
    lost.press(key)
    assert {"reviewed_move", "grade"} <= places(lost).keys()
    assert (lost["advice"].font().pixelSize() >= 12, lost["board"].size()) == (True, board)
    assert_nothing_is_clipped(lost)


def test_beside_an_upright_board_the_card_lies_above_the_list(lost):
    lost.click("review")
    found = places(lost)
    assert found["board"].right() < found["advice"].left()
    assert found["play_from_here"].bottom() < found["moves"].top()
    lost.press("End")
    assert places(lost)["moves"] == found["moves"]
    assert_nothing_is_clipped(lost)


@pytest.mark.parametrize(("size", "shared"), [((1920, 1080), False), ((1366, 700), True)])
def test_a_wide_review_gives_the_room_of_the_title_to_the_card_and_a_short_list(lost, size, shared):
    lost.window.resize(*size)
    before = places(lost)
    lost.click("review")
    found = places(lost)
    assert ("title" in before, "title" in found) == (True, False)
    gained = before["moves"].top() - found["lines"].top()
    assert 0 < gained < before["title"].height() if shared else gained == 0
    assert lost["advice"].font().pixelSize() >= 16


@pytest.mark.parametrize("height", [600, 610, 700])
def test_the_list_shows_whole_rows_only(lost, height):
    lost.window.resize(1200, height)
    lost.click("review")
    assert lost["moves"].viewport().height() % lost["moves"].gridSize().height() == 0


@pytest.mark.parametrize("keys", ["Ctrl+R", "Ctrl+R End", "Ctrl+R Home", "PgUp"])
def test_esc_leaves_review_for_the_final_board(lost, keys):
    before = places(lost)
    lost.press(*keys.split(), "Esc")
    assert (lost.status(), len(lost.marks()), places(lost)) == ("AI wins!", 6, before)


def test_esc_dismisses_a_notice_before_it_leaves_review(lost):
    lost.click("review")
    lost.paste("not a game")
    lost.press("Esc")
    assert (lost.notice(), lost.status()) == ("", "Move 5 of 6")
    lost.press("Esc")
    assert lost.status() == "AI wins!"


def test_the_buttons_that_step_wait_for_a_move(play):
    play.window.resize(1366, 700)
    assert "step_back" not in places(play)
    play.turns("a1")
    assert "step_back" in places(play)


def test_the_bar_keeps_clear_of_its_letters(lost):
    lost.press("Home")
    image, bar = picture(lost, "lead_bar"), lost["lead_bar"]
    below_letter = image.pixelColor(image.width() // 2, bar.fontMetrics().height() + 2)
    assert below_letter != QColor(assets.palette("neon")["x_tube"])


def test_in_gomoku_too_the_mistake_outshines_the_focus_ring(launch):
    play = launch("--two-players", "--variant", "gomoku")
    play.turns("a1 a3 b1 b3 c1 c3 d1 h9 e1")
    play.press("PgUp", "Up")
    assert max(it.lightness() for it in colours(picture(play, play.focus()))) < 190
    assert count_of(play, "cell_h9", "mistake") > play["cell_h9"].width() ** 2 / 7


@pytest.fixture
def open_three(play):
    """At O's mistake. The better move, i8, is also where X's winning sequence starts."""
    play.paste("Variant: gomoku\n\ng8 g9 h8 h9 j8 a15 i8")
    play.window.resize(1366, 700)
    play.wait_until(lambda: play.table.review.grades.complete)
    play.table.review.view(6)
    return play


@pytest.mark.usefixtures("quick_search")
def test_a_laptops_screen_has_five_rows_of_moves_and_all_the_rest(open_three):
    assert places(open_three).keys() >= {"lines", "comment", "who_is_ahead", "seat_x"}
    assert open_three["moves"].height() >= 5 * open_three["moves"].row_height()
    assert_nothing_is_clipped(open_three)


@pytest.mark.usefixtures("quick_search")
def test_the_better_move_keeps_its_tick_where_a_winning_sequence_starts(open_three):
    assert "better move, then X plays here, step 1" in open_three["cell_i8"].accessibleName()
    assert count_of(open_three, "cell_i8", "win") > 0  # the number
    image = picture(open_three, "cell_i8")
    side = image.width() // 4
    within_the_frame = image.copy(side * 5 // 2, side // 2, side, side)
    assert assets.palette("neon")["gold"] in [it.name() for it in colours(within_the_frame)]


def test_undo_in_the_comment_box_brings_nothing_over_from_another_move(lost):
    lost.click("review")
    QTest.keyClicks(lost["comment"], "a")
    QTest.keyClick(lost["comment"], Qt.Key.Key_Backspace)
    lost.table.review.view(1)
    lost["comment"].undo()
    assert lost["comment"].toPlainText() == ""
