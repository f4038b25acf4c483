"""What a position shows at a glance: its threats, and the moves that are worth a look.

Each of those is a plane with a byte for each cell, which methods of `bytes` search.
"""

from functools import cache
from itertools import compress

from tictactoe_qt.ai.engines.lines.network import APPEAL_ONE, NO_APPEAL, Network
from tictactoe_qt.ai.engines.lines.shapes import (
    EMPTY,
    FIVE,
    FOUR,
    MARKS,
    OPEN_FOUR,
    OPEN_FOUR_SHAPE,
    THREATS,
    THREE_PROMISE,
)
from tictactoe_qt.ai.engines.lines.tracks import Node, Tracks
from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.grid import Grid, cells_in
from tictactoe_qt.rules.position import Mark, Position

# The mover's threats, the other side's, and their promise likewise.
View = tuple[bytes, bytes, bytes, bytes]

_IS_APPEALING = bytes(appeal > NO_APPEAL + APPEAL_ONE for appeal in range(256))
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


class BitBoard:
    """One grid, under one rule for overlines."""

    def __init__(self, grid: Grid, overline_wins: bool) -> None:
        self.grid, self.cells, self._size = grid, grid.cells, len(grid.cells)
        self._network = Network(grid)
        self._tracks = Tracks(grid, overline_wins, self._network)
        self.after, self.in_line_with = self._tracks.after, cache(self._in_line_with)

    def node_of(self, position: Position) -> Node:
        assert isinstance(position, Classic)
        marks, side = bytearray(EMPTY * self._size), int(position.turn is Mark.O)
        for bits, mark in ((position.mover, MARKS[side]), (position.waiter, MARKS[1 - side])):
            for cell in cells_in(bits):
                marks[cell] = mark[0]
        return self._tracks.node_of(bytes(marks), side)

    def view(self, node: Node) -> View:
        data = node[1].tobytes()
        x, o = data[::8].translate(THREATS), data[4::8].translate(THREATS)
        return (o, x, data[5::8], data[1::8]) if node[2] else (x, o, data[1::8], data[5::8])

    def log_odds(self, node: Node, view: View) -> int:
        """The network's estimate for the side to move."""
        return self._network.log_odds(_planes(node, view), node[3], node[2])

    def appeal(self, node: Node, view: View) -> bytes:
        return self._network.appeal(_planes(node, view))

    def favourites(self, node: Node, appeal: bytes, at_least: int) -> list[int]:
        """Empty cells, the most appealing first. Dull ones come only to make up the number."""
        cells = list(compress(self.cells, appeal.translate(_IS_APPEALING)))
        if len(cells) < at_least:
            cells = self.empty(node)
        cells.sort(key=appeal.__getitem__, reverse=True)
        return cells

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
        return OPEN_FOUR_SHAPE in self._tracks.shapes_at(node[0], cell, 1 - node[2])

    def _in_line_with(self, cell: int) -> frozenset[int]:
        near: set[int] = set()
        for track in self._tracks.through(cell):
            cells, reach = self.cells[track], self.grid.line - 1
            index = cells.index(cell)
            near.update(cells[max(index - reach, 0) : index + reach + 1])
        return frozenset(near)


def _planes(node: Node, view: View) -> tuple[bytes, ...]:
    """As the network takes them."""
    data = node[1].tobytes()
    if node[2]:
        return data[6::8], data[7::8], data[2::8], data[3::8], view[0], view[1]
    return data[2::8], data[3::8], data[6::8], data[7::8], view[0], view[1]


_board = cache(BitBoard)


def board_of(position: Position) -> BitBoard:
    assert isinstance(position, Classic)
    return _board(position.grid, position.overline_wins)
