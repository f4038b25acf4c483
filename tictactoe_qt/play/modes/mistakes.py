"""Your mistakes: the position before one, in which any move that keeps the outcome is right."""

from collections.abc import Sequence
from functools import partial
from time import time

from tictactoe_qt.ai.engines.protocol import Checkpoint
from tictactoe_qt.ai.puzzles import Answer, Refutation, answer_to_retry
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match, new_id
from tictactoe_qt.game.note import Note
from tictactoe_qt.game.setup import PUZZLES
from tictactoe_qt.game.shape import shape_of
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.play.events import Celebration, Change, Ended, Moved, Replaced
from tictactoe_qt.play.modes.mode import Again, Due, Job, Keep, Phase, Status, Tip
from tictactoe_qt.play.modes.task import Task
from tictactoe_qt.play.review.backlog import Backlog
from tictactoe_qt.play.schedule import MISSED, RECALLED, due_times
from tictactoe_qt.rules.position import IllegalMoveError, Refusal
from tictactoe_qt.storage import games, notes
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.people import mistakes
from tictactoe_qt.storage.people.progress import Deed


class Mistakes(Task):
    def __init__(self, match: Match, database: Database) -> None:
        super().__init__(match, database)
        self._backlog = Backlog(database, match.owner, match.setup.variant)
        self._note: Note | None = None  # on the mistake that is posed
        self._attempt = new_id()
        self._known = self._due = 0

    @property
    def status(self) -> Status:
        return self._phase or (Keep(self._note.best.chance) if self._note else None)

    @property
    def standing(self) -> Due:
        return Due(self._due, self._known)

    @property
    def tip(self) -> Tip:
        if self._phase is Phase.NONE_DUE:
            return self.standing
        return super().tip or (Again(self._note.move) if self._note and not self._phase else None)

    @property
    def suggestion(self) -> str | None:
        return PUZZLES if self._phase is Phase.NONE_DUE else None

    def click(self, move: str) -> Change:
        if self.over:
            raise IllegalMoveError(move, Refusal.OVER)
        return super().click(move)

    def analyse(self, game: Game, checkpoint: Checkpoint) -> Sequence[Verdict]:
        return [self._note.best] if self._note else []

    def grant_hint(self, asked: int) -> bool:
        self._settle(MISSED)
        return True

    def skip(self) -> None:
        self._settle(MISSED)

    def _posing(self, seed: int | None) -> Job:
        """Games that were never reviewed are graded until one of them has a mistake."""
        if not self._list_due() and (job := self._backlog.job()):
            return job
        return Job(lambda _: None, lambda _: self._pose())

    def _list_due(self) -> list[mistakes.Mistake]:
        known = mistakes.proved(self.logbook)
        due_at = due_times(self.logbook.attempts(RECALLED, MISSED))
        due = [it for it in known if due_at.get(it.shape, 0) <= time()]
        self._known, self._due = len(known), len(due)
        return due

    def _pose(self) -> Change:
        self._phase, database = Phase.NONE_DUE, self.logbook.database
        for _, game, ply in self._list_due():
            if match := games.find(database, game, quietly=True):
                notes.load(database, match)
                if note := match.game.at(ply + 1).node.note:
                    self._note = note
                    self._lay_out(match.game.moves[:ply], ply)
                    break
        return Replaced(other_variant=False)

    def _answering(self) -> Job:
        assert self._note
        work = partial(answer_to_retry, self.game.snapshot(), self._note)
        return Job(work, self._answer, None)

    def _answer(self, answer: Answer) -> Change:
        if not answer.slip:
            self._phase = Phase.SOLVED
            self._settle(RECALLED)
            return Ended([], celebration=Celebration.WIN)
        if answer.slip.refutation is not Refutation.UNPROVED:
            self._settle(MISSED)
        return self._refute(answer)

    def _after_moves_since(self, ply: int) -> Change:
        return Moved(self.game.steps_since(ply))

    def _settle(self, kind: str) -> None:
        """Only the first of these counts: a right move, a wrong one, a hint, or skipping it."""
        if self._note:
            self.logbook.add(Deed(self._attempt, kind, shape_of(self.game.at(self._posed_at))))
            self._list_due()
