"""The order of the move list: a variation comes under the move that it replaces."""

from collections.abc import Iterator
from typing import NamedTuple

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.tree import Node


class Entry(NamedTuple):
    node: Node
    ply: int  # how many moves came before it
    depth: int  # of its variation; 0 in the game itself
    before: "Entry | None"

    def moves(self) -> tuple[str, ...]:
        entry, moves = self, [self.node.move]
        while entry.before:
            entry = entry.before
            moves.append(entry.node.move)
        return tuple(reversed(moves))


def entries_of(game: Game, with_variations: bool) -> Iterator[Entry]:
    """No recursion, as variations can nest deeply."""
    if not with_variations:
        entry = None
        for ply, node in enumerate(game.line[1 : game.ply + 1]):
            yield (entry := Entry(node, ply, 0, entry))
        return
    waiting: list[tuple[Entry | None, bool]] = [(None, False)]  # and whether to list it first
    while waiting:
        entry, is_unlisted = waiting.pop()
        if entry and is_unlisted:
            yield entry
        node, ply, depth = (
            (entry.node, entry.ply + 1, entry.depth) if entry else (game.line[0], 0, 0)
        )
        after = [Entry(it, ply, depth + (not node.goes_on_to(it)), entry) for it in node.children]
        if after and not node.ending:
            yield after[0]
            waiting.append((after.pop(0), False))
        waiting += [(it, True) for it in reversed(after)]


def are_a_pair(first: Entry, second: Entry) -> bool:
    """They share a row."""
    return second.before is first and first.depth == second.depth and first.ply % 2 == 0
