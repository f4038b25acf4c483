"""A game: a cursor on a tree of moves."""

from collections import Counter
from copy import copy
from dataclasses import replace
from itertools import pairwise
from typing import Any, Self

from tictactoe_qt.game.tree import Node
from tictactoe_qt.rules.choice import one_of
from tictactoe_qt.rules.position import (
    DRAW,
    CellState,
    IllegalMoveError,
    Mark,
    Position,
    Refusal,
    Result,
    Step,
)
from tictactoe_qt.rules.variants import DEFAULT_VARIANT, VARIANTS

REPETITIONS_TO_DRAW = 3


class Game:
    """A game of tic-tac-toe. Cells are named as in a spreadsheet: a1 is top left."""

    def __init__(self, variant: str = DEFAULT_VARIANT, first: str = "X") -> None:
        self.variant = one_of(VARIANTS, variant)
        self.first = Mark(first)
        # From the root, through the cursor, to the last move that redo() would bring back.
        self.line = [Node(VARIANTS[self.variant].start(self.first))]
        self.ply = 0  # the cursor's place in that line
        self._visits = Counter([self.position])  # up to the cursor, where positions can repeat
        # What a record said besides the game itself, to be written out again.
        self.title = ""
        self.headers: tuple[tuple[str, str], ...] = ()

    def __getstate__(self) -> dict[str, Any]:
        """For copy and pickle. The tree is laid flat, as they would recurse along it."""
        root = self.line[0]
        pairs = [(root, root), *root.descendants()]
        numbers = {node: number for number, (_, node) in enumerate(pairs)}
        tree = [(numbers[parent], replace(node, children=[])) for parent, node in pairs]
        line = [numbers[node] for node in self.line]
        return vars(self) | {"line": (tree, line), "_visits": self._visits.copy()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        tree, line = state["line"]
        for parent, node in tree[1:]:
            tree[parent][1].children.append(node)
        vars(self).update(state, line=[tree[number][1] for number in line])

    def __repr__(self) -> str:
        return f"<Game {self.variant}, {self.first} first: {' '.join(self.moves) or 'no moves'}>"

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(node.move for node in self.line[1 : self.ply + 1])

    @property
    def turn(self) -> Mark:
        return self.position.turn

    @property
    def result(self) -> Result | None:
        """The winner's mark, "draw", or None while the game goes on."""
        return self.position.result() or (DRAW if self.drawn_by_repetition else None)

    def legal_moves(self) -> list[str]:
        moves = () if self.result else self.position.moves()
        return [self.position.name_of(move) for move in moves]

    def variations(self) -> tuple[str, ...]:
        """The moves that the game holds from this position, the main line's first."""
        return tuple(child.move for child in self.node.children)

    def play(self, move: str) -> None:
        """Play a move in place of what followed, or raise IllegalMoveError and change nothing."""
        parent = self.node
        self.branch(move)
        parent.children, self.node.children = [self.node], []
        del self.line[self.ply + 1 :]

    def branch(self, move: str) -> None:
        """As play(), but keep what followed."""
        if self.drawn_by_repetition:
            name = self.position.name_of(self.position.cell_named(move))
            raise IllegalMoveError(name, Refusal.OVER)
        self.line[self.ply + 1 :] = self.node.after(move).main_line()
        self.redo()

    def undo(self) -> None:
        """Take back one move, if there is one."""
        self.go(self.ply - 1)

    def redo(self) -> None:
        """Replay one undone move, if there is one."""
        self.go(self.ply + 1)

    # The rest serves this package, and is not part of the public interface.

    @property
    def node(self) -> Node:
        return self.line[self.ply]

    @property
    def position(self) -> Position:
        return self.line[self.ply].position

    @property
    def undone(self) -> tuple[str, ...]:
        return tuple(node.move for node in self.line[self.ply + 1 :])

    @property
    def drawn_by_repetition(self) -> bool:
        return self.position.can_repeat and self._visits[self.position] == REPETITIONS_TO_DRAW

    def seen_twice(self) -> set[Position]:
        """The positions that one more visit would draw."""
        return {it for it, visits in self._visits.items() if visits >= REPETITIONS_TO_DRAW - 1}

    def steps_since(self, ply: int) -> list[Step]:
        """What each move did, after the first `ply` of them."""
        pairs = pairwise(self.line[ply : self.ply + 1])
        return [it.position.step(it.position.cell_named(after.move)) for it, after in pairs]

    def cells(self) -> list[CellState]:
        cells = self.position.cells()
        return [CellState(cell.mark) for cell in cells] if self.drawn_by_repetition else cells

    def go(self, ply: int) -> None:
        """Move the cursor along its line. It stops at either end."""
        ply = min(max(ply, 0), len(self.line) - 1)
        if self.position.can_repeat:
            self._visits.subtract(node.position for node in self.line[ply + 1 : self.ply + 1])
            self._visits.update(node.position for node in self.line[self.ply + 1 : ply + 1])
        self.ply = ply

    def at(self, ply: int) -> Self:
        """Another cursor on the same tree, for looking."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), line=self.line.copy(), _visits=self._visits.copy())
        other.go(ply)
        return other

    def snapshot(self) -> Self:
        """With a tree of its own, for playing on or for another thread."""
        return copy(self)
