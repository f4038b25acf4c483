"""Sums over each cell's four directions, kept up to date move by move.

A move changes only the cells near it on its tracks, which are its row, column and diagonals. Their
sums are cut out as one integer, and what the move adds to that is worked out once and remembered.
So no loop over cells runs in Python.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable
from functools import cache

from tictactoe_qt.ai.engines.lines.shapes import EMPTY
from tictactoe_qt.rules.grid import Grid, lines_of

_KEPT_CELLS, _KEPT_CHANGES = 16384, 2048  # the second for each place along a track
_TYPECODES = {4: "I", 8: "Q"}  # by the bytes of a cell
# In that integer, what is added to the total lies above the bytes of nine cells.
_CELL_BITS = 9 * 8 * max(_TYPECODES)
_CELL_MASK = (1 << _CELL_BITS) - 1
_number = int.from_bytes

Sums = tuple[bytes, int]  # of the cells in reading order, and a total over the whole board
# From the cells to either side of an empty one, the nearest first, and whether they lie diagonally.
Reader = Callable[[bytes, bytes, bool], tuple[bytes, int]]


class Tracks:
    """It adds up what a reader says of each empty cell. A cell that is taken is blank."""

    def __init__(self, grid: Grid, reach: int, blank: bytes, reader: Reader) -> None:
        self._grid, self._reach, self._blank, self._reader = grid, reach, blank, reader
        self._typecode = _TYPECODES[len(blank)]
        # The garbage collector skips dicts that hold only bytes and numbers, unlike an lru_cache.
        self._readings: tuple[dict[bytes, int], ...] = {}, {}  # of cells, straight and diagonal
        # By a move's place along a track and whether that is diagonal, and then by its marks.
        self._changes = defaultdict[tuple[int, bool], dict[bytes, int]](dict)
        through = enumerate(tracks_through(grid))
        self._through = [[self._stretch(it, cell) for it in tracks] for cell, tracks in through]
        self._of_empty_board = self._read_empty_board()

    def sums_of(self, marks: bytes) -> Sums:
        sums = self._of_empty_board
        for cell, mark in enumerate(marks):
            if mark not in EMPTY:
                sums = self.after(sums, marks[: cell + 1].ljust(len(marks), EMPTY), cell)
        return sums

    def after(self, sums: Sums, marks: bytes, cell: int) -> Sums:
        """From the sums without the mark on that cell."""
        typecode = self._typecode
        cells, total = array(typecode, sums[0]), sums[1]
        for track, near, size, changes in self._through[cell]:
            change = changes.get(marks[track]) or self._read_change(marks[track], track, cell)
            changed = _number(cells[near]) + change
            cells[near] = array(typecode, (changed & _CELL_MASK).to_bytes(size))
            total += changed >> _CELL_BITS
        return cells.tobytes(), total

    def _stretch(self, track: slice, cell: int) -> tuple[slice, slice, int, dict[bytes, int]]:
        """The track, its cells within reach of that one, their bytes, and the known changes."""
        cells = self._grid.cells[track]
        near = cells[self._around(place := cells.index(cell))]
        changes = self._changes[place, self._is_diagonal(track)]
        return track, slice(near[0], near[-1] + 1, near.step), len(near) * len(self._blank), changes

    def _around(self, place: int) -> slice:
        return slice(max(place - self._reach, 0), place + self._reach + 1)

    def _is_diagonal(self, track: slice) -> bool:
        return track.step not in (1, self._grid.side)

    def _read_empty_board(self) -> Sums:
        cells, total = [4 * _number(self._blank) for _ in self._grid.cells], 0
        for track in _tracks_of(self._grid):
            along = self._grid.cells[track]
            for place, cell in enumerate(along):
                reading = self._read(EMPTY * len(along), track, slice(place, place + 1))
                cells[cell] += (reading & _CELL_MASK) - _number(self._blank)
                total += reading >> _CELL_BITS
        return b"".join(it.to_bytes(len(self._blank)) for it in cells), total

    def _read_change(self, marks: bytes, track: slice, cell: int) -> int:
        place = self._grid.cells[track].index(cell)
        changes = self._changes[place, self._is_diagonal(track)]
        if len(changes) >= _KEPT_CHANGES:
            changes.clear()
        before, near = marks[:place] + EMPTY + marks[place + 1 :], self._around(place)
        change = changes[marks] = self._read(marks, track, near) - self._read(before, track, near)
        return change

    def _read(self, marks: bytes, track: slice, places: slice) -> int:
        """What a track with those marks adds to the cells at those places, and to the total."""
        padded, width = marks.center(len(marks) + 2 * self._reach), 2 * self._reach + 1
        is_diagonal, bits = self._is_diagonal(track), 8 * len(self._blank)
        readings, cells, total = self._readings[is_diagonal], 0, 0
        if len(readings) >= _KEPT_CELLS:
            readings.clear()
        for place in range(len(marks))[places]:
            if (reading := readings.get(window := padded[place : place + width])) is None:
                reading = readings[window] = self._read_cell(window, is_diagonal)
            cells = (cells << bits) + (reading & _CELL_MASK)
            total += reading >> _CELL_BITS
        return cells + (total << _CELL_BITS)

    def _read_cell(self, window: bytes, is_diagonal: bool) -> int:
        """For the middle cell. Spaces are off the board."""
        reach = self._reach
        if window[reach] not in EMPTY:
            return _number(self._blank)
        left, right = window[reach - 1 :: -1].strip(), window[reach + 1 :].strip()
        cell, total = self._reader(left, right, is_diagonal)
        return _number(cell) + (total << _CELL_BITS)


@cache
def tracks_through(grid: Grid) -> list[list[slice]]:
    """For each cell."""
    tracks = _tracks_of(grid)
    return [[it for it in tracks if cell in grid.cells[it]] for cell in grid.cells]


@cache
def _tracks_of(grid: Grid) -> list[slice]:
    """Lines that overlap in one direction join into a track."""
    firsts: dict[tuple[int, int], int] = {}  # by a track's step, and the start of its next line
    lasts = {}
    for first, second, *_, last in lines_of(grid):
        step = second - first
        start = firsts[step, second] = firsts.get((step, first), first)
        lasts[start, step] = last
    return [slice(start, last + 1, step) for (start, step), last in lasts.items()]
