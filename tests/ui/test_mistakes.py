from threading import Event

import pytest

from tests.support.stores import play as play_at
from tests.support.stores import play_games
from tictactoe_qt.play.review import grades
from tictactoe_qt.storage.people import mistakes
from tictactoe_qt.ui import controller

LOST = "a1 b2 b1 c1 c3 a3"  # c3 is the only mistake, and a3 the only block


@pytest.fixture
def never_reviewed(reopen):
    table = reopen("hard")
    play_games(table, LOST, "")
    table.database.close()


def ungraded(play):
    return list(mistakes.ungraded(play.table.database, play.table.roster.current, None))


@pytest.mark.usefixtures("never_reviewed")
def test_a_mistake_is_posed_until_it_is_solved_and_then_the_puzzles_are_offered(play):
    play.pick("difficulty", "Your mistakes")
    play.wait_for_worker_to_finish()
    assert play.marks() == {"a1": "X", "b2": "O", "b1": "X", "c1": "O"}
    assert "c3" in play["advice"].text()
    play.turns("a3")
    assert play.status() == "Solved!"
    play.click("new_game")
    play.wait_for_worker_to_finish()
    assert play.marks() == {}
    assert play.notice() == "Would you like an ordinary puzzle?"


@pytest.mark.usefixtures("never_reviewed")
def test_neither_best_moves_nor_outcomes_give_a_posed_mistake_away(play):
    play.table.settings.update(best_moves=True, show_outcomes=True)
    play.paste(LOST)
    play.pick("difficulty", "Your mistakes")
    for key in ("Ctrl+R", "PgUp", "End"):
        play.wait_for_worker_to_finish()
        play.press(key)
    play.wait_for_worker_to_finish()
    assert (len(play.marks()), play["lines"].count()) == (4, 0)
    assert play["cell_a3"].accessibleName() == "a3, empty"


@pytest.mark.usefixtures("never_reviewed")
def test_old_games_are_graded_while_the_window_is_idle(launch, monkeypatch):
    monkeypatch.setattr(controller, "QUIET_MS", 0)
    play = launch()
    assert len(ungraded(play)) == 1
    play.wait_until(lambda: not ungraded(play))


@pytest.mark.usefixtures("never_reviewed")
@pytest.mark.parametrize("button", ["a1", "hint"])
def test_neither_a_move_nor_a_hint_waits_for_that_grading(launch, monkeypatch, button):
    def endless(game, last_notes, limits):
        started.set()
        while True:
            limits.checkpoint()

    started = Event()
    monkeypatch.setattr(controller, "QUIET_MS", 0)
    monkeypatch.setattr(grades, "grade_back", endless)
    play = launch()
    play.wait_until(started.is_set)
    play.click(button)
    play.wait_until(lambda: len(play.marks()) == 2 or play.table.coach.hint is not None)


@pytest.fixture
def retrying(play):
    play.lose()
    play.click("retry")
    return play


def better_cells(play):
    return [name for name, cell in play.cells().items() if "better" in cell.accessibleName()]


def test_retry_keeps_the_better_move_back_until_it_is_asked_for(retrying):
    assert "a3" not in retrying["advice"].text()
    assert better_cells(retrying) == []
    retrying.click("hint")
    retrying.wait_for_worker_to_finish()
    assert "a3" in retrying["advice"].text()


@pytest.mark.parametrize(
    ("move", "advice"),
    [("a3", "Yes, a3 is the better move."), ("c2", "I would have played a3.")],
)
def test_retry_names_the_better_move_after_a_try(retrying, heard, move, advice):
    retrying.click(move)
    assert retrying["advice"].text() == advice
    assert advice in heard[-1]


def test_next_mistake_goes_to_it_and_the_seats_show_each_sides_accuracy(launch):
    play = launch("--two-players")
    play_at(play.table, "b1 b2 a2 c2 a1 c1 a3")
    play.wait_for_worker_to_finish()
    play.press("Home")
    play.click("next_mistake")
    assert play.status() == "Move 4 of 7"
    assert "100%" in play["seat_x"].accessibleName()
    assert "50%" in play["seat_o"].accessibleName()


def test_the_list_offers_the_variants_lengths_and_poses_the_chosen_one(launch):
    play = launch("--puzzles")
    lengths = play["puzzle_length"]
    lengths.showPopup()
    rows = [row for row in range(lengths.count()) if not lengths.view().isRowHidden(row)]
    assert list(map(lengths.itemText, rows)) == ["Any length", "Win in 1", "Win in 2", "Win in 3"]
    lengths.hidePopup()
    play.pick("puzzle_length", "Win in 3")
    play.wait_for_worker_to_finish()
    assert play.status() == "Win in 3 (X)"
