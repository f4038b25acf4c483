import shutil
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtWidgets import QTableWidget

from tests.support.processes import ROOT
from tictactoe_qt import dumps
from tictactoe_qt.storage import database
from tictactoe_qt.ui.app import open_window
from tictactoe_qt.ui.settings import Settings


def statistics(play):
    play.menu("Statistics…")
    table = play.dialog().findChild(QTableWidget)
    rows, columns = range(table.rowCount()), range(table.columnCount())
    return [[text for c in columns if (text := table.item(r, c).text())] for r in rows]


def test_the_game_settings_size_scores_and_undo_come_back(launch):
    play = launch()
    play.lose()
    play.pick("difficulty", "Two players")
    play.turns("a1 b2 c3")
    play.click("undo")
    play.window.resize(400, 600)
    play.close()
    play = launch()
    assert (play.moves(), play.status()) == ("a1 b2", "X to move")
    assert play.window.size().toTuple() == (400, 600)
    play.click("redo")
    assert play.moves() == "a1 b2 c3"
    play.press(*["Ctrl+Z"] * 4)
    assert (play.status(), play.scores()[1]) == ("AI wins!", "AI (O): 1")
    play.click("undo")
    assert (play.status(), play.scores()[1]) == ("Your turn (X)", "AI (O): 1")


def test_an_ai_that_was_thinking_moves_at_the_next_launch(slow, launch):
    slow.click("a1")
    slow.close()
    play = launch()
    play.wait_for_worker_to_finish()
    assert play.moves() == "a1 b2"


@pytest.mark.parametrize(
    ("flags", "moves"),
    [("--level hard --play-as x --first x", "a1 b2"), ("--level easy", ""), ("--two-players", "")],
)
def test_a_flag_starts_a_new_game_only_if_it_differs_and_is_remembered(play, launch, flags, moves):
    play.turns("a1")
    play.close()
    flagged = launch(*flags.split())
    setup = flagged.model.match.setup
    flagged.close()
    again = launch()
    assert (again.moves(), again.model.match.setup) == (moves, setup)


def test_what_was_played_while_the_file_was_locked_is_saved_afterwards(launch, data, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    play = launch()
    with closing(sqlite3.connect(data / "games.sqlite")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        play.lose()
        play.click("new_game")
        play.turns("c3")
        assert (play.scores()[1], play.notice().count("saving has failed")) == ("AI (O): 1", 1)
    play.close()
    play = launch()
    assert (play.scores()[1], play.moves()) == ("AI (O): 1", "c3 b2")


def test_a_saved_size_never_exceeds_the_screen(launch, data):
    data.mkdir()
    (data / "settings.ini").write_text("[General]\nformat=1\nwidth=5000\nheight=4000\n")
    window = launch().window
    assert window.screen().availableGeometry().contains(window.frameGeometry())


@pytest.mark.linux
def test_data_lives_in_the_platforms_own_folders(qtbot, tmp_path):
    window = open_window(["--level", "easy"])
    qtbot.addWidget(window)
    assert (tmp_path / "share/tictactoe-qt/games.sqlite").is_file()
    assert (tmp_path / "config/tictactoe-qt/settings.ini").is_file()


def test_statistics_survive_reset_scores_and_are_cleared_only_after_a_yes(play):
    play.lose()
    play.menu("Reset Scores")
    assert play.scores()[1] == "AI (O): 0"
    play.click("new_game")
    play.lose()
    assert statistics(play) == [["Classic, Hard", "0", "0", "2", "0 (best 0)", "0 (best 0)"]]
    play.answer("Clear…")
    play.answer("Cancel")
    assert play.scores()[1] == "AI (O): 1"
    play.answer("Clear…")
    play.answer("Clear")
    play.answer("Close")
    assert (statistics(play), play.scores()[1]) == ([], "AI (O): 0")


def test_data_stored_in_format_1_opens_whole(launch, data):
    shutil.copytree(ROOT / "tests/stored/format-1", data)
    play = launch()
    assert play.notice() == ""
    assert (play.moves(), play.status()) == ("a1 b2", "X to move")
    assert play.scores() == ["X: 2", "O: 0", "Draws: 1"]
    assert play.window.size().toTuple() == (500, 700)
    play.click("redo")
    assert play.moves() == "a1 b2 c3"
    play.press(*["Ctrl+Z"] * 4)
    assert (play.status(), play.scores()[1]) == ("AI wins!", "AI (O): 1")
    play.window.files.open(data / "game.ttt")
    assert play.moves() == "a1 b2 b1 c1 c3 a3"
    assert statistics(play) == [
        ["Classic, Hard", "0", "0", "2", "0 (best 0)", "0 (best 0)"],
        ["Classic, Two players, for X", "2", "1", "0", "0 (best 2)", "3 (best 3)"],
    ]


@pytest.mark.usefixtures("quick_search")
def test_variants_and_every_preference_stored_in_format_1_open_whole(launch, data):
    shutil.copytree(ROOT / "tests/stored/format-1-variants", data)
    play = launch()
    chosen = ["Ultimate", "Two players", "Alternate", "Light", "Reduced Motion", "Show Outcomes"]
    assert [text for text in chosen if not play.action(text).isChecked()] == []
    assert play.window.findChild(Settings).values.delay_ms == 1000
    assert dumps(play.model.match.game) == (
        "Zoë's game\nFormat: 1\nVariant: ultimate\nFirst: O\nEvent: Club night\n\n"
        "1. b1 d1  2. c1 g1  3. a1\n"
    )
    play.press(*["Ctrl+Shift+Z"] * 3)
    assert (play["variant"].currentText(), play.moves(), play.notice()) == (
        "Vanishing",
        "b2 a1",
        "",
    )
    assert [row[:4] for row in statistics(play)] == [
        ["Ultimate, Two players, for X", "0", "0", "1"],
        ["Vanishing, Two players, for X", "0", "1", "0"],
        ["Misère, Two players, for X", "0", "0", "1"],
    ]
