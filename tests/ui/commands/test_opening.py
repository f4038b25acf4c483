"""Where a record lands, by whichever way it comes."""

import pytest
from PySide6.QtCore import QLocale, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QProgressDialog, QPushButton

from tictactoe_qt import loads
from tictactoe_qt.ui.commands import opening
from tictactoe_qt.ui.commands.files import READ_AT_ONCE

SGF = "(;FF[4]GM[4]SZ[15]RU[Freestyle]PB[Anna]PW[Ben];B[hh];W[ii];B[jj])"


def several(count):
    return [SGF.replace("Anna", f"Anna {number}") for number in range(count)]


def drop(play, file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(play.window, QDragEnterEvent(QPointF(99, 99), *how))
    QApplication.sendEvent(play.window, QDropEvent(QPointF(99, 99), *how))


WAYS = {
    "open": lambda play, file: play.choose_file("Open…", file),
    "paste": lambda play, file: play.paste(file.read_text()),
    "drop": drop,
}


def finish(play):
    play.wait_until(lambda: not play.window.findChild(opening.Opening))


def kept_players(play):
    rows = play.table.database.read("SELECT x_name FROM games WHERE opened ORDER BY place")
    return [name for (name,) in rows]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.txt"


@pytest.fixture
def open_text(play, file):
    def open_text(*texts):
        file.write_text("\n".join(texts))
        drop(play, file)
        finish(play)

    return open_text


@pytest.mark.parametrize("way", WAYS)
def test_nobody_answers_a_record_or_a_move_that_is_tried_in_it(play, file, way):
    file.write_text("a1 b2 c3")
    WAYS[way](play, file)
    assert play.table.review.is_open
    assert not play.table.playing.ai_to_move
    play.click("b1")
    assert play.marks() == {"a1": "X", "b2": "O", "c3": "X", "b1": "O"}
    assert not play.table.playing.ai_to_move


def test_a_ttt_on_the_command_line_is_played_on(launch, file):
    file.write_text("a1")
    play = launch(file)
    play.wait_for_worker_to_finish()
    assert (play.moves(), play.status()) == ("a1 b2", "Your turn (X)")


@pytest.mark.parametrize(("text", "flags"), [("a1", ["--analyse"]), (SGF, [])])
def test_analyse_or_another_format_on_the_command_line_is_not(launch, file, text, flags):
    file.write_text(text)
    play = launch(file, *flags)
    assert (play.status(), play.table.review.is_open) == ("O to move", True)
    assert not play.table.playing.ai_to_move


def test_analyse_alone_opens_an_empty_board_of_the_chosen_variant(launch):
    play = launch("--analyse", "--variant", "gomoku", "--first", "O")
    play.click("h8")
    assert (play.marks(), play.status()) == ({"h8": "O"}, "X to move")


def test_undo_brings_back_the_game_that_a_record_replaced(play):
    play.turns("a1")
    play.paste("c3 b2")
    play.press("Ctrl+Z")
    assert (play.moves(), play.status()) == ("a1 b2", "Your turn (X)")


@pytest.mark.parametrize("variant", ["ultimate", "gomoku"])
def test_moves_that_name_no_variant_are_read_for_the_board_on_screen(launch, variant):
    play = launch("--variant", variant)
    play.paste("e5 d4")
    assert (play.table.match.game.variant, play.moves()) == (variant, "e5 d4")
    play.paste("a1 b2")
    assert play["variant"].currentText() == "Classic"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SGF, ["Gomoku", "as the record says"]),
        (SGF.replace("Freestyle", "Standard"), ["Exact five"]),
        (SGF.replace("Freestyle", "Renju"), ["Read as", "Renju"]),
    ],
)
def test_a_notice_names_the_rule_that_a_file_was_read_with(play, open_text, text, words):
    open_text(text)
    assert play.moves().startswith("h8")
    assert [it for it in words if it in play.notice()] == words


@pytest.mark.parametrize("padding", [0, READ_AT_ONCE])
def test_a_bad_file_gets_its_cause_and_the_game_on_screen_stays(play, open_text, padding):
    play.turns("a1")
    open_text(SGF.replace("SZ[15]", f"SZ[19]C[{'z' * padding}]"))
    assert play.notice().startswith("game.txt was not opened (")
    assert "19" in play.notice()
    assert (play.moves(), play.status()) == ("a1 b2", "Your turn (X)")


def test_one_large_game_goes_to_the_board(play, open_text):
    open_text(SGF.replace("SZ[15]", f"SZ[15]C[{'z' * READ_AT_ONCE}]"))
    assert (play.moves(), play.table.review.is_open) == ("h8 i9 j10", True)


def test_several_games_go_into_history_and_neither_count_nor_replace_the_game(play, open_text):
    play.turns("a1")
    scores = play.scores()
    open_text(*(it.replace("PW", "RE[B+R]PW") for it in several(3)))
    assert play.notice() == "3 games were added to History. Show them?"
    assert kept_players(play) == ["Anna 0", "Anna 1", "Anna 2"]
    assert (play.moves(), play.scores()) == ("a1 b2", scores)
    assert len(play.table.roster.everyone()) == 1
    (offer,) = [it for it in play.window.findChildren(QPushButton) if it.text() == "History"]
    offer.click()
    assert play["history"].model().rowCount() == 4


def test_opening_a_file_again_adds_only_what_is_new_in_it(play, open_text):
    open_text(*several(2))
    open_text(*several(2))
    assert play.notice() == "0 games were added to History. 2 were there already. Show them?"
    open_text(*several(3))
    assert kept_players(play) == ["Anna 0", "Anna 1", "Anna 2"]


def test_a_game_that_was_annotated_since_is_neither_doubled_nor_overwritten(play, open_text):
    open_text(*several(2))
    (first, _) = play.table.database.read("SELECT id FROM games WHERE opened")
    play.table.resume(*first)
    play.table.review.comment("Worth a look")
    play.click("new_game")
    open_text(*several(2))
    play.table.resume(*first)
    assert (len(kept_players(play)), play.table.match.game.node.comment) == (2, "Worth a look")


def test_the_good_games_open_when_some_are_bad(play, open_text):
    good, bad = several(2), SGF.replace("W[ii]", "W[hh]")
    open_text(good[0], bad, good[1], bad)
    assert kept_players(play) == ["Anna 0", "Anna 1"]
    assert "2 could not be read (the first is game 2, line 2, move 2: h8" in play.notice()


@pytest.fixture
def midway(play, file, monkeypatch):
    """The progress of 2,000 games, as soon as it shows some."""
    monkeypatch.setattr(opening, "MOST_GAMES", 1)
    monkeypatch.setattr(opening, "QUIET_MS", 0)
    file.write_text("".join(several(2000)))
    drop(play, file)
    progress = play.window.findChild(QProgressDialog)
    play.wait_until(lambda: progress.value() > 0)
    return progress


@pytest.mark.parametrize("key", [Qt.Key.Key_Escape, Qt.Key.Key_Space])
def test_cancel_stops_and_keeps_the_games_that_were_read(play, midway, key):
    done = midway.value()
    assert (midway.isVisible(), midway.maximum()) == (True, 2000)
    QTest.keyClick(midway.focusWidget(), key)
    finish(play)
    assert len(kept_players(play)) == done < 2000
    assert play.notice().startswith(f"{done} of {QLocale().toString(2000)} games")


def test_closing_the_window_stops_the_reading_and_keeps_what_was_read(play, midway, launch):
    done = midway.value()
    play.window.close()
    finish(play)
    assert len(kept_players(launch())) == done


@pytest.mark.parametrize(("variant", "offered"), [("gomoku", True), ("ultimate", False)])
def test_save_as_offers_sgf_only_for_gomoku(launch, variant, offered):
    play = launch("--variant", variant)
    play.menu("Save As…")
    assert ("Smart Game Format (*.sgf)" in play.dialog().nameFilters()) == offered


@pytest.mark.parametrize("typed", ["mine", "mine.sgf"])
def test_the_chosen_kind_or_the_typed_suffix_saves_sgf(play, tmp_path, typed):
    play.paste(SGF)
    play.menu("Save As…")
    if typed == "mine":
        QTest.keyClick(play.dialog().findChild(QComboBox, "fileTypeCombo"), Qt.Key.Key_Down)
        assert play.dialog().findChild(QLineEdit).text() == "game.sgf"
    play.dialog().findChild(QLineEdit).setText(str(tmp_path / typed))
    play.dialog().accept()
    text = (tmp_path / "mine.sgf").read_text()
    assert text.startswith("(;")
    assert "PB[Anna]" in text
    assert loads(text).moves == ("h8", "i9", "j10")
