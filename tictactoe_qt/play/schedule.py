"""When one of the player's own mistakes is posed again."""

from collections.abc import Iterable

from tictactoe_qt.storage.people.progress import Attempt

MISS_SECONDS = 10 * 60
FIRST_SUCCESS_SECONDS = 20 * 60 * 60  # so that it is there at about the same time tomorrow
GROWTH = 3  # of the wait, with each further success in a row
RECALLED, MISSED = "recalled", "missed"  # kinds of deed, whose value is the position's shape


def due_times(attempts: Iterable[Attempt]) -> dict[int, float]:
    """By shape, from attempts that come oldest first. A shape that has none is due at once."""
    due: dict[int, float] = {}
    waits: dict[int, float] = {}
    for kind, shape, date in attempts:
        longer = max(waits.get(shape, 0) * GROWTH, FIRST_SUCCESS_SECONDS)
        waits[shape] = longer if kind == RECALLED else MISS_SECONDS
        due[shape] = date + waits[shape]
    return due
