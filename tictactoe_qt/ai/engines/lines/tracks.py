"""Sums over each cell's four directions, kept up to date move by move.

The sums of all cells lie side by side in one integer. A move changes only the tracks through it,
which are its whole row, column and diagonals. What it adds along a track is worked out once and
remembered, so that no loop over cells runs in Python.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from operator import itemgetter

from tictactoe_qt.ai.engines.lines.shapes import EMPTY, MARKS
from tictactoe_qt.rules.grid import Grid, lines_of

_KEPT, _KEPT_CHANGES = 16384, 4096  # a change takes up to 2 KiB in Gomoku, and the rest far less

# The bytes of the cells in reading order, the first lowest; and a total over the whole board.
Sums = tuple[int, int]
# From the cells to either side of an empty one, the nearest first, and whether they lie diagonally.
Reader = Callable[[bytes, bytes, bool], tuple[bytes, int]]


class Tracks:
    """It adds up what a reader says of each empty cell. A cell that is taken is blank."""

    def __init__(self, grid: Grid, reach: int, blank: bytes, reader: Reader) -> None:
        self._grid, self._reach, self._blank, self._reader = grid, reach, blank, reader
        self._through = [[(it, it.start, it.step) for it in its] for its in tracks_through(grid)]
        self._change = lru_cache(_KEPT_CHANGES)(self._read_change)
        self._reading = lru_cache(_KEPT)(self._read)
        self._cells = [lru_cache(_KEPT)(partial(self._read_cell, it)) for it in (False, True)]

    def sums_of(self, marks: bytes) -> Sums:
        cells, total = 4 * int.from_bytes(self._blank * len(marks), "little"), 0
        for track in _tracks_of(self._grid):
            taken = MARKS[0] * len(marks[track])
            added, more = self._difference(taken, marks[track], track.start, track.step)
            cells, total = cells + added, total + more
        return cells, total

    def after(self, sums: Sums, marks: bytes, cell: int) -> Sums:
        """From the sums without the mark on that cell."""
        cells, total = sums
        for track, start, step in self._through[cell]:
            added, more = self._change(marks[track], cell, start, step)
            cells += added
            total += more
        return cells, total

    def _read_change(self, marks: bytes, cell: int, start: int, step: int) -> Sums:
        index = (cell - start) // step
        return self._difference(marks[:index] + EMPTY + marks[index + 1 :], marks, start, step)

    def _difference(self, old: bytes, new: bytes, start: int, step: int) -> Sums:
        """What is added to the sums when a track's old marks give way to the new ones."""
        is_diagonal, size = step not in (1, self._grid.side), len(self._blank)
        old_cells, old_total = self._reading(old, is_diagonal)
        cells, total = self._reading(new, is_diagonal)
        gap = bytes(size * (step - 1))  # between two cells of the track
        added = int.from_bytes(gap.join(cells), "little")
        added -= int.from_bytes(gap.join(old_cells), "little")
        return added << 8 * size * start, total - old_total

    def _read(self, marks: bytes, is_diagonal: bool) -> tuple[tuple[bytes, ...], int]:
        windows = _windows(len(marks), self._reach)(marks.center(len(marks) + 2 * self._reach))
        cells, totals = zip(*map(self._cells[is_diagonal], windows), strict=True)
        return cells, sum(totals)

    def _read_cell(self, is_diagonal: bool, window: bytes) -> tuple[bytes, int]:
        """For the middle cell. Spaces are off the board."""
        reach = self._reach
        if window[reach] not in EMPTY:
            return self._blank, 0
        return self._reader(
            window[reach - 1 :: -1].strip(), window[reach + 1 :].strip(), is_diagonal
        )


@cache
def tracks_through(grid: Grid) -> list[list[slice]]:
    """For each cell."""
    tracks = _tracks_of(grid)
    return [[it for it in tracks if cell in grid.cells[it]] for cell in grid.cells]


@cache
def _windows(length: int, reach: int) -> Callable[[bytes], Sequence[bytes]]:
    """It cuts a padded track into what lies within reach of each cell."""
    return itemgetter(*(slice(start, start + 2 * reach + 1) for start in range(length)))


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
