from random import Random

import pytest

from tests.support.referee import game_of
from tests.support.variant_referee import WIDE_BOARDS, cell_of, mnk, spiel_result
from tictactoe_qt import Game


@pytest.mark.parametrize(
    ("variant", "games", "results"), [("5x5", 200, {"X", "O", "draw"}), ("gomoku", 20, {"X", "O"})]
)
def test_a_wide_board_plays_in_step_with_openspiel(variant, games, results):
    random, met, side = Random(1), set(), WIDE_BOARDS[variant][0]
    for _ in range(games):
        game, state = Game(variant), mnk(variant)
        while not state.is_terminal():
            assert [cell_of(move, side) for move in game.legal_moves()] == state.legal_actions()
            move = random.choice(game.legal_moves())
            state.apply_action(cell_of(move, side))
            game.play(move)
        assert (game.result, game.legal_moves()) == (spiel_result(state, "X"), [])
        met.add(game.result)
    assert met == results


def test_six_in_a_row_wins_too():
    assert game_of("j15 a1 k15 c1 l15 e1 n15 g1 o15 i1 m15", "gomoku").result == "X"


def test_a_line_does_not_run_round_the_edge():
    assert game_of("m1 a9 n1 c9 o1 e9 a2 g9 b2", "gomoku").result is None
