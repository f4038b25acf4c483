import pytest

from tictactoe_qt.play.progress import Progress
from tictactoe_qt.storage.people.progress import Deed


@pytest.mark.parametrize(
    ("variant", "rung", "outcomes", "complete"),
    [
        ("classic", 5, "draw draw draw", True),
        ("classic", 5, "draw draw loss draw", False),
        ("classic", 4, "draw draw draw", False),
        ("vanishing", 5, "draw draw draw", False),
        ("gomoku", 5, "loss win", True),
    ],
)
def test_draws_complete_the_ladder_only_where_the_top_cannot_be_beaten(
    variant, rung, outcomes, complete
):
    progress = Progress(variant, rung=rung, reached=rung)
    for outcome in outcomes.split():
        progress = progress.after(Deed(0, outcome, rung))
    assert (progress.complete, progress.rung) == (complete, rung)


def test_puzzles_lengthen_as_they_are_solved_and_shorten_when_they_are_not():
    progress, lengths = Progress("classic"), []
    for solved in "1111111000":
        progress = progress.after(Deed(0, "solved" if solved == "1" else "failed", 0))
        lengths.append(progress.turns)
    assert lengths == [1, 2, 2, 3, 3, 3, 3, 2, 1, 1]
    assert (progress.streak, progress.best_streak) == (0, 7)
