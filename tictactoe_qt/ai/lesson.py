"""Finds the move of a game that there is most to learn from."""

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
    """The last such mistake. If a way back was still open after it, the move that closed that.

    The notes may be just those on the last moves.
    """
    fatal = None
    for note in sorted(notes, key=lambda it: -it.ply):
        if is_lesson(note, result, pupils):
            return note
        if note.mover in pupils and result not in (None, DRAW, note.mover) and not note.prescribed:
            fatal = fatal or (note if note.played.chance == 0 < note.best.chance else None)
            if fatal and note.best.chance >= MATTERED:
                return fatal
    return None


def turning_point(notes: Collection[Note], result: Result | None) -> Note | None:
    """Either side's lesson, or else the move that gave most away, unless it was the winner's."""
    chosen = (it for it in notes if it.mover != result and not it.prescribed)
    costly = [it for it in chosen if it.best.chance > it.played.chance]
    return lesson_in(notes, result, list(Mark)) or max(
        costly, key=lambda it: (it.best.chance - it.played.chance, it.ply), default=None
    )
