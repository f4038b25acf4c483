"""Finds the move of a game that there is most to learn from, and the one that decided it."""

from collections.abc import Collection, Iterable

from tictactoe_qt.game.note import Grade, Note
from tictactoe_qt.rules.position import DRAW, Mark, Result

MATTERED = 0.15  # how much more than the result a side must expect, to have a real chance of more


def is_lesson(note: Note, result: Result | None, pupils: Collection[Mark]) -> bool:
    """Whether a pupil's mistake cost a better result."""
    if note.grade is not Grade.MISTAKE or note.mover not in pupils or result in (None, note.mover):
        return False
    if result == DRAW:
        return note.best.chance >= 0.5 + MATTERED
    return note.best.chance >= MATTERED or note.played.chance == 0


def lesson_in(
    notes: Iterable[Note], result: Result | None, pupils: Collection[Mark]
) -> Note | None:
    """The last such mistake."""
    return next((it for it in _latest_first(notes) if is_lesson(it, result, pupils)), None)


def turning_point(notes: Collection[Note], result: Result | None) -> Note | None:
    """The move after which there was no way back: either side's lesson, if none followed that."""
    fatal = None
    for note in _latest_first(it for it in notes if it.mover != result and not it.prescribed):
        if is_lesson(note, result, list(Mark)):
            return note
        if not fatal and result != DRAW and note.played.chance == 0 < note.best.chance:
            fatal = note
        if fatal and note.best.chance >= MATTERED:
            break
    return fatal or costliest(it for it in notes if it.mover != result)


def costliest(notes: Iterable[Note]) -> Note | None:
    costly = (it for it in notes if it.best.chance > it.played.chance and not it.prescribed)
    return max(costly, key=lambda it: (it.best.chance - it.played.chance, it.ply), default=None)


def _latest_first(notes: Iterable[Note]) -> list[Note]:
    return sorted(notes, key=lambda it: -it.ply)
