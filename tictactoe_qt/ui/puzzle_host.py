"""Gives the worker a puzzle's jobs: to make it, to answer each move, and to find the hint."""

from tictactoe_qt.ai import puzzles
from tictactoe_qt.puzzle import Puzzle
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.worker import Worker

REFUTATION_SECONDS = 1.6  # for which a wrong move and its answer stay on the board


class PuzzleHost:
    def __init__(self, model: Model, worker: Worker, seed: int | None) -> None:
        self._model, self._worker, self._seed = model, worker, seed

    def go_on(self, puzzle: Puzzle, delay: float) -> None:
        model, ask = self._model, self._worker.ask
        game, plies = puzzle.game.snapshot(), puzzle.plies_left
        if not puzzle.turns:
            progress = model.library.progress()
            order = puzzles.Order(
                game.variant, progress.turns, puzzle.setup.play_as, progress.last_puzzle
            )
            ask(
                lambda checkpoint: puzzles.find_puzzle(order, self._seed, checkpoint),
                lambda made: model.pose_puzzle(made, order.turns),
            )
        elif puzzle.slip:
            ask(lambda _: None, lambda _: model.take_back_slip(), REFUTATION_SECONDS)
        elif puzzle.ai_to_move:
            ask(
                lambda checkpoint: puzzles.answer(game, plies, checkpoint),
                model.answer_puzzle,
                delay,
            )

    def find_hint(self, puzzle: Puzzle) -> None:
        game, plies = puzzle.game.snapshot(), puzzle.plies_left
        self._worker.ask(
            lambda checkpoint: [puzzles.solution(game, plies, checkpoint)],
            self._model.take_verdicts,
        )
