"""What a position shows at a glance: its threats, and the moves that are worth a look.

Each of those is a plane with a byte for each cell, which methods of `bytes` search.
"""

from dataclasses import dataclass, field
from functools import cache
from itertools import compress
from math import tanh

from tictactoe_qt.ai.engines.lines.network import APPEAL_ONE, BLANK_FILTERS, NO_APPEAL, ONE, Network
from tictactoe_qt.ai.engines.lines.shapes import (
    EMPTY,
    FIVE,
    FOUR,
    MARKS,
    OPEN_FOUR,
    OPEN_FOUR_SHAPE,
    THREATS,
    THREE_PROMISE,
    shape_between,
)
from tictactoe_qt.ai.engines.lines.tracks import Sums, Tracks, tracks_through
from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.grid import Grid, cells_in
from tictactoe_qt.rules.position import Mark, Position

# The mover's threats, the other side's, and their promise likewise.
View = tuple[bytes, bytes, bytes, bytes]

# These are rounded, so that every machine has the same.
_STEP, _STEPS = ONE // 32, 200
_VALUES = [round(tanh(step * _STEP / ONE / 2), 4) for step in range(-_STEPS, _STEPS + 1)]

_IS_APPEALING = bytes(appeal > NO_APPEAL + APPEAL_ONE for appeal in range(256))
_IS_FOUR = bytes(threat >= FOUR for threat in range(256))
_IS_PROMISING = bytes(promise >= THREE_PROMISE for promise in range(256))
_IS_EMPTY = bytes(byte in EMPTY for byte in range(256))
# How strongly a cell's promise draws the mover: to use its own, and to spoil the other side's.
_ATTACK = bytes(min(max(round(16 * promise**0.5) - 18, 0), 140) for promise in range(256))
_DEFENCE = bytes(min(promise * 9 // 5, 110) for promise in range(256))
_IS_WORTHWHILE = bytes(appeal >= 20 for appeal in range(256))


@dataclass(slots=True)
class Node:
    """A position, as the searches keep it."""

    marks: bytes  # in reading order
    side: int  # who moves, as 0 or 1
    shapes: bytes  # a cell has X's code and promise, and then O's
    # Most nodes are only part of a proof, so the network's filters wait until they are asked for.
    parent: "Node | None" = field(default=None, compare=False)
    move: int = field(default=0, compare=False)
    filters: bytes = field(default=b"", compare=False)
    # Keeping the pair would be one more object, and make the garbage collector run more often.
    totals: int = field(default=0, compare=False)

    def passed(self) -> "Node":
        return Node(self.marks, 1 - self.side, self.shapes)


def fours(threats: bytes) -> list[int]:
    """The cells that make a four, or more."""
    found, flags = [], threats.translate(_IS_FOUR)
    cell = flags.find(1)
    while cell >= 0:
        found.append(cell)
        cell = flags.find(1, cell + 1)
    return found


class BitBoard:
    """One grid, under one rule for overlines."""

    def __init__(self, grid: Grid, overline_wins: bool) -> None:
        self.grid, self.cells, self._size = grid, grid.cells, len(grid.cells)
        self._rule, self._network = (grid.line, overline_wins), Network(grid)
        self._reach = grid.line - overline_wins  # how far away a mark can change a shape
        self._shapes = Tracks(grid, self._reach, bytes(4), self._shapes_between)
        self._filters = Tracks(grid, grid.line - 1, BLANK_FILTERS, self._network.row)
        self.in_line_with = cache(self._in_line_with)

    def node_of(self, position: Position) -> Node:
        assert isinstance(position, Classic)
        marks, side = bytearray(EMPTY * self._size), int(position.turn is Mark.O)
        for bits, mark in ((position.mover, MARKS[side]), (position.waiter, MARKS[1 - side])):
            for cell in cells_in(bits):
                marks[cell] = mark[0]
        return Node(bytes(marks), side, self._shapes.sums_of(bytes(marks))[0])

    def after(self, node: Node, cell: int) -> Node:
        marks = node.marks[:cell] + MARKS[node.side] + node.marks[cell + 1 :]
        shapes, _ = self._shapes.after((node.shapes, 0), marks, cell)
        return Node(marks, 1 - node.side, shapes, node, cell)

    def view(self, node: Node) -> View:
        data = node.shapes
        x, o = data[::4].translate(THREATS), data[2::4].translate(THREATS)
        return (o, x, data[3::4], data[1::4]) if node.side else (x, o, data[1::4], data[3::4])

    def log_odds(self, node: Node, view: View) -> int:
        """The network's estimate for the side to move."""
        return self._network.log_odds(self._filters_of(node), node.side, view[0], view[1])

    def value(self, node: Node, view: View) -> float:
        """The same from -1 to 1."""
        return _VALUES[min(max(self.log_odds(node, view) // _STEP + _STEPS, 0), 2 * _STEPS)]

    def appeal(self, node: Node, view: View, value: float | None = None) -> bytes:
        """It depends on the position's value, which is estimated if it is not given."""
        value = self.value(node, view) if value is None else value
        return self._network.appeal(self._filters_of(node), node.side, view[0], view[1], value)

    def favourites(self, node: Node, appeal: bytes, at_least: int) -> list[int]:
        """Empty cells, the most appealing first. Dull ones come only to make up the number."""
        cells = list(compress(self.cells, appeal.translate(_IS_APPEALING)))
        if len(cells) < at_least:
            cells = self.empty(node)
        cells.sort(key=appeal.__getitem__, reverse=True)
        return cells

    def empty(self, node: Node) -> list[int]:
        return list(compress(self.cells, node.marks.translate(_IS_EMPTY)))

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
        return sorted(self.guards(theirs), key=lambda it: (-mine[it] - their_promise[it], it))

    def guards(self, theirs: bytes) -> set[int]:
        """The defences in no order."""
        cells = fours(theirs)
        guards = set(cells)
        for cell in cells:
            if theirs[cell] == OPEN_FOUR:
                guards &= self.in_line_with(cell)
        return guards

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
        for track in tracks_through(self.grid)[cell]:
            marks, index = node.marks[track], self.cells[track].index(cell)
            left, right = marks[:index][::-1][: self._reach], marks[index + 1 :][: self._reach]
            if shape_between(left, right, 1 - node.side, *self._rule) == OPEN_FOUR_SHAPE:
                return True
        return False

    def _shapes_between(self, left: bytes, right: bytes, _is_diagonal: bool) -> tuple[bytes, int]:
        x, o = (shape_between(left, right, side, *self._rule) for side in (0, 1))
        return bytes(x + o), 0

    def _filters_of(self, node: Node) -> Sums:
        if not node.filters:
            node.filters, node.totals = (
                self._filters.after(self._filters_of(node.parent), node.marks, node.move)
                if node.parent
                else self._filters.sums_of(node.marks)
            )
        return node.filters, node.totals

    def _in_line_with(self, cell: int) -> frozenset[int]:
        near: set[int] = set()
        for track in tracks_through(self.grid)[cell]:
            cells, reach = self.cells[track], self.grid.line - 1
            index = cells.index(cell)
            near.update(cells[max(index - reach, 0) : index + reach + 1])
        return frozenset(near)


_board = cache(BitBoard)


def board_of(position: Position) -> BitBoard:
    assert isinstance(position, Classic)
    return _board(position.grid, position.overline_wins)
