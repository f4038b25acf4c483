import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from tictactoe_qt.storage import database
from tictactoe_qt.storage.files.safe_files import Trouble
from tictactoe_qt.storage.files.sqlite_file import connect, uri_of


def test_each_write_lands_once_and_can_be_read_before_during_and_after_a_lock(data, monkeypatch):
    def add(number):
        games.execute("INSERT INTO numbers VALUES (?)", number)
        return [number for (number,) in games.read("SELECT * FROM numbers")]

    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    troubles = []
    games = database.Database(data / "games.sqlite", lambda *trouble: troubles.append(trouble))
    games.execute("CREATE TABLE numbers (number)")
    with closing(games), closing(sqlite3.connect(games.path)) as other_program:
        assert add(1) == [1]
        other_program.execute("BEGIN IMMEDIATE")
        assert (add(2), add(3)) == ([1, 2], [1, 2, 3])
        with (
            closing(sqlite3.connect(games.path, timeout=0)) as third,
            pytest.raises(sqlite3.OperationalError) as refusal,
        ):
            third.execute("BEGIN IMMEDIATE")  # to learn this SQLite's words for it
        other_program.rollback()
        assert add(4) == [1, 2, 3, 4]
        assert other_program.execute("SELECT sum(number) FROM numbers").fetchone() == (10,)
    assert troubles == [(Trouble.UNSAVED, str(refusal.value))]


@pytest.mark.linux
@pytest.mark.parametrize("name", [r"\\server\share\games.sqlite", r"C:\Zoë #1? 100%\games.sqlite"])
def test_sqlite_gets_a_windows_path_just_as_it_is(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)  # where such a path is one file's name
    with closing(connect(uri_of(PureWindowsPath(name)))) as db:
        db.execute("CREATE TABLE numbers (number)")
    assert [path.name for path in tmp_path.iterdir()] == [name]
