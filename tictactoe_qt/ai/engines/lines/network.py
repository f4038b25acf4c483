"""The small neural network that estimates a position, and how much each cell appeals.

`tools/lines_weights.c` makes its weights. In each direction, the marks within reach of an empty
cell pick a row of filters. The four rows are added and squared, so lines that cross count for more
than the same lines apart. A cell's appeal is a weighted sum of those squares. Their totals over
the board go through one hidden layer to make the estimate.

As in `board.py`, the sums are the bytes of one integer: a plane of cells for each filter.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress
from operator import mul
from struct import Struct
from zlib import adler32

from tictactoe_qt import assets
from tictactoe_qt.ai.engines.lines.board import EMPTY, BitBoard, Node
from tictactoe_qt.ai.engines.protocol import Moves

FILES = {4: "four_in_a_row.bin", 5: "five_in_a_row.bin"}  # by the length of a line
FILTERS, HIDDEN = 8, 32  # each side has that many filters
PLANES = 2 * FILTERS
ONE = 1024  # weights and log-odds are whole numbers, in these parts of 1
APPEAL_ONE = 8  # a move that appeals so much more is e times as likely
NO_APPEAL = 64  # of a cell that is taken, or out of every mark's reach

_FILTER_ZERO, _FILTER_ONE, _SQUARE_ONE = 24, 64, 256
_SQUARES = bytes(
    min(round(_SQUARE_ONE * (max(total - 4 * _FILTER_ZERO, 0) / _FILTER_ONE) ** 2), 255)
    for total in range(256)
)
_BLANK = bytes([_FILTER_ZERO]) * PLANES
_IS_APPEALING = bytes(appeal > NO_APPEAL + APPEAL_ONE for appeal in range(256))
_DIGITS = (bytes.maketrans(b".XO", b"\1\2\3"), bytes.maketrans(b".OX", b"\1\2\3"))
_HEAD = Struct(f"<{PLANES + (PLANES + 1) * HIDDEN}h")

# The hidden sums lie side by side too. Each starts from its top bit, which is then its sign.
_LANE_BITS = 32
_TOP = _LANE_BITS - 1
_ZEROS = sum(1 << _TOP + lane * _LANE_BITS for lane in range(HIDDEN))

_TRACKS_CACHED, _SUMS_KEPT = 2048, 300  # about four kilobytes each


class Network:
    """The weights, laid out for one board."""

    def __init__(self, board: BitBoard) -> None:
        self._board, self._size = board, len(board.cells)
        data = (assets.FOLDER / FILES[board.grid.line]).read_bytes()
        head, self._filters = _HEAD.unpack_from(data), data[_HEAD.size :]
        *self._hidden, bias = (
            sum(weight << lane * _LANE_BITS for lane, weight in enumerate(head[at : at + HIDDEN]))
            for at in range(PLANES, len(head), HIDDEN)
        )
        self._bias = _ZEROS + bias * _SQUARE_ONE - sum(self._hidden)  # a checksum starts from 1
        self._appeals = [_appeal_table(weight) for weight in head[:PLANES]]
        rest = NO_APPEAL - sum(table[0] for table in self._appeals)
        self._no_appeal = rest * int.from_bytes(b"\1" * self._size)
        self._blank = _BLANK * self._size
        self._split = Struct(f"{self._size}s" * PLANES).unpack
        self._reading = lru_cache(_TRACKS_CACHED)(self._read)
        self._change = lru_cache(_TRACKS_CACHED)(self._read_change)
        self._row = cache(self._read_row)

    def sums_of(self, marks: bytes) -> int:
        tracks = enumerate(self._board.tracks)
        unread = (4 - len(self._board.tracks)) * int.from_bytes(self._blank)
        return sum((self._reading(number, marks[track]) for number, track in tracks), unread)

    def after(self, sums: int, marks: bytes, cell: int) -> int:
        """From the sums before the mark on that cell."""
        for number, track in self._board.through[cell]:
            sums += self._change(number, cell, marks[track])
        return sums

    def planes(self, sums: int, side: int) -> Sequence[bytes]:
        """The squares, with the mover's filters first."""
        planes = self._split(sums.to_bytes(len(self._blank)).translate(_SQUARES))
        return planes[FILTERS:] + planes[:FILTERS] if side else planes

    def log_odds(self, planes: Sequence[bytes]) -> int:
        """For the side to move."""
        # The low half of this checksum is the sum of the bytes, at a tenth of the cost of sum().
        totals = [adler32(plane) & 0xFFFF for plane in planes]
        hidden: int = sum(map(mul, totals, self._hidden), self._bias)
        tops = hidden & _ZEROS
        positive = hidden & (tops - (tops >> _TOP))
        # In this remainder a lane is worth -1 of the one before, so they alternate in sign.
        return ((positive + (1 << _TOP)) % ((1 << _LANE_BITS) + 1) - (1 << _TOP)) // _SQUARE_ONE

    def appeal(self, planes: Sequence[bytes]) -> bytes:
        shares = map(int.from_bytes, map(bytes.translate, planes, self._appeals))
        return (sum(shares, self._no_appeal) % (1 << 8 * self._size)).to_bytes(self._size)

    def _read_change(self, number: int, cell: int, marks: bytes) -> int:
        index = self._board.cells[self._board.tracks[number]].index(cell)
        before = marks[:index] + EMPTY + marks[index + 1 :]
        return self._reading(number, marks) - self._reading(number, before)

    def _read(self, number: int, marks: bytes) -> int:
        grid, track, size = self._board.grid, self._board.tracks[number], self._size
        data, slant = bytearray(self._blank), track.step not in (1, grid.side)
        padded, span = marks.center(len(marks) + 2 * grid.line - 2), 2 * grid.line - 1
        for index, cell in enumerate(self._board.cells[track]):
            if row := self._row(padded[index : index + span], slant):
                data[cell::size] = row
        return int.from_bytes(data)

    def _read_row(self, around: bytes, slant: bool) -> bytes:
        """X's filters and then O's, for the middle one of those cells. Spaces are off the board."""
        left, right = around[: len(around) // 2], around[: len(around) // 2 : -1]
        if around[len(left)] not in EMPTY:
            return b""
        row = b""
        for digits in _DIGITS:
            low, high = sorted(_number(half.strip().translate(digits)) for half in (left, right))
            start = (high * (high + 1) + 2 * low + slant) * FILTERS
            row += self._filters[start : start + FILTERS]
        return b"" if row == _BLANK else row


def _number(digits: bytes) -> int:
    return sum(digit * 3**place for place, digit in enumerate(reversed(digits)))


def _appeal_table(weight: int) -> bytes:
    """What each square adds, raised so that none is below zero."""
    shares = [round(APPEAL_ONE * weight * square / _SQUARE_ONE / ONE) for square in range(256)]
    least = min(shares)
    return bytes(min(share - least, 255) for share in shares)


network_of = cache(Network)


class Intuition:
    """One call's use of the network. A path is the moves that led to a node from the root."""

    def __init__(self, board: BitBoard) -> None:
        self._board, self._network = board, network_of(board)
        self._sums: dict[bytes, int] = {}

    def log_odds(self, node: Node, path: Moves) -> int:
        return self._network.log_odds(self._planes(node, path))

    def appeal(self, node: Node, path: Moves) -> bytes:
        return self._network.appeal(self._planes(node, path))

    def favourites(self, node: Node, appeal: bytes, at_least: int) -> list[int]:
        """Empty cells, the most appealing first. Dull ones come only to make up the number."""
        cells = list(compress(self._board.cells, appeal.translate(_IS_APPEALING)))
        if len(cells) < at_least:
            cells = self._board.empty(node)
        cells.sort(key=appeal.__getitem__, reverse=True)
        return cells

    def _planes(self, node: Node, path: Moves) -> Sequence[bytes]:
        if len(self._sums) > _SUMS_KEPT:
            self._sums.clear()
        return self._network.planes(self._sums_of(node[0], path), node[2])

    def _sums_of(self, marks: bytes, path: Moves) -> int:
        if (sums := self._sums.get(marks)) is None:
            if path:
                cell = path[-1]
                before = self._sums_of(marks[:cell] + EMPTY + marks[cell + 1 :], path[:-1])
                sums = self._network.after(before, marks, cell)
            else:
                sums = self._network.sums_of(marks)
            self._sums[marks] = sums
        return sums
