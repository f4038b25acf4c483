import pytest

REPLACERS = {
    "new game": lambda play: play.click("new_game"),
    "difficulty": lambda play: play.pick("difficulty", "Two players"),
    "opener": lambda play: play["first_o"].trigger(),
    "paste": lambda play: play.open_game("First: O"),
}


def test_undo_steps_a_whole_turn_and_redo_replays_the_same_reply(launch):
    play = launch("--level", "easy")
    play.turns("b2")
    played = play.marks()
    play.press("Ctrl+Z")
    assert (play.marks(), play["undo"].isEnabled()) == ({}, False)
    play.press("Ctrl+Shift+Z")
    assert (play.marks(), play["redo"].isEnabled()) == (played, False)


def test_undo_works_while_the_ai_thinks_and_redo_has_it_think_again(play):
    play.click("a1")
    play.wait_for_answer_to_be_queued()
    play.click("undo")
    play.wait_for_worker_to_finish()
    assert (play.marks(), play.status()) == ({}, "Your turn (X)")
    play.click("redo")
    play.wait_for_worker_to_finish()
    assert play.moves() == "a1 b2"


@pytest.mark.parametrize("replace", REPLACERS)
def test_undo_on_a_fresh_board_brings_back_the_replaced_game_and_its_settings(play, replace):
    play.turns("a1")
    REPLACERS[replace](play)
    play.wait_for_worker_to_finish()  # an opening by the AI leaves the board fresh
    play.click("new_game")  # and a fresh game does not displace the kept one
    play.click("undo")
    assert play.marks() == {"a1": "X", "b2": "O"}
    assert (play["difficulty"].currentText(), play["first_x"].isChecked()) == ("Hard", True)


def test_one_undo_too_many_can_be_redone(play):
    play.turns("a1")
    play.click("new_game")
    play.turns("c3")
    play.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert play.moves() == ""
    play.press("Ctrl+Shift+Z", "Ctrl+Shift+Z", "Ctrl+Shift+Z")
    assert play.moves() == "c3 b2"


def test_a_reply_in_the_game_that_undo_brought_back_does_not_end_redo(play):
    play.click("a1")
    play.click("new_game")
    play.turns("c3")
    play.press("Ctrl+Z", "Ctrl+Z")
    play.wait_for_worker_to_finish()
    assert play.moves() == "a1 b2"
    play.press("Ctrl+Shift+Z", "Ctrl+Shift+Z")
    assert play.moves() == "c3 b2"


def test_a_game_undone_to_its_start_is_kept_if_no_other_is(play):
    play.turns("a1")
    play.press("Ctrl+Z", "Ctrl+N", "Ctrl+Z", "Ctrl+Shift+Z")
    assert play.moves() == "a1 b2"


def test_a_finished_game_keeps_its_result_and_a_branch_off_it_does_not_count(play):
    one_loss = ["Player (X): 0", "AI (O): 1", "Draws: 0"]
    play.lose()
    play.click("new_game")
    for step in ("undo", "undo", "redo", "undo"):
        play.click(step)
        assert play.scores() == one_loss
    play.turns("a3 c2")
    play.turns(play.table.match.game.legal_moves()[0])
    assert (play.status(), play.scores()) == ("Draw!", one_loss)


def test_two_players_have_their_own_status_scores_and_single_steps(play):
    play.lose()
    play.pick("difficulty", "Two players")
    assert (play.status(), play.scores()) == ("X to move", ["X: 0", "O: 0", "Draws: 0"])
    play.turns("a1 a2 b1 b2 c3 c2")
    assert (play.status(), play.scores()) == ("O wins!", ["X: 0", "O: 1", "Draws: 0"])
    play.click("undo")
    assert (play.status(), play.moves()) == ("O to move", "a1 a2 b1 b2 c3")
    play.pick("difficulty", "Easy")
    assert play.scores() == ["Player (X): 0", "AI (O): 1", "Draws: 0"]
