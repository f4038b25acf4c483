"""Sums over each cell's four directions, kept up to date move by move.

A cell has eight bytes: X's code of shapes, promise and squared filters, and then O's. A move
changes only the tracks through it, which are its whole row, column and diagonals. What it adds to a
track is worked out once and remembered as one integer, so that no loop over cells runs in Python.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from operator import itemgetter
from typing import TypeAlias

from tictactoe_qt.ai.engines.lines.network import BLANK_FILTERS, BLANK_TOTALS, Network
from tictactoe_qt.ai.engines.lines.shapes import EMPTY, MARKS, Shape, shape_between
from tictactoe_qt.rules.grid import Grid, lines_of

_CELL_BYTES = 8
_BLANK = (b"\0\0" + BLANK_FILTERS) * 2
_KEPT = 8192  # readings, and as many changes, of about 500 bytes each

# The marks in reading order; the cells' sums; who moves, as 0 or 1; and the network's totals.
Node: TypeAlias = "tuple[bytes, array[int], int, int]"


class Tracks:
    def __init__(self, grid: Grid, overline_wins: bool, network: Network) -> None:
        self._grid, self._rule, self._network = grid, (grid.line, overline_wins), network
        self._reach = grid.line - overline_wins  # how far away a mark can matter
        self._tracks = _tracks_of(grid)
        # Each with the cell's index on it, whether it is a diagonal, and the size of its sums.
        self._through: list[list[tuple[slice, int, bool, int]]] = [[] for _ in grid.cells]
        for track in self._tracks:
            cells, is_diagonal = grid.cells[track], self._is_diagonal(track)
            for index, cell in enumerate(cells):
                self._through[cell].append((track, index, is_diagonal, _CELL_BYTES * len(cells)))
        self._change = lru_cache(_KEPT)(self._read_change)
        self._reading = lru_cache(_KEPT)(self._read)
        self._rows = [lru_cache(_KEPT)(partial(self._read_cell, it)) for it in (False, True)]

    def through(self, cell: int) -> list[slice]:
        return [track for track, *_ in self._through[cell]]

    def node_of(self, marks: bytes, side: int) -> Node:
        sums, totals = array("Q", bytes(4 * it for it in _BLANK) * len(marks)), BLANK_TOTALS
        for track in self._tracks:
            added, plain = self._reading(marks[track], self._is_diagonal(track))
            if added or plain:
                old = sums[track].tobytes()
                sums[track] = array("Q", (int.from_bytes(old) + added).to_bytes(len(old)))
                totals += plain
        return marks, sums, side, totals

    def after(self, node: Node, cell: int) -> Node:
        marks, sums, side, totals = node
        marks, sums = marks[:cell] + MARKS[side] + marks[cell + 1 :], sums[:]
        change, from_bytes = self._change, int.from_bytes
        for track, index, is_diagonal, size in self._through[cell]:
            added, plain = change(marks[track], index, is_diagonal)
            sums[track] = array("Q", (from_bytes(sums[track].tobytes()) + added).to_bytes(size))
            totals += plain
        return marks, sums, 1 - side, totals

    def shapes_at(self, marks: bytes, cell: int, side: int) -> Iterator[Shape]:
        """What that side would make there, in each direction."""
        for track, index, _, _ in self._through[cell]:
            left, right = marks[track][:index][::-1], marks[track][index + 1 :]
            yield shape_between(left[: self._reach], right[: self._reach], side, *self._rule)

    def _is_diagonal(self, track: slice) -> bool:
        return track.step not in (1, self._grid.side)

    def _read_change(self, marks: bytes, index: int, is_diagonal: bool) -> tuple[int, int]:
        """What the mark at that index adds to its track's reading."""
        sums, totals = self._reading(marks, is_diagonal)
        before = self._reading(marks[:index] + EMPTY + marks[index + 1 :], is_diagonal)
        return sums - before[0], totals - before[1]

    def _read(self, marks: bytes, is_diagonal: bool) -> tuple[int, int]:
        """What a track adds to blank cells, and to the network's totals."""
        windows = _windows(len(marks), self._reach)(marks.center(len(marks) + 2 * self._reach))
        cells, totals = zip(*map(self._rows[is_diagonal], windows), strict=True)
        return int.from_bytes(b"".join(cells)) - int.from_bytes(_BLANK * len(marks)), sum(totals)

    def _read_cell(self, is_diagonal: bool, window: bytes) -> tuple[bytes, int]:
        """The bytes of the middle cell, and its totals. Spaces are off the board."""
        reach, rule = self._reach, self._rule
        if window[reach] not in EMPTY:
            return _BLANK, 0
        halves = window[reach - 1 :: -1].strip(), window[reach + 1 :].strip()
        x_filters, o_filters, totals = self._network.row(*halves, is_diagonal)
        x_shape, o_shape = shape_between(*halves, 0, *rule), shape_between(*halves, 1, *rule)
        return bytes((*x_shape, *x_filters, *o_shape, *o_filters)), totals


@cache
def _windows(length: int, reach: int) -> Callable[[bytes], Sequence[bytes]]:
    """It cuts a padded track into what lies within reach of each cell."""
    return itemgetter(*(slice(start, start + 2 * reach + 1) for start in range(length)))


def _tracks_of(grid: Grid) -> list[slice]:
    """Lines that overlap in one direction join into a track."""
    firsts: dict[tuple[int, int], int] = {}  # by a track's step, and the start of its next line
    lasts = {}
    for first, second, *_, last in lines_of(grid):
        step = second - first
        start = firsts[step, second] = firsts.get((step, first), first)
        lasts[start, step] = last
    return [slice(start, last + 1, step) for (start, step), last in lasts.items()]
