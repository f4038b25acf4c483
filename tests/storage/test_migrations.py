import json
import re
import shutil
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from tests.support.processes import ROOT, run
from tests.support.stores import (
    DRAWN,
    X_WINS,
    all_scores,
    find,
    kept,
    listed_ids,
    open_table,
    outcomes,
    play,
    play_games,
    progress,
    scores,
    seat,
    sql,
)
from tictactoe_qt import loads
from tictactoe_qt.play.modes.mode import WinIn
from tictactoe_qt.storage import database
from tictactoe_qt.storage.export import record_of
from tictactoe_qt.storage.files.safe_files import Trouble

LOST = "a1 b2 b1 c1 c3 a3"
GAMES = [LOST, X_WINS, X_WINS, DRAWN, LOST, "a1 b2 helped"]
ANOTHER_WIN = f"""INSERT INTO finished
                  VALUES (NULL, 'key', 'classic', 'two_players', 'win', 1, 'X', 'X', '{X_WINS}')"""


@pytest.fixture
def old(data):
    shutil.copytree(ROOT / "tests/stored/format-1", data)
    return data / "games.sqlite"


@pytest.fixture
def format_2(data):
    shutil.copytree(ROOT / "tests/stored/format-2-varied", data)
    return data / "games.sqlite"


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def backups(data):
    return sorted(path.name for path in data.glob("*format*"))


def test_every_game_is_kept_once_without_a_date_after_a_backup(old, reopen, data):
    before = dump(old)
    table = reopen()
    assert (kept(table), len(outcomes(table))) == (GAMES, 5)
    assert {find(table, it).date for it in listed_ids(table)} == {None}
    assert backups(data) == ["games.format-1.sqlite"]
    assert dump(data / "games.format-1.sqlite") == before


def test_an_earlier_backup_is_not_overwritten(old, reopen, data):
    (data / "games.format-1.sqlite").write_text("earlier")
    reopen()
    assert (data / "games.format-1.sqlite").read_text() == "earlier"
    assert backups(data) == ["games.format-1-2.sqlite", "games.format-1.sqlite"]


def test_an_empty_board_resumes_and_is_not_a_game(old, reopen):
    sql(old, "UPDATE ongoing SET record = 'First: O', undone = '' WHERE slot = 'live'")
    table = reopen()
    assert (kept(table), table.match.game.first, table.can_undo) == (GAMES[:-1], "O", True)


def test_a_finished_slot_brings_its_title_and_setting_to_its_one_row(old, reopen):
    sql(old, "UPDATE ongoing SET record = 'Club night' || char(10) || record, first = 'alternate'")
    table = reopen()
    match = find(table, listed_ids(table)[-2])
    assert (match.game.title, match.setup.first, kept(table)) == (
        "Club night",
        "alternate",
        GAMES,
    )


def test_a_slot_whose_result_was_cleared_is_kept_and_does_not_count(old, reopen):
    sql(old, "DELETE FROM finished")
    table = reopen()
    assert (kept(table), outcomes(table)) == (GAMES[-2:], [])


def test_a_result_that_undo_had_taken_back_counts_when_it_is_redone(old, reopen):
    sql(old, "UPDATE ongoing SET record = 'a1 a2 b1 b2', undone = 'c1' WHERE slot = 'live'")
    table = reopen()
    table.redo()
    assert scores(table) == {"win": 3, "draw": 1}


def test_a_bad_slot_is_kept_and_costs_no_other_game(old, reopen, troubles):
    sql(old, "UPDATE ongoing SET record = 'a1 a1' WHERE slot = 'live'")
    assert len(outcomes(reopen())) == 5
    assert troubles.pop() is Trouble.BAD_GAME
    assert ("a1 a1",) in sql(old, "SELECT moves FROM games")


@pytest.mark.parametrize("companions", [["-wal"], ["-wal", "-shm"]])
def test_the_log_that_a_crash_left_is_migrated_and_backed_up(data, tmp_path, reopen, companions):
    shutil.copytree(ROOT / "tests/stored/format-1", tmp_path / "crashed")
    data.mkdir()
    with closing(sqlite3.connect(tmp_path / "crashed/games.sqlite", isolation_level=None)) as db:
        db.execute(ANOTHER_WIN)
        for suffix in ("", *companions):
            shutil.copy(tmp_path / f"crashed/games.sqlite{suffix}", data)
    with closing(database.copy_in_memory(data / "games.sqlite")) as copy:
        assert copy.execute("SELECT sum(counted) FROM games").fetchone() == (6,)
    assert scores(reopen()) == {"win": 3, "draw": 1}
    assert sql(data / "games.format-1.sqlite", "SELECT count(*) FROM finished") == [(6,)]


KILLED_AT = """
import os, pathlib, sqlite3, sys
from tictactoe_qt.storage.database import Database

def connect(*arguments, real=sqlite3.connect, **options):
    db = real(*arguments, **options)
    db.set_trace_callback(lambda sql: sys.argv[2] in sql and os.kill(os.getpid(), 9))
    return db

sqlite3.connect = connect
Database(pathlib.Path(sys.argv[1]), print).read("SELECT 1")
"""


@pytest.mark.linux
@pytest.mark.parametrize(
    "statement",
    ["SELECT 1 FROM sqlite_master", "CREATE TABLE slots", "DROP TABLE ongoing", "journal_mode"],
)
def test_a_migration_that_was_killed_halfway_is_done_at_the_next_launch(
    old, reopen, data, statement
):
    assert run(sys.executable, "-c", KILLED_AT, old, statement).returncode == -signal.SIGKILL
    assert kept(reopen()) == GAMES
    assert backups(data) == ["games.format-1.sqlite"]


def test_windows_that_start_at_once_migrate_once(old, data, troubles):
    def start(_):
        together.wait()
        table = open_table(data, lambda *it: troubles.append(it))
        with closing(table.database):
            return kept(table)

    together = Barrier(4)
    with ThreadPoolExecutor(4) as windows:
        assert list(windows.map(start, range(4))) == [GAMES] * 4
    assert backups(data) == ["games.format-1.sqlite"]


@pytest.mark.usefixtures("impatient")
def test_play_on_an_old_file_that_is_locked_lands_in_the_right_rows(old, reopen, troubles):
    with closing(sqlite3.connect(old)) as old_window:
        old_window.execute(ANOTHER_WIN)
        table = reopen()
        table.delete(listed_ids(table)[:1])
        play(table, "c3")
        old_window.commit()
    play(table, "c1")
    assert troubles.pop() is Trouble.UNSAVED
    assert kept(reopen()) == [*GAMES[1:-1], X_WINS, "a1 b2 c3 c1 helped"]


def shown_by(table):
    """As in shown.json, which release 2.0.0 made for formats 1 and 2."""

    def row(match):
        labels = {"practice": match.practice, "opened": match.opened}
        labels["helped"] = match.helped and not match.practice
        record = re.sub("Date: .*", "Date", record_of(match))  # it is in local time
        return [record, " ".join(match.game.undone), list(filter(labels.get, labels))]

    def board():
        game = table.match.game
        moves = " ".join(game.moves), " ".join(game.undone)
        choices = table.match.setup.choices().values()
        return [*choices, game.first, *moves, table.can_undo, table.can_redo]

    shown = {
        "history": [row(find(table, it)) for it in reversed(listed_ids(table))],
        "scores": all_scores(table),
        "statistics": list(map(list, outcomes(table))),
        "progress": [list(progress(table))[:9]],
        "redo then undo": [board()],
    }
    for step, is_possible in ((table.redo, "can_redo"), (table.undo, "can_undo")):
        while getattr(table, is_possible):
            step()
            shown["redo then undo"].append(board())
    return shown


def shown_when_written(data):
    return json.loads((data / "shown.json").read_text("utf-8"))


@pytest.mark.parametrize("folder", ["format-1-varied", "format-2-varied", "format-3"])
def test_a_stored_folder_shows_all_that_it_once_did(data, reopen, folder):
    shutil.copytree(ROOT / "tests/stored" / folder, data)
    assert shown_by(reopen()) == shown_when_written(data)


def test_format_3_opens_with_its_grades_and_its_open_puzzle(data, reopen):
    shutil.copytree(ROOT / "tests/stored/format-3", data)
    table = reopen()
    table.resume(listed_ids(table)[-2])
    assert (len(table.review.grades.notes), table.review.grades.lesson.move) == (6, "c3")
    table.choose(opponent="puzzles", variant="classic")
    assert table.playing.status == WinIn(2)


def test_format_2_keeps_its_ids_and_dates_after_a_backup(format_2, reopen, data):
    query = "SELECT id, date FROM games ORDER BY place"
    before, games = dump(format_2), sql(format_2, query)
    assert reopen().database.read(query) == games
    assert backups(data) == ["games.format-2.sqlite"]
    assert dump(data / "games.format-2.sqlite") == before


@pytest.mark.linux
@pytest.mark.parametrize(
    "statement",
    ["TEMP TABLE old_slots", "CREATE TABLE players", "INTO head_starts", "user_version = "],
)
def test_format_2_is_whole_after_a_migration_that_was_killed_halfway(
    format_2, reopen, data, statement
):
    before = dump(format_2)
    assert run(sys.executable, "-c", KILLED_AT, format_2, statement).returncode == -signal.SIGKILL
    assert dump(format_2) == before
    assert shown_by(reopen()) == shown_when_written(data)
    assert backups(data) == ["games.format-2.sqlite"]


def test_whoever_gave_a_name_becomes_one_player_but_nobody_in_a_record_does(format_2, reopen):
    def players():
        return sorted(name.casefold() for (name,) in sql(format_2, "SELECT name FROM players"))

    table = reopen("two_players")
    assert players() == ["", "anna", "zoë"]
    seat(table, "ZOË", "Ben")
    play_games(table, "a1")
    assert players() == ["", "anna", "ben", "zoë"]
    query = """SELECT DISTINCT lower(name) FROM games JOIN players ON players.id = o_player
               WHERE o_name IN ('ANNA', 'Dan') ORDER BY place"""
    assert sql(format_2, query) == [("anna",)]


def test_the_ladder_goes_on_from_where_format_2_left_it(format_2, reopen):
    table = reopen("ladder")
    play_games(table, X_WINS, X_WINS, "")
    assert (table.match.opponent.rung, progress(table).best_streak) == (4, 3)


def test_a_solved_puzzle_that_format_2_had_on_the_board_is_no_bad_game(format_2, reopen):
    """Release 2.0.0 stored it if a game was deleted meanwhile."""
    columns = "id, variant, opponent, play_as, first, opener, moves, outcome, listed"
    values = f"7, 'classic', 'puzzles', 'X', 'X', 'X', '{X_WINS}', 'win', 0"
    sql(format_2, f"INSERT INTO games ({columns}) VALUES ({values})")
    sql(format_2, "UPDATE slots SET game = 7, ply = 5 WHERE slot = 'live'")
    assert reopen().match.setup.opponent == "puzzles"


def test_what_3_0_0_stored_of_analysis_and_engines_opens_whole(data, reopen):
    shutil.copytree(ROOT / "tests/stored/format-3-analysis", data)
    table = reopen()
    resigned, forfeited, watched, study = (find(table, it) for it in listed_ids(table))
    assert resigned.game.node.ending == ("O", "resignation")
    assert resigned.game.at(4).variations() == ("c3", "a3")
    assert resigned.game.along(["a1", "b2", "b1", "c1", "a3", "a2"]).node.comment == "Holds {just}"
    assert (forfeited.opponent.engine, forfeited.game.node.ending) == ("Tin; Man", ("X", "forfeit"))
    assert ([it.level for it in watched.seats.values()], watched.counts) == (
        ["rung2", "hard"],
        False,
    )
    for game in (study.game, loads((data / "game.ttt").read_bytes())):
        assert (game.variant, game.start) == ("gomoku-exact", {"h8": "X", "i9": "X", "h9": "O"})
        assert (game.title, game.node.ending) == ("Exercise", ("O", "time"))
        assert (game.at(1).node.comment, game.at(1).variations()) == ("Block", ("j10", "a1"))
    values = table.settings.values
    assert values.engines == (
        ("Tin; Man", '"/opt/tin man" --fast', "/opt", 0.25, ("classic",), False),
    )
    assert (values.player, values.watch_x, values.flip_rows) == ("Anna", "rung2", True)
    table.resume(resigned.id)
    assert (table.review.grades.complete, table.review.grades.lesson.move) == (True, "c3")
