import pytest

from tests.support.stores import play, scores
from tictactoe_qt.play.events import Change, Ended, Moved


@pytest.mark.parametrize(
    ("variant", "moves", "counted"),
    [
        ("classic", ["a1", "a2", "b1", "b2", "c1"], {"win": 1}),
        ("vanishing", ("a1 b1 c1 a2 b3 c3 c2 " * 5).split()[:34], {"draw": 1}),  # by repetition
    ],
)
def test_the_move_that_finishes_a_game_is_told_as_its_end(table, told, variant, moves, counted):
    table.choose(variant=variant)
    told.clear()
    play(table, " ".join(moves))
    changes = [type(event) for event in told if isinstance(event, Change)]
    assert (changes, scores(table)) == ([Moved] * (len(moves) - 1) + [Ended], counted)
