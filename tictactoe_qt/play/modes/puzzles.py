"""Puzzles: "Win in N". One stays open in each variant until it is solved or skipped."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tictactoe_qt.ai import puzzles
from tictactoe_qt.ai.engines.protocol import Checkpoint
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match, new_id
from tictactoe_qt.game.shape import shape_of
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.play.events import Celebration, Change, Ended, Moved, Replaced
from tictactoe_qt.play.modes.mode import Job, Phase, Status, WinIn
from tictactoe_qt.play.modes.task import Task
from tictactoe_qt.play.progress import FAILED, LENGTH, SOLVED, Progress, longest_posed
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.game_rows import BAD_ROW
from tictactoe_qt.storage.people.progress import Deed, OpenPuzzle
from tictactoe_qt.storage.people.statistics import Streak

STREAK_TO_CHEER = 3


class Puzzles(Task):
    def __init__(self, match: Match, database: Database) -> None:
        super().__init__(match, database)
        self._progress = Progress.read(self.logbook)
        self.lengths = range(longest_posed(match.setup.variant) + 1)
        self.length = self._progress.length
        self._puzzle = OpenPuzzle(0, "", 0, 0)
        if left_open := self.logbook.open_puzzle():
            with suppress(*BAD_ROW):
                self._set_up(left_open)

    @property
    def status(self) -> Status:
        return self._phase or WinIn((self._puzzle.last_ply - self.game.ply) // 2)

    @property
    def standing(self) -> Streak:
        return Streak(self._progress.streak, self._progress.best_streak)

    def choose_length(self, turns: int) -> bool:
        self.logbook.add(Deed(new_id(), LENGTH, turns))
        self.length = Progress.read(self.logbook).length
        return self.length not in (0, self._puzzle.turns)

    def analyse(self, game: Game, checkpoint: Checkpoint) -> Sequence[Verdict]:
        return [puzzles.solution(game, self._puzzle.last_ply - game.ply, checkpoint)]

    def grant_hint(self, asked: int) -> bool:
        self._slip = None
        if asked > 1:
            self._settle(FAILED)
        return asked > 1

    def skip(self) -> None:
        if self._phase is not Phase.MAKING:
            self._settle(FAILED)
            self.logbook.close_puzzle(self._puzzle.id)

    def _posing(self, seed: int | None) -> Job:
        so_far = self._progress
        turns = self.length or so_far.turns
        order = puzzles.Order(so_far.variant, turns, self.match.side, so_far.last_puzzle)
        return Job(partial(puzzles.find_puzzle, order, seed), partial(self._pose, turns))

    def _answering(self) -> Job:
        plies = self._puzzle.last_ply - self.game.ply
        return Job(partial(puzzles.answer, self.game.snapshot(), plies), self._answer, None)

    def _set_up(self, puzzle: OpenPuzzle) -> None:
        self._lay_out(puzzle.moves.split(), puzzle.last_ply - 2 * puzzle.turns)
        self._puzzle = puzzle

    def _keep(self) -> None:
        self.logbook.keep_puzzle(self._puzzle._replace(moves=" ".join(self.game.moves)))

    def _pose(self, turns: int, game: Game) -> Change:
        self._set_up(OpenPuzzle(new_id(), " ".join(game.moves), game.ply + 2 * turns, turns))
        self._keep()
        return Replaced(other_variant=False)

    def _play(self, move: str) -> Change:
        change = super()._play(move)
        if not self.over:
            self._keep()  # so that leaving before the answer comes does not undo a wrong move
        return change

    def _answer(self, answer: puzzles.Answer) -> Change:
        if answer.slip:
            self._settle(FAILED)
            return self._refute(answer)
        self.game.play(answer.reply or "")
        self._phase = None
        self._keep()
        return self._after_moves_since(self.game.ply - 1)

    def _take_back(self) -> Change:
        change = super()._take_back()
        self._keep()
        return change

    def _after_moves_since(self, ply: int) -> Change:
        steps = self.game.steps_since(ply)
        if self.game.result != self.match.side:
            return Moved(steps)
        self._phase = Phase.SOLVED
        self._settle(SOLVED)
        self.logbook.close_puzzle(self._puzzle.id)
        on_a_streak = self._progress.streak >= STREAK_TO_CHEER
        return Ended(steps, celebration=Celebration.FEAT if on_a_streak else Celebration.WIN)

    def _settle(self, kind: str) -> None:
        """Only the first of these counts: solving it, a wrong move, being told, or skipping it."""
        self.logbook.add(Deed(self._puzzle.id, kind, shape_of(self.game.at(self._posed_at))))
        self._progress = Progress.read(self.logbook)
