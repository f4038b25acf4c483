import subprocess
from math import tanh

import pytest

from tests.support.processes import ROOT, require, run
from tictactoe_qt import Game, assets
from tictactoe_qt.ai.engines.lines import network
from tictactoe_qt.ai.engines.lines.board import BitBoard

# Learns a little, prints each move of some random games with what follows, and then the weights.
SHORT_LESSON = r"""
#define main learn_in_full
#include "lines_weights.c"
#undef main
int main(void) {
  static Trace trace;
  set_up();
  UP_TO(game, 10) play_game(20);
  UP_TO(batch, 5) learn(0.01f, lesson_count);
  UP_TO(game, 5) {
    fprintf(stderr, "game");
    for (Position position = empty_board; position.count < CELLS / 3;) {
      int move = below(CELLS), other = below(CELLS);
      if (position.marks[move] || position.marks[other] || move == other) continue;
      if (threat(&position, mover(&position), move) >= FIVE) continue;
      play(&position, move);
      float log_odds = estimate(&position, &trace);
      fprintf(stderr, "%d %f %d %f\n", move, log_odds, other, appeal_of(&trace, other));
    }
  }
  print_weights();
}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "FOLDER", tmp_path)
    return tmp_path


@pytest.mark.linux
@pytest.mark.parametrize("variant", ["gomoku", "5x5"])
def test_the_tool_that_learns_the_weights_estimates_as_the_game_does(variant, folder):
    start, program = Game(variant).position, folder / "lesson"
    side, line = start.grid
    build = [require("cc"), "-O1", f"-DSIDE={side}", f"-DLINE={line}", "-I", ROOT / "tools"]
    run(*build, "-o", program, "-xc", "-", "-lm", input=SHORT_LESSON, check=True)
    lesson = subprocess.run([program], capture_output=True, check=True)
    (folder / network.FILES[line]).write_bytes(lesson.stdout)
    _, *games = lesson.stderr.decode().split("game")
    assert len(games) == 5
    board = BitBoard(start.grid, overline_wins=True)
    for game in games:
        position, node = start, board.node_of(start)
        for move, log_odds, cell, appeal in map(str.split, game.splitlines()):
            position, node = position.play(int(move)), board.after(node, int(move))
            assert node == (fresh := board.node_of(position))
            found = board.log_odds(node, view := board.view(node))
            assert found == board.log_odds(fresh, view)
            assert (node.filters, node.totals) == (fresh.filters, fresh.totals)
            # The Python rounds each square, and each plane's share of an appeal.
            assert found / network.ONE == pytest.approx(float(log_odds), abs=0.05)
            value = tanh(float(log_odds) / 2)
            assert board.value(node, view) == pytest.approx(value, abs=0.025)
            found = board.appeal(node, view, value)[int(cell)] - network.NO_APPEAL
            assert found / network.APPEAL_ONE == pytest.approx(float(appeal), abs=0.6)
