import pytest

from tests.support.looks import assert_nothing_is_clipped
from tests.support.referee import game_of
from tictactoe_qt.ai import puzzles
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.storage.history import Filter, listed_ids

pytestmark = pytest.mark.usefixtures("quick_search")


@pytest.fixture(autouse=True)
def _no_pause(monkeypatch):
    monkeypatch.setattr("tictactoe_qt.play.modes.task.REFUTATION_SECONDS", 0)


@pytest.fixture
def open_puzzles(launch):
    def open_puzzles(*flags):
        play = launch("--puzzles", *flags)
        play.wait_for_worker_to_finish()
        return play

    return open_puzzles


@pytest.fixture
def posed(open_puzzles, monkeypatch):
    """X wins at c1."""
    monkeypatch.setattr(puzzles, "find_puzzle", lambda *_: game_of("a1 a2 b1 c3"))
    return open_puzzles()


def solve(play):
    while play.status().startswith("Win in"):
        play.turns(play.table.playing.analyse(play.table.match.game, lambda: None)[0].move)


def next_puzzle(play):
    play.click("new_game")
    play.wait_for_worker_to_finish()


@pytest.mark.parametrize("variant", VARIANTS)
def test_puzzles_get_longer_and_touch_neither_the_scores_nor_history(open_puzzles, variant):
    play, statuses = open_puzzles("--variant", variant), []
    for _ in range(3):
        statuses.append(play.status())
        solve(play)
        assert (play.status(), play["review"].isVisible()) == ("Solved!", False)
        next_puzzle(play)
    assert statuses == ["Win in 1 (X)", "Win in 1 (X)", "Win in 2 (X)"]
    assert (play["puzzle_streak"].text(), play.scores()[0]) == (
        "Streak: 3 (best 3)",
        "Player (X): 0",
    )
    assert not listed_ids(play.table.database, Filter())
    assert_nothing_is_clipped(play)


def test_a_wrong_move_is_refuted_with_its_reason_and_taken_back(posed, heard):
    shown = []
    posed.model.changed.connect(lambda: shown.append((posed.status(), len(posed.marks()))))
    posed.turns("b2")
    assert shown == [("AI turn (O)", 5), ("Not quite", 6), ("Win in 1 (X)", 4)]
    assert posed["advice"].text() == "After b2, O blocks at c1. Try again."
    assert heard[1] == "O plays c1. After b2, O blocks at c1. Not quite"
    assert not posed["redo"].isEnabled()
    posed.turns("c1")
    assert (posed.status(), posed["puzzle_streak"].text()) == ("Solved!", "Streak: 0 (best 0)")


def test_clicks_wait_for_the_answer(posed):
    posed.click("b2")
    posed.click("c1")
    assert posed.moves() == "a1 a2 b1 c3 b2"


def test_a_line_of_your_own_in_misere_is_a_wrong_move(open_puzzles, monkeypatch):
    monkeypatch.setattr(puzzles, "find_puzzle", lambda *_: game_of("a1 a2 b1 b2", "misere"))
    play = open_puzzles("--variant", "misere")
    play.turns("c1")
    assert (play.moves(), play["advice"].text()[:16]) == ("a1 a2 b1 b2", "c1 ends the game")


@pytest.mark.parametrize(
    ("hints", "advice", "name", "streak"),
    [(1, "Look at a1, b1, c1.", "c1, empty", 1), (2, "c1 wins now", "c1, empty, hint", 0)],
)
def test_a_hint_shows_first_the_line_and_then_the_cell(posed, hints, advice, name, streak):
    posed.menu("Show Outcomes")
    for _ in range(hints):
        posed.press("H")
        posed.wait_for_worker_to_finish()
    assert (posed["advice"].text()[: len(advice)], posed["cell_c1"].accessibleName()) == (
        advice,
        name,
    )
    posed.turns("c1")
    assert posed["puzzle_streak"].text().startswith(f"Streak: {streak}")


def test_skipping_ends_the_streak_and_the_best_survives_a_restart(open_puzzles):
    play = open_puzzles("--play-as", "O")
    solve(play)
    next_puzzle(play)
    next_puzzle(play)
    play.close()
    play = open_puzzles()
    assert (play.status(), play["puzzle_streak"].text()) == ("Win in 1 (O)", "Streak: 0 (best 1)")


def test_undo_brings_back_the_game_that_the_puzzles_replaced(play):
    play.turns("a1")
    play["difficulty"].setCurrentIndex(5)
    play.wait_for_worker_to_finish()
    solve(play)
    assert not play["undo"].isEnabled()
    next_puzzle(play)
    play.click("undo")
    assert (play.moves(), play["difficulty"].currentText()) == ("a1 b2", "Hard")


def test_a_pasted_game_leaves_the_puzzles(posed):
    posed.open_game("a1 b2")
    assert (posed.status(), posed["difficulty"].currentText()) == ("Your turn (X)", "Hard")


def test_a_new_puzzle_says_what_to_do(posed):
    assert posed["advice"].text() == "Find the winning move."
