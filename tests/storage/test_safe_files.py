import os

import pytest

from tictactoe_qt.storage import safe_files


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
