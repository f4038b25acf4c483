"""Puzzles: "Win in N". One stays open in each variant until it is solved or skipped."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tictactoe_qt.ai import puzzles
from tictactoe_qt.ai.engines.protocol import Checkpoint
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match, new_id
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.play.events import Celebration, Change, Ended, Moved, Replaced, Undone
from tictactoe_qt.play.modes.mode import Job, Phase, Praise, Status, Tip, WinIn
from tictactoe_qt.play.modes.plain import Plain
from tictactoe_qt.play.progress import FAILED, SOLVED, Progress
from tictactoe_qt.rules.position import OTHER
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.game_rows import BAD_ROW
from tictactoe_qt.storage.progress import Deed, OpenPuzzle
from tictactoe_qt.storage.statistics import Streak

REFUTATION_SECONDS = 1.6  # for which a wrong move and its answer stay on the board
STREAK_TO_CHEER = 3


class Puzzles(Plain):
    graded = False

    def __init__(self, match: Match, database: Database) -> None:
        super().__init__(replace(match), database)  # the shelf's own match stays an empty board
        self._progress = Progress.read(self.logbook)
        self._puzzle = OpenPuzzle(0, "", 0, 0)
        self._phase: Phase | None = Phase.MAKING  # None on the person's turn
        self._slip: puzzles.Slip | None = None  # the wrong move that was last tried
        if left_open := self.logbook.open_puzzle():
            with suppress(*BAD_ROW):
                self._set_up(left_open)

    @property
    def status(self) -> Status:
        return self._phase or WinIn((self._puzzle.last_ply - self.game.ply) // 2)

    @property
    def standing(self) -> Streak:
        return Streak(self._progress.streak, self._progress.best_streak)

    @property
    def tip(self) -> Tip:
        return Praise.SOLVED if self.over else self._slip

    @property
    def person_to_move(self) -> bool:
        return self._phase is None

    @property
    def over(self) -> bool:
        return self._phase is Phase.SOLVED

    @property
    def thinking(self) -> bool:
        return self._phase in (Phase.MAKING, Phase.ANSWERING)

    @property
    def under_way(self) -> bool:
        return self.game.ply > self._posed_at

    def job(self, seed: int | None) -> Job:
        game, so_far = self.game.snapshot(), self._progress
        if self._phase is Phase.MAKING:
            order = puzzles.Order(game.variant, so_far.turns, self.match.side, so_far.last_puzzle)
            return Job(partial(puzzles.find_puzzle, order, seed), partial(self._pose, order.turns))
        if self._phase is Phase.REFUTED:
            return Job(lambda _: None, lambda _: self._take_back(), REFUTATION_SECONDS)
        plies = self._puzzle.last_ply - game.ply
        return Job(partial(puzzles.answer, game, plies), self._answer, None)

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

    @property
    def _posed_at(self) -> int:
        return self._puzzle.last_ply - 2 * self._puzzle.turns

    def _set_up(self, puzzle: OpenPuzzle) -> None:
        """With the person's own mark, whichever they held when it was posed."""
        side = self.match.side
        game = Game(self.game.variant, OTHER[side] if puzzle.last_ply % 2 else side)
        for move in puzzle.moves.split():
            game.play(move)
        self.match.game, self._puzzle = game, puzzle
        self._phase = None if game.turn is side else Phase.ANSWERING

    def _keep(self) -> None:
        puzzle = self._puzzle._replace(moves=" ".join(self.game.moves))
        self.logbook.keep_puzzle(puzzle)

    def _pose(self, turns: int, game: Game) -> Change:
        self._set_up(OpenPuzzle(new_id(), " ".join(game.moves), game.ply + 2 * turns, turns))
        self._keep()
        return Replaced(other_variant=False)

    def _play(self, move: str) -> Change:
        self.game.play(move)
        self._phase, self._slip = Phase.ANSWERING, None
        self._keep()  # so that leaving before the answer comes does not undo a wrong move
        return self._after_moves_since(self.game.ply - 1)

    def _answer(self, answer: puzzles.Answer) -> Change:
        ply, self._slip = self.game.ply, answer.slip
        if answer.reply:
            self.game.play(answer.reply)
        if answer.slip:
            self._phase = Phase.REFUTED
            self._settle(FAILED)
            return Moved(self.game.steps_since(ply), refutes=True)
        self._phase = None
        self._keep()
        return self._after_moves_since(ply)

    def _take_back(self) -> Change:
        """For good, so that Redo does not offer the wrong move."""
        assert self._slip
        moves, ply = self.game.moves, self._slip.ply
        self._set_up(self._puzzle._replace(moves=" ".join(moves[:ply])))
        self._keep()
        return Undone(moves[ply:])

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
        shape = puzzles.shape_of(self.game.at(self._posed_at))
        self.logbook.add(Deed(self._puzzle.id, kind, shape))
        self._progress = Progress.read(self.logbook)
