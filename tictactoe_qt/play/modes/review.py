"""Looking through the game on the table: a cursor of its own, and what is said of each move."""

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match
from tictactoe_qt.play.events import Edit, Graded, ReviewOpened, Tell, Viewed
from tictactoe_qt.play.modes.mode import Exploring, LookingBack, Mode, Status
from tictactoe_qt.play.review.card import Card
from tictactoe_qt.play.review.edits import forks
from tictactoe_qt.play.review.grades import Grades
from tictactoe_qt.rules.position import IllegalMoveError, Refusal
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
        self._lines_seen = 0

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
        return 0 if self._shown is self.at else self._shown.ply - self.card.forced_win.ply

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
    def card(self) -> Card:
        at, is_shown = self.at, self.looking_back or self._match.study
        note, lesson = at.node.note if self.possible else None, self.grades.lesson
        note = note if is_shown or note is lesson or (self.is_open and not lesson) else None
        place = self.in_variation, self._shown is not at, self._lines_seen
        return Card(self._match, self.grades, at, note, is_shown, *place)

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
        if self.steps and (self.steps == len(self.card.forced_win.line) or self.game.result):
            self._look(self.at)
        elif self.card.forced_win.line:
            if (lesson := self.grades.lesson) and not self.card.note:  # the final board told of it
                self.view(lesson.ply + 1)
            ply, line = self.card.forced_win
            # On a copy, as the line is no part of the game.
            shown = (self._shown if self.steps else self.at.at(ply)).snapshot()
            shown.play(line[self.steps])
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
