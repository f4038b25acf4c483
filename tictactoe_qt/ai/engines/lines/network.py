"""The small neural network that estimates a position, and how much each cell appeals.

`tools/lines_weights.c` makes its weights. In each direction, the marks within reach of an empty
cell pick a row of filters for each side. Half of those are added up for each cell and squared, so
lines that cross count for more than the same lines apart. The totals of all filters and threats go
through one hidden layer to make the estimate. A cell's squared filters and threats make its appeal,
with weights that depend on the danger that the mover is in, and on who is ahead.
"""

from collections.abc import Iterator
from functools import cache
from operator import mul
from struct import Struct
from zlib import adler32

from tictactoe_qt import assets
from tictactoe_qt.ai.engines.lines.shapes import DOUBLE_THREE, FIVE, FOUR_THREE, OPEN_FOUR, QUIET
from tictactoe_qt.ai.engines.lines.tracks import Sums
from tictactoe_qt.rules.grid import Grid

FILES = {4: "four_in_a_row.bin", 5: "five_in_a_row.bin"}  # by the length of a line
FILTERS, SQUARED, HIDDEN = 8, 4, 64  # each side has that many filters, the squared ones first
ONE = 1024  # log-odds are whole numbers, in these parts of 1
APPEAL_ONE = 8  # a move that appeals so much more is e times as likely
NO_APPEAL = 64  # of a cell that is taken, or out of every mark's reach
AHEAD = 0.29  # a value, from -1 to 1

_FILTER_ZERO, _FILTER_ONE, _SQUARE_ONE = 24, 64, 255
BLANK_FILTERS = bytes([_FILTER_ZERO]) * 2 * SQUARED
_SHARE_ZERO = 96  # of a plane's share in an appeal
_SUMS = [(total - 4 * _FILTER_ZERO) / _FILTER_ONE for total in range(256)]
_SQUARES = bytes(round(_SQUARE_ONE * min(max(it, 0), 1) ** 2) for it in _SUMS)
_DIGITS = (bytes.maketrans(b".XO", b"\1\2\3"), bytes.maketrans(b".OX", b"\1\2\3"))
_PLANES, _THREATS, _DANGERS, _OUTLOOKS = 2 * SQUARED, FIVE + 1, 3, 3
_MOVER_FIRST = (range(_PLANES), [*range(SQUARED, _PLANES), *range(SQUARED)])
_COUNTED = range(QUIET + 1, FIVE)  # the threats that the estimate counts
_UNCOUNTED = bytes((QUIET, FIVE))
_INPUTS = 2 * FILTERS + 2 * len(_COUNTED) + 1
_HEAD = Struct(f"<{_DANGERS * _OUTLOOKS * 2 * (_PLANES + _THREATS) + _INPUTS * HIDDEN}f")

# The totals of the plain filters lie side by side in one integer. A total may fall below its zero.
_PLAIN, _TOTAL_ZERO = 2 * (FILTERS - SQUARED), 1 << 16
_TOTALS = Struct(f"<{_PLAIN}I")
_EACH_TOTAL = int.from_bytes(_TOTALS.pack(*[1] * _PLAIN), "little")
_TOTAL_ZEROS = _TOTAL_ZERO * _EACH_TOTAL
# So do the hidden sums. Each starts from its top bit, which is then its sign.
_LANE_BITS, _LANE_ONE = 29, 1 << 21  # Python divides fastest by less than 30 bits
_TOP = _LANE_BITS - 1
_ZEROS = sum(1 << _TOP + lane * _LANE_BITS for lane in range(HIDDEN))


class Network:
    """It reads the sums of the filters, and each side's threats with a byte for each cell."""

    def __init__(self, grid: Grid) -> None:
        self._size = len(grid.cells)
        data = (assets.FOLDER / FILES[grid.line]).read_bytes()
        head, self._filters = iter(_HEAD.unpack_from(data)), data[_HEAD.size :]
        self._appeals = [[_appeals(head) for _ in range(_OUTLOOKS)] for _ in range(_DANGERS)]
        rest = NO_APPEAL - (_PLANES + 2) * _SHARE_ZERO
        self._no_appeal = rest * int.from_bytes(b"\1" * self._size)

        def weights(count: int) -> list[list[float]]:
            return [[next(head) for _ in range(HIDDEN)] for _ in range(count)]

        mine, theirs = weights(FILTERS), weights(FILTERS)
        self._weights = [  # for X to move and for O, in the order of log_odds' inputs
            [_lanes(it, _FILTER_ONE) for it in x[SQUARED:] + o[SQUARED:]]
            + [_lanes(it, _SQUARE_ONE) for it in x[:SQUARED] + o[:SQUARED]]
            for x, o in ((mine, theirs), (theirs, mine))
        ]
        self._by_my_threat, self._by_their_threat = (
            [0, *map(_lanes, weights(len(_COUNTED)))].__getitem__ for _ in range(2)
        )
        self._bias = _ZEROS + _lanes(weights(1)[0]) - _TOTAL_ZERO * sum(self._weights[0][:_PLAIN])

    def row(self, left: bytes, right: bytes, is_diagonal: bool) -> tuple[bytes, int]:
        """X's squared filters and O's, and what it adds to the totals, for the cell between."""
        rows = []
        for digits in _DIGITS:
            low, high = sorted((_number(left.translate(digits)), _number(right.translate(digits))))
            start = (high * (high + 1) + 2 * low + is_diagonal) * FILTERS
            rows.append(self._filters[start : start + FILTERS])
        x, o = rows
        plain = int.from_bytes(_TOTALS.pack(*x[SQUARED:], *o[SQUARED:]), "little")
        return x[:SQUARED] + o[:SQUARED], plain - _FILTER_ZERO * _EACH_TOTAL

    def log_odds(self, filters: Sums, side: int, mine: bytes, theirs: bytes) -> int:
        """For the side to move."""
        squares = filters[0].translate(_SQUARES)
        # The low half of this checksum is the sum of the bytes, at a tenth of the cost of sum().
        inputs = [adler32(squares[plane::_PLANES], 0) & 0xFFFF for plane in range(_PLANES)]
        inputs[:0] = _TOTALS.unpack((filters[1] + _TOTAL_ZEROS).to_bytes(_TOTALS.size, "little"))
        hidden: int = sum(map(mul, inputs, self._weights[side]), self._bias)
        hidden = sum(map(self._by_my_threat, mine.translate(None, _UNCOUNTED)), hidden)
        hidden = sum(map(self._by_their_threat, theirs.translate(None, _UNCOUNTED)), hidden)
        tops = hidden & _ZEROS
        positive = hidden & (tops - (tops >> _TOP))
        # In this remainder a lane is worth -1 of the one before, so they alternate in sign.
        odds = (positive + (1 << _TOP)) % ((1 << _LANE_BITS) + 1) - (1 << _TOP)
        return odds // (_LANE_ONE // ONE)

    def appeal(self, filters: Sums, side: int, mine: bytes, theirs: bytes, value: float) -> bytes:
        """For each cell, to a mover whose position has that value."""
        danger = 2 if OPEN_FOUR in theirs else DOUBLE_THREE in theirs or FOUR_THREE in theirs
        tables = self._appeals[danger][(value > -AHEAD) + (value > AHEAD)]
        data = filters[0]
        planes = [data[plane::_PLANES] for plane in _MOVER_FIRST[side]]
        shares = map(int.from_bytes, map(bytes.translate, (*planes, mine, theirs), tables))
        return (sum(shares, self._no_appeal) & (1 << 8 * self._size) - 1).to_bytes(self._size)


@cache
def _number(digits: bytes) -> int:
    return sum(digit * 3**place for place, digit in enumerate(digits))


def _appeals(weights: Iterator[float]) -> list[bytes]:
    """A table for each plane of filters, and for each side's threats."""
    appeals = [_plane_appeals(next(weights), next(weights)) for _ in range(_PLANES)]
    appeals += [[next(weights) for _ in range(_THREATS)] for _ in range(2)]
    return [_raised(it) for it in appeals]


def _plane_appeals(by_sum: float, by_square: float) -> list[float]:
    squares = (square / _SQUARE_ONE for square in _SQUARES)
    return [by_sum * it + by_square * square for it, square in zip(_SUMS, squares, strict=True)]


def _raised(appeals: list[float]) -> bytes:
    """A table for `translate`. It is raised so that none is below zero, and cut to fit a byte."""
    shares = (round(APPEAL_ONE * it) + _SHARE_ZERO for it in appeals)
    return bytes(min(max(share, 0), 255) for share in shares).ljust(256)


def _lanes(weights: list[float], input_one: int = 1) -> int:
    return sum(round(it * _LANE_ONE / input_one) << n * _LANE_BITS for n, it in enumerate(weights))
