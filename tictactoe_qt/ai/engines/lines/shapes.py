"""What a mark on an empty cell would make, in one direction and in all four together."""

from functools import cache
from typing import NamedTuple

EMPTY = b"."
MARKS = (b"X", b"O")

# The names are Gomoku's. On any board a five is a full line, a four lacks one mark, and so on.
# An open four can be completed on two cells, and an open three can become an open four.
# What a mark makes in all directions together is its threat, the strongest last:
QUIET, OPEN_THREE, DOUBLE_THREE, FOUR, FOUR_THREE, OPEN_FOUR, FIVE = range(7)


class Shape(NamedTuple):
    """What a mark makes in one direction."""

    code: int  # so spaced that a sum of four can be taken apart again, and fits in a byte
    promise: int  # roughly how much it is worth


_THREE_CODE, _FOUR_CODE, _FIVE_CODE = 1, 5, 50
_SHAPES = {  # by how many marks it lacks, and whether it is open
    (0, False): Shape(_FIVE_CODE, 60),
    (1, True): Shape(2 * _FOUR_CODE, 40),
    (1, False): Shape(_FOUR_CODE, 18),
    (2, True): Shape(_THREE_CODE, 15),
    (2, False): Shape(0, 7),
    (3, True): Shape(0, 4),
    (3, False): Shape(0, 1),
}
_NOTHING = Shape(0, 0)
_SPOILT = 99  # more marks than any shape lacks
OPEN_FOUR_SHAPE = _SHAPES[1, True]
THREE_PROMISE = _SHAPES[2, False].promise
FOUR_PROMISE = _SHAPES[1, False].promise


def _threat_of(code: int) -> int:
    fours, threes = divmod(code, _FOUR_CODE)
    if fours > 1:
        return FIVE if code >= _FIVE_CODE else OPEN_FOUR
    if fours:
        return FOUR_THREE if threes else FOUR
    return min(threes, DOUBLE_THREE)


THREATS = bytes(map(_threat_of, range(256)))  # by the sum of four codes


def shape_between(left: bytes, right: bytes, side: int, line: int, overline_wins: bool) -> Shape:
    """Each half holds the cells of the board that lie that way, the nearest first."""
    wall = MARKS[1 - side]
    return _shape(left.partition(wall)[0], right.partition(wall)[0], line, overline_wins)


@cache
def _shape(left: bytes, right: bytes, line: int, overline_wins: bool) -> Shape:
    cell, marks = len(left), [byte not in EMPTY for byte in left[::-1] + EMPTY + right]
    flanks = [False, *marks, False]

    def lacking(start: int) -> int:
        is_spoilt = not overline_wins and (flanks[start] or flanks[start + line + 1])
        return _SPOILT if is_spoilt else line - sum(marks[start : start + line])

    starts = range(max(cell - line + 1, 0), min(cell, len(marks) - line) + 1)
    least = min(map(lacking, starts), default=_SPOILT)
    best = [start for start in starts if lacking(start) == least]
    if least == 2:
        needed = {it for start in best for it in range(start, start + line) if not marks[it]}
        is_open = len(needed) > 2
    else:
        is_open = least > 2 and any(start + 1 in best and not marks[start] for start in best)
    code, promise = _SHAPES.get((least - 1, is_open), _NOTHING)
    room = len(best) - 2 if promise and is_open and least > 2 else 0
    return Shape(code, promise + room)
