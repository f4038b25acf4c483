"""What Review has to say about the move that is being looked at."""

from itertools import cycle
from typing import NamedTuple

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.note import ForcedWin, Grade, Note
from tictactoe_qt.play.review.grades import Grades
from tictactoe_qt.rules.position import OTHER, Mark


class Card(NamedTuple):
    match: Match
    grades: Grades
    at: Game
    note: Note | None  # the final board has one only if it is discussed
    is_shown: bool  # one move is being discussed, and not the game's end
    in_variation: bool
    is_stepping: bool  # along the coach's line
    lines_seen: int  # since this move was first looked at

    @property
    def mistake(self) -> Note | None:
        """The note, if it finds fault."""
        note = self.note
        return note if note and (note.fault or note is self.grades.lesson) else None

    @property
    def mistake_to_retry(self) -> Note | None:
        if self.in_variation:
            return None
        mistake = self.mistake
        return mistake if mistake and self.match.is_person(mistake.mover) else self.grades.lesson

    @property
    def next_mistake(self) -> Note | None:
        """A person's, after this move, or else their first."""
        ply = self.at.ply
        plies = *range(ply, self.match.game.ply), *range(ply - (not self.in_variation))
        ahead = map(self.grades.notes.get, plies)
        mistakes = (it for it in ahead if it and it.grade is Grade.MISTAKE)
        return next((it for it in mistakes if self.match.is_person(it.mover)), None)

    @property
    def forced_win(self) -> ForcedWin:
        """The coach's line. Where a move both missed one and allowed one, they take turns."""
        note = self.note if self.is_shown else self.note or self.grades.lesson
        wins = note.forced_wins if note else []
        return wins[self.lines_seen % len(wins)] if wins else ForcedWin(self.at.ply, ())

    @property
    def sequence(self) -> list[tuple[str, Mark]]:
        """That line with its marks, where the board has room for it: at a mistake, or along it."""
        if not (self.mistake or self.is_stepping) or not self.at.position.grid.has_long_lines:
            return []
        ply, line = self.forced_win
        first = self.at.line[ply].position.turn
        return list(zip(line, cycle((first, OTHER[first]))))
