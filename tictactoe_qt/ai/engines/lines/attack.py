"""Proves wins in which every move threatens a chain of fours. An open three is the plainest case.

It is a proof-number search, which always goes on where a proof seems to need the least work. The
network only picks the threats. Every defence is tried that could make a difference.
"""

from math import exp

from tictactoe_qt.ai.engines.lines.board import BitBoard, Node, View, fours
from tictactoe_qt.ai.engines.lines.network import APPEAL_ONE
from tictactoe_qt.ai.engines.lines.proofs import QUICK_FOURS, quick_chain
from tictactoe_qt.ai.engines.lines.shapes import (
    DOUBLE_THREE,
    EMPTY,
    FIVE,
    FOUR,
    FOUR_THREE,
    OPEN_FOUR,
)
from tictactoe_qt.ai.engines.protocol import Clock, Moves

LONGEST_WIN = 61  # in plies
MOST_GOALS = 15_000  # which bounds the memory
WIDTH = 16  # how many threats are tried in a position
# Work is counted in hundredths of a position.
ONE_DEFENCE, NEVER = 100, 10**15
FOUR_DEFENCES, THREE_DEFENCES, QUIET_DEFENCES = 2, 3, 5  # the work that each is expected to need
_RELUCTANCE = [round(ONE_DEFENCE * exp(0.4 * behind / APPEAL_ONE)) for behind in range(256)]


class Goal:
    """To show that the attacker wins from a position. Either side may be to move."""

    __slots__ = ("children", "line", "moves", "node", "ply", "weights", "work", "works")

    def __init__(self, node: Node, ply: int) -> None:
        self.node, self.ply = node, ply
        self.work = ONE_DEFENCE  # that a proof seems to need: 0 once there is one
        self.line: Moves = ()  # of a proof, with the defence that holds out longest
        self.moves: list[int] = []
        self.works: list[int] = []  # after each of those moves
        self.weights: list[int] = []  # by which the attacker puts off a move with little appeal
        self.children: dict[int, Goal] = {}

    @property
    def is_open(self) -> bool:
        return 0 < self.work < NEVER

    @property
    def proof(self) -> Moves:
        return () if self.work else self.line


class Attack:
    """One side's search for a win that ends within so many plies of the root."""

    def __init__(
        self,
        board: BitBoard,
        clock: Clock,
        side: int,
        plies: int = LONGEST_WIN,
    ) -> None:
        self._board, self._tick = board, clock.tick
        self._side, self._plies = side, plies
        self._goals: dict[bytes, Goal] = {}

    def goal(self, node: Node, ply: int) -> Goal:
        """For a position so many plies from the root, in a game that nobody has won yet."""
        if (goal := self._goals.get(node.marks)) is None:
            goal = self._goals[node.marks] = Goal(node, ply)
        return goal

    def pursue(self, goal: Goal, steps: int) -> Moves:
        """Looks at up to so many more positions. It returns the proof's line, once there is one."""
        for _ in range(steps):
            if not goal.is_open or len(self._goals) > MOST_GOALS:
                break
            self._step(goal)
        return goal.proof

    def _step(self, goal: Goal) -> None:
        attacks = goal.node.side == self._side
        if not goal.moves:
            self._tick(3)
            (self._list_threats if attacks else self._list_defences)(goal)
            if len(goal.moves) != 1:
                return
        works = goal.works
        rank = works.index(min(works) if attacks else max(works))
        move = goal.moves[rank]
        if (child := goal.children.get(move)) is None:
            after = self._board.after(goal.node, move)
            child = goal.children[move] = self.goal(after, goal.ply + 1)
        if child.is_open:
            self._step(child)
        works[rank] = child.work * goal.weights[rank] // ONE_DEFENCE if attacks else child.work
        goal.work = min(works) if attacks else sum(works)
        if not child.work and len(child.line) + 1 >= len(goal.line):
            goal.line = (move, *child.line)

    def _list_threats(self, goal: Goal) -> None:
        board, node, left = self._board, goal.node, self._plies - goal.ply
        view = mine, theirs, _, _ = board.view(node)
        if FIVE in mine:
            goal.line = (mine.index(FIVE),)
        elif FIVE in theirs:
            if left >= 3:
                goal.moves, goal.works, goal.weights = [theirs.index(FIVE)], [1], [ONE_DEFENCE]
        elif chain := self._chain(node, view, left):
            goal.line = chain
        elif left >= 7 or (left >= 5 and (DOUBLE_THREE in mine or FOUR_THREE in mine)):
            self._tick(3)
            appeal = board.appeal(node, view, value=1)  # a proof supposes that this side wins
            cells = board.urgent(view) or board.promising(view)
            if left < 7:  # which leaves time for nothing but a double threat
                cells = [it for it in cells if mine[it] in (DOUBLE_THREE, FOUR_THREE)]
            goal.moves = sorted(cells, key=appeal.__getitem__, reverse=True)[:WIDTH]
            for move in goal.moves:
                defences = (
                    FOUR_DEFENCES
                    if mine[move] >= FOUR
                    else THREE_DEFENCES
                    if mine[move]
                    else QUIET_DEFENCES
                )
                goal.weights.append(_RELUCTANCE[appeal[goal.moves[0]] - appeal[move]])
                goal.works.append(goal.weights[-1] * defences)
        goal.work = 0 if goal.line else min(goal.works, default=NEVER)

    def _list_defences(self, goal: Goal) -> None:
        board, node, left = self._board, goal.node, self._plies - goal.ply
        mine, theirs, my_promise, their_promise = board.view(node)
        if FIVE in theirs and FIVE not in mine:
            goal.moves = [theirs.index(FIVE)]
        elif FIVE not in mine and OPEN_FOUR not in mine:
            passed = node.passed()
            if chain := self._chain(passed, (theirs, mine, their_promise, my_promise), left - 1):
                zone = self._zone(passed, chain)
                goal.moves = sorted(zone, key=lambda it: (-my_promise[it] - their_promise[it], it))
                # Any other move loses to that very chain.
                idle = (it for it in board.cells if node.marks[it] in EMPTY and it not in zone)
                goal.line = next(((it, *chain) for it in idle), ())
        goal.works = [ONE_DEFENCE] * len(goal.moves)
        goal.work = sum(goal.works) or NEVER

    def _chain(self, node: Node, view: View, plies: int) -> Moves:
        """The shortest of the quick ones, because that leaves the fewest defences."""
        best: Moves = ()
        most = min((plies - 1) // 2, QUICK_FOURS)
        while most > 0 and (chain := quick_chain(self._board, node, view, self._tick, most)):
            best, most = chain, len(chain) // 2 - 1
        return best

    def _zone(self, node: Node, chain: Moves) -> set[int]:
        """Where a mark could upset a chain: on its cells, or by making a four with its blocks."""
        board = self._board
        zone = {*chain, *fours(board.view(node)[1])}
        for four, block in zip(chain[:-3:2], chain[1:-3:2], strict=True):
            node = board.after(board.after(node, four), block)
            zone.update(fours(board.view(node)[1]))
        return zone
