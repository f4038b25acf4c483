"""How often Ultimate's hint is Hard's move, at the same limit: python3 -m benchmarks.hints"""

from random import Random

from benchmarks.self_play import opening, played_out
from tictactoe_qt import analyse

GAMES, RANDOM_PLIES = 40, 4
NODES = 944  # for a move

if __name__ == "__main__":
    same = as_good = other = 0
    for seed in range(GAMES):
        game = played_out(opening("ultimate", RANDOM_PLIES, Random(seed)), NODES)
        for ply in range(RANDOM_PLIES, game.ply):
            move, verdicts = game.moves[ply], analyse(game.at(ply), NODES)
            hint, hard = verdicts[0], next(it for it in verdicts if it.move == move)
            if hint is hard:
                same += 1
            elif hint.chance == 1 or (hard.certain and hint.chance >= hard.chance):
                as_good += 1
            else:
                other += 1
    print(f"the same move: {same}; another, proved to be no worse: {as_good}; any other: {other}")
