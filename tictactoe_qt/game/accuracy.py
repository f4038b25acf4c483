"""How well a side played, as one figure. docs/progress.md defines it."""

from collections.abc import Iterable
from typing import NamedTuple

from tictactoe_qt.game.note import Grade, Note
from tictactoe_qt.game.verdict import Outcome, Reason
from tictactoe_qt.rules.position import Mark

LOST = 0.05  # expected points; with fewer, there is too little left for a mistake to give away


class Played(NamedTuple):
    """As much of a note as accuracy needs."""

    grade: Grade
    reason: Reason
    outcome: Outcome | None
    chance: float
    line: tuple[str, ...]

    @property
    def is_forced(self) -> bool:
        fills_the_board = self.outcome is Outcome.DRAW and len(self.line) == 1
        return fills_the_board or self.reason in (Reason.WINS, Reason.BLOCKS)


def accuracy(notes: Iterable[Note], mark: Mark) -> float | None:
    """From 0 to 1, or None if none of that side's moves counts."""
    return accuracy_of(
        Played(it.grade, it.played.reason, it.played.outcome, it.played.chance, it.played.line)
        for it in notes
        if it.mover is mark and not it.prescribed
    )


def accuracy_of(moves: Iterable[Played]) -> float | None:
    were_right = [
        it.grade is not Grade.MISTAKE
        for it in moves
        if it.grade is Grade.MISTAKE or not (it.is_forced or it.chance < LOST)
    ]
    return sum(were_right) / len(were_right) if were_right else None
