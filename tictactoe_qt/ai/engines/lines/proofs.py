"""Searches that skip no defence: for a win by a chain of fours, and for any win within a length."""

from collections.abc import Callable, Iterator

from tictactoe_qt.ai.engines.lines.board import BitBoard, Node, View, fours
from tictactoe_qt.ai.engines.lines.shapes import (
    EMPTY,
    FIVE,
    FOUR,
    FOUR_PROMISE,
    FOUR_THREE,
    OPEN_FOUR,
    THREE_PROMISE,
)
from tictactoe_qt.ai.engines.protocol import Clock, Moves

QUICK_FOURS = 8  # the longest chain that is looked for in passing


def quick_chain(
    board: BitBoard,
    node: Node,
    view: View,
    tick: Callable[[], None],
    most_fours: int = QUICK_FOURS,
    last: int | None = None,
) -> Moves:
    """A win by fours that each build on the last, and on more. Neither side may have a four yet."""
    mine, _, promise, _ = view
    if OPEN_FOUR in mine:
        cell = mine.index(OPEN_FOUR)
        ends = board.view(board.after(node, cell))[1]
        return cell, ends.index(FIVE), ends.rindex(FIVE)
    if most_fours < 2 or not (FOUR in mine or FOUR_THREE in mine):
        return ()
    for cell in fours(mine):
        if promise[cell] < FOUR_PROMISE + THREE_PROMISE:
            continue
        if last is not None and cell not in board.in_line_with(last):
            continue
        tick()
        after = board.after(node, cell)
        block = board.view(after)[1].index(FIVE)
        view = board.view(after := board.after(after, block))
        if FIVE not in view[1] and (
            rest := quick_chain(board, after, view, tick, most_fours - 1, cell)
        ):
            return cell, block, *rest
    return ()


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
        if self._chainless.get(node.marks, -1) >= most_fours:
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
        self._chainless[node.marks] = most_fours
        return ()

    def ending(self, node: Node, lengths: range) -> Moves:
        """Best play to the soonest end among those lengths. The mover wins in an odd one."""
        for plies in lengths:
            if (self.wins_within if plies % 2 else self.loses_within)(node, plies):
                return self.best_play(node, plies)
        return ()

    def best_play(self, node: Node, plies: int, is_draw: bool = False) -> Moves:
        """The line of a game that is known to last so long."""
        board, line = self._board, []
        for left in range(plies, 0, -1):
            view = board.view(node)
            if left % 2 and not is_draw:
                move = next(self.winning_moves(node, left))
            else:
                too_soon = left if is_draw else left - 3
                cells = board.urgent(view) + board.all_ranked(node, view)
                move = next(
                    it for it in cells if not self.wins_within(board.after(node, it), too_soon)
                )
            line.append(move)
            node = board.after(node, move)
        return tuple(line)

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
        plies = min(plies, node.marks.count(EMPTY))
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
        key = node.marks, plies
        if key not in self._wins:
            afters = (board.after(node, cell) for cell in cells)
            self._wins[key] = any(self.loses_within(after, plies - 1) for after in afters)
        return self._wins[key]

    def loses_within(self, node: Node, plies: int) -> bool:
        self._clock.tick()
        board = self._board
        view = mine, theirs, _, _ = board.view(node)
        if FIVE in mine or min(plies, node.marks.count(EMPTY)) < 2:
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
