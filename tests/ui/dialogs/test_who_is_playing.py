import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QTextLayout
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QListWidget, QPushButton

from tests.support.stores import X_WINS, kept, play_as, seat
from tictactoe_qt.ui.text.names import fitted

CLASS = [f"{first}{last}" for first in "ABCDEFGHIJ" for last in ("ana", "eo", "ilu")]
HEBREW, ARABIC = "שרה", "ليلى"


@pytest.fixture
def two(play):
    play.pick("difficulty", "Two players")
    return play


def grid(play):
    return play.dialog().findChild(QListWidget)


def offered(play):
    return [grid(play).item(row).text() for row in range(grid(play).count())]


def click_tile(play, name, button=Qt.MouseButton.LeftButton):
    place = grid(play).visualItemRect(grid(play).item(offered(play).index(name)))
    QTest.mouseClick(grid(play).viewport(), button, pos=place.center())


def enabled(play):
    return {it.text() for it in play.dialog().findChildren(QPushButton) if it.isEnabled()}


def labels(play):
    return play.dialog().findChildren(QLabel)


def fill_in(play, button, name, face=None):
    play.answer(button)
    play.dialog().findChild(QLineEdit).setText(name)
    if face:
        click_tile(play, face)
    play.answer("Save")


def test_adding_a_player_hands_the_keyboard_back_to_the_window(play, monkeypatch):
    """Openbox would give it to nobody, about every other time."""
    open_dialogs = []
    monkeypatch.setattr(
        play.window, "activateWindow", lambda: open_dialogs.append(QApplication.activeModalWidget())
    )
    play.click("seat_x")
    fill_in(play, "Add…", "Anna")
    assert open_dialogs == [None]


def give(play, *names):
    """To X and then O: a new player, or else a guest."""
    for mark, name in zip("xo", names, strict=False):
        play.click(f"seat_{mark}")
        if name:
            fill_in(play, "Add…", name)
        else:
            click_tile(play, "Guest")
        assert QApplication.activeModalWidget() is None
        play.activate()


def seats(play):
    return [play[f"seat_{it}"].accessibleName() for it in "xo"]


def history(play):
    play.menu("History…")
    games = play["history"].model()
    rows = [games.index(row, 0).data().split(". ")[:2] for row in range(games.rowCount())]
    play.answer("Close")
    return rows


def test_a_new_player_takes_the_seat_with_their_name_and_face(play, launch, heard):
    play.click("seat_x")
    assert (offered(play), enabled(play)) == (["You"], {"Add…", "Rename…", "Close"})
    fill_in(play, "Add…", "Anna", "Frog")
    assert QApplication.activeModalWidget() is None
    assert heard[-1] == "Anna is playing. New game. Your turn"
    play.click("new_game")
    assert heard[-1] == "New game. Your turn"
    for it in (play, launch()):
        assert (seats(it)[0], it["seat_x"].view.face) == ("Anna, plays X", "frog")
        assert (it.status(), it.scores()[0]) == ("Your turn (X)", "Player (X): 0")


def test_players_are_sorted_the_present_one_is_selected_and_one_click_chooses(play, heard):
    for name in ("Zoë", "Émile", "anna", "Ben"):
        play_as(play.table, name)
    play.click("play_as_o")
    play.click("seat_o")
    assert offered(play) == ["You", "anna", "Ben", "Émile", "Zoë"]
    tiles = QAccessible.queryAccessibleInterface(grid(play))
    spoken = [
        (it.text(QAccessible.Text.Name), it.state().selected) for it in map(tiles.child, range(5))
    ]
    assert spoken == [(it, it == "Ben") for it in offered(play)]
    click_tile(play, "You")
    assert (QApplication.activeModalWidget(), seats(play)[1]) == (None, "You, plays O")
    assert heard[-1].startswith("You are playing")


def test_thirty_players_fit_a_small_screen_and_are_chosen_by_keyboard(play):
    for name in CLASS:
        play.table.roster.named(name)
    play.press("Ctrl+P")
    size = play.dialog().sizeHint()
    assert size.boundedTo(QSize(1366, 768) * 0.9) == size
    play.dialog().resize(size)
    grid(play).doItemsLayout()
    tiles = [grid(play).visualItemRect(grid(play).item(row)) for row in range(31)]
    assert all(map(grid(play).viewport().rect().contains, tiles))
    focus = play.dialog().focusWidget()
    QTest.keyClicks(focus, "ce")
    assert grid(play).currentItem().text() == "Ceo"
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(focus, key)
    assert seats(play)[0] == "Feo, plays X"


def test_new_players_get_different_faces_and_an_unknown_one_is_the_plain_person(play):
    faces = set()
    for name in ("Anna", "Ben", "Cleo"):
        give(play, name)
        faces.add(play["seat_x"].view.face)
    assert len(faces - {"person"}) == 3
    play.table.roster.edit(play.table.roster.find("Cleo")._replace(face="undo"))
    assert play["seat_x"].view.face == "person"


def test_the_first_player_may_take_a_face_and_later_a_name_in_the_middle_of_a_game(play, heard):
    play.turns("a1")
    play.click("seat_x")
    fill_in(play, "Rename…", "", "Bear")
    assert (seats(play)[0], play["seat_x"].view.face) == ("You, plays X", "bear")
    for name in ("anna", "Anna"):
        fill_in(play, "Rename…", name)
        assert (offered(play), heard[-1]) == ([name], f"{name} is playing. Your turn")
    assert (play["seat_x"].view.face, play.moves()) == ("bear", "a1 b2")


def test_removing_asks_first_and_says_in_plain_text_that_the_games_are_kept(play):
    play.table.roster.named("<b>Ben")
    play.turns("a1")
    play.click("seat_x")
    click_tile(play, "<b>Ben", Qt.MouseButton.RightButton)
    for answer, left in (("Cancel", ["You", "<b>Ben"]), ("Remove", ["You"])):
        play.answer("Remove…")
        (warning,) = [it for it in labels(play) if "<b>Ben" in it.text()]
        assert "games are kept" in warning.text()
        assert warning.textFormat() == Qt.TextFormat.PlainText
        play.answer(answer)
        assert offered(play) == left
    assert ("Remove…" in enabled(play), kept(play.table)) == (False, ["a1 b2"])


def test_the_list_follows_another_window(play, launch):
    other = launch()
    play.click("seat_x")
    play_as(other.table, "Ben")
    play.wait_until(lambda: offered(play) == ["You", "Ben"])


def test_between_two_people_the_seat_that_was_clicked_is_filled(two, heard):
    two.table.roster.named("Ben")
    two.click("seat_o")
    assert (offered(two), enabled(two)) == (["Guest", "Ben"], {"Add…", "Close"})
    click_tile(two, "Ben")
    assert seats(two) == ["Guest, plays X", "Ben, plays O"]
    assert heard[-1] == "Guest plays X. Ben plays O. X to move"


def test_a_seat_in_a_record_chooses_who_plays_the_next_game(play):
    play.table.roster.named("Ben")
    play.open_game(f"Player X: Cleo\nPlayer O: Dan\n{X_WINS}")
    play.click("seat_o")
    click_tile(play, "Ben")
    assert seats(play) == ["Ben, plays X", "Hard, plays O"]


def test_one_click_swaps_sides_and_the_scores_go_along(two, heard):
    seat(two.table, "Anna", "Ben")
    two.turns(X_WINS)
    two.click("swap_sides")
    assert (two.scores()[:2], two.moves()) == (["Ben: 0", "Anna: 1"], "")
    assert heard[-1].startswith("Ben plays X. Anna plays O")


def test_a_second_player_and_swapping_are_offered_only_where_they_apply(play):
    def on_offer():
        actions = [play.action(it).isEnabled() for it in ("Second Player…", "Swap Sides")]
        return *actions, play["swap_sides"].isVisible()

    assert on_offer() == (False, False, False)
    play.pick("difficulty", "Two players")
    assert on_offer() == (True, False, False)
    give(play, "Anna")
    assert on_offer() == (True, True, True)
    play.open_game("Player X: Cleo\na1")
    assert on_offer() == (True, False, False)


def test_names_show_wherever_a_player_is_meant(two, heard):
    two.turns("a1")
    give(two, "Anna", "Ben")
    assert (two.status(), two.scores()) == ("Ben (O) to move", ["Anna: 0", "Ben: 0", "Draws: 0"])
    two.turns("a2")
    assert heard[-2:] == [
        "Anna plays X. Ben plays O. Ben (O) to move",
        "Ben plays a2. Anna (X) to move",
    ]
    two.turns("b1 b2 c1")
    assert (two.status(), two.scores()[0]) == ("Anna wins!", "Anna: 1")
    assert history(two) == [["Classic, Anna against Ben", "Anna won"]]


def test_one_name_is_enough_and_misere_names_the_loser(two):
    give(two, "Anna", "")
    two.pick("variant", "Misère")
    two.turns(X_WINS)
    assert (two.status(), two["ending"].text()) == ("O wins!", "Anna made three in a row")


def test_names_wait_for_two_players_and_can_be_taken_away(play):
    seat(play.table, "Anna", "Ben")
    assert (play.status(), play.scores()[:2]) == ("Your turn (X)", ["Player (X): 0", "AI (O): 0"])
    play.pick("difficulty", "Two players")
    assert play.status() == "Anna (X) to move"
    give(play, "", "")
    assert (play.status(), play.scores()[:2]) == ("X to move", ["X: 0", "O: 0"])


def test_enter_saves_and_escape_does_not(two, qtbot):
    two.click("seat_x")
    for key, status in (("\x1b", "X to move"), ("\r", "h1 (X) to move")):
        two.answer("Add…")
        field = two.dialog().focusWidget()
        qtbot.keyClicks(field, "h1")
        qtbot.keyClick(field, key)
        assert (two.status(), two.moves()) == (status, "")
    assert QApplication.activeModalWidget() is None


@pytest.mark.parametrize("name", ["<b>A&b</b>", "b2 #;//", "{0} {mark}", "\"a\\\" 'B'", "🙂 Zoë"])
def test_a_name_is_only_text_and_survives_a_restart_and_a_record(two, launch, name):
    give(two, name, "Ben\nJones")
    two.turns(X_WINS)
    two.menu("Copy Game")
    two.close()
    again = launch()
    assert history(again) == [[f"Classic, {name} against Ben Jones", f"{name} won"]]
    again.click("new_game")
    assert (again.status(), again.notice()) == (f"{name} (X) to move", "")
    assert name not in again["seat_x"].toolTip() + again["swap_sides"].toolTip()
    give(again, "", "")
    again.menu("Paste Game")
    assert (again.status(), again.scores()[1]) == (f"{name} wins!", "Ben Jones: 0")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("i" * 500, "too long"),
        ("W" * 12, "too long"),
        ("a\u202eb", "cannot be shown"),
        ("a\x07", "cannot be shown"),
        ("\u200d", "cannot be shown"),
        ("Human", "someone without a name"),
        ("guest", "someone without a name"),
        ("You", "someone without a name"),
        ("Anna ", "already has"),
        ("ANNA", "already has"),
        ("x", "the marks"),
        ("O", "the marks"),
        (" ", "Type a name"),
    ],
    ids=range(13),
)
@pytest.mark.parametrize("button", ["Add…", "Rename…"])
def test_a_refused_name_gets_its_reason_and_changes_nothing(two, heard, button, name, reason):
    seat(two.table, "Anna", "Ben")
    before = two.table.roster.everyone()
    two.click("seat_o")
    fill_in(two, button, name)
    assert reason in heard[-1]
    assert heard[-1] in [label.text() for label in labels(two)]
    assert two.dialog().focusWidget().accessibleName() == "Name"
    assert two.table.roster.everyone() == before


@pytest.mark.parametrize("headers", ["X: O", "X: o\nPlayer O: Ben", "X: Sam\nPlayer O: sam"])
def test_a_name_from_a_record_is_not_shown_if_it_could_mean_the_other_side(two, headers):
    two.open_game(f"Player {headers}\n{X_WINS}")
    assert (two.status(), two.scores()[0]) == ("X wins!", "X: 0")


def test_an_accent_counts_the_same_however_it_was_typed(two):
    give(two, "i\N{COMBINING ACUTE ACCENT}" * 11, "")
    assert two.status() == f"{'í' * 11} (X) to move"


def test_half_a_character_never_reaches_a_name(two):
    give(two, "Anna\ud83d")
    assert two.table.match.names == ("Anna", "")


def test_renaming_leaves_a_review_as_it_is(two):
    seat(two.table, "Anna", "Ben")
    two.turns(X_WINS)
    moves = two["moves"]
    graded = [moves.item(row).text() for row in range(moves.count())]
    two.click("seat_x")
    fill_in(two, "Rename…", "Bea")
    assert [moves.item(row).text() for row in range(moves.count())] == graded
    assert two.status() == "Bea wins!"


def test_right_to_left_names_leave_the_sentence_and_the_score_in_order(two):
    give(two, HEBREW, ARABIC)
    for text in (two.status(), *two.scores()[:2]):
        layout = QTextLayout(text)
        layout.beginLayout()
        line = layout.createLine()
        layout.endLayout()
        in_name, at_end = (line.cursorToX(place)[0] for place in (2, len(text) - 1))
        assert in_name < at_end


@pytest.mark.parametrize("from_record", [False, True])
def test_the_widest_name_is_readable_in_the_smallest_window(two, from_record):
    two.window.resize(360, 520)
    if from_record:
        two.open_game(f"Player X: {'W' * 20}\nPlayer O: {'M' * 20}\na1")
    else:
        widest = max(name for count in range(21) if fitted(name := "W" * count) == name)
        give(two, widest, widest.replace("W", "M"))
    QApplication.processEvents()
    status = two["status"]
    assert "WWW" in status.text() or "MMM" in status.text()
    assert status.fontMetrics().horizontalAdvance(status.text()) <= status.width()
    assert status.font().pixelSize() >= 10
    assert [two[f"seat_{it}"].view.name[:3] for it in "xo"] == ["WWW", "MMM"]
