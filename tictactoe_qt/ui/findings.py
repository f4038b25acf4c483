"""What the coach has found: about the position in play, and about a finished game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tictactoe_qt.ai.puzzles import Slip
from tictactoe_qt.ai.review import is_lesson, turning_point
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.note import Note
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.match import Match
from tictactoe_qt.rules.position import IllegalMoveError, Mark


class Advice(NamedTuple):
    """The next change of position wipes it."""

    verdicts: Sequence[Verdict] = ()
    hint_wanted: bool = False
    retried: Note | None = None  # the mistake that was made from this position
    refused: IllegalMoveError | None = None
    veiled: bool = False  # the hint shows its line, but not yet its cell
    slip: Slip | None = None  # the wrong move in a puzzle that was last tried from here

    @property
    def hint(self) -> Verdict | None:
        return self.verdicts[0] if self.verdicts and self.hint_wanted else None


class Variation(NamedTuple):
    """A forced line that was not played, part of the way through."""

    game: Game
    moves: tuple[str, ...]
    played: int

    @classmethod
    def before(cls, note: Note, game: Game) -> "Variation":
        """The line that a mistake missed or else allowed."""
        moves = note.missed_line or note.punishment
        start = note.ply if note.missed_line else note.ply + 1
        return cls(game.at(start), moves, 0)

    def next(self) -> "Variation | None":
        if self.played == len(self.moves) or self.game.result:
            return None
        game = self.game.snapshot()
        game.play(self.moves[self.played])
        return Variation(game, self.moves, self.played + 1)


@dataclass(eq=False, repr=False)
class Grades:
    """They fill in from the last move to the first."""

    notes: dict[int, Note] = field(default_factory=dict)  # by the number of moves before each
    lesson: Note | None = None
    complete: bool = False
    in_review: bool = False  # the player has asked to see them

    @property
    def settled(self) -> bool:
        """It is known whether there is a lesson."""
        return self.complete or self.lesson is not None

    def add(self, notes: list[Note], match: Match) -> None:
        result, pupils = match.game.result, list(filter(match.is_person, Mark))
        for note in notes:
            self.notes[note.ply] = note
            if not self.lesson and is_lesson(note, result, pupils):
                self.lesson = note
        self.complete = len(self.notes) == match.game.ply
        if self.complete and not self.lesson:  # a slow loss has no blunder
            losers = (note for note in self.notes.values() if note.mover is match.beaten_person)
            self.lesson = turning_point(losers, result)

    def ply_to_open_at(self, match: Match) -> int:
        note = self.lesson or turning_point(self.notes.values(), match.game.result)
        return note.ply + 1 if note else 1

    def is_faulted(self, note: Note | None) -> bool:
        return bool(note and (note.fault or note is self.lesson))
