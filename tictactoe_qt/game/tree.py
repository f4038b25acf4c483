"""The tree of a game's moves. It knows nothing of where anyone is in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tictactoe_qt.game.note import Note
from tictactoe_qt.rules.position import Position


@dataclass(eq=False, repr=False, slots=True)
class Node:
    """A position, and the move that led to it. The root has no move."""

    position: Position
    move: str = ""
    comments: tuple[str, ...] = ()
    note: Note | None = None
    children: list["Node"] = field(default_factory=list)  # the first is the main line

    def after(self, move: str) -> "Node":
        """The child for that move, which is added if it is new. Raises IllegalMoveError."""
        cell = self.position.cell_named(move)
        name = self.position.name_of(cell)
        for child in self.children:
            if child.move == name:
                return child
        self.children.append(Node(self.position.play(cell), name))
        return self.children[-1]

    def main_line(self) -> list["Node"]:
        """From this node on."""
        line = [self]
        while line[-1].children:
            line.append(line[-1].children[0])
        return line

    def descendants(self) -> Iterator[tuple["Node", "Node"]]:
        """Each comes after its parent, and with it. No recursion, as a game can be very long."""
        parents = [self]
        for parent in parents:
            yield from ((parent, child) for child in parent.children)
            parents += parent.children
