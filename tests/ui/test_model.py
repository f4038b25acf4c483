import pytest

from tictactoe_qt.ui.events import Ended, Moved


@pytest.mark.parametrize(
    ("variant", "moves", "scores"),
    [
        ("classic", ["a1", "a2", "b1", "b2", "c1"], {"win": 1}),
        ("vanishing", ("a1 b1 c1 a2 b3 c3 c2 " * 5).split()[:34], {"draw": 1}),  # by repetition
    ],
)
def test_the_move_that_finishes_a_game_is_told_as_its_end(launch, variant, moves, scores):
    model, told = launch("--variant", variant, "--two-players").model, []
    model.changed.connect(lambda event: told.append(type(event)))
    for move in moves:
        model.play(move)
    assert (told, model.scores) == ([Moved] * (len(moves) - 1) + [Ended], scores)
