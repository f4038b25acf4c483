import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QByteArray
from PySide6.QtWidgets import QComboBox

from tests.support.processes import ROOT
from tests.support.stores import (
    DRAWN,
    O_WINS,
    X_WINS,
    find,
    kept,
    listed_ids,
    play_games,
    progress,
    sql,
)
from tictactoe_qt import dumps
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.storage import database
from tictactoe_qt.ui.app import open_window
from tictactoe_qt.ui.commands.files import Files
from tictactoe_qt.ui.dialogs.statistics import words
from tictactoe_qt.ui.dialogs.statistics.result_list import ResultList
from tictactoe_qt.ui.system import paths


def statistics(play):
    play.menu("Statistics…")
    variants, rows = play.dialog().findChildren(QComboBox)[-1], []
    for index in range(variants.count()):
        variants.setCurrentIndex(index)
        for _, name, (counts, *streaks) in play.dialog().findChild(ResultList).rows:
            figures = *(str(counts[it]) for it in Outcome), *map(words.streak, streaks)
            rows.append([f"{variants.currentText()}, {name}", *figures])
    return rows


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
    setup = flagged.table.match.setup
    flagged.close()
    again = launch()
    assert (again.moves(), again.table.match.setup) == (moves, setup)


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


@pytest.mark.linux
def test_another_windows_results_still_arrive_after_the_file_was_deleted(launch, data):
    watching, playing = launch("--two-players"), launch("--two-players")
    (data / "games.sqlite").unlink()
    for wins in (1, 2):
        play_games(playing.table, X_WINS)
        watching.wait_until(lambda wins=wins: watching.scores()[0] == f"X: {wins}")


@pytest.mark.parametrize(
    ("kind", "device", "journal"),
    [
        (b"ext4", b"/dev/sda1", "wal"),
        (b"NTFS", rb"\\?\Volume{1}", "wal"),
        (b"nfs4", b"server:/home", "delete"),
        (b"NTFS", rb"\\server\home", "delete"),
        (b"", b"", "delete"),
    ],
)
def test_the_journal_suits_the_disk(launch, data, monkeypatch, kind, device, journal):
    disk = SimpleNamespace(
        fileSystemType=lambda: QByteArray(kind), device=lambda: QByteArray(device)
    )
    monkeypatch.setattr(paths, "QStorageInfo", lambda _: disk)
    launch().close()
    assert sql(data / "games.sqlite", "PRAGMA journal_mode") == [(journal,)]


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
    play.window.findChild(Files).open(data / "game.ttt")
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
    assert play.model.settings.values.delay_ms == 1000
    assert dumps(play.table.match.game) == (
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


def test_data_stored_in_format_2_opens_whole(launch, data):
    shutil.copytree(ROOT / "tests/stored/format-2", data)
    play = launch()
    table = play.table
    assert (play.notice(), play.moves(), table.match.practice) == ("", "a1 a2 b1 b2", True)
    assert play.scores() == ["X: 1", "O: 1", "Draws: 1"]
    assert kept(table)[3:] == [
        "opened helped",
        "b1 d1 c1 g1 a1 opened",
        X_WINS,
        O_WINS,
        "b2 a1 b1 a2 c3 c1 b3 practice helped",
        f"{DRAWN} helped",
        X_WINS,
        "a1 b2 opened helped",
        X_WINS,
    ]
    assert progress(table, "classic") == ("classic", 2, 3, 0, 2, 1, 3, 4, 0, 0)
    dates = [find(table, it).date for it in listed_ids(table)]
    assert [date and date.year for date in dates] == [None] * 5 + [2026] * 7
    play.press(*["Ctrl+Z"] * 5, "Ctrl+Shift+Z")
    game = play.table.match.game
    assert (play.moves(), game.title) == ("a1 b2 c3", "Zoë's game")
    assert (game.headers, game.line[2].comments) == ((("Event", "Club night"),), ("the centre",))
    assert statistics(play) == [
        ["Classic, Two players, for X", "2", "1", "1", "1 (best 1)", "2 (best 2)"],
        ["Misère, Easy", "0", "0", "1", "0 (best 0)", "0 (best 0)"],
    ]
