"""One call's work on one position. The search and the proofs take turns, and help each other."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from math import atanh

from tictactoe_qt.ai.engines.lines.attack import MOST_GOALS, Attack
from tictactoe_qt.ai.engines.lines.board import BitBoard, Node
from tictactoe_qt.ai.engines.lines.proofs import Prover
from tictactoe_qt.ai.engines.lines.search import Branch, Search
from tictactoe_qt.ai.engines.lines.shapes import EMPTY, FIVE
from tictactoe_qt.ai.engines.protocol import WIN, Clock, Moves, OutOfTimeError, Rating

SURE_FOURS = 5  # a chain of this many is found however short the time
SURE_STEPS = 40  # enough to prove that a rival allows a double three, likewise
SURE_PLIES = 7  # a proof this short is made the shortest however short the time
EXACT_PLIES = 11  # a longer one would take too long to show to be the shortest
PROVABLE_CELLS = 12  # with no more empty cells than this, every move may be solved
ROOT_WIDTH = 36  # more than deeper in the tree, because a move left out here is never played
TURN = 16  # the search's visits between two turns of the proofs
MOST_TURNS, ENDING_TURNS = 3000, 12  # the first bounds the memory
LAST_STEPS = 300  # towards a proof of what the search has settled
LAST_SHARE = 0.95  # of the time, which leaves some for the coach
POSSIBLE, LIKELY = 0.3, 0.75  # the values at which the proofs get any time, and most of it
SUREST = 0.964  # of an estimate's values, which makes odds of about 55 to 1


def _steps_for(value: float) -> int:
    """A turn of the proofs is the longer, the likelier the search finds that win."""
    return 160 if value > LIKELY else 20 if value > 0.55 else 2


class Study:
    def __init__(self, board: BitBoard, root: Node, clock: Clock) -> None:
        self._board, self._root, self._clock = board, root, clock
        self._prover = Prover(board, clock)
        self._search, self._tree = Search(board, clock), Branch(root)
        self._mine = Attack(board, clock, root.side)
        self._theirs = Attack(board, clock, 1 - root.side)
        self._view, self._empty = board.view(root), root.marks.count(EMPTY)
        self._is_ending = self._empty <= PROVABLE_CELLS
        self._moves: Sequence[int] = ()
        self._children: dict[int, Branch] = {}
        self._proved: dict[int, Rating] = {}
        self._accept(self._prover.shortest_chain(root, SURE_FOURS))

    def go_on_from(self, earlier: Branch) -> None:
        """From the branch after this side's last move, if the reply is one that it has tried."""
        for reply in earlier.children:
            if reply.node.marks == self._root.marks:
                self._search.adopt(reply)

    def consider(self, moves: Sequence[int]) -> int:
        """Picks the most appealing of them that do not lose at a glance, and says how many."""
        appeal, kept = self._board.appeal(self._root, self._view), list[int]()
        self._moves, urgent = moves, self._board.urgent(self._view)
        moves = [it for it in urgent if it in moves] or moves
        for move in (moves := sorted(moves, key=appeal.__getitem__, reverse=True)):
            if len(kept) < ROOT_WIDTH and not self.glance(move).is_won:
                kept.append(move)
        tree = self._tree
        self._search.offer(tree, kept or [max(moves, key=self._resistance)])
        tree.children = tuple(self._children[it] for it in tree.moves)
        tree.visits = sum(child.visits for child in tree.children) or 1
        tree.total = -sum(child.total for child in tree.children)
        return len(kept)

    def glance(self, move: int) -> Branch:
        """The branch after a move, which has been visited at least once."""
        if move not in self._children:
            child = self._children[move] = self._search.child(self._tree, move)
            if self._view[0][move] == FIVE:
                self._accept((move,))
            elif not child.visits:
                self._search.visit(child)
            if child.is_won:
                self._prove(move, self._theirs, 1)
        return self._children[move]

    def think(self, share: float, rivals: Sequence[int] = ()) -> None:
        """Until that share of the time has gone, or there is nothing more to find."""
        for move in rivals:
            if self.glance(move).is_won:
                self._prove(move, self._theirs, SURE_STEPS)
        with self._until(share):
            for _ in range(ENDING_TURNS if self._is_ending else MOST_TURNS):
                if not self._search_on(rivals) | self._prove_on(rivals):
                    break
            if self._is_ending:
                for move in (self.best(), *rivals, *self._tree.moves):
                    self._solve(move)
            elif (win := self._quickest_win()) is not None:
                self._hasten(self._proved[win].line, 0)

    def best(self) -> int:
        return self._tree.favourite() if (win := self._quickest_win()) is None else win

    def is_lost(self) -> bool:
        """Whether every move that was to be considered is known to lose."""
        return len(self._tree.moves) < ROOT_WIDTH and not self._unrefuted()

    def leaders(self, count: int) -> list[int]:
        by_visits = sorted(self._tree.moves, key=lambda it: -self._children[it].visits)
        hopeful = (it for it in by_visits if not self._children[it].is_won)
        return list(dict.fromkeys([self.best(), *hopeful]))[:count]

    def ratings(self, moves: Sequence[int]) -> dict[int, Rating]:
        """What time is left goes to proofs for those moves, the first ones first."""
        with self._until(LAST_SHARE):
            for move in moves:
                if self._is_ending:
                    self._solve(move)
                elif (child := self._children[move]).is_settled:
                    self._prove(move, self._theirs if child.is_won else self._mine, LAST_STEPS)
            for move in moves:
                self._shorten(move, EXACT_PLIES, hasten=True)
        for move in moves:
            self._shorten(move, SURE_PLIES)
        return {move: self._proved.get(move) or self.estimate(move) for move in moves}

    def estimate(self, move: int) -> Rating:
        """Its line ends where the search did, but not before the reply."""
        branch, line = self._children[move], [move]
        log_odds = -2 * atanh(SUREST * branch.value)
        if not branch.children and self._empty > 1:
            self._search.offer(branch)
            line.append(branch.moves[0])
        while branch.children:
            line.append(branch.favourite())
            branch = branch.children[branch.moves.index(line[-1])]
        return Rating.unproved(0, log_odds, tuple(line))

    @contextmanager
    def _until(self, share: float) -> Iterator[None]:
        self._clock.run_until(share)
        with suppress(OutOfTimeError):
            yield
        self._clock.run_until(None)

    def _search_on(self, rivals: Sequence[int]) -> bool:
        """A turn of the search. It says whether there was anything to search."""
        tree, visit = self._tree, self._search.visit
        is_open = not tree.is_settled and self._quickest_win() is None
        if is_open:
            visit(tree, TURN)
        lead = self._children[tree.favourite()].visits
        behind = [self._children[it] for it in rivals if not self._children[it].is_settled]
        for child in behind:
            visit(child, lead - child.visits if is_open else TURN)
        return is_open or bool(behind)

    def _prove_on(self, rivals: Sequence[int]) -> bool:
        """A turn of the proofs, likewise."""
        is_open, value = False, -self._children[self.best()].value
        if value > POSSIBLE and self._quickest_win() is None:
            goal = self._mine.goal(self._root, 0)
            self._accept(self._mine.pursue(goal, _steps_for(value)))
            is_open = goal.is_open
        others = self._unrefuted()[:1] if self._tree.is_settled and not self._tree.is_won else []
        for move in dict.fromkeys([*rivals, self.best(), *others]):
            value = self._children[move].value
            attack, value = (self._mine, -value) if value < -LIKELY else (self._theirs, value)
            if value > POSSIBLE:
                is_open |= self._prove(move, attack, _steps_for(value))
        return is_open

    def _prove(self, move: int, attack: Attack, steps: int) -> bool:
        """It says whether more steps might help."""
        if move in self._proved:
            return False
        goal = attack.goal(self._children[move].node, 1)
        if line := attack.pursue(goal, steps):
            self._accept((move, *line))
        return goal.is_open

    def _solve(self, move: int) -> None:
        if move not in self._proved:
            after, left = self._children[move].node, self._empty - 1
            if line := self._prover.ending(after, range(1, left + 1)):
                self._accept((move, *line), shortest=True)
            else:
                line = self._prover.best_play(after, left, is_draw=True)
                self._proved[move] = Rating(0, line=(move, *line))
                self._children[move].settle(0)

    def _hasten(self, line: Moves, ply: int) -> None:
        """Looks for ever quicker threats, from the root or from after that line's first move."""
        start = self._children[line[0]].node if ply else self._root
        side = self._root.side if len(line) % 2 else 1 - self._root.side
        while len(line) > 5:
            attack = Attack(self._board, self._clock, side, len(line) - 2)
            if not (rest := attack.pursue(attack.goal(start, ply), MOST_GOALS)):
                return
            self._accept(line := (*line[:ply], *rest))

    def _shorten(self, move: int, most_plies: int, hasten: bool = False) -> None:
        """Rules out every quicker end, if the proof is short enough for that."""
        if move not in self._proved or self._proved[move].shortest:
            return
        if hasten:
            self._hasten(self._proved[move].line, 1)
        line = self._proved[move].line
        if len(line) <= most_plies:
            sooner = range(1 + len(line) % 2, len(line) - 1, 2)
            rest = self._prover.ending(self._children[move].node, sooner) or line[1:]
            self._accept((move, *rest), shortest=True)

    def _accept(self, line: Moves, shortest: bool = False) -> None:
        """Takes note of a proof, if there is one. Whoever makes its last move wins."""
        if not line:
            return
        move, sign = line[0], 1 if len(line) % 2 else -1
        known = self._proved.get(move)
        if shortest or not known or len(line) < len(known.line):
            self._proved[move] = Rating(sign * (WIN - len(line)), line=line, shortest=shortest)
            if move not in self._children:
                self._children[move] = self._search.child(self._tree, move)
            self._children[move].settle(-sign)

    def _quickest_win(self) -> int | None:
        wins = (it for it, rating in self._proved.items() if rating.score > 0 and it in self._moves)
        return max(wins, key=self._proved.__getitem__, default=None)

    def _unrefuted(self) -> list[int]:
        proved = self._proved
        return [it for it in self._tree.moves if it not in proved or proved[it].score >= 0]

    def _resistance(self, move: int) -> int:
        """The plies of a move that loses at a glance. Without a chain, it is by a double three."""
        return len(self._proved[move].line) if move in self._proved else 7
