"""The tree of a game's moves. It knows nothing of where anyone is in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from tictactoe_qt.game.note import Note
from tictactoe_qt.rules.position import Position, Result


class How(StrEnum):
    """A game can end off the board."""

    RESIGNATION = auto()
    TIME = auto()
    FORFEIT = auto()
    STATED = auto()  # by a record that gives no reason, as for an agreed draw


class Ending(NamedTuple):
    result: Result
    how: How


@dataclass(eq=False, repr=False, slots=True)
class Node:
    """A position, and the move that led to it. The root has no move."""

    position: Position
    move: str = ""
    comments: tuple[str, ...] = ()  # each with the signs that set it apart in a record
    ending: Ending | None = None  # its children are then all variations
    note: Note | None = None
    hint: str = ""  # the move that the coach gave in this position
    children: list["Node"] = field(default_factory=list)  # the first is the main line

    @property
    def comment(self) -> str:
        """All of them, as plain text."""
        bare = (it[1:-1] if it[0] == "{" else it[1 + (it[0] == "/") :] for it in self.comments)
        return "\n".join(map(str.strip, bare))

    @comment.setter
    def comment(self, text: str) -> None:
        lines = map(str.strip, text.strip().splitlines())
        self.comments = tuple(f"# {it}" if {*it} & {*"{}"} else f"{{{it}}}" for it in lines)

    def after(self, move: str) -> "Node":
        """The child for that move, which is added if it is new. Raises IllegalMoveError."""
        cell = self.position.cell_named(move)
        name = self.position.name_of(cell)
        for child in self.children:
            if child.move == name:
                return child
        self.children.append(Node(self.position.play(cell), name))
        return self.children[-1]

    def goes_on_to(self, child: "Node") -> bool:
        """And the child does not start a variation."""
        return not self.ending and child is self.children[0]

    def main_line(self) -> list["Node"]:
        """From this node on."""
        line = [self]
        while line[-1].children and not line[-1].ending:
            line.append(line[-1].children[0])
        return line

    def descendants(self) -> Iterator[tuple["Node", "Node"]]:
        """Each comes after its parent, and with it. No recursion, as a game can be very long."""
        parents = [self]
        for parent in parents:
            yield from ((parent, child) for child in parent.children)
            parents += parent.children
