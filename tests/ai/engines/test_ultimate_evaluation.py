import itertools
import sys

import pytest

from tests.ai.engines.test_ultimate_search import random_game
from tests.support.processes import ROOT, require, run
from tictactoe_qt import assets
from tictactoe_qt.ai.engines.ultimate.evaluation import (
    LOSES_NEXT,
    WINS_NOW,
    after,
    node_of,
    ranked_moves,
)
from tictactoe_qt.ai.engines.ultimate.weights import board_of, options, weights
from tictactoe_qt.rules.position import DRAW
from tictactoe_qt.rules.ultimate import cell_at

# Learns a little, prints the weights, and then each move of some random games with its estimate.
SHORT_LESSON = r"""
#define main learn_in_full
#include "ultimate_weights.c"
#undef main
int main(void) {
  set_up();
  for (int game = 0; game < 60; game++) play_game();
  stop_sharing(), fit(), print_weights();
  for (int game = 0, moves[81]; game < 100; game++) {
    printf("game");
    Position next, p = position_of(&(Sample){.open = FULL, .playable = FULL});
    for (; !is_decided(&p); p = next) {
      int move = moves[below(legal_moves(&p, moves))];
      play(&p, move, &next);
      printf("%d %d %f\n", move / 9, move % 9, -estimate(&next));
    }
  }
}
"""


def estimates(position):
    moves = ranked_moves(node_of(position))
    return {cell_at(board, square): estimate for estimate, board, square, *_ in moves}


def can_win_now(position):
    return any(successor.result() == position.turn for _, successor in position.successors())


def test_an_estimate_is_an_ending_just_where_the_rules_say_so():
    seen = set()
    for position in itertools.chain(*(random_game(seed)[-6:] for seed in range(25))):
        found = estimates(position)
        assert sorted(found) == position.moves()
        for move, successor in position.successors():
            assert (found[move] == WINS_NOW) == (successor.result() == position.turn)
            assert (found[move] == LOSES_NEXT) == can_win_now(successor)
            assert successor.result() != DRAW or found[move] == 0
        seen |= set(found.values())
    assert seen > {WINS_NOW, LOSES_NEXT, 0}


def test_a_node_that_is_reached_move_by_move_is_the_one_built_afresh():
    for game in map(random_game, range(10)):
        node = node_of(game[0])
        for position in game[1:]:
            moves = ranked_moves(node)
            node = after(node, next(it for it in moves if position.mark_at(cell_at(*it[1:3]))))
            fresh = node_of(position)
            assert node[2:] == fresh[2:]
            for side, (boards, prospects, standing) in zip(node[:2], fresh[:2], strict=True):
                assert side == (boards, pytest.approx(prospects), standing)


def test_ranking_stops_at_a_move_that_is_enough():
    for node in map(node_of, random_game(0)):
        moves = ranked_moves(node)
        middle = moves[len(moves) // 2][0]
        (found,) = ranked_moves(node, middle)
        assert found in moves
        assert found[0] >= middle
        assert ranked_moves(node, moves[0][0] + 1) == moves


def test_every_open_small_board_has_weights_and_the_file_has_no_others():
    boards = [board_of(a, b) for a, b in itertools.product(range(512), repeat=2) if not a & b]
    rows = {(it.chance, it.attack, it.defence, it.bonus) for it in boards if it.empty}
    assert rows == set(map(tuple, weights().boards.values()))


def test_a_game_of_classic_reads_no_weights():
    code = (
        "import tictactoe_qt as t; t.choose_move(t.Game());"
        "print(t.ai.engines.ultimate.weights.weights.cache_info().misses)"
    )
    assert run(sys.executable, "-c", code).stdout == "0\n"


@pytest.fixture
def weights_file(tmp_path, monkeypatch):
    def forget():
        for function in (weights, board_of, options):
            function.cache_clear()

    monkeypatch.setattr(assets, "FOLDER", tmp_path)
    forget()
    yield tmp_path / "ultimate_weights.json"
    forget()


@pytest.mark.linux
def test_the_tool_that_learns_the_weights_estimates_as_the_game_does(weights_file, tmp_path):
    program = tmp_path / "lesson"
    build = [require("cc"), "-I", ROOT / "tools", "-o", program, "-xc", "-", "-lm"]
    run(*build, input=SHORT_LESSON, check=True)
    learnt, *games = run(program, check=True).stdout.split("game")
    weights_file.write_text(learnt)
    assert len(games) == 100
    for game in games:
        node = node_of(random_game(0)[0])
        for board, square, expected in (map(float, line.split()) for line in game.splitlines()):
            (move,) = (it for it in ranked_moves(node) if it[1:3] == (board, square))
            # The tool scores a loss as -1000, and rounds its weights as it prints them.
            assert max(move[0], -1000) == pytest.approx(expected, abs=0.03)
            node = after(node, move)
