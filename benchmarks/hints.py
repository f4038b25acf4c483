"""How often Ultimate's hint is Hard's move, given equal time: python -m benchmarks.hints"""

from benchmarks.self_play import count_nodes_as_time, opening
from tictactoe_qt import choose_move
from tictactoe_qt.ai.coach import judge
from tictactoe_qt.ai.engines.protocol import Limits

GAMES = 40
TICKS = 60  # for a move; each is 16 positions

if __name__ == "__main__":
    count_nodes_as_time()
    same = as_good = other = 0
    for seed in range(GAMES):
        game = opening(seed, plies=4)
        while not game.result:
            move, verdicts = choose_move(game, seconds=TICKS), judge(game, Limits(TICKS))
            hint, hard = verdicts[0], next(it for it in verdicts if it.move == move)
            if hint is hard:
                same += 1
            elif hint.chance == 1 or (hard.certain and hint.chance >= hard.chance):
                as_good += 1
            else:
                other += 1
            game.play(move)
    print(f"the same move: {same}; another, proved to be no worse: {as_good}; any other: {other}")
