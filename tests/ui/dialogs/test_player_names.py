import pytest
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from tests.support.stores import X_WINS
from tictactoe_qt.ui.text.names import fitted

HEBREW, ARABIC = "שרה", "ليلى"


@pytest.fixture
def two(play):
    play.pick("difficulty", "Two players")
    return play


def fill_in(play, *names):
    play.menu("Player Names…")
    for field, name in zip(play.dialog().findChildren(QLineEdit), names, strict=True):
        field.setText(name)


def give(play, *names):
    fill_in(play, *names)
    play.answer("Save")
    assert QApplication.activeModalWidget() is None
    play.activate()


def history(play):
    play.menu("History…")
    games = play["history"].model()
    rows = [games.index(row, 0).data().split(". ")[:2] for row in range(games.rowCount())]
    play.answer("Close")
    return rows


def test_names_show_wherever_a_player_is_meant(two, heard):
    two.turns("a1")
    give(two, "Anna", "Ben")
    assert (two.status(), two.scores()) == ("Ben (O) to move", ["Anna: 0", "Ben: 0", "Draws: 0"])
    two.turns("a2")
    assert heard[-2:] == ["Ben (O) to move", "Ben plays a2. Anna (X) to move"]
    two.turns("b1 b2 c1")
    assert (two.status(), two.scores()[0]) == ("Anna wins!", "Anna: 1")
    assert history(two) == [["Classic, Anna against Ben", "Anna won"]]


def test_one_name_is_enough_and_misere_names_the_loser(two):
    give(two, "Anna", "")
    two.pick("variant", "Misère")
    two.turns(X_WINS)
    assert (two.status(), two["ending"].text()) == ("O wins!", "Anna made three in a row")


def test_names_wait_for_two_players_and_can_be_taken_away(play):
    give(play, "Anna", "Ben")
    assert (play.status(), play.scores()[:2]) == ("Your turn (X)", ["Player (X): 0", "AI (O): 0"])
    play.pick("difficulty", "Two players")
    assert play.status() == "Anna (X) to move"
    give(play, "", " ")
    assert (play.status(), play.scores()[:2]) == ("X to move", ["X: 0", "O: 0"])


def test_enter_saves_and_escape_does_not(two, qtbot):
    for key, status in (("\x1b", "X to move"), ("\r", "h1 (X) to move")):
        two.menu("Player Names…")
        field = two.dialog().focusWidget()
        qtbot.keyClicks(field, "h1")
        qtbot.keyClick(field, key)
        assert (QApplication.activeModalWidget(), two.status(), two.moves()) == (None, status, "")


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
    give(again, "", "")
    again.menu("Paste Game")
    assert (again.status(), again.scores()[1]) == (f"{name} wins!", "Ben Jones: 0")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("i" * 500, "O's name is too long"),
        ("W" * 12, "O's name is too long"),
        ("a\u202eb", "cannot be shown"),
        ("a\x07", "cannot be shown"),
        ("\u200d", "cannot be shown"),
        ("Human", "records call"),
        ("Anna ", "different names"),
        ("ANNA", "different names"),
        ("x", "the other side's mark"),
    ],
    ids=range(9),
)
def test_a_refused_name_gets_its_reason_and_changes_nothing(two, heard, name, reason):
    fill_in(two, "Anna", name)
    two.answer("Save")
    assert reason in heard[-1]
    assert heard[-1] in [label.text() for label in two.dialog().findChildren(QLabel)]
    assert (two.dialog().focusWidget().accessibleName(), two.status()) == ("Player O", "X to move")


@pytest.mark.parametrize("headers", ["X: O", "X: o\nPlayer O: Ben", "X: Sam\nPlayer O: sam"])
def test_a_name_from_a_record_is_not_shown_if_it_could_mean_the_other_side(two, headers):
    two.paste(f"Player {headers}\n{X_WINS}")
    assert (two.status(), two.scores()[0]) == ("X wins!", "X: 0")


def test_an_accent_counts_the_same_however_it_was_typed(two):
    give(two, "i\N{COMBINING ACUTE ACCENT}" * 11, "")
    assert two.status() == f"{'í' * 11} (X) to move"


def test_half_a_character_never_reaches_a_name(two):
    give(two, "Anna\ud83d", "\ude42")
    assert two.table.match.names == ("Anna", "")


def test_renaming_leaves_a_review_as_it_is(two):
    two.turns(X_WINS)
    moves = two["moves"]
    graded = [moves.item(row).text() for row in range(moves.count())]
    give(two, "Anna", "Ben")
    assert [moves.item(row).text() for row in range(moves.count())] == graded
    assert two.status() == "X wins!"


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
        two.paste(f"Player X: {'W' * 20}\nPlayer O: {'M' * 20}\na1")
    else:
        widest = max(name for count in range(21) if fitted(name := "W" * count) == name)
        give(two, widest, widest.replace("W", "M"))
    QApplication.processEvents()
    status = two["status"]
    assert "WWW" in status.text() or "MMM" in status.text()
    assert status.fontMetrics().horizontalAdvance(status.text()) <= status.width()
    assert status.font().pixelSize() >= 10
    assert [two[f"seat_{it}"].view.name[:3] for it in "xo"] == ["WWW", "MMM"]
