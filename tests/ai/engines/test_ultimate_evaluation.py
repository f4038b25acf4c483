import itertools
import re
import subprocess
import sys

import pytest

from tests.ai.engines.test_ultimate_search import random_game
from tests.support.processes import ROOT, require, run
from tictactoe_qt import assets
from tictactoe_qt.ai.engines.ultimate import evaluation, network
from tictactoe_qt.ai.engines.ultimate.evaluation import (
    LOSES_NEXT,
    WINS_NOW,
    after,
    node_of,
    ranked_moves,
)
from tictactoe_qt.rules.grid import cells_in, symmetries
from tictactoe_qt.rules.position import DRAW
from tictactoe_qt.rules.ultimate import SMALL, Ultimate, cell_at

# Learns a little, prints each move of some random games with its estimate, and then the weights.
SHORT_LESSON = r"""
#define main learn_in_full
#include "ultimate_weights.c"
#undef main
int main(void) {
  set_up();
  UP_TO(game, 30) play_game();
  UP_TO(batch, 20) learn(0.2f);
  for (int game = 0, moves[81]; game < 100; game++) {
    fprintf(stderr, "game");
    for (Node next, node = start(); !is_decided(&node.position); node = next) {
      int move = moves[below(legal_moves(&node.position, moves))];
      fprintf(stderr, "%d %d %.10f\n", move / 9, move % 9, estimate(&node, move));
      play(&node, move, &next);
    }
  }
  print_weights();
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
            assert node == node_of(position)


def test_ranking_stops_at_a_move_that_is_enough():
    for node in map(node_of, random_game(0)):
        moves = ranked_moves(node)
        middle = moves[len(moves) // 2][0]
        (found,) = ranked_moves(node, middle)
        assert found in moves
        assert found[0] >= middle
        assert ranked_moves(node, moves[0][0] + 1) == moves


def test_the_eight_images_of_a_position_are_estimated_alike():
    for position in random_game(2)[1::7]:
        for image in symmetries(SMALL):
            mover, waiter = (
                tuple(
                    sum(1 << image[it] for it in cells_in(marks[image.index(board)]))
                    for board in range(9)
                )
                for marks in (position.mover, position.waiter)
            )
            turned = Ultimate(position.grid, position.turn, mover, waiter, image[position.sent_to])
            assert sorted(estimates(turned).values()) == sorted(estimates(position).values())


def test_the_boards_that_are_kept_between_searches_are_bounded(monkeypatch):
    monkeypatch.setattr(evaluation, "MOST_BOARDS_KEPT", 100)
    for position in random_game(3):
        ranked_moves(node_of(position))
        assert evaluation.board_of.cache_info().currsize <= 100 + 18 + 81


def test_a_game_of_classic_imports_no_other_engine():
    code = "import sys, tictactoe_qt as t; t.choose_move(t.Game()); print(*sys.modules)"
    engines = set(re.findall(r"engines\.(\w+)", run(sys.executable, "-c", code).stdout))
    assert engines == {"protocol", "solver", "traps"}


@pytest.fixture
def weights_file(tmp_path, monkeypatch):
    def forget():
        for function in (network._file, network._row, network._weights_of, evaluation.board_of):
            function.cache_clear()

    monkeypatch.setattr(assets, "FOLDER", tmp_path)
    forget()
    yield tmp_path / "ultimate_weights.bin"
    forget()


@pytest.mark.linux
def test_the_tool_that_learns_the_weights_estimates_as_the_game_does(weights_file, tmp_path):
    program = tmp_path / "lesson"
    build = [require("cc"), "-O1", "-I", ROOT / "tools", "-o", program, "-xc", "-", "-lm"]
    run(*build, input=SHORT_LESSON, check=True)
    lesson = subprocess.run([program], capture_output=True, check=True)
    weights_file.write_bytes(lesson.stdout)
    _, *games = lesson.stderr.decode().split("game")
    assert len(games) == 100
    for game in games:
        node = node_of(random_game(0)[0])
        for board, square, expected in (map(float, line.split()) for line in game.splitlines()):
            (move,) = (it for it in ranked_moves(node) if it[1:3] == (board, square))
            # The tool scores a loss as -1000.
            assert max(move[0], -1000) == pytest.approx(expected, abs=1e-6)
            node = after(node, move)
