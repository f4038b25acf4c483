import pytest

from tests.support.stores import (
    DRAWN,
    O_WINS,
    X_WINS,
    listed_ids,
    locked,
    play,
    play_games,
    progress,
    take_hint,
)
from tictactoe_qt.storage.files.safe_files import Trouble
from tictactoe_qt.storage.people import progress as stored_progress


@pytest.fixture
def ladder(reopen):
    return reopen("ladder")


def next_rung(table):
    table.new_game()
    return table.match.opponent.rung


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("chose_a_rung", [False, True])
def test_a_win_that_is_written_late_does_not_lower_the_ladder(
    ladder, reopen, data, troubles, chose_a_rung
):
    held_up = reopen()
    with locked(data):
        play(held_up, X_WINS)
        if chose_a_rung:
            held_up.choose_rung(1)
    play_games(ladder, X_WINS, X_WINS, X_WINS)
    held_up.database.close()
    assert troubles.pop() is Trouble.UNSAVED
    assert (next_rung(reopen()), progress(ladder).reached) == (4, 4)


@pytest.mark.usefixtures("impatient")
def test_a_loss_that_is_written_late_does_not_take_back_a_complete_ladder(
    ladder, reopen, data, troubles
):
    play_games(ladder, *[X_WINS] * 4, DRAWN, "")
    held_up = reopen()
    with locked(data):
        play(held_up, O_WINS)
    play_games(ladder, DRAWN, DRAWN)
    held_up.database.close()
    assert troubles.pop() is Trouble.UNSAVED
    assert (progress(ladder).complete, progress(ladder).draws) == (True, 0)


@pytest.mark.usefixtures("impatient")
def test_what_one_window_did_during_a_lock_keeps_its_order(ladder, reopen, data, troubles):
    with locked(data):
        play_games(ladder, X_WINS, X_WINS)
        ladder.choose_rung(1)
    ladder.database.close()
    assert troubles.pop() is Trouble.UNSAVED
    assert (next_rung(reopen()), progress(ladder).reached) == (1, 3)


def test_winning_an_old_game_on_a_lower_rung_does_not_lower_the_ladder(ladder):
    play_games(ladder, "a1 a2 b1 b2", X_WINS, X_WINS, X_WINS)
    ladder.resume(listed_ids(ladder)[0])
    play(ladder, "c1")
    assert (ladder.match.opponent.rung, ladder.playing.tip.next_rung) == (1, 4)
    assert next_rung(ladder) == 4


def test_whoever_chose_a_lower_rung_climbs_on_from_there(ladder):
    play_games(ladder, X_WINS, X_WINS, X_WINS)
    ladder.choose_rung(1)
    play(ladder, X_WINS)
    assert (next_rung(ladder), progress(ladder).reached) == (2, 4)


def test_a_rung_can_be_chosen_after_the_clock_was_put_back(ladder, monkeypatch):
    play_games(ladder, X_WINS, X_WINS)
    monkeypatch.setattr(stored_progress, "time", lambda: 0)
    ladder.choose_rung(2)
    assert ladder.match.opponent.rung == 2


def test_a_draw_that_two_windows_finish_alike_is_one_draw(ladder, reopen):
    play_games(ladder, *[X_WINS] * 4, "a1 b2")
    for window in (reopen(), ladder):
        play(window, DRAWN.removeprefix("a1 b2"))
    assert progress(ladder).draws == 1


def test_an_empty_board_comes_back_on_the_rung_that_another_window_has_reached(ladder, reopen):
    behind = reopen()
    play(ladder, X_WINS)
    take_hint(behind)  # which saves its board, as the last to change
    assert reopen().match.opponent.rung == 2
