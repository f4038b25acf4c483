"""The notes on a game's main line, and the one to learn from."""

from collections.abc import Callable, Sequence
from functools import partial
from time import monotonic

from tictactoe_qt.ai.engines.protocol import Checkpoint, Limits
from tictactoe_qt.ai.review import SECONDS_A_MOVE, is_lesson, note_on, turning_point
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.note import Note
from tictactoe_qt.play.events import Graded
from tictactoe_qt.play.modes.mode import Job
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage import notes as stored_notes
from tictactoe_qt.storage.database import Database

BATCH_SECONDS = 0.05  # of grading in each job, so that the review fills in as it goes
PAUSE_SECONDS = 0.017  # between two, so that the grades so far are painted first


class Grades:
    def __init__(
        self, match: Match, wanted: bool, database: Database, tell: Callable[[Graded], object]
    ) -> None:
        self._match, self._wanted, self._database, self._tell = match, wanted, database, tell
        self._plies = match.game.ply
        self.notes: dict[int, Note] = {}  # by the number of moves before each, from the last back
        self.lesson: Note | None = None
        self._gather()

    @property
    def complete(self) -> bool:
        return self._wanted and len(self.notes) == self._plies

    @property
    def settled(self) -> bool:
        """It is known whether there is a lesson."""
        return self.complete or self.lesson is not None

    def job(self) -> Job | None:
        """It grades from the last move back, because the lesson is usually near the end."""
        if self.complete or not self._wanted:
            return None
        game = self._match.game.at(self._plies - len(self.notes)).snapshot()
        return Job(partial(_some_notes, game), self._take, PAUSE_SECONDS)

    def _take(self, notes: Sequence[Note]) -> None:
        for note in notes:
            self._match.game.line[note.ply + 1].note = note
        was_settled = self.settled
        new = self._gather()
        stored_notes.save(self._database, self._match, new)
        self._tell(Graded(new, settles_lesson=self.settled and not was_settled))

    def _gather(self) -> list[Note]:
        """From the tree, as far back as there is no gap. Returns those that are new."""
        match, new = self._match, []
        result, pupils = match.game.result, list(filter(match.is_person, Mark))
        while self._wanted and (note := match.game.line[self._plies - len(self.notes)].note):
            self.notes[note.ply] = note
            new.append(note)
            if not self.lesson and is_lesson(note, result, pupils):
                self.lesson = note
        if self.complete and match.game.result_on_board and not self.lesson:  # a slow loss
            losers = (note for note in self.notes.values() if note.mover is match.beaten_person)
            self.lesson = turning_point(losers, result)
        return new


def last_note(game: Game, checkpoint: Checkpoint) -> Note:
    return note_on(game, Limits(SECONDS_A_MOVE, checkpoint))


def _some_notes(game: Game, checkpoint: Checkpoint) -> list[Note]:
    notes: list[Note] = []
    deadline = monotonic() + BATCH_SECONDS
    while game.ply and not game.node.note and not (notes and monotonic() >= deadline):
        notes.append(last_note(game, checkpoint))
        game.undo()
    return notes
