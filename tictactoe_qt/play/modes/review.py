"""Looking through the game on the table: a cursor of its own, and what is said of each move."""

from itertools import cycle

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.note import ForcedWin, Grade, Note
from tictactoe_qt.play.events import Edit, Graded, ReviewOpened, Tell, Viewed
from tictactoe_qt.play.modes.mode import Chance, Exploring, LookingBack, Mode, Status
from tictactoe_qt.play.review.edits import forks
from tictactoe_qt.play.review.grades import Grades
from tictactoe_qt.rules.position import OTHER, IllegalMoveError, Mark, Refusal
from tictactoe_qt.storage.database import Database


class Review(Mode):
    """Each change by play brings a new one, so nothing here outlives its position."""

    def __init__(
        self, match: Match, graded: bool, database: Database, tell: Tell, ply: int
    ) -> None:
        self._match, self._database, self._tell = match, database, tell
        # During a game, grades would be hints.
        self.possible = graded and bool(match.game.result or match.study)
        self.is_open = match.study  # the player has asked to see the grades
        self.grades = Grades(match, self.possible, database, self._on_graded)
        self.at = self._shown = match.game.at(ply)  # they differ along the coach's line
        self._latest = match.game.node  # before any move that is being played just now
        self._seeking_turning_point = False
        self._lines_seen = 0  # since this move was first looked at

    @property
    def game(self) -> Game:
        return self._shown

    @property
    def ply(self) -> int:
        return self.at.ply

    @property
    def ply_in_game(self) -> int:
        """In a variation, that is where it leaves the game."""
        return min([self.ply, *forks(self.at)]) if self.in_variation else self.ply

    @property
    def steps(self) -> int:
        """Taken along the coach's line."""
        return 0 if self._shown is self.at else self._shown.ply - self._forced_win.ply

    @property
    def status(self) -> Status:
        at, game = self.at, self._match.game
        if self.in_variation or not (self.looking_back or game.result):
            return Exploring(at.turn, at.result_on_board)
        return LookingBack(at.ply, game.ply) if self.looking_back else None

    @property
    def person_to_move(self) -> bool:
        return False

    def click(self, move: str) -> None:
        raise IllegalMoveError(move, Refusal.LOOKING_BACK)

    @property
    def in_variation(self) -> bool:
        return self._match.game.line[self.ply : self.ply + 1] != [self.at.node]

    @property
    def looking_back(self) -> bool:
        return self.at.node is not self._latest or self._shown is not self.at

    @property
    def is_shown(self) -> bool:
        return self.looking_back or self.is_open

    @property
    def has_card(self) -> bool:
        """One move is being discussed, and not the game's end."""
        return self.looking_back or self._match.study

    @property
    def chance(self) -> Chance | None:
        """At the move that is being looked at, once it has been graded."""
        if self.possible and (note := self.at.node.note):
            return Chance(note.chance, note.proved)
        first = None if self.ply else self.grades.notes.get(0)
        return Chance(first.chance_before, first.proved) if first else None

    @property
    def chances(self) -> dict[int, Chance]:
        """After so many moves of the game, as far as they are known."""
        notes = self.grades.notes
        before = {it.ply: Chance(it.chance_before, it.proved) for it in notes.values()}
        return before | {it.ply + 1: Chance(it.chance, it.proved) for it in notes.values()}

    @property
    def note(self) -> Note | None:
        """On the move that is being looked at. The final board has one only if it is discussed."""
        note, lesson = self.at.node.note if self.possible else None, self.grades.lesson
        return note if self.has_card or note is lesson or (self.is_open and not lesson) else None

    @property
    def mistake(self) -> Note | None:
        """That note, if it finds fault."""
        note = self.note
        return note if note and (note.fault or note is self.grades.lesson) else None

    @property
    def mistake_to_retry(self) -> Note | None:
        if self.in_variation:
            return None
        mistake = self.mistake
        return mistake if mistake and self._match.is_person(mistake.mover) else self.grades.lesson

    @property
    def next_mistake(self) -> Note | None:
        """A person's, after the move that is being looked at, or else their first."""
        plies = *range(self.ply, self._match.game.ply), *range(self.ply - (not self.in_variation))
        ahead = map(self.grades.notes.get, plies)
        mistakes = (it for it in ahead if it and it.grade is Grade.MISTAKE)
        return next((it for it in mistakes if self._match.is_person(it.mover)), None)

    @property
    def line(self) -> tuple[str, ...]:
        return self._forced_win.line

    @property
    def sequence(self) -> list[tuple[str, Mark]]:
        """That line with its marks, where the board has room for it: at a mistake, or along it."""
        win = self._forced_win
        if not (self.mistake or self.steps) or not self.at.position.grid.has_long_lines:
            return []
        first = self.at.line[win.ply].position.turn
        return list(zip(win.line, cycle((first, OTHER[first]))))

    @property
    def _forced_win(self) -> ForcedWin:
        """Where a move both missed one and allowed one, they take turns."""
        note = self.note if self.has_card else self.note or self.grades.lesson
        wins = note.forced_wins if note else []
        return wins[self._lines_seen % len(wins)] if wins else ForcedWin(self.ply, ())

    def view(self, ply: int) -> None:
        """A move of the game itself."""
        game = self._match.game
        self._look(game.at(min(ply, game.ply)))

    def view_moves(self, moves: tuple[str, ...]) -> None:
        self._look(self._match.game.along(moves))

    def step(self, plies: int) -> None:
        """Along a variation, if that is what is being looked at."""
        if self.in_variation:
            self.view_moves(self.at.at(self.ply + plies).moves)
        else:
            self.view(self.ply + plies)

    @property
    def can_step_on(self) -> bool:
        return self.ply + 1 < len(self.at.line) if self.in_variation else self.looking_back

    def step_through_line(self) -> None:
        """Show its next move. After its last, return."""
        if self.steps and (self.steps == len(self.line) or self.game.result):
            self._look(self.at)
        elif self.line:
            if (lesson := self.grades.lesson) and not self.note:  # the final board told of it
                self.view(lesson.ply + 1)
            # On a copy, as the line is no part of the game.
            shown = (self._shown if self.steps else self.at.at(self._forced_win.ply)).snapshot()
            shown.play(self.line[self.steps])
            self._show(shown, Viewed(shown.steps_since(shown.ply - 1)[0]))

    def open(self) -> None:
        """Go to the turning point of a finished game, as soon as that is known."""
        self._seeking_turning_point = self.possible and bool(self._match.game.result)
        self.stay_open()
        self._seek_turning_point()

    def stay_open(self) -> None:
        """At the move that is being looked at."""
        if self.possible:
            self.is_open = True
            self._tell(ReviewOpened())

    def close(self) -> None:
        self.is_open = self._seeking_turning_point = False
        self.at, self._lines_seen = self._match.game.at(self._match.game.ply), 0
        self._show(self.at, Viewed(None))

    def _look(self, at: Game, edit: Edit | None = None) -> None:
        self._seeking_turning_point = False
        if edit or at.node is not self._shown.node:
            is_next = at.ply > 0 and at.moves[:-1] == self._shown.moves
            self._lines_seen = self._lines_seen + 1 if at.node is self.at.node else 0
            self.at = at
            self._show(at, Viewed(at.steps_since(at.ply - 1)[0] if is_next else None, edit))

    def _show(self, game: Game, event: Viewed) -> None:
        self._shown = game
        self._tell(event)

    def _on_graded(self, event: Graded) -> None:
        self._tell(event)
        self._seek_turning_point()

    def _seek_turning_point(self) -> None:
        """An earlier move may yet prove that the game was lost sooner."""
        if self._seeking_turning_point and self.grades.settled:
            note = self.grades.turning_point
            self.view(note.ply + 1 if note else 1)
            self._seeking_turning_point = not self.grades.complete
