import pickle

import pytest

from tests.support.referee import game_of
from tictactoe_qt import Game, IllegalMoveError


def test_a_move_passes_the_turn():
    game = Game(first="o")
    game.play("B2")
    assert (game.moves, game.turn, game.result) == (("b2",), "X", None)


@pytest.mark.parametrize(
    ("moves", "move", "message"),
    [
        ("b2", "b2", "b2 is already taken"),
        ("", "d1", "'d1' is not a cell"),
        ("", "", "'' is not a cell"),
        ("", 4, "4 is not a cell"),
        ("a1 a2 b1 b2 c1", "c2", "c2 comes after the end"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(moves, move, message):
    game = game_of(moves)
    with pytest.raises(IllegalMoveError, match=message) as raised:
        game.play(move)
    assert isinstance(raised.value, ValueError)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)
    assert game.moves == tuple(moves.split())


@pytest.mark.parametrize("wrong", [{"variant": "chess"}, {"first": "Z"}])
def test_a_wrong_argument_lists_the_right_ones(wrong):
    with pytest.raises(ValueError, match=r"is not one of (classic|X, O)"):
        Game(**wrong)


def test_undo_and_redo_step_one_move_and_stop_at_the_ends():
    game = game_of("a1 b2")
    for step, moves in [(game.undo, 1), (game.undo, 0), (game.undo, 0), (game.redo, 1)]:
        step()
        assert game.moves == ("a1", "b2")[:moves]
    game.redo()
    game.redo()
    assert game.moves == ("a1", "b2")


def test_a_new_move_ends_redo():
    game = game_of("a1 b2 c3")
    game.undo()
    game.undo()
    game.play("c1")
    game.redo()
    assert game.moves == ("a1", "c1")
