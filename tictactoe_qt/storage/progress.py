"""How far the player has come on the ladder and in the puzzles, in each variant."""

from typing import NamedTuple

from tictactoe_qt.ai.levels import RUNGS
from tictactoe_qt.ai.puzzles import Answer, shape_of
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.puzzle import Puzzle
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.storage.database import Database, Statement

TOP = len(RUNGS)
DRAWS_TO_FINISH = 3  # in a row, where the top rung cannot be beaten
SOLVED_TO_LENGTHEN = 2
MOST_TURNS = 5  # longer puzzles are rare, and beyond what a person can see


class Progress(NamedTuple):
    variant: str
    rung: int = 1  # for the next game
    reached: int = 1  # one more than the top, once the ladder is complete
    draws: int = 0  # in a row, at the top
    turns: int = 1  # of the next puzzle
    solved: int = 0  # in a row, at that length
    streak: int = 0
    best_streak: int = 0
    last_puzzle: int = 0  # its shape

    @property
    def complete(self) -> bool:
        return self.reached > TOP

    def after_game(self, rung: int, outcome: Outcome) -> "Progress":
        """For a game that counts and had no help."""
        held = rung == TOP and outcome is Outcome.DRAW and VARIANTS[self.variant].drawn
        draws = self.draws + 1 if held else 0 if rung == TOP else self.draws
        if outcome is Outcome.WIN or (held and draws >= DRAWS_TO_FINISH):
            reached = max(self.reached, rung + 1)
            return self._replace(rung=min(rung + 1, TOP), reached=reached, draws=draws)
        return self._replace(draws=draws)

    def after_puzzle(self, solved: bool) -> "Progress":
        if not solved:
            return self._replace(turns=max(self.turns - 1, 1), solved=0, streak=0)
        longer, run = divmod(self.solved + 1, SOLVED_TO_LENGTHEN)
        turns = min(self.turns + longer, longest_posed(self.variant))
        best = max(self.best_streak, self.streak + 1)
        return self._replace(turns=turns, solved=run, streak=self.streak + 1, best_streak=best)

    def saving(self) -> Statement:
        marks = ", ".join("?" * len(self))
        return f"REPLACE INTO progress ({_COLUMNS}) VALUES ({marks})", tuple(self)


_COLUMNS = ", ".join(Progress._fields)


def longest_posed(variant: str) -> int:
    return min(VARIANTS[variant].longest_puzzle, MOST_TURNS)


def read_progress(database: Database, variant: str) -> Progress:
    query = f"SELECT {_COLUMNS} FROM progress WHERE variant = ?"
    for row in database.read(query, variant):
        found = Progress(*row)
        if all(isinstance(number, int) and number >= 0 for number in found[1:]):
            turns = min(max(found.turns, 1), longest_posed(variant))
            return found._replace(rung=min(max(found.rung, 1), TOP), turns=turns)
        database.report_bad_row()
    return Progress(variant)


def pose_puzzle(database: Database, puzzle: Puzzle, game: Game, turns: int) -> None:
    puzzle.pose(game, turns)
    database.write(
        read_progress(database, game.variant)._replace(last_puzzle=shape_of(game)).saving()
    )


def answer_puzzle(database: Database, puzzle: Puzzle, answer: Answer) -> None:
    puzzle.slip, puzzle.judged = answer.slip, True
    if answer.reply:
        puzzle.game.play(answer.reply)
    settle_puzzle(database, puzzle, solved=not answer.slip)


def settle_puzzle(database: Database, puzzle: Puzzle, solved: bool) -> None:
    """Only the first of these counts: solving it, a wrong move, being told, or leaving it."""
    if puzzle.turns and not puzzle.settled and (puzzle.solved or not solved):
        puzzle.settled = True
        database.write(read_progress(database, puzzle.game.variant).after_puzzle(solved).saving())
