from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.storage.statistics import tallies


def test_streaks_are_kept_apart_for_each_level():
    easy = "win win win draw loss win draw win win"
    games = [
        ("classic", level, Outcome(outcome))
        for outcome_on_easy in easy.split()
        for level, outcome in (("hard", "loss"), ("easy", outcome_on_easy))
    ]
    assert list(tallies(games).items()) == [
        (("classic", "easy"), ({"win": 6, "draw": 2, "loss": 1}, (2, 3), (4, 4))),
        (("classic", "hard"), ({"loss": 9}, (0, 0), (0, 0))),
    ]
