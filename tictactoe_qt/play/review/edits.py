"""Changes to a game's tree, which Undo can take back. Each returns the moves to look at next."""

from collections import deque
from copy import copy
from itertools import pairwise
from typing import NamedTuple

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.tree import Node

MOST_UNDONE = 100
Moves = tuple[str, ...]


class State(NamedTuple):
    game: Game
    moves: Moves


class Edits:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.done: deque[State] = deque(maxlen=MOST_UNDONE)
        self.undone: deque[State] = deque()
        self._commented: Node | None = None  # typing on is part of the same edit

    def add(self, at: Game) -> Moves:
        """The moves up to that cursor, which may be on another tree."""
        self._remember(at.moves[:-1])
        self._match.game.along(at.moves)
        return at.moves

    def delete(self, at: Game) -> Moves:
        """The innermost variation that the cursor is in."""
        self._remember(at.moves)
        ply = forks(at)[-1]
        at.line[ply].children.remove(at.line[ply + 1])
        return at.moves[:ply]

    def promote(self, at: Game) -> Moves:
        self._remember(at.moves)
        for ply in forks(at):
            parent, child = at.line[ply : ply + 2]
            parent.children.sort(key=lambda it: it is not child)
            parent.ending = None
        self._match.study = True  # its new main line may be unfinished
        return at.moves

    def comment(self, at: Game, text: str) -> None:
        if at.node is not self._commented:
            self._remember(at.moves)
        at.node.comment, self._commented = text, at.node

    def replace(self, game: Game) -> Moves:
        self._remember(())
        old, self._match.game = self._match.game, game
        game.title, game.headers, game.node.comments = old.title, old.headers, old.node.comments
        return ()

    def undo(self, at: Game) -> Moves:
        self.undone.append(State(self._match.game, at.moves))
        return self._restore(self.done.pop())

    def redo(self, at: Game) -> Moves:
        self.done.append(State(self._match.game, at.moves))
        return self._restore(self.undone.pop())

    def _remember(self, moves: Moves) -> None:
        self.done.append(State(copy(self._match.game), moves))
        self.undone.clear()
        self._commented = None

    def _restore(self, state: State) -> Moves:
        self._match.game, self._commented = state.game, None
        return state.moves


def forks(at: Game) -> list[int]:
    """The plies after which the cursor's way leaves a line for a variation."""
    pairs = enumerate(pairwise(at.line[: at.ply + 1]))
    return [ply for ply, (parent, child) in pairs if not parent.goes_on_to(child)]
