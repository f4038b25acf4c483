"""A best-first search that grows its tree where the network expects the game to go.

It tries only the most appealing moves, so even a position that it has settled is not proved.
"""

from math import exp, sqrt

from tictactoe_qt.ai.engines.lines.board import BitBoard, Node
from tictactoe_qt.ai.engines.lines.network import APPEAL_ONE
from tictactoe_qt.ai.engines.lines.proofs import quick_chain
from tictactoe_qt.ai.engines.lines.shapes import (
    DOUBLE_THREE,
    EMPTY,
    FIVE,
    FOUR,
    FOUR_THREE,
    MARKS,
    OPEN_FOUR,
)
from tictactoe_qt.ai.engines.protocol import Clock, Moves

# These were tuned in games of the search against itself.
WIDTH = 20  # how many moves may be tried in a position
CURIOSITY, FIRST_CURIOSITY = 0.85, 2  # how strongly appeal draws the search, and that at the root
CONTENTMENT = 0.6  # how much less it looks around for a side that is winning
SHARPNESS = 0.5  # below 1, it gives more of a chance to the moves that appeal less
FORCING = 3.3  # how many times more a threat draws it, because its few replies are soon tried
FOLLOWING = 1.9  # and a move in line with that side's last one
CAUTION = 0.04  # how much worse than the position a move is taken to be until it is tried
LUCK = 60  # the appeal that a move gains if it has lately done better than expected by 1
RECENCY = 0.1  # the share of that luck which its last try decides
BATCHED = 8  # a child gets one more visit at a time for so many that it has had
GLANCE_COST, OFFER_COST = 4, 2  # in positions, as the clock counts them

# These are rounded, so that every machine has the same.
_URGES = [round(exp(SHARPNESS * appeal / APPEAL_ONE)) for appeal in range(256 + 4 * LUCK)]
_FORCING_MOVES = [1] + [FORCING] * FIVE  # by the threat
_FORCING_ANSWERS = _FORCING_MOVES[:FOUR] + [1] * FIVE  # a four only puts off the defence


class Branch:
    """A position in the tree. Its value is from -1 to 1, for the side to move."""

    __slots__ = ("children", "is_settled", "moves", "node", "priors", "total", "value", "visits")

    def __init__(self, node: Node) -> None:
        self.node = node
        # These are tuples, because the garbage collector would go through lists again and again.
        self.moves: Moves = ()  # the most appealing first
        self.priors: tuple[float, ...] = ()  # how likely each is to be the best
        self.children: tuple[Branch, ...] = ()  # for the first so many moves
        self.visits, self.total, self.value, self.is_settled = 0, 0.0, 0.0, False

    def settle(self, value: float) -> float:
        self.value, self.is_settled = value, True
        return value

    @property
    def is_won(self) -> bool:
        return self.is_settled and self.value > 0

    def favourite(self) -> int:
        """A win, or else the move that has stood up best to the search."""

        def merit(tried: tuple[int, Branch]) -> tuple[float, float]:
            _, child = tried
            return -child.value * child.is_settled, child.visits * (1.2 - child.value)

        return max(zip(self.moves, self.children, strict=False), key=merit)[0]


class Search:
    def __init__(self, board: BitBoard, clock: Clock) -> None:
        self._board, self._tick = board, clock.tick
        self._branches: dict[bytes, Branch] = {}  # by the marks, however they came about
        self._luck = [[0.0] * len(board.cells) for _ in MARKS]  # of each side's moves, from -2 to 2

    def adopt(self, branch: Branch) -> None:
        """Takes over what an earlier search has grown from there."""
        for child in branch.children:
            if child.node.marks not in self._branches:
                self._branches[child.node.marks] = child
                self.adopt(child)

    def child(self, branch: Branch, move: int) -> Branch:
        node = self._board.after(branch.node, move)
        if (child := self._branches.get(node.marks)) is None:
            child = self._branches[node.marks] = Branch(node)
        return child

    def visit(self, branch: Branch, count: int = 1) -> None:
        """Adds up to so many positions to the tree, and their values to those on the way there."""
        if branch.is_settled or not branch.visits:
            self._tick(GLANCE_COST)
            if (value := self._glance(branch)) is not None:
                branch.visits += 1
                branch.total += value
                branch.value = value
                return
        if not branch.moves:
            self._tick(OFFER_COST)
            self.offer(branch)
        while count > 0:
            child = self._choose(branch)
            visits, total = child.visits, child.total
            # A choice that is well tried stands for several visits, which saves choosing again.
            self.visit(child, 1 if visits < BATCHED else min(count, 1 + visits // BATCHED))
            if not visits:
                luck, move = self._luck[branch.node.side], child.node.move
                luck[move] += RECENCY * (-child.value - branch.value - luck[move])
            count -= child.visits - visits
            branch.visits += child.visits - visits
            branch.total -= child.total - total
            if child.is_settled and (child.value < 0 or _are_all_lost(branch)):
                branch.settle(-child.value)
                return
            branch.value = branch.total / branch.visits

    def offer(self, branch: Branch, moves: list[int] | None = None) -> None:
        """Gives a branch those moves to try, or else the most appealing that make sense."""
        board, node = self._board, branch.node
        view = board.view(node)
        appeal = board.appeal(node, view, branch.value if branch.visits else None)
        urgent = board.urgent(view)
        moves = moves or urgent or board.favourites(node, appeal, WIDTH // 3)[:WIDTH]
        near = board.in_line_with(node.parent.move) if node.parent and node.parent.parent else ()
        forcing = _FORCING_ANSWERS if urgent else _FORCING_MOVES
        luck = self._luck[node.side]
        urges = {
            it: _URGES[appeal[it] + int(LUCK * (2 + luck[it]))]
            * forcing[view[0][it]]
            * (FOLLOWING if it in near else 1)
            for it in moves
        }
        total = sum(urges.values())
        branch.moves = tuple(sorted(moves, key=urges.__getitem__, reverse=True))
        branch.priors = tuple([urges[it] / total for it in branch.moves])

    def _choose(self, branch: Branch) -> Branch:
        urge = sqrt(branch.visits) * (1 - CONTENTMENT * branch.value)
        urge *= CURIOSITY if branch.node.parent else FIRST_CURIOSITY
        top, children = -9.0, branch.children
        for child, prior in zip(children, branch.priors, strict=False):
            if not child.is_settled:
                score = urge * prior / (1 + child.visits) - child.value
            else:  # a win before any estimate, and a loss after
                score = -5 * child.value
            if score > top:
                top, best = score, child
        tried = len(children)
        if tried < len(branch.moves) and branch.value - CAUTION + urge * branch.priors[tried] > top:
            best = self.child(branch, branch.moves[tried])
            branch.children += (best,)
        return best

    def _glance(self, branch: Branch) -> float | None:
        """The value of a branch without a search, unless it has just one move to follow."""
        if branch.is_settled:
            return branch.value
        board, node = self._board, branch.node
        view = mine, theirs, _, _ = board.view(node)
        if FIVE in mine:
            return branch.settle(1)
        if FIVE in theirs:
            branch.moves, branch.priors = (theirs.index(FIVE),), (1,)
            return None
        if EMPTY not in node.marks:
            return branch.settle(0)
        if OPEN_FOUR in mine:
            return branch.settle(1)
        has_fours = FOUR in theirs or FOUR_THREE in theirs or OPEN_FOUR in theirs
        if (DOUBLE_THREE in mine and not has_fours) or quick_chain(board, node, view, self._tick):
            return branch.settle(1)
        if OPEN_FOUR in theirs and not (FOUR in mine or FOUR_THREE in mine or board.guards(theirs)):
            return branch.settle(-1)
        return board.value(node, view)


def _are_all_lost(branch: Branch) -> bool:
    lost = [child for child in branch.children if child.is_won]
    return len(lost) == len(branch.moves)
