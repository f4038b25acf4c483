import os
import sys

import pytest

from tests.support.processes import run
from tictactoe_qt.storage.files import safe_files


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError("No space left on device")

    (tmp_path / "game").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        safe_files.write_whole(tmp_path / "game", "new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"game": "old"}


@pytest.mark.linux
def test_a_write_keeps_links_and_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    safe_files.write_whole(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


def test_a_file_set_aside_never_replaces_an_earlier_one(tmp_path):
    for text in ("first", "second"):
        (tmp_path / "games.db").write_text(text)
        safe_files.set_aside(tmp_path / "games.db")
    kept = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert kept == {"games.kept-1.db": "first", "games.kept-2.db": "second"}


KILLED_WHILE_WRITING = """
import os, pathlib, sys
from tictactoe_qt.storage.files.safe_files import write_whole
os.fsync = lambda _: os._exit(9)
write_whole(pathlib.Path(sys.argv[1]), "new")
"""


def hidden_files(folder):
    return sorted(path.name for path in folder.glob(".*"))


def leave_a_draft(folder):
    before = hidden_files(folder)
    assert run(sys.executable, "-c", KILLED_WHILE_WRITING, folder / "game.ttt").returncode == 9
    (draft,) = {*hidden_files(folder)} - {*before}
    return draft


def test_a_launch_removes_the_drafts_that_a_kill_left_but_not_one_being_written(launch, data):
    data.mkdir()
    (data / ".0123456789ab.tmp").touch()
    (data / ".mine.tmp").touch()
    for name in (leave_a_draft(data), ".0123456789ab.tmp", ".mine.tmp"):
        os.utime(data / name, (0, 0))
    young = data / leave_a_draft(data)
    os.utime(young, (2**31, 2**31))  # however slowly this test runs
    launch()
    assert hidden_files(data) == [".mine.tmp", young.name]


def test_in_any_other_folder_the_next_save_removes_the_draft_and_nothing_else(tmp_path):
    (tmp_path / ".0123456789ab.tmp").touch()
    for name in (leave_a_draft(tmp_path), ".0123456789ab.tmp"):
        os.utime(tmp_path / name, (0, 0))
    safe_files.write_whole(tmp_path / "game.ttt", "new")
    assert hidden_files(tmp_path) == [".0123456789ab.tmp"]
