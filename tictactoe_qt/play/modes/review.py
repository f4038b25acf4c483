"""Looking back through the game on the table. It changes nothing but the notes."""

from collections.abc import Sequence
from functools import partial
from time import monotonic

from tictactoe_qt.ai.engines.protocol import Checkpoint, Limits
from tictactoe_qt.ai.review import SECONDS_A_MOVE, is_lesson, note_on, turning_point
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.note import ForcedWin, Grade, Note
from tictactoe_qt.play.events import Change, Graded, ReviewOpened, Tell, Viewed
from tictactoe_qt.play.modes.mode import Job, LookingBack, Mode
from tictactoe_qt.rules.position import IllegalMoveError, Mark, Refusal
from tictactoe_qt.storage import notes as stored_notes
from tictactoe_qt.storage.database import Database

BATCH_SECONDS = 0.05  # of grading in each job, so that the review fills in as it goes
PAUSE_SECONDS = 0.017  # between two, so that the grades so far are painted first


class Review(Mode):
    """Each change to the game brings a new one, so nothing here outlives its position."""

    def __init__(
        self, match: Match, graded: bool, database: Database, tell: Tell, ply: int
    ) -> None:
        self._match, self._database, self._tell = match, database, tell
        self._plies = match.game.ply
        self.possible = graded and bool(match.game.result)  # before that, grades would be hints
        self.ply = ply  # of the game's move that is being looked at
        self._cursor = match.game.at(ply)
        self.steps = 0  # taken along the coach's line from there
        self._lines_seen = 0  # since that move was first looked at
        self.is_open = False  # the player has asked to see the grades
        self._seeking_turning_point = False
        self.notes: dict[int, Note] = {}  # by the number of moves before each, from the last back
        self.lesson: Note | None = None
        self._gather_notes()

    @property
    def game(self) -> Game:
        return self._cursor

    @property
    def status(self) -> LookingBack:
        return LookingBack(self.ply, self._plies)

    @property
    def person_to_move(self) -> bool:
        return False

    def click(self, move: str) -> Change:
        raise IllegalMoveError(move, Refusal.LOOKING_BACK)

    @property
    def looking_back(self) -> bool:
        return self.ply < self._plies or self.steps > 0

    @property
    def is_shown(self) -> bool:
        return self.looking_back or self.is_open

    @property
    def chance(self) -> float | None:
        """X's expected points at the move that is being looked at, once it has been graded."""
        note = self.notes.get(max(self.ply - 1, 0))
        if not note:
            return None
        return note.chance if self.ply else note.chance_before

    @property
    def complete(self) -> bool:
        return self.possible and len(self.notes) == self._plies

    @property
    def settled(self) -> bool:
        """It is known whether there is a lesson."""
        return self.complete or self.lesson is not None

    @property
    def note(self) -> Note | None:
        """On the move that is being looked at. The final board has one only if it is discussed."""
        note = self.notes.get(self.ply - 1)
        is_discussed = note is self.lesson or (self.is_open and not self.lesson)
        return note if self.looking_back or is_discussed else None

    @property
    def mistake(self) -> Note | None:
        """That note, if it finds fault."""
        return self.note if self.note and (self.note.fault or self.note is self.lesson) else None

    @property
    def mistake_to_retry(self) -> Note | None:
        mistake = self.mistake
        return mistake if mistake and self._match.is_person(mistake.mover) else self.lesson

    @property
    def next_mistake(self) -> Note | None:
        """A person's, after the move that is being looked at, or else their first."""
        plies = *range(self.ply, self._plies), *range(self.ply - 1)
        ahead = map(self.notes.get, plies)
        mistakes = (it for it in ahead if it and it.grade is Grade.MISTAKE)
        return next((it for it in mistakes if self._match.is_person(it.mover)), None)

    @property
    def line(self) -> tuple[str, ...]:
        return self._forced_win.line

    @property
    def _forced_win(self) -> ForcedWin:
        """Where a move both missed one and allowed one, they take turns."""
        note = self.note if self.looking_back else self.note or self.lesson
        wins = note.forced_wins if note else []
        return wins[self._lines_seen % len(wins)] if wins else ForcedWin(self.ply, ())

    def view(self, ply: int) -> None:
        ply, before = min(max(ply, 0), self._plies), self.ply
        self._seeking_turning_point = False
        if ply != before or self.steps:
            self._lines_seen = self._lines_seen + 1 if ply == before else 0
            self.ply, self.steps, self._cursor = ply, 0, self._match.game.at(ply)
            self._tell(Viewed(self.game.steps_since(before)[0] if ply == before + 1 else None))

    def step_through_line(self) -> None:
        """Show its next move. After its last, return."""
        if self.steps and (self.steps == len(self.line) or self.game.result):
            self.view(self.ply)
        elif self.line:
            if self.lesson and not self.note:  # the final board tells of an earlier move
                self.view(self.lesson.ply + 1)
            if not self.steps:  # on a copy, as the line is no part of the game
                self._cursor = self._match.game.at(self._forced_win.ply).snapshot()
            self.game.branch(self.line[self.steps])
            self.steps += 1
            self._tell(Viewed(self.game.steps_since(self.game.ply - 1)[0]))

    def open(self) -> None:
        """Go to the turning point of a finished game, as soon as that is known."""
        if self.possible:
            self._seeking_turning_point = self.is_open = True
            self._tell(ReviewOpened())
            self._seek_turning_point()

    def close(self) -> None:
        self.is_open = self._seeking_turning_point = False
        self._lines_seen = 0
        self.ply, self.steps, self._cursor = self._plies, 0, self._match.game.at(self._plies)
        self._tell(Viewed(None))

    def job(self) -> Job | None:
        """It grades from the last move back, because the lesson is usually near the end."""
        if not self.possible or self.complete:
            return None
        game = self._match.game.at(self._plies - len(self.notes)).snapshot()
        return Job(partial(_some_notes, game), self._take_notes, PAUSE_SECONDS)

    def _take_notes(self, notes: Sequence[Note]) -> None:
        for note in notes:
            self._match.game.line[note.ply + 1].note = note
        was_settled = self.settled
        new = self._gather_notes()
        stored_notes.save(self._database, self._match, new)
        self._tell(Graded(new, settles_lesson=self.settled and not was_settled))
        self._seek_turning_point()

    def _gather_notes(self) -> list[Note]:
        """From the tree, as far back as there is no gap. Returns those that are new."""
        match, new = self._match, []
        result, pupils = match.game.result, list(filter(match.is_person, Mark))
        while self.possible and (note := match.game.line[self._plies - len(self.notes)].note):
            self.notes[note.ply] = note
            new.append(note)
            if not self.lesson and is_lesson(note, result, pupils):
                self.lesson = note
        if self.complete and not self.lesson:  # a slow loss has no blunder
            losers = (note for note in self.notes.values() if note.mover is match.beaten_person)
            self.lesson = turning_point(losers, result)
        return new

    def _seek_turning_point(self) -> None:
        if self._seeking_turning_point and self.settled:
            note = self.lesson or turning_point(self.notes.values(), self._match.game.result)
            self.view(note.ply + 1 if note else 1)


def _some_notes(game: Game, checkpoint: Checkpoint) -> list[Note]:
    notes: list[Note] = []
    deadline = monotonic() + BATCH_SECONDS
    while game.ply and not game.node.note and not (notes and monotonic() >= deadline):
        notes.append(note_on(game, Limits(SECONDS_A_MOVE, checkpoint)))
        game.undo()
    return notes
