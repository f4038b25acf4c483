"""The notes on a game's main line, and the one to learn from."""

from collections.abc import Callable
from functools import partial
from time import monotonic

from tictactoe_qt.ai.engines.protocol import Checkpoint
from tictactoe_qt.ai.lesson import costliest, lesson_in, turning_point
from tictactoe_qt.ai.review import grade_back, note_on, usual_limits
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.note import Note
from tictactoe_qt.play.events import Graded
from tictactoe_qt.play.modes.mode import Chance, Job
from tictactoe_qt.rules.position import DRAW, Mark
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

    @property
    def turning_point(self) -> Note | None:
        """In a draw, a person's missed win goes before the AI's."""
        result = self._match.game.result
        return (result == DRAW and self.lesson) or turning_point(self.notes.values(), result)

    @property
    def chances(self) -> dict[int, Chance]:
        notes = self.notes.values()
        before = {it.ply: Chance(it.chance_before, it.proved) for it in notes}
        return before | {it.ply + 1: Chance(it.chance, it.proved) for it in notes}

    def job(self) -> Job | None:
        """It grades from the last move back, as each note builds on the one after it."""
        if self.complete or not self._wanted:
            return None
        game = self._match.game.at(self._plies).snapshot()
        return Job(partial(_some_notes, game, self.notes.copy()), self._take, PAUSE_SECONDS)

    def _take(self, notes: list[Note]) -> None:
        line, was_settled, lesson = self._match.game.line, self.settled, self.lesson
        for note in notes:
            line[note.ply + 1].note = note
        line[min(note.ply for note in notes)].note = None  # it built on a note that has gone
        self._gather()
        stored_notes.save(self._database, self._match, notes)
        is_news = self.settled and not (was_settled and self.lesson == lesson)
        self._tell(Graded(notes, settles_lesson=is_news))

    def _gather(self) -> None:
        """From the tree, as far back as there is no gap."""
        match, self.notes = self._match, {}
        while self._wanted and (note := match.game.line[self._plies - len(self.notes)].note):
            self.notes[note.ply] = note
        notes, result = self.notes.values(), match.game.result
        self.lesson = lesson_in(notes, result, list(filter(match.is_person, Mark)))
        if self.complete and match.game.result_on_board and not self.lesson:  # a slow loss
            self.lesson = costliest(note for note in notes if note.mover is match.beaten_person)


def last_note(game: Game, checkpoint: Checkpoint) -> Note:
    return note_on(game, usual_limits(game, checkpoint))


def _some_notes(game: Game, last_notes: dict[int, Note], checkpoint: Checkpoint) -> list[Note]:
    notes: dict[int, Note] = {}
    deadline = monotonic() + BATCH_SECONDS
    for found in grade_back(game, last_notes, usual_limits(game, checkpoint)):
        notes |= {note.ply: note for note in found}
        if monotonic() >= deadline:
            break
    return list(notes.values())
