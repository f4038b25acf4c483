"""A file that goes away or goes bad. Permissions and full disks are in e2e/test_keeping.py."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.stores import (
    DRAWN,
    O_WINS,
    X_WINS,
    find,
    kept,
    listed_ids,
    outcomes,
    play,
    play_games,
    scores,
    sql,
)
from tictactoe_qt.storage import database, migrations
from tictactoe_qt.storage.files.safe_files import Trouble

LOSSES = {
    "deleted": lambda data: (data / "games.sqlite").unlink(),
    "renamed": lambda data: (data / "games.sqlite").rename(data / "mine.sqlite"),
    "without its log": lambda data: (data / "games.sqlite-wal").unlink(missing_ok=True),
    "without its folder": shutil.rmtree,
}


@pytest.mark.linux
@pytest.mark.parametrize("on_network", [False, True])
@pytest.mark.parametrize("loss", LOSSES)
def test_a_file_that_goes_during_play_is_put_back_for_every_window(reopen, data, loss, on_network):
    first, second = reopen("two_players", on_network=on_network), reopen(on_network=on_network)
    play_games(first, X_WINS)
    LOSSES[loss](data)
    play_games(first, O_WINS)
    play_games(second, DRAWN)
    play_games(first, "b2")
    assert kept(reopen(on_network=on_network)) == [X_WINS, O_WINS, DRAWN, "b2"]


@pytest.mark.linux
def test_a_renamed_file_gets_the_games_that_were_still_in_its_log(table, data):
    play(table, X_WINS)
    LOSSES["renamed"](data)
    table.database.close()
    assert sql(data / "mine.sqlite", "SELECT moves FROM games") == [(X_WINS,)]


@pytest.mark.linux
def test_a_file_that_takes_its_place_keeps_its_games_and_gains_the_later_ones(reopen, data):
    table = reopen("two_players")
    play(table, X_WINS)
    table.database.close()
    shutil.copy(data / "games.sqlite", data / "backup")
    play_games(table, *[DRAWN] * 20, "b2")
    (data / "backup").replace(data / "games.sqlite")
    play(table, "a1")
    assert kept(reopen()) == [X_WINS, "b2 a1"]


def test_on_a_network_there_is_no_write_ahead_log(reopen, data):
    at_home = reopen("two_players")
    play(at_home, X_WINS)
    at_home.database.close()
    at_school = reopen(on_network=True)
    play_games(at_school, O_WINS)
    assert [path.name for path in data.glob("games*")] == ["games.sqlite"]
    assert kept(at_school) == [X_WINS, O_WINS]


@pytest.mark.parametrize(
    "spoil",
    [
        "moves = 'a1 a1'",
        "moves = NULL",
        "moves = x'ff'",
        "moves = CAST(x'ff' AS TEXT)",
        "undone = 7",
        "variant = 'chess'",
        "opponent = NULL",
        "result = 'maybe'",
        "result = 'X'",
        "o_level = 'rung9'",
        "date = 1e30",
        "date = 'soon'",
        "annotations = '[1, 2, 3]'",
        "annotations = '[0, [], {}, [[99, 0]]]'",
    ],
)
def test_a_bad_row_is_kept_and_reported_once_and_costs_no_other(
    table, reopen, data, troubles, spoil
):
    play_games(table, X_WINS, O_WINS)
    sql(data / "games.sqlite", f"UPDATE games SET {spoil} WHERE result = 'O'")
    table = reopen()
    play_games(table, DRAWN)
    assert [bool(find(table, it)) for it in listed_ids(table)] == [True, False, True]
    assert {"win", "draw"} <= {outcome for *_, outcome in outcomes(table)}
    assert troubles.pop() is Trouble.BAD_GAME


@pytest.mark.parametrize("is_locked", [False, True])
def test_damage_in_a_large_file_is_handled_when_it_is_met(
    table, reopen, data, troubles, monkeypatch, is_locked
):
    monkeypatch.setattr(migrations, "PAGES_CHECKED_AT_LAUNCH", 0)
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    play_games(table, X_WINS, "b2")
    table.database.close()
    path = data / "games.sqlite"
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'statistics'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\7" * 4096)
    table = reopen()
    assert troubles == []
    if is_locked:
        with closing(sqlite3.connect(path)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            play(table, "a1 b1 a2 b3")
        assert troubles.pop() is Trouble.UNSAVED
        table.new_game()
    else:
        play(table, "a1 b1 a2 b3")
    assert troubles.pop() is Trouble.DAMAGED
    assert (kept(reopen()), (data / "games.kept-1.sqlite").exists()) == (["b2 a1 b1 a2 b3"], True)


def test_what_two_windows_played_around_a_lock_is_all_kept_once(
    table, reopen, data, troubles, monkeypatch
):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    play(table, "a1 a2")
    held_up = reopen()
    with closing(sqlite3.connect(data / "games.sqlite")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        play(held_up, "b1 b2 c1")
        play_games(held_up, DRAWN, "c3")
        held_up.delete(listed_ids(held_up)[1:2])
    play(table, "c3")
    play_games(table, O_WINS)
    play(held_up, "c1")
    assert troubles.pop() is Trouble.UNSAVED
    assert kept(table) == ["a1 a2 c3", O_WINS, X_WINS, "c3 c1"]
    assert scores(table) == {"win": 1, "loss": 1}
