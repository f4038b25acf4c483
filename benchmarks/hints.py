"""How often Ultimate's hint is Hard's move, at the same limit: python3 -m benchmarks.hints"""

from benchmarks.self_play import opening
from tictactoe_qt import analyse, choose_move

GAMES = 40
NODES = 944  # for a move

if __name__ == "__main__":
    same = as_good = other = 0
    for seed in range(GAMES):
        game = opening(seed, plies=4)
        while not game.result:
            move, verdicts = choose_move(game, nodes=NODES), analyse(game, NODES)
            hint, hard = verdicts[0], next(it for it in verdicts if it.move == move)
            if hint is hard:
                same += 1
            elif hint.chance == 1 or (hard.certain and hint.chance >= hard.chance):
                as_good += 1
            else:
                other += 1
            game.play(move)
    print(f"the same move: {same}; another, proved to be no worse: {as_good}; any other: {other}")
