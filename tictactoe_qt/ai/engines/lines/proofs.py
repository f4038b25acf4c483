"""Searches that skip no defence: for a win by a chain of fours, and for any win within a length."""

from collections.abc import Iterator

from tictactoe_qt.ai.engines.lines.board import (
    EMPTY,
    FIVE,
    OPEN_FOUR,
    THREE_PROMISE,
    BitBoard,
    Node,
    fours,
)
from tictactoe_qt.ai.engines.protocol import Clock, Moves


class Prover:
    """One call's memory. Its nodes must be of games that nobody has won yet."""

    def __init__(self, board: BitBoard, clock: Clock) -> None:
        self._board, self._clock = board, clock
        self._chainless: dict[bytes, int] = {}  # how many fours are known not to be enough
        self._wins: dict[tuple[bytes, int], bool] = {}

    def shortest_chain(self, node: Node, most_fours: int) -> Moves:
        """The mover's win in which every reply is forced, or nothing."""
        chains = (self._chain(node, limit) for limit in range(most_fours + 1))
        return next(filter(None, chains), ())

    def _chain(self, node: Node, most_fours: int) -> Moves:
        if self._chainless.get(node[0], -1) >= most_fours:
            return ()
        self._clock.tick()
        board = self._board
        mine, theirs, _, _ = board.view(node)
        cells = fours(mine)
        if FIVE in mine:
            return (mine.index(FIVE),)
        if FIVE in theirs:  # the reply made a four, so only a four that blocks it goes on
            cells = [it for it in cells if theirs[it] == FIVE and theirs.count(FIVE) == 1]
        for cell in cells:
            if most_fours >= (1 if mine[cell] == OPEN_FOUR else 2):
                after = board.after(node, cell)
                next_mine = board.view(after)[1]
                if most_fours == 2 and mine[cell] != OPEN_FOUR and OPEN_FOUR not in next_mine:
                    continue
                block = next_mine.index(FIVE)
                if rest := self._chain(board.after(after, block), most_fours - 1):
                    return cell, block, *rest
        self._chainless[node[0]] = most_fours
        return ()

    def winning_moves(self, node: Node, plies: int) -> Iterator[int]:
        board, view = self._board, self._board.view(node)
        for cell in board.all_ranked(node, view):
            if view[0][cell] == FIVE or self.loses_within(board.after(node, cell), plies - 1):
                yield cell

    def wins_within(self, node: Node, plies: int) -> bool:
        """Whether the mover can force a line within that many moves of both sides."""
        self._clock.tick()
        board = self._board
        view = mine, theirs, promise, _ = board.view(node)
        plies = min(plies, node[0].count(EMPTY))
        if FIVE in mine or plies < 3:
            return FIVE in mine and plies > 0
        if FIVE in theirs:
            cells = [theirs.index(FIVE)]
        elif OPEN_FOUR in mine or plies < 5:
            return OPEN_FOUR in mine
        elif plies < 7:  # the move must prepare an open four
            cells = [it for it in board.all_ranked(node, view) if promise[it] >= THREE_PROMISE]
        else:
            cells = board.all_ranked(node, view)
        key = node[0], plies
        if key not in self._wins:
            afters = (board.after(node, cell) for cell in cells)
            self._wins[key] = any(self.loses_within(after, plies - 1) for after in afters)
        return self._wins[key]

    def loses_within(self, node: Node, plies: int) -> bool:
        self._clock.tick()
        board = self._board
        view = mine, theirs, _, _ = board.view(node)
        if FIVE in mine or min(plies, node[0].count(EMPTY)) < 2:
            return False
        if FIVE in theirs:
            cells = [theirs.index(FIVE)]
        elif OPEN_FOUR in theirs and plies >= 4:
            cells = board.answers(view)
        elif plies >= 6:
            cells = board.all_ranked(node, view)
        else:
            return False
        return all(self.wins_within(board.after(node, cell), plies - 1) for cell in cells)
