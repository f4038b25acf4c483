import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QLineEdit, QPushButton

from tests.support.stores import DRAWN, O_WINS, X_WINS, kept, play_as, play_games, seat, sql
from tictactoe_qt import Game, assets, loads
from tictactoe_qt.game.tree import Ending, How
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.dialogs.history import dialog, game_list, game_row


@pytest.fixture
def play(launch):
    play = launch("--two-players")
    play_games(play.table, X_WINS, O_WINS, DRAWN, "b2")
    play.table.new_game()
    return play


def show(play):
    play.activate()
    play.press("Ctrl+Y" if play.action("History…").shortcut() == "Ctrl+Y" else "Ctrl+H")
    play.wait_until(play.dialog().isActiveWindow)


def press(play, *keys):
    play.dialog().activateWindow()
    play.wait_until(play.dialog().isActiveWindow)
    for key in keys:
        pressed = QKeySequence(key)[0]
        QTest.keyClick(play.dialog().windowHandle(), pressed.key(), pressed.keyboardModifiers())


def rows(play):
    """As a screen reader gets them, without the time."""
    games = play["history"].model()
    role = Qt.ItemDataRole.AccessibleTextRole
    names = (games.index(row, 0).data(role) for row in range(games.rowCount()))
    return [re.sub(r"\d+ \w+ \d{4}, \d\d:\d\d", "Today", name) for name in names]


def results(play):
    return [row.split(". ")[1] for row in rows(play)]


def selected(play):
    found = sorted(index.row() for index in play["history"].selectedIndexes())
    return [results(play)[row] for row in found]


def says(play, text):
    return text in [it.text() for it in play.dialog().findChildren(QLabel) if it.isVisible()]


def choose(play, path):
    play.dialog().findChild(QLineEdit).setText(str(path))
    play.dialog().accept()


def test_games_are_listed_newest_first_with_their_labels(launch):
    play = launch()
    play.lose()
    play.click("undo")
    play.turns("c2")
    play.open_game(f"Club night\n{X_WINS}")
    play.pick("variant", "Misère")
    play.turns("a1 c3")
    play.click("undo")
    show(play)
    assert rows(play) == [
        "Misère, Hard. Unfinished. Helped. Today. 2 moves",
        "Classic, Hard. X won. Opened. Today. 5 moves. Club night",
        "Classic, Hard. You lost. Practice. Today. 6 moves",
        "Classic, Hard. You lost. Today. 6 moves",
    ]


def ended(how, x="Anna", o="Ben"):
    game = loads(f"Player X: {x}\nPlayer O: {o}\na1 b2")
    game.end(Ending(Mark.O, how))
    return game


def test_a_row_says_how_a_game_ended_off_the_board_and_is_filtered_by_its_result(launch):
    play = launch()
    for how in How:
        play.table.analyse(ended(how))
    show(play)
    play.pick("history_result", "Lost")
    row = "Classic, Anna against Ben. Ben won. Opened. Today. 2 moves"
    endings = "", ". Forfeit", ". On time", ". Resignation"
    assert rows(play) == [row + it for it in endings]
    play.pick("history_result", "Unfinished")
    assert rows(play) == []


@pytest.mark.parametrize(
    ("x", "o", "words"),
    [
        ("Rapfi", "Rapfi", "Rapfi against Rapfi. O won"),
        ("Anna", "i" * 30, f"Anna against {'i' * 19}…. {'i' * 19}… won"),
    ],
)
def test_a_records_players_may_share_a_name_or_have_a_long_one(launch, x, o, words):
    play = launch()
    play.table.analyse(ended(How.TIME, x, o))
    show(play)
    assert rows(play)[0].startswith(f"Classic, {words}")


def test_a_record_on_the_analysis_board_is_listed_with_its_own_date(launch):
    play = launch()
    play.paste("Date: 2009-05-01\na1 b2")
    show(play)
    assert rows(play) == ["Classic, Two players. Unfinished. Opened. 2009-05-01. 2 moves"]


@pytest.mark.parametrize(
    ("tags", "caption"),
    [("EV[Club night]RO[2]", "Round 2, Club night"), ("GN[A fork]", "A fork"), ("", "h8 h9")],
)
def test_an_opened_game_has_a_line_of_its_own_that_tells_it_apart(play, monkeypatch, tags, caption):
    written, write = [], game_row._write
    monkeypatch.setattr(game_row, "_write", lambda *it: (written.append(it[-1]), write(*it))[1])
    play.paste(f"(;GM[4]SZ[15]{tags};B[hh];W[hi])")
    show(play)
    play["history"].grab()
    assert caption in written
    assert rows(play)[0].endswith(f"2 moves. {caption}")


def test_a_set_up_position_is_labelled_and_goes_back_to_the_analysis_board(launch):
    play = launch()
    play.table.analyse(Game(start={"a1": "X", "b2": "O"}))
    play.click("new_game")
    show(play)
    assert rows(play) == ["Classic, Two players. Unfinished. Opened. Set up. Today. 0 moves"]
    play.answer("Review")
    assert (play.marks(), play.table.review.is_open) == ({"a1": "X", "b2": "O"}, True)


def test_a_copied_game_keeps_its_set_up_and_its_ending(launch):
    play, game = launch(), Game(start={"a1": "X"}, first="O")
    game.play("b2")
    game.end(Ending(Mark.O, How.TIME))
    play.table.analyse(game)
    show(play)
    play.answer("Copy")
    copy = loads(QApplication.clipboard().text())
    assert (copy.start, copy.moves, copy.node.ending) == (game.start, ("b2",), game.node.ending)


def test_an_empty_history_says_so_and_offers_only_close(launch):
    play = launch()
    show(play)
    assert says(play, "Every game that you play will be kept here.")
    buttons = play.dialog().findChildren(QPushButton)
    assert [button.text() for button in buttons if button.isEnabled()] == ["Close"]


def test_the_filters_work_together(play):
    show(play)
    for name, choice, found in [
        ("result", "Unfinished", ["Unfinished"]),
        ("result", "Won", ["X won"]),
        ("variant", "Misère", []),
        ("variant", "Classic", ["X won"]),
        ("opponent", "Hard", []),
        ("opponent", "All opponents", ["X won"]),
        ("result", "All results", ["Unfinished", "Draw", "O won", "X won"]),
    ]:
        play.pick(f"history_{name}", choice)
        assert (results(play), says(play, "No game matches these filters.")) == (found, not found)


def test_enter_resumes_an_unfinished_game_and_it_counts(play):
    show(play)
    press(play, "End", "Home", "Return")
    play.activate()
    play.turns("a1 b1 a2 b3")
    assert (play.scores()[0], len(kept(play.table))) == ("X: 2", 4)


def test_enter_shows_a_finished_game_and_changes_none(play):
    before = kept(play.table)
    show(play)
    press(play, "End", "Return")
    assert (play.moves(), play.scores()[0], kept(play.table)) == (X_WINS, "X: 1", before)


def test_delete_asks_first_and_takes_the_games_out_of_the_scores(play):
    show(play)
    press(play, "Down", "Shift+Down", "Del", "Return")
    assert len(rows(play)) == 4
    press(play, "Del")
    play.answer("Delete")
    assert (results(play), play.scores()) == (["Unfinished", "X won"], ["X: 1", "O: 0", "Draws: 0"])
    assert play["history"].currentIndex().row() == 1


def test_deleting_everything_clears_the_board_and_undo(play):
    play.turns("a1")
    show(play)
    press(play, "Ctrl+A", "Del")
    play.answer("Delete")
    assert (rows(play), play.marks(), play["undo"].isEnabled()) == ([], {}, False)


def test_copy_takes_the_selection_up_to_a_limit(play, heard, monkeypatch):
    monkeypatch.setattr(dialog, "MOST_TO_COPY", 2)
    show(play)
    press(play, "Down", "Ctrl+C")
    game = loads(QApplication.clipboard().text())
    assert (" ".join(game.moves), heard[-1]) == (DRAWN, "The game was copied.")
    assert [name for name, _ in game.headers] == ["Date", "Player X", "Player O"]
    press(play, "Shift+Down", "Ctrl+C", "Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text().count("Format: 1") == 2
    assert heard[-1].startswith("At most 2 games")


def test_save_as_writes_one_game_to_a_file_and_several_to_a_folder(play, tmp_path):
    (folder := tmp_path / "saved").mkdir()
    show(play)
    press(play, "Ctrl+S")
    choose(play, tmp_path / "one")
    assert loads((tmp_path / "one.ttt").read_bytes()).moves == ("b2",)
    press(play, "Ctrl+A", "Ctrl+S")
    choose(play, folder)
    play.wait_until(lambda: says(play, "4 of 4 games were saved."))
    saved = {" ".join(loads(path.read_bytes()).moves) for path in folder.iterdir()}
    assert saved == {X_WINS, O_WINS, DRAWN, "b2"}


def test_a_game_from_another_window_appears_and_the_selection_stays(play, launch):
    other = launch()
    show(play)
    press(play, "Down", "Shift+Down")
    play_games(other.table, X_WINS)
    play.wait_until(lambda: len(rows(play)) == 5)
    assert results(play)[play["history"].currentIndex().row()] == "O won"
    assert selected(play) == ["Draw", "O won"]


def test_the_selection_stays_when_the_ai_moves(play):
    play.pick("difficulty", "Hard")
    play.click("a1")
    play.wait_for_answer_to_be_queued()
    play.menu("History…")
    play["history"].selectAll()
    play.wait_for_worker_to_finish()
    assert rows(play)[0].endswith("2 moves")
    assert selected(play) == ["Unfinished", "Unfinished", "Draw", "O won", "X won"]


def test_it_opens_again_with_its_filters_and_at_its_place(play):
    play_games(play.table, *[X_WINS] * 30)
    show(play)
    play.pick("history_result", "Won")
    press(play, "End", "Up")
    scrolled = play["history"].verticalScrollBar().value()
    play.answer("Close")
    play_games(play.table, DRAWN)
    show(play)
    assert (play["history_result"].currentText(), len(rows(play))) == ("Won", 31)
    assert play["history"].currentIndex().row() == 29
    assert play["history"].verticalScrollBar().value() == scrolled > 0


def test_left_at_the_top_it_opens_on_the_newest_game(play):
    show(play)
    play.answer("Close")
    play_games(play.table, O_WINS)
    show(play)
    assert selected(play) == ["O won"]


def test_a_bad_row_is_reported_and_the_rest_are_shown(play, data):
    sql(data / "games.sqlite", "UPDATE games SET moves = 'a1 a1' WHERE result = 'draw'")
    show(play)
    assert [row[:24] for row in rows(play)[1:3]] == [
        "This game cannot be read",
        "Classic, Two players. O ",
    ]
    assert play.notice().count("cannot be read") == 1


def test_a_long_list_reads_only_the_games_that_it_shows(play, data, monkeypatch):
    sql(
        data / "games.sqlite",
        """WITH RECURSIVE n(id) AS (SELECT 1 UNION SELECT id + 1 FROM n WHERE id < 5000)
           INSERT INTO games (id, variant, opponent, play_as, first, o_level, opener, moves)
           SELECT id, 'classic', 'easy', 'X', 'X', 'easy', 'X', 'a1' FROM n""",
    )
    read, real = [], game_list.entry_for
    monkeypatch.setattr(game_list, "entry_for", lambda *it: read.append(it) or real(*it))
    show(play)
    press(play, "End", "Ctrl+A", "x")
    play.dialog().grab()
    assert play["history"].currentIndex().data().startswith("Classic, Two players. X won")
    assert (
        play["history"].model().index(0, 0).data() == "Classic, Easy. Unfinished. No date. 1 move"
    )
    assert len(read) < 50


@pytest.mark.parametrize(
    ("theme", "name"), [("light", "Light"), ("high_contrast", "High Contrast")]
)
def test_a_thumbnail_has_the_marks_of_its_game_in_the_themes_colours(play, theme, name):
    def marks_in(row):
        view = play["history"]
        place = view.visualRect(view.model().index(row, 0))
        place.setWidth(place.height())
        image, side = view.viewport().grab(place).toImage(), range(10, place.height() - 10)
        colours = {image.pixelColor(x, y).getRgb()[:3] for x in side for y in side}
        return [mark for mark in "xo" if any(is_near(it, mark) for it in colours)]

    def is_near(colour, mark):
        wanted = bytes.fromhex(assets.palette(theme)[f"{mark}_tube"][1:])
        return max(abs(a - b) for a, b in zip(colour, wanted, strict=True)) < 64

    play.menu(name)
    show(play)
    assert (marks_in(0), marks_in(1)) == (["x"], ["x", "o"])


def test_tab_goes_from_the_list_through_the_buttons_to_the_filters(play):
    show(play)
    stops = []
    for _ in range(9):
        press(play, "Tab")
        widget = play.dialog().focusWidget()
        stops.append(widget.accessibleName() or widget.text())
    assert sorted(stops[:5]) == ["Close", "Copy", "Delete…", "Resume", "Save As…"]
    assert stops[5:] == ["Variant", "Opponent", "Result", "Games"]


def players(play):
    combo = play.dialog().findChild(QComboBox, "history_player")
    return combo and [combo.itemText(it) for it in range(combo.count())]


def test_it_lists_the_games_of_whoever_is_playing_and_says_you_only_of_those(launch):
    play = launch()
    play.lose()
    show(play)
    assert players(play) is None
    play.answer("Close")
    play_as(play.table, "A&b")
    show(play)
    assert says(play, "Every game that you play will be kept here.")
    play.answer("Close")
    play.lose()
    show(play)
    assert players(play) == ["Everyone", "Unnamed player", "A&b"]
    assert (play["history_player"].currentText(), results(play)) == ("A&b", ["You lost"])
    press(play, *["Shift+Tab"] * 4)
    assert play.dialog().focusWidget() is play["history_player"]
    play.pick("history_player", "Everyone")
    assert rows(play)[1].startswith("Unnamed player: Classic, Hard. Loss.")


def test_a_removed_players_games_are_under_everyone(launch):
    play = launch("--player", "Ben")
    play.table.roster.remove(play.table.roster.current)
    show(play)
    assert players(play) is None
    play.answer("Close")
    play_as(play.table, "Anna")
    play.lose()
    play.table.roster.remove(play.table.roster.current)
    show(play)
    assert (players(play), rows(play)) == (["Everyone", "You"], [])
    play.pick("history_player", "Everyone")
    assert rows(play) == ["Anna: Classic, Hard. Loss. Today. 6 moves"]


def test_two_peoples_game_is_listed_at_once_and_is_a_win_for_the_one_who_won_it(play):
    play_as(play.table, "Cleo")
    seat(play.table, "Anna", "Ben")
    play_games(play.table, O_WINS)
    show(play)
    assert (results(play), play["history"].games.entry_at(0).outcome) == (["Ben won"], "loss")
    play.pick("history_player", "Ben")
    assert (results(play), play["history"].games.entry_at(0).outcome) == (["Ben won"], "win")


def test_long_names_are_not_cut_while_the_row_has_room(play, monkeypatch):
    def note(painter, area, text):
        fits[text] = painter.fontMetrics().horizontalAdvance(text) <= area.width()
        return 0

    fits = {}
    monkeypatch.setattr(game_row, "_write", note)
    seat(play.table, "Maximiliane B", "Wilhelmina M")
    play_games(play.table, X_WINS)
    show(play)
    play.dialog().grab()
    assert fits["Classic, Maximiliane B against Wilhelmina M"]
