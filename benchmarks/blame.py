"""How often Review blames Hard on an estimate: python3 -m benchmarks.blame VARIANT"""

import argparse

from tictactoe_qt import Game, choose_move, review
from tictactoe_qt.game.note import Grade

OPENING = 4  # of Easy's moves, so that the games differ
LONGEST_GAME = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--nodes", type=int, default=5000, help="positions for a move of Hard's")
    options = parser.parse_args()
    moves = mistakes = estimates = 0
    for seed in range(options.games):
        game = Game(options.variant)
        while not game.result and game.ply < LONGEST_GAME:
            level = "easy" if game.ply < OPENING else "hard"
            game.play(choose_move(game, level, seed, nodes=options.nodes))
        for note in review(game)[OPENING:]:
            moves += 1
            mistakes += note.grade is Grade.MISTAKE
            estimates += (
                note.grade is Grade.MISTAKE and 0 < note.played.chance < note.best.chance < 1
            )
    print(f"{moves} moves, {mistakes} mistakes, {estimates} of them on an estimate alone")


if __name__ == "__main__":
    main()
