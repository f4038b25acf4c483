"""Ultimate in a form that is quick to search, with the network's estimate for every move."""

from functools import cache
from math import inf
from typing import Final

from tictactoe_qt.ai.engines.protocol import WIN
from tictactoe_qt.ai.engines.ultimate.network import ZEROS, output, share
from tictactoe_qt.rules.grid import cells_in, lines_in
from tictactoe_qt.rules.ultimate import FULL, SMALL, Ultimate

# The log-odds of the mover's expected points, for each unit of its estimate.
LOG_ODDS = 1.1  # fitted by `python -m benchmarks.calibration fit`

# These two estimates are true scores.
WINS_NOW: Final = WIN - 1
LOSES_NEXT: Final = 2 - WIN

# A side's standing is two bitboards in one: the boards where it has a threat, and those it has won.
THREAT, WON = 1, 1 << 9
MOST_BOARDS_KEPT = 20_000  # from one search to the next; each takes about 1 kB


class SmallBoard:
    """One small board as one side sees it. What a search may never need is worked out later."""

    __slots__ = ("empty", "index", "mine", "options", "sent", "share", "standing", "theirs")

    def __init__(self, index: int, mine: int, theirs: int) -> None:
        self.index, self.mine, self.theirs = index, mine, theirs
        won = lines_in(SMALL, mine)
        self.empty = 0 if won or lines_in(SMALL, theirs) else FULL ^ mine ^ theirs
        self.standing = (WON if won else THREAT if _completing(mine) & self.empty else 0) << index
        self.share = share(index, mine, theirs)
        self.sent = 0
        self.options: dict[int, SmallBoard] = {}  # a list of pairs would keep the collector busy

    def find_sent(self) -> int:
        self.sent = share(self.index, self.mine, self.theirs, sent_here=True)
        return self.sent

    def find_options(self) -> dict[int, "SmallBoard"]:
        """Each empty square, and how the other side sees the board after it. A win comes first."""
        wins, blocks = _completing(self.mine), _completing(self.theirs)
        squares = sorted(cells_in(self.empty), key=lambda it: (~wins >> it & 1, ~blocks >> it & 1))
        self.options = {
            it: board_of(self.index, self.theirs, self.mine | 1 << it) for it in squares
        }
        return self.options


board_of = cache(SmallBoard)

# These are plain tuples, unpacked by name where they are used: building NamedTuples would slow the
# search down.
# One side: the boards as it sees them, the sum of their shares, and its standing.
Side = tuple[list[SmallBoard], int, int]
# A position: the mover, the waiter, and bitboards of the open boards and of the playable ones.
Node = tuple[Side, Side, int, int]
# A move: its estimate, board and square, then how the other side sees that board, and its sums.
Move = tuple[float, int, int, SmallBoard, int]
ESTIMATE: Final = 0


def node_of(position: Ultimate) -> Node:
    if board_of.cache_info().currsize > MOST_BOARDS_KEPT:
        board_of.cache_clear()
    mover, waiter = _side(position.mover, position.waiter), _side(position.waiter, position.mover)
    still_open = sum(1 << board.index for board in mover[0] if board.empty)
    return mover, waiter, still_open, sum(1 << board for board in position.playable_boards())


def _side(mine: tuple[int, ...], theirs: tuple[int, ...]) -> Side:
    boards = list(map(board_of, range(9), mine, theirs))
    return boards, sum((it.share for it in boards), ZEROS), sum(it.standing for it in boards)


def ranked_moves(node: Node, enough: float = inf) -> list[Move]:
    """The legal moves with the highest estimate first, or only the first whose estimate is enough.

    The search spends its time here.
    """
    (mine, _, my_standing), (theirs, their_sums, their_standing), was_open, playable = node
    danger = _winning_boards(their_standing)
    moves: list[Move] = []
    for index in cells_in(playable):
        elsewhere = their_sums - theirs[index].share
        for square, board in (mine[index].options or mine[index].find_options()).items():
            target = board if square == index else theirs[square]
            sums = elsewhere + board.share
            estimate = output(sums + (target.sent or target.find_sent()))
            if danger:
                left = danger if board.standing else danger & ~(1 << index)
                if left & (1 << square if target.empty else FULL):
                    estimate = LOSES_NEXT
            if not board.empty:
                if _winning_boards(my_standing) >> index & 1 and lines_in(SMALL, board.theirs):
                    estimate = WINS_NOW
                elif was_open == 1 << index:
                    estimate = 0
            move = estimate, index, square, board, sums
            if estimate >= enough:
                return [move]
            moves.append(move)
    moves.sort(reverse=True)
    return moves


def after(node: Node, move: Move) -> Node:
    """The position after a move that does not win."""
    (mine, my_sums, my_standing), (theirs, _, their_standing), still_open, _ = node
    _, index, square, their_board, their_sums = move
    my_board, before = board_of(index, their_board.theirs, their_board.mine), mine[index]
    their_standing ^= theirs[index].standing ^ their_board.standing
    mine, theirs = mine.copy(), theirs.copy()
    mine[index], theirs[index] = my_board, their_board
    if not my_board.empty:
        still_open ^= 1 << index
    my_sums += my_board.share - before.share
    waiter = mine, my_sums, my_standing ^ before.standing ^ my_board.standing
    playable = (still_open & 1 << square) or still_open
    return (theirs, their_sums, their_standing), waiter, still_open, playable


@cache
def _winning_boards(standing: int) -> int:
    """Where one more mark would win the game."""
    return _completing(standing // WON) & standing


@cache
def _completing(marks: int) -> int:
    return sum(1 << cell for cell in SMALL.cells if lines_in(SMALL, marks | 1 << cell))
