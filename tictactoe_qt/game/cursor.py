"""A game: a cursor on a tree of moves."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any, Self

from tictactoe_qt.game.basis import Basis
from tictactoe_qt.game.tree import Ending, How, Node
from tictactoe_qt.rules.choice import one_of
from tictactoe_qt.rules.position import (
    DRAW,
    OTHER,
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

    def __init__(
        self,
        variant: str = DEFAULT_VARIANT,
        first: str = "X",
        start: Mapping[str, str] | None = None,
    ) -> None:
        self.variant = one_of(VARIANTS, variant)
        self.first = Mark(first)
        position = VARIANTS[self.variant].start(self.first)
        if start:
            position = position.set_up({position.cell_named(it): Mark(start[it]) for it in start})
        # From the root, through the cursor, to the last move that redo() would bring back.
        self.line = [Node(position)]
        self.ply = 0  # the cursor's place in that line
        self._visits = Counter([self.position])  # up to the cursor, where positions can repeat
        # What a record said besides the game itself, to be written out again.
        self.title = ""
        self.headers: tuple[tuple[str, str], ...] = ()
        self.basis: Basis | None = None  # of a game that has just been read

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
    def start(self) -> dict[str, Mark]:
        """The marks that were set up before the first move."""
        return self.line[0].position.marks()

    @property
    def turn(self) -> Mark:
        return self.position.turn

    @property
    def result(self) -> Result | None:
        """The winner's mark, "draw", or None while the game goes on."""
        return self.node.ending.result if self.node.ending else self.result_on_board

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
        parent.children = [self.node]
        self.end(None)

    def branch(self, move: str) -> None:
        """As play(), but keep what followed."""
        if self.node.ending:
            raise self._too_late(move)
        self.explore(move)

    def resign(self, mark: str) -> None:
        """That side gives up. Raises ValueError if the game is over."""
        winner = OTHER[Mark(mark)]
        if self.result:
            raise ValueError("the game is over, so nobody can resign")
        self.end(Ending(winner, How.RESIGNATION))

    def undo(self) -> None:
        """Take back one move, if there is one, and a resignation with it."""
        if not self.ply:
            self.node.ending = None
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
    def result_on_board(self) -> Result | None:
        return self.position.result() or (DRAW if self.drawn_by_repetition else None)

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

    def end(self, ending: Ending | None) -> None:
        """Nothing follows the cursor any more."""
        self.node.ending, self.node.children = ending, []
        del self.line[self.ply + 1 :]

    def explore(self, move: str) -> None:
        """As branch(), but also beyond an ending that is not on the board."""
        if self.drawn_by_repetition:
            raise self._too_late(move)
        self.line[self.ply + 1 :] = self.node.after(move).main_line()
        self.redo()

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

    def at_end(self) -> Self:
        """Another cursor on the same tree, after the last move of the main line."""
        other = self.along(())
        other.go(len(other.line))
        return other

    def along(self, moves: Iterable[str]) -> Self:
        """Another cursor on the same tree, which gains any of these moves that it lacks."""
        other = self.at(0)
        other.line = other.node.main_line()
        for move in moves:
            if other.ply + 1 < len(other.line) and other.line[other.ply + 1].move == move:
                other.redo()
            else:
                other.explore(move)
        return other

    def snapshot(self) -> Self:
        """The moves so far in a tree of their own, for playing on or for another thread."""
        other = self.at(self.ply)
        other.line = [replace(it, ending=None, children=[]) for it in self.line[: self.ply + 1]]
        for parent, child in pairwise(other.line):
            parent.children.append(child)
        return other

    def _too_late(self, move: str) -> IllegalMoveError:
        return IllegalMoveError(self.position.name_of(self.position.cell_named(move)), Refusal.OVER)
