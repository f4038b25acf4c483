"""What a mark on each cell would make, kept up to date move by move.

A whole row, column or diagonal is read once and remembered as one integer, with a byte for each
cell of the board. Adding those integers sums the four directions for all cells at once, and
methods of `bytes` then search the board, so that hardly any loop over cells runs in Python.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress
from typing import NamedTuple

from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.grid import Grid, cells_in, lines_of
from tictactoe_qt.rules.position import Mark, Position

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
THREE_PROMISE = _SHAPES[2, False].promise
FOUR_PROMISE = _SHAPES[1, False].promise

EMPTY = b"."
_MARKS = (b"X", b"O")
_TRACKS_CACHED = 4096  # about a kilobyte each

# The marks in reading order; the sum of the tracks' readings; and who moves, as 0 or 1.
Node = tuple[bytes, int, int]
# With a byte for each cell: the mover's threats, the other side's, and their promise likewise.
View = tuple[bytes, bytes, bytes, bytes]


def _threat_of(code: int) -> int:
    fours, threes = divmod(code, _FOUR_CODE)
    if fours > 1:
        return FIVE if code >= _FIVE_CODE else OPEN_FOUR
    if fours:
        return FOUR_THREE if threes else FOUR
    return min(threes, DOUBLE_THREE)


_THREATS = bytes(map(_threat_of, range(256)))
_IS_FOUR = bytes(threat >= FOUR for threat in range(256))
_IS_PROMISING = bytes(promise >= THREE_PROMISE for promise in range(256))
_IS_EMPTY = bytes(byte in EMPTY for byte in range(256))
# How strongly a cell's promise draws the mover: to use its own, and to spoil the other side's.
_ATTACK = bytes(min(max(round(16 * promise**0.5) - 18, 0), 140) for promise in range(256))
_DEFENCE = bytes(min(promise * 9 // 5, 110) for promise in range(256))
_IS_WORTHWHILE = bytes(appeal >= 20 for appeal in range(256))


def fours(threats: bytes) -> list[int]:
    """The cells that make a four, or more."""
    found, flags = [], threats.translate(_IS_FOUR)
    cell = flags.find(1)
    while cell >= 0:
        found.append(cell)
        cell = flags.find(1, cell + 1)
    return found


@lru_cache(4096)
def _read_gap(gap: bytes, line: int, overline_wins: bool) -> tuple[bytes, bytes]:
    """The codes and promise along a stretch that holds only one side's marks."""
    marks = [byte not in EMPTY for byte in gap]
    lacking = [line - sum(marks[start : start + line]) for start in range(len(gap) - line + 1)]
    if not overline_wins:  # then a line is spoilt by one's own mark just beyond either end
        flanks = [False, *marks, False]
        lacking = [
            _SPOILT if flanks[start] or flanks[start + line + 1] else count
            for start, count in enumerate(lacking)
        ]
    shapes = []
    for cell, taken in enumerate(marks):
        starts = range(max(cell - line + 1, 0), min(cell + 1, len(lacking)))
        if taken or not starts:
            shapes.append(_NOTHING)
            continue
        least = min(lacking[starts.start : starts.stop])
        best = [start for start in starts if lacking[start] == least]
        if least == 2:
            needed = {it for start in best for it in range(start, start + line) if not marks[it]}
            is_open = len(needed) > 2
        else:
            is_open = least > 2 and any(start + 1 in best and not marks[start] for start in best)
        code, promise = _SHAPES.get((least - 1, is_open), _NOTHING)
        room = len(best) - 2 if promise and is_open and least > 2 else 0
        shapes.append(Shape(code, promise + room))
    return bytes(shape.code for shape in shapes), bytes(shape.promise for shape in shapes)


@lru_cache(8192)
def _read_track(marks: bytes, line: int, overline_wins: bool) -> tuple[bytes, ...]:
    """X's codes and promise, then O's."""
    planes: list[bytes] = []
    for wall in reversed(_MARKS):
        gaps = [_read_gap(gap, line, overline_wins) for gap in marks.split(wall)]
        planes += map(b"\0".join, zip(*gaps, strict=True))
    return tuple(planes)


class BitBoard:
    """One grid's tracks: its whole rows, columns and diagonals."""

    def __init__(self, grid: Grid, overline_wins: bool) -> None:
        self.grid, self.cells, self._overline_wins = grid, grid.cells, overline_wins
        self._size = size = len(grid.cells)
        self._planes = [slice(plane * size, (plane + 1) * size) for plane in range(4)]
        self.tracks = _tracks_of(grid)
        self.through: list[list[tuple[int, slice]]] = [[] for _ in grid.cells]
        for number, track in enumerate(self.tracks):
            for cell in grid.cells[track]:
                self.through[cell].append((number, track))
        self._reading = lru_cache(_TRACKS_CACHED)(self._read)
        self._change = lru_cache(_TRACKS_CACHED)(self._read_change)
        self.in_line_with = cache(self._in_line_with)

    def node_of(self, position: Position) -> Node:
        assert isinstance(position, Classic)
        data, side = bytearray(EMPTY * self._size), int(position.turn is Mark.O)
        for bits, mark in ((position.mover, _MARKS[side]), (position.waiter, _MARKS[1 - side])):
            for cell in cells_in(bits):
                data[cell] = mark[0]
        marks = bytes(data)
        total = sum(self._reading(n, marks[track]) for n, track in enumerate(self.tracks))
        return marks, total, side

    def after(self, node: Node, cell: int) -> Node:
        marks, total, side = node
        marks, change = marks[:cell] + _MARKS[side] + marks[cell + 1 :], self._change
        for number, track in self.through[cell]:
            total += change(number, cell, marks[track])
        return marks, total, 1 - side

    def view(self, node: Node) -> View:
        _, total, side = node
        data = total.to_bytes(4 * self._size, "little")
        if side:
            theirs, their_promise, mine, my_promise = self._planes
        else:
            mine, my_promise, theirs, their_promise = self._planes
        return (
            data[mine].translate(_THREATS),
            data[theirs].translate(_THREATS),
            data[my_promise],
            data[their_promise],
        )

    def empty(self, node: Node) -> list[int]:
        return list(compress(self.cells, node[0].translate(_IS_EMPTY)))

    def promising(self, view: View) -> list[int]:
        """The cells where the mover makes at least a three, or two twos that cross."""
        return list(compress(self.cells, view[2].translate(_IS_PROMISING)))

    def ranked(self, node: Node, view: View, at_least: int) -> list[int]:
        """Empty cells, the most appealing first. Dull ones come only to make up the number."""
        _, _, mine, theirs = view
        attack, defence = mine.translate(_ATTACK), theirs.translate(_DEFENCE)
        appeal = (int.from_bytes(attack) + int.from_bytes(defence)).to_bytes(self._size)
        cells = list(compress(self.cells, appeal.translate(_IS_WORTHWHILE)))
        if len(cells) < at_least:
            cells = self.empty(node)
        cells.sort(key=appeal.__getitem__, reverse=True)
        return cells

    def all_ranked(self, node: Node, view: View) -> list[int]:
        return self.ranked(node, view, self._size)

    def defences(self, view: View) -> list[int]:
        """Every cell that might stop the other side's open three. A four only puts that off."""
        _, theirs, mine, their_promise = view
        cells = fours(theirs)
        for danger in cells:
            if theirs[danger] == OPEN_FOUR:
                near = self.in_line_with(danger)
                cells = [cell for cell in cells if cell in near]
        return sorted(cells, key=lambda cell: -mine[cell] - their_promise[cell])

    def answers(self, view: View) -> list[int]:
        """Against an open three, all moves but those that plainly lose."""
        defences = self.defences(view)
        return defences + [cell for cell in fours(view[0]) if cell not in defences]

    def urgent(self, view: View) -> list[int]:
        """The blocks of a four, or else the moves against an open three, if there is either."""
        theirs = view[1]
        if FIVE in theirs:
            return [cell for cell in fours(theirs) if theirs[cell] == FIVE]
        if OPEN_FOUR in theirs:
            return self.answers(view) or [theirs.index(OPEN_FOUR)]
        return []

    def has_open_four_at(self, node: Node, cell: int) -> bool:
        """For the side that waits, and in one direction: not two fours that cross there."""
        marks, _, side = node
        for _, track in self.through[cell]:
            codes = _read_track(marks[track], self.grid.line, self._overline_wins)[0 if side else 2]
            if codes[self.cells[track].index(cell)] == _SHAPES[1, True].code:
                return True
        return False

    def _in_line_with(self, cell: int) -> frozenset[int]:
        near: set[int] = set()
        for _, track in self.through[cell]:
            cells, reach = self.cells[track], self.grid.line - 1
            index = cells.index(cell)
            near.update(cells[max(index - reach, 0) : index + reach + 1])
        return frozenset(near)

    def _read_change(self, number: int, cell: int, marks: bytes) -> int:
        """What the mark on that cell adds to its track's reading."""
        index = self.cells[self.tracks[number]].index(cell)
        before = marks[:index] + EMPTY + marks[index + 1 :]
        return self._reading(number, marks) - self._reading(number, before)

    def _read(self, number: int, marks: bytes) -> int:
        track, size = self.tracks[number], self._size
        data, start, stop, step = bytearray(4 * size), track.start, track.stop, track.step
        for plane in _read_track(marks, self.grid.line, self._overline_wins):
            data[start:stop:step] = plane
            start, stop = start + size, stop + size
        return int.from_bytes(data, "little")


def _tracks_of(grid: Grid) -> Sequence[slice]:
    """Lines that overlap in one direction join into a track."""
    firsts: dict[tuple[int, int], int] = {}  # by a track's step, and the start of its next line
    lasts = {}
    for first, second, *_, last in lines_of(grid):
        step = second - first
        start = firsts[step, second] = firsts.get((step, first), first)
        lasts[start, step] = last
    return [slice(start, last + 1, step) for (start, step), last in lasts.items()]


_board = cache(BitBoard)


def board_of(position: Position) -> BitBoard:
    assert isinstance(position, Classic)
    return _board(position.grid, position.overline_wins)
