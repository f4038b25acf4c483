"""The small neural network that estimates a position, and how much each cell appeals.

`tools/lines_weights.c` makes its weights. In each direction, the marks within reach of an empty
cell pick a row of filters for each side. Two of those are added up for each cell and squared, so
lines that cross count for more than the same lines apart. They and the cell's threats make its
appeal. The totals of all filters and threats go through one hidden layer to make the estimate.
"""

from collections.abc import Sequence
from functools import cache
from operator import mul
from struct import Struct
from zlib import adler32

from tictactoe_qt import assets
from tictactoe_qt.ai.engines.lines.shapes import FIVE
from tictactoe_qt.rules.grid import Grid

FILES = {4: "four_in_a_row.bin", 5: "five_in_a_row.bin"}  # by the length of a line
FILTERS, SQUARED, HIDDEN = 8, 2, 32  # each side has that many filters, the squared ones first
ONE = 1024  # log-odds are whole numbers, in these parts of 1
APPEAL_ONE = 8  # a move that appeals so much more is e times as likely
NO_APPEAL = 64  # of a cell that is taken, or out of every mark's reach

_FILTER_ZERO, _FILTER_ONE, _SQUARE_ONE = 24, 64, 255
BLANK_FILTERS = bytes([_FILTER_ZERO]) * SQUARED
_SHARE_ZERO = 96  # of a plane's share in an appeal
_SUMS = [(total - 4 * _FILTER_ZERO) / _FILTER_ONE for total in range(256)]
_SQUARES = bytes(round(_SQUARE_ONE * min(max(it, 0), 1) ** 2) for it in _SUMS)
_DIGITS = (bytes.maketrans(b".XO", b"\1\2\3"), bytes.maketrans(b".OX", b"\1\2\3"))
_PLANES, _THREATS, _INPUTS = 2 * SQUARED, FIVE + 1, 2 * FILTERS + 3
_HEAD = Struct(f"<{2 * _PLANES + 2 * _THREATS + _INPUTS * HIDDEN}f")

# Several sums lie side by side in one integer: the totals of the plain filters, or the hidden sums.
# A hidden sum starts from its top bit, which is then its sign.
_LANE_BITS, _LANE_ONE = 32, 1 << 22
_TOP = _LANE_BITS - 1
_ZEROS = sum(1 << _TOP + lane * _LANE_BITS for lane in range(HIDDEN))
_PLAIN, _TOTAL_ZERO = 2 * (FILTERS - SQUARED), 1 << 16  # a total may fall below its zero
_TOTALS = Struct(f"<{_PLAIN}I")
_EACH_TOTAL = int.from_bytes(_TOTALS.pack(*[1] * _PLAIN), "little")
BLANK_TOTALS = _TOTAL_ZERO * _EACH_TOTAL


class Network:
    """It reads six planes, each with a byte for each cell.

    Those are the mover's squared filters, the other side's, the mover's threats and the other's.
    """

    def __init__(self, grid: Grid) -> None:
        self._size, self._reach = len(grid.cells), grid.line - 1
        data = (assets.FOLDER / FILES[grid.line]).read_bytes()
        head, self._filters = iter(_HEAD.unpack_from(data)), data[_HEAD.size :]
        appeals = [_plane_appeals(next(head), next(head)) for _ in range(_PLANES)]
        appeals += [[next(head) for _ in range(_THREATS)] for _ in "XO"]
        self._appeals = [_raised(it) for it in appeals]
        rest = NO_APPEAL - len(appeals) * _SHARE_ZERO
        self._no_appeal = rest * int.from_bytes(b"\1" * self._size)

        *inputs, bias = [[next(head) for _ in range(HIDDEN)] for _ in range(_INPUTS)]
        mine, theirs, threats = inputs[:FILTERS], inputs[FILTERS:-2], inputs[-2:]
        squared = [_lanes(it, _SQUARE_ONE) for it in mine[:SQUARED] + theirs[:SQUARED]]
        self._weights = [  # for X to move and for O, in the order of log_odds' inputs
            [_lanes(it, _FILTER_ONE) for it in x[SQUARED:] + o[SQUARED:]]
            + squared
            + [_lanes(it) for it in threats]
            for x, o in ((mine, theirs), (theirs, mine))
        ]
        self._bias = _ZEROS + _lanes(bias) - _TOTAL_ZERO * sum(self._weights[0][:_PLAIN])

    def row(self, left: bytes, right: bytes, is_diagonal: bool) -> tuple[bytes, bytes, int]:
        """X's squared filters and O's, and what it adds to the totals, for the cell between."""
        rows = []
        for digits in _DIGITS:
            low, high = sorted(_number(it[: self._reach].translate(digits)) for it in (left, right))
            start = (high * (high + 1) + 2 * low + is_diagonal) * FILTERS
            rows.append(self._filters[start : start + FILTERS])
        x, o = rows
        plain = int.from_bytes(_TOTALS.pack(*x[SQUARED:], *o[SQUARED:]), "little")
        return x[:SQUARED], o[:SQUARED], plain - _FILTER_ZERO * _EACH_TOTAL

    def log_odds(self, planes: Sequence[bytes], totals: int, side: int) -> int:
        """For the side to move."""
        a, b, c, d, mine, theirs = planes
        # The low half of this checksum is the sum of the bytes, at a tenth of the cost of sum().
        inputs = (
            *_TOTALS.unpack(totals.to_bytes(_TOTALS.size, "little")),
            adler32(a.translate(_SQUARES), 0) & 0xFFFF,
            adler32(b.translate(_SQUARES), 0) & 0xFFFF,
            adler32(c.translate(_SQUARES), 0) & 0xFFFF,
            adler32(d.translate(_SQUARES), 0) & 0xFFFF,
            adler32(mine, 0) & 0xFFFF,
            adler32(theirs, 0) & 0xFFFF,
        )
        hidden: int = sum(map(mul, inputs, self._weights[side]), self._bias)
        tops = hidden & _ZEROS
        positive = hidden & (tops - (tops >> _TOP))
        # In this remainder a lane is worth -1 of the one before, so they alternate in sign.
        odds = (positive + (1 << _TOP)) % ((1 << _LANE_BITS) + 1) - (1 << _TOP)
        return odds // (_LANE_ONE // ONE)

    def appeal(self, planes: Sequence[bytes]) -> bytes:
        shares = map(int.from_bytes, map(bytes.translate, planes, self._appeals))
        return (sum(shares, self._no_appeal) & (1 << 8 * self._size) - 1).to_bytes(self._size)


@cache
def _number(digits: bytes) -> int:
    return sum(digit * 3**place for place, digit in enumerate(digits))


def _plane_appeals(by_sum: float, by_square: float) -> list[float]:
    squares = (square / _SQUARE_ONE for square in _SQUARES)
    return [by_sum * it + by_square * square for it, square in zip(_SUMS, squares, strict=True)]


def _raised(appeals: list[float]) -> bytes:
    """A table for `translate`. It is raised so that none is below zero, and cut to fit a byte."""
    shares = (round(APPEAL_ONE * it) + _SHARE_ZERO for it in appeals)
    return bytes(min(max(share, 0), 255) for share in shares).ljust(256)


def _lanes(weights: list[float], input_one: int = 1) -> int:
    return sum(round(it * _LANE_ONE / input_one) << n * _LANE_BITS for n, it in enumerate(weights))
