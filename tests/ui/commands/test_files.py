import os
import shutil
from errno import ENOENT

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

from tests.support.looks import assert_nothing_is_clipped, places
from tictactoe_qt import loads

LOST = "a1 b2 b1 c1 c3 a3"


@pytest.fixture
def game_file(tmp_path):
    path = tmp_path / "game.ttt"
    path.write_text("First: O\nb2 a1 c3\n")
    return path


def test_save_as_adds_the_suffix_and_open_reads_it_back(play, tmp_path):
    play.turns("a1")
    play.choose_file("Save As…", tmp_path / "mine")
    play.click("new_game")
    play.choose_file("Open…", tmp_path / "mine.ttt")
    assert play.marks() == {"a1": "X", "b2": "O"}


@pytest.mark.parametrize(
    ("action", "typed", "saved"),
    [
        ("Save As…", "round 1.5", "round 1.5.ttt"),
        ("Save As…", "Anna vs. Ben", "Anna vs. Ben.ttt"),
        ("Save As…", "mine.TTT", "mine.TTT"),
        ("Save As…", "mine.txt", "mine.txt"),
        ("Export Web Page…", "v1.2", "v1.2.html"),
    ],
)
def test_a_name_with_a_dot_gets_the_suffix_too(play, tmp_path, action, typed, saved):
    (folder := tmp_path / "saved").mkdir()
    play.choose_file(action, folder / typed)
    assert [path.name for path in folder.iterdir()] == [saved]


def test_the_question_before_replacing_a_file_is_about_its_name_with_the_suffix(play, tmp_path):
    def decline():
        asked.append(dialog.findChild(QMessageBox).text())
        dialog.findChild(QMessageBox).reject()

    asked = []
    (old := tmp_path / "round 1.5.ttt").write_text("old")
    play.menu("Save As…")
    dialog = play.dialog()
    dialog.findChild(QLineEdit).setText(str(tmp_path / "round 1.5"))
    QTimer.singleShot(0, decline)
    dialog.accept()
    assert (asked[0].split(" already")[0], old.read_text()) == (old.name, "old")


@pytest.mark.linux
def test_saving_starts_in_documents_and_then_in_the_last_folder(launch, tmp_path, monkeypatch):
    def first_folder():
        play = launch()
        play.menu("Save As…")
        folder = play.dialog().directory().path()
        play.dialog().reject()
        return folder

    monkeypatch.setenv("HOME", str(tmp_path))
    assert first_folder() == str(tmp_path)
    for name in ("Documents", "Club #1, Zoë"):
        (tmp_path / name).mkdir()
    assert first_folder() == str(tmp_path / "Documents")
    launch().choose_file("Save As…", tmp_path / "Club #1, Zoë/mine")
    assert first_folder() == str(tmp_path / "Club #1, Zoë")
    shutil.rmtree(tmp_path / "Club #1, Zoë")
    assert first_folder() == str(tmp_path / "Documents")


def test_a_failed_save_names_the_file_and_the_cause(play, tmp_path):
    play.turns("a1")
    play.choose_file("Save As…", tmp_path / "gone" / "mine.ttt")
    assert play.notice() == f"mine.ttt was not saved ({os.strerror(ENOENT)})."


def test_copy_and_paste_keep_the_title_and_unknown_headers(play):
    play.open_game("Club night\nEvent: Final\na1 b2")
    play.turns("b1")
    play.press("Ctrl+C")
    text = QApplication.clipboard().text()
    assert text.startswith("Club night\n")
    assert "Event: Final\nDate: 20" in text
    assert "Player X: Human\nPlayer O: AI (Hard)\n" in text
    assert loads(text).moves == ("a1", "b2", "b1", "c1")


def test_a_file_on_the_command_line_sets_its_own_opener(launch, game_file):
    play = launch(game_file, "--first", "X", "--two-players")
    assert (play.moves(), play.status()) == ("b2 a1 c3", "X to move")
    play.click("new_game")
    assert (play["first_x"].isChecked(), play.status()) == (True, "X to move")


def test_undo_walks_back_through_an_opened_game_to_the_one_it_replaced(play):
    play.turns("c3")
    play.open_game("a1 b2")
    play.press("Ctrl+Z", "Ctrl+Z")
    assert play.moves() == "c3 b2"


def test_an_opened_game_never_counts(play):
    play.open_game(LOST)
    play.press("Ctrl+Z", "Ctrl+Shift+Z")
    assert (play.status(), play.scores()[1]) == ("AI wins!", "AI (O): 0")
    play.click("undo")
    play.turns("c2")
    assert (play.status(), play.scores()[1]) == ("AI wins!", "AI (O): 0")


def test_a_wrong_record_is_shown_as_plain_text_and_leaves_the_game_alone(play):
    play.turns("a1")
    before = places(play)
    play.paste("c3\n<h1>b2</h1>")
    assert "line 2: '<h1>b2</h1>' is not a move" in play.notice()
    assert play["notice"].textFormat() == Qt.TextFormat.PlainText
    assert (play.moves(), places(play)) == ("a1 b2", before)
    play.press("Esc")
    assert play.notice() == ""


def test_a_notice_covers_no_control_in_the_smallest_window(play):
    play.window.resize(360, 520)
    play.paste("a1 " + "W" * 500)
    notice = play["notice"]
    bottom = notice.mapTo(play.window, QPoint(0, notice.height())).y()
    assert notice.heightForWidth(notice.width()) <= notice.height()
    assert bottom < places(play)["new_game"].top()
    assert_nothing_is_clipped(play)


def test_a_missing_file_gets_a_notice_and_the_other_flags_still_hold(launch, tmp_path):
    play = launch(tmp_path / "gone.ttt", "--two-players")
    assert f"gone.ttt was not opened ({os.strerror(ENOENT)})" in play.notice()
    assert play.status() == "X to move"


def test_a_record_that_grows_past_the_limit_when_stored_still_resumes(launch, game_file):
    game_file.write_bytes(f"Note: {'é' * 600_000}\na1 b2".encode("cp1252"))
    launch(game_file).close()
    play = launch()
    assert (play.moves(), play.notice()) == ("a1 b2", "")
