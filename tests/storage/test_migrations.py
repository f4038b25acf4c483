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
    find,
    kept,
    listed_ids,
    open_table,
    outcomes,
    play,
    scores,
    sql,
)
from tictactoe_qt.storage import database
from tictactoe_qt.storage.files.safe_files import Trouble

LOST = "a1 b2 b1 c1 c3 a3"
GAMES = [LOST, X_WINS, X_WINS, DRAWN, LOST, "a1 b2 helped"]
ANOTHER_WIN = f"""INSERT INTO finished
                  VALUES (NULL, 'key', 'classic', 'two_players', 'win', 1, 'X', 'X', '{X_WINS}')"""


@pytest.fixture
def old(data):
    shutil.copytree(ROOT / "tests/stored/format-1", data)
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


def test_play_on_an_old_file_that_is_locked_lands_in_the_right_rows(
    old, reopen, troubles, monkeypatch
):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    with closing(sqlite3.connect(old)) as old_window:
        old_window.execute(ANOTHER_WIN)
        table = reopen()
        table.delete(listed_ids(table)[:1])
        play(table, "c3")
        old_window.commit()
    play(table, "c1")
    assert troubles.pop() is Trouble.UNSAVED
    assert kept(reopen()) == [*GAMES[1:-1], X_WINS, "a1 b2 c3 c1 helped"]
