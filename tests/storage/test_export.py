import shutil
from datetime import datetime

import pytest

from tests.support.processes import GAME, ROOT, run, without_display
from tests.support.stores import O_WINS, X_WINS, play, play_games, sql
from tictactoe_qt import dumps, loads
from tictactoe_qt.game.match import Match, Seat
from tictactoe_qt.game.setup import Setup
from tictactoe_qt.storage.export import every_game, record_of

CHRISTMAS = datetime(2026, 12, 25, 14, 3, 59)


def export(folder, *flags):
    return run(*GAME, "--export-games", folder, *flags, env=without_display())


def games_in(folder):
    return sorted(" ".join(loads(path.read_bytes()).moves) for path in folder.iterdir())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_record_carries_the_date_and_players_and_the_game_stays_plain():
    match = Match(Setup(), loads("a1"), {"X": Seat("easy"), "O": Seat()}, CHRISTMAS)
    assert "Date: 2026-12-25 14:03\nPlayer X: AI (Easy)\nPlayer O: Human\n" in record_of(match)
    assert "Player" not in dumps(match.game)


def test_an_opened_record_keeps_its_own_date_and_players():
    game = loads(f"DATE: Easter\nplayer x: Anna\n{X_WINS}")
    match = Match(Setup(), game, {"X": Seat(), "O": Seat("hard")}, CHRISTMAS, opened=True)
    headers = loads(record_of(match)).headers
    assert headers == (("DATE", "Easter"), ("player x", "Anna"), ("Player O", "Unknown"))


def test_the_games_of_a_running_window_are_exported_and_nothing_is_overwritten(
    table, data, tmp_path
):
    play_games(table, X_WINS, X_WINS, "b2", "")
    folder = tmp_path / "new/folder"
    assert export(folder, "--data-dir", data).returncode == 0
    assert games_in(folder) == [X_WINS, X_WINS, "b2"]
    for path in folder.iterdir():
        path.write_text("c3")
    assert export(folder, "--data-dir", data).returncode == 0
    assert games_in(folder) == [X_WINS, X_WINS, "b2", "c3", "c3", "c3"]


@pytest.mark.linux
def test_an_old_store_in_the_usual_folder_is_exported_undated_and_left_as_it_is(tmp_path):
    store = shutil.copytree(ROOT / "tests/stored/format-1", tmp_path / "share/tictactoe-qt")
    before = contents(store)
    assert export(tmp_path / "out").returncode == 0
    assert [b"Date" in text for text in contents(tmp_path / "out").values()] == [False] * 6
    assert contents(store) == before


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_reading_a_store_leaves_no_log_beside_it(data, journal):
    shutil.copytree(ROOT / "tests/stored/format-1", data)
    sql(data / "games.sqlite", f"PRAGMA journal_mode = {journal}")
    before = contents(data)
    assert len(list(every_game(data / "games.sqlite"))) == 6
    assert sorted(contents(data)) == sorted(before)


def test_no_store_is_made(data, tmp_path):
    assert export(tmp_path / "out", "--data-dir", data).returncode == 0
    assert (games_in(tmp_path / "out"), data.exists()) == ([], False)


def test_a_bad_row_is_reported_and_the_rest_are_written(table, data, tmp_path):
    play_games(table, X_WINS, O_WINS)
    sql(data / "games.sqlite", "UPDATE games SET opener = 'Z' WHERE result = 'X'")
    ended = export(tmp_path / "out", "--data-dir", data)
    assert (ended.returncode, games_in(tmp_path / "out")) == (1, [O_WINS])
    assert "1 of the games cannot be read" in ended.stderr


def test_a_damaged_store_gets_one_line_and_stays(data, tmp_path):
    data.mkdir()
    (data / "games.sqlite").write_text("Dear Ben" * 99)
    ended = export(tmp_path / "out", "--data-dir", data)
    assert (ended.returncode, list(contents(data))) == (1, ["games.sqlite"])
    assert ended.stderr == f"tictactoe-qt: {data / 'games.sqlite'} cannot be read: it is damaged\n"


def test_a_folder_that_cannot_be_made_gets_one_line(table, data):
    play(table, "a1")
    ended = export(data / "games.sqlite", "--data-dir", data)
    (line,) = ended.stderr.splitlines()
    assert (ended.returncode, "cannot be written" in line) == (1, True)
