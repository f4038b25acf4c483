"""A limit in positions gives the same answer, whatever the time and whatever came before."""

import os
import sys

import pytest

from tests.support.processes import run
from tests.support.referee import game_of
from tictactoe_qt import Game, analyse, choose_move, review
from tictactoe_qt.ai.engines.protocol import Clock, Limits, OutOfTimeError
from tictactoe_qt.ai.levels import LEVELS

SEARCHED = {"ultimate": "e5 d4 b2 e4", "5x5": "c3 b2 a1", "gomoku": "h8 h9 i9 g7 i8"}


def answers(seconds=0.5):
    games = [game_of(moves, variant) for variant, moves in SEARCHED.items()]
    games.append(game_of("a1 b2", "vanishing"))
    return repr(
        [
            [choose_move(game, level, seconds=seconds, nodes=600) for level in LEVELS]
            + analyse(game, nodes=600)
            + review(game, seconds, nodes=600)
            for game in games
        ]
    )


def test_a_new_process_answers_as_one_that_has_searched_before():
    for variant, moves in SEARCHED.items():
        analyse(game_of(moves, variant), nodes=3000)
    code = "from tests.ai.test_limits import answers; print(answers())"
    fresh = run(sys.executable, "-c", code, env=os.environ | {"PYTHONHASHSEED": "1"})
    assert fresh.stdout.strip() == answers()


def test_nodes_take_the_place_of_seconds():
    assert answers(seconds=0) == answers(seconds=float("inf"))


@pytest.mark.parametrize("ask", [analyse, review])
@pytest.mark.parametrize("variant", SEARCHED)
def test_more_nodes_see_more(variant, ask):
    game = game_of(SEARCHED[variant], variant)
    assert ask(game, nodes=0) != ask(game, nodes=1500)


def test_with_nodes_no_seed_is_seed_0_and_other_seeds_still_vary():
    moves = [choose_move(Game("ultimate"), "easy", seed, nodes=0) for seed in range(10)]
    assert {choose_move(Game("ultimate"), "easy", nodes=0) for _ in range(10)} == {moves[0]}
    assert len(set(moves)) > 1


@pytest.mark.parametrize("ask", [choose_move, analyse, review])
@pytest.mark.parametrize("nodes", [-1, 2.5, float("inf"), "5000", True])
def test_a_number_of_nodes_that_makes_no_sense_is_refused(ask, nodes):
    with pytest.raises(ValueError, match="nodes must be"):
        ask(Game(), nodes=nodes)


@pytest.mark.parametrize("limits", [Limits(seconds=0), Limits(nodes=0)])
def test_a_clock_runs_out_only_once_it_has_a_share_of_the_limit(limits):
    clock = Clock(limits, None)
    clock.tick()
    clock.run_until(0.5)
    with pytest.raises(OutOfTimeError):
        clock.tick()
