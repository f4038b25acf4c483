"""What Review says of a move that was played."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.rules.grid import Line
from tictactoe_qt.rules.position import Mark


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    MISTAKE = "mistake"


class Fault(StrEnum):
    """A move gets the first of these that is true of it."""

    # Only these two are held against a move that is no mistake.
    MISSED_WIN = auto()
    MISSED_BLOCK = auto()
    # It ends the game.
    MADE_LINE = auto()
    DREW = auto()
    # It loses for certain.
    ALLOWED_WIN = auto()
    LEFT_OPEN_THREE = auto()
    ALLOWED_CHAIN = auto()
    ALLOWED_FORK = auto()
    MUST_MAKE_LINE = auto()
    MARK_VANISHES = auto()
    ALLOWED_FORCED_WIN = auto()
    # The best move won for certain.
    MISSED_CHAIN = auto()
    MISSED_FORK = auto()
    MISSED_FORCED_WIN = auto()
    # These explain an estimate.
    FREED_CHOICE = auto()
    GAVE_BOARD = auto()
    ALLOWED_THREAT = auto()
    MISSED_BOARD = auto()
    MISSED_SAVE = auto()
    ALLOWED_SAVE = auto()
    ALLOWED_BOARD_THREAT = auto()
    ALLOWED_OPEN_THREE = auto()  # or any other attack
    WORSE_BLOCK = auto()
    WASTED_ATTACK = auto()
    MISSED_ATTACK = auto()
    LEFT_ROOM = auto()
    LOOKS_WORSE = auto()


class ForcedWin(NamedTuple):
    ply: int  # how many of the game's moves come before it
    line: tuple[str, ...]  # to the end of the game


@dataclass(frozen=True)
class Note:
    """A move's verdict beside the best one's. Its grade, move, better and chance are public."""

    ply: int  # how many moves came before it
    mover: Mark
    grade: Grade
    played: Verdict
    best: Verdict
    fault: Fault | None  # every mistake has one, and a good move may
    highlights: tuple[Line, ...]  # on the board, that the reason is about
    prescribed: bool = False  # by its record's opening, so that nobody chose it

    def __repr__(self) -> str:
        return f"<Note {self.move}: {self.grade}, better {self.better}, chance {self.chance}>"

    @property
    def move(self) -> str:
        return self.played.move

    @property
    def better(self) -> str | None:
        """A best cell, unless the move was one."""
        return None if self.grade is Grade.BEST else self.best.move

    @property
    def chance(self) -> float:
        """X's expected points after the move."""
        return self._for_x(self.played.chance)

    @property
    def chance_before(self) -> float:
        return self._for_x(self.best.chance)

    @property
    def punishment(self) -> tuple[str, ...]:
        """A mistake's best reply, or in full the win that it allows."""
        line = self.played.line[1:] if self.grade is Grade.MISTAKE else ()
        return line if self.played.chance == 0 else line[:1]

    @property
    def missed_line(self) -> tuple[str, ...]:
        """The better move's win."""
        return self.best.line if self.better and self.best.chance == 1 else ()

    @property
    def forced_wins(self) -> list[ForcedWin]:
        """The one that was missed and the one that follows the move, the more telling first."""
        follows = self.played.line[1:] if self.played.chance in (0, 1) else ()
        wins = [ForcedWin(self.ply, self.missed_line), ForcedWin(self.ply + 1, follows)]
        if self.played.chance == 0 and not self.best.by_fours:
            wins.reverse()
        return [it for it in wins if it.line]

    @property
    def proved(self) -> bool:
        return self.played.certain

    @property
    def is_proved_mistake(self) -> bool:
        """It loses for certain, or for certain lets a certain win go."""
        is_worse = self.played.chance == 0 or self.best.chance == 1
        return self.grade is Grade.MISTAKE and self.proved and is_worse

    def _for_x(self, chance: float) -> float:
        return chance if self.mover is Mark.X else 1 - chance
