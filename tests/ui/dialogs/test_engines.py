import sys

import pytest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QListWidget, QPlainTextEdit

from tests.support import scripted
from tests.support.looks import assert_nothing_is_clipped, places
from tests.support.scripted import NAME
from tictactoe_qt.bots.program import Program

pytestmark = pytest.mark.usefixtures("quick_search")


def opponents(play):
    return [play["difficulty"].itemText(row) for row in range(play["difficulty"].count())]


def news(play):
    return play.dialog().findChildren(QLabel)[-1].text()


def try_out(play, program, arguments=""):
    play.menu("Engines…")
    fields = {it.accessibleName(): it for it in play.dialog().findChildren(QLineEdit)}
    fields["Program"].setText(program)
    fields["Arguments"].setText(arguments)
    play.answer("Test and Add")
    play.wait_until(lambda: not news(play).startswith("Testing"))


def with_engine(launch, *arguments, **facts):
    play = launch("--variant", "gomoku")
    play.table.engines.add(Program("Tin", scripted.command("gomocup", *arguments), **facts))
    return play


def test_an_engine_is_tested_named_and_offered_for_its_boards_until_it_is_removed(play):
    before = opponents(play)
    try_out(play, sys.executable, f'"{scripted.__file__}" gomocup')
    assert news(play) == f"{NAME} plays Gomoku, Exact five"
    play.answer("Close")
    assert opponents(play) == before
    play.pick("variant", "Gomoku")
    assert opponents(play) == [*before, NAME]
    play.pick("difficulty", NAME)
    play.turns("h8")
    assert (play.moves(), play.action(NAME).isChecked()) == ("h8 a1", True)
    play.menu("Engines…")
    play.answer("Remove")
    assert play.dialog().findChild(QListWidget).count() == 0
    play.answer("Close")
    play.click("new_game")
    assert (opponents(play), play["difficulty"].currentText()) == (before, "Hard")


def test_a_program_that_fails_its_trial_is_not_added_and_its_words_can_be_seen(play):
    try_out(play, sys.executable, "-c \"raise SystemExit('no luck')\"")
    assert news(play).endswith("stopped running, with exit status 1")
    assert play.table.engines.kept == ()
    play.answer("Details")
    assert "no luck" in play.dialog().findChild(QPlainTextEdit).toPlainText()


def test_an_engine_on_the_command_line_gives_its_name_and_gets_a_board_that_it_can_play(launch):
    play = launch("--engine", scripted.command("gomocup"))
    play.wait_until(lambda: play["difficulty"].currentText() == NAME)
    play.turns("h8")
    assert (play["variant"].currentText(), play.moves()) == ("Gomoku", "h8 a1")


def test_a_forfeit_says_why_shows_the_last_lines_and_offers_hard(launch):
    play = with_engine(launch, "dies", 2)
    play.pick("difficulty", "Tin")
    play.turns("h8 h9")
    assert play.notice() == f"{NAME} stopped running, with exit status 7. Go on against Hard?"
    assert (play.status(), play["ending"].text()) == ("You win!", "O forfeited")
    play.click("notice_details")
    assert "> TURN 7,8\nlast words" in play.dialog().findChild(QPlainTextEdit).toPlainText()
    play.answer("Close")
    play.click("accept_offer")
    play.wait_for_worker_to_finish()
    assert (play.table.match.game.ply, play["difficulty"].currentText()) == (4, "Hard")


@pytest.mark.linux
@pytest.mark.parametrize("at_move", [1, 9], ids=["in mid-thought", "at rest"])
@pytest.mark.parametrize("leave", [lambda it: it.click("new_game"), lambda it: it.close()])
def test_no_engine_outlives_its_game(launch, tmp_path, leave, at_move):
    log = tmp_path / "log"
    play = with_engine(launch, "hangs", at_move, log, seconds=3600)
    play.pick("difficulty", "Tin")
    play.click("h8")
    play.wait_until(lambda: log.exists() and "TURN" in log.read_text())
    (pid,) = scripted.pids_in(log)
    leave(play)
    play.wait_until(lambda: not scripted.is_running(pid))


def analysed_by_engine(launch, *arguments):
    play = with_engine(launch, *arguments, ranks=True)
    play.window.resize(1366, 700)
    play.paste("Variant: gomoku\nh8 h9")
    play.wait_for_worker_to_finish()
    play.action("Whose Opinion").menu().aboutToShow.emit()
    play.action("Whose Opinion").menu().actions()[-1].trigger()
    play.wait_for_worker_to_finish()
    return play


def test_review_shows_an_engines_lines_and_chances_and_says_whose_they_are(launch):
    play = analysed_by_engine(launch, "ranks")
    assert play["opinion"].text() == f"Best moves and chances by {NAME}"
    assert play["lines"].item(0).text().startswith("a15, win")
    assert [it.points for it in play.table.review.chances.values()] == [1, 0, 1]
    assert_nothing_is_clipped(play)


def test_review_goes_back_to_its_own_opinion_if_the_engine_fails(launch):
    play = analysed_by_engine(launch, "ranks_dies", 2)
    assert play.notice() == f"{NAME} stopped running, with exit status 7"
    assert ("opinion" in places(play), play["lines"].count()) == (False, 3)


def test_a_watched_game_is_seated_paused_stepped_and_reviewed(slow, heard):
    slow.pick("difficulty", "Watch")
    slow.click("seat_x")
    menu = QApplication.activePopupWidget()
    offered = {it.text(): it for it in menu.actions() if it.text()}
    assert list(offered) == ["Easy", "Medium", "Hard", "Mouse", "Cat", "Fox", "Owl", "Dragon"]
    offered["Dragon"].trigger()
    menu.close()
    assert (slow.status(), slow["score_player"].isVisible()) == ("Dragon (X) to move", False)
    slow.click("pause")
    assert (slow.status(), heard[-1]) == ("Paused", "Paused")
    for plies in range(1, 10):
        slow.click("step")
        slow.wait_until(lambda: len(slow.marks()) == plies)  # noqa: B023
    assert (slow.status(), slow["review"].isVisible()) == ("Draw!", True)
    assert_nothing_is_clipped(slow)
