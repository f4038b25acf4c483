"""A narrow, deep alpha-beta for boards on which most cells do not matter.

It tries only a few moves in a quiet position, but never calls that position lost. So a score
beyond DECISIVE is certain, though a skipped move may hide a quicker win.
"""

from collections.abc import Iterator
from zlib import adler32

from tictactoe_qt.ai.engines.lines.board import (
    DOUBLE_THREE,
    FIVE,
    FOUR,
    FOUR_PROMISE,
    FOUR_THREE,
    OPEN_FOUR,
    THREE_PROMISE,
    BitBoard,
    Node,
    View,
    fours,
)
from tictactoe_qt.ai.engines.protocol import DECISIVE, WIN, Clock

LIKELY_WIN = 20_000  # every reply that was tried loses
HOPELESS = -LIKELY_WIN // 2  # below any estimate
WIDTHS = (0, 4, 6, 8, 8, 10)  # how many quiet moves are tried, by the depth that is left
FULL_DEPTH_MOVES = 2  # the later ones get a shallower look first
DESPERATE_WIDTH = 12  # how many are tried before giving up, if those all lose
SWING = 60  # how far a calm position's estimate may fall for each ply of search
SWING_DEPTH = 3  # with more left than this, no lead is trusted
LEAF_FOURS = 6  # the longest chain that is looked for in each position

# What a cell is worth, by its promise. Shapes that cross are worth more than the same ones apart.
# These curves and the shapes' promise are a rounded fit to the results of games.
_MOVER_WORTH = bytes(min(max(promise - 3, 0) * promise // 4, 255) for promise in range(256))
_WAITER_WORTH = bytes(min(promise * promise // 9, 255) for promise in range(256))
TEMPO = 130


def estimate(view: View) -> int:
    _, _, mine, theirs = view
    # The low half of this checksum is the sum of the bytes, at a tenth of the cost of sum().
    my_worth = adler32(mine.translate(_MOVER_WORTH)) & 0xFFFF
    their_worth = adler32(theirs.translate(_WAITER_WORTH)) & 0xFFFF
    return TEMPO + my_worth - their_worth


class Search:
    """One call's memory. A score outside alpha and beta is only a bound."""

    def __init__(self, board: BitBoard, clock: Clock, root: Node) -> None:
        self._board, self._tick, self._root = board, clock.tick, root
        # By the marks: the depth searched, the lowest and highest score, and the best move.
        self._table: dict[bytes, tuple[int, int, int, int | None]] = {}

    def deepen(
        self, moves: list[int], spare: list[int], depths: range
    ) -> Iterator[tuple[int, int]]:
        """Each depth as it is finished, with the score of the best move, which is kept in front.

        The spare moves are tried only if all the others lose.
        """
        for depth in depths:
            best = -WIN
            for rank, move in enumerate(moves + spare):
                if rank >= len(moves) and best > HOPELESS:
                    break
                score = self._try(self._root, move, rank, depth, 1, best, WIN)
                if score > best:
                    best = score
                    (moves if move in moves else spare).remove(move)
                    moves.insert(0, move)
            yield depth, best

    def score_move(self, move: int, depth: int) -> int:
        """The score of a first move that does not win at once, looking depth plies beyond it."""
        return self._try(self._root, move, 0, depth, 1, -WIN, WIN)

    def favourite(self, node: Node, at_least: int = -WIN) -> int | None:
        """The move that was best there, if it is known to score so much."""
        _, lowest, _, move = self._table.get(node[0], (0, -WIN, WIN, None))
        return move if lowest >= at_least else None

    def _try(
        self, node: Node, move: int, rank: int, depth: int, ply: int, alpha: int, beta: int
    ) -> int:
        """A move that is not the first is expected to fail, which is cheaper to show."""
        after = self._board.after(node, move)
        if rank and depth > 0:
            shallow = depth - (rank >= FULL_DEPTH_MOVES and depth > 1)
            score = -self._negamax(after, shallow, ply + 1, -alpha - 1, -alpha)
            if score <= alpha or (score >= beta and shallow == depth):
                return score
        return -self._negamax(after, depth, ply + 1, -beta, -alpha)

    def _negamax(self, node: Node, depth: int, ply: int, alpha: int, beta: int) -> int:
        """The score for the side to move, whose move would be number ply."""
        self._tick()
        board = self._board
        view = mine, theirs, _, _ = board.view(node)
        if FIVE in mine:
            return WIN - ply
        if FIVE in theirs:
            after = board.after(node, theirs.index(FIVE))
            return -self._negamax(after, depth, ply + 1, -beta, -alpha)
        if OPEN_FOUR in mine:
            return WIN - ply - 2
        threatened = OPEN_FOUR in theirs
        if DOUBLE_THREE in mine and not (threatened or FOUR in theirs or FOUR_THREE in theirs):
            return WIN - ply - 4

        known, favourite = self._table.get(node[0]), None
        if known:
            known_depth, lowest, highest, favourite = known
            if lowest > DECISIVE or (known_depth >= depth and lowest >= min(beta, highest)):
                return lowest
            if highest < -DECISIVE or (known_depth >= depth and highest <= alpha):
                return highest
        if not threatened and depth <= SWING_DEPTH:
            standing = estimate(view) - SWING * max(depth, 0)
            if standing >= beta and (
                depth <= 0 or not (DOUBLE_THREE in theirs or FOUR_THREE in theirs)
            ):
                return standing
        has_fours = FOUR in mine or FOUR_THREE in mine
        if has_fours and not known and (plies := self._chain(node, view, LEAF_FOURS)):
            return WIN - ply - plies + 1

        if threatened:
            moves = board.answers(view) if depth > 0 else board.defences(view)
            best = ply + 3 - WIN if depth > 0 or not has_fours else ply - LIKELY_WIN
            width = len(moves)
        elif depth > 0:
            width = WIDTHS[min(depth, len(WIDTHS) - 1)]
            moves = board.ranked(node, view, width)[:DESPERATE_WIDTH]
            best = ply - LIKELY_WIN if moves else 0
        else:
            return standing
        if favourite in moves:
            moves.remove(favourite)
            moves.insert(0, favourite)

        floor = alpha
        for rank, move in enumerate(moves):
            if rank >= width and best > HOPELESS:
                break
            score = self._try(node, move, rank, depth - 1, ply, alpha, beta)
            if score > best:
                best = score
                if score > alpha:
                    alpha, favourite = score, move
                    if score >= beta:
                        break
        lowest, highest = best if best > floor else -WIN, best if best < beta else WIN
        self._table[node[0]] = depth, lowest, highest, favourite
        return best

    def _chain(self, node: Node, view: View, most_fours: int, last: int | None = None) -> int:
        """The plies of a win by fours, or 0. Each four must build on the last, and on more."""
        board = self._board
        mine, _, promise, _ = view
        for cell in fours(mine):
            if promise[cell] < FOUR_PROMISE + THREE_PROMISE:
                continue
            if last is not None and cell not in board.in_line_with(last):
                continue
            self._tick()
            after = board.after(node, cell)
            after = board.after(after, board.view(after)[1].index(FIVE))
            view = next_mine, theirs, _, _ = board.view(after)
            if FIVE in theirs:
                continue
            if OPEN_FOUR in next_mine:
                return 5
            if most_fours > 2 and (plies := self._chain(after, view, most_fours - 1, cell)):
                return plies + 2
        return 0
