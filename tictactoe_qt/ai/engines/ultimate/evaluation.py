"""Ultimate in a form that is quick to search, with an estimate for every move.

Each side has some chance of winning each small board. Its prospects are those chances multiplied
along each of the eight big lines and added up, and its stake in a board is what they would gain
for each unit of chance there. An estimate weighs the two sides' prospects, and what the move leaves
the opponent: the board that it is sent to, and how many safe squares it has there.
"""

from math import inf
from typing import Final

from tictactoe_qt.ai.engines.protocol import WIN
from tictactoe_qt.ai.engines.ultimate.weights import (
    THREAT,
    WON,
    Board,
    board_of,
    options,
    weights,
    winning_boards,
)
from tictactoe_qt.rules.grid import cells_in, lines_of
from tictactoe_qt.rules.ultimate import SMALL, Ultimate

# The log-odds of the mover's expected points, for each unit of its estimate.
LOG_ODDS = 1.2  # fitted by `python -m benchmarks.calibration fit`

# These two estimates are true scores.
WINS_NOW: Final = WIN - 1
LOSES_NEXT: Final = 2 - WIN

# A reply's row of weights is its number of safe squares or FREE, plus UNDER_THREAT if one more
# mark could win the game against it. A safe square gives away neither a free choice nor the game.
FREE = 10
UNDER_THREAT = 11

LINES = lines_of(SMALL)
# For each board, the pairs of boards that make a big line with it.
_PARTNERS = [[tuple({*line} - {board}) for line in LINES if board in line] for board in range(9)]

# These are plain tuples, unpacked by name where they are used: building NamedTuples would slow the
# search down.
# One side: the boards as it sees them, its prospects and its standing.
Side = tuple[list[Board], float, int]
# A position: the mover, the waiter, and bitboards of the open boards and of the playable ones.
Node = tuple[Side, Side, int, int]
# A move: its estimate, board and square, then how each side sees that board, and their prospects.
Move = tuple[float, int, int, Board, Board, float, float]
ESTIMATE: Final = 0


def _side(mine: tuple[int, ...], theirs: tuple[int, ...]) -> Side:
    boards = list(map(board_of, mine, theirs))
    prospects = sum(boards[a].chance * boards[b].chance * boards[c].chance for a, b, c in LINES)
    return boards, prospects, sum(board.standing << index for index, board in enumerate(boards))


def node_of(position: Ultimate) -> Node:
    mover, waiter, boards = position.mover, position.waiter, position.boards()
    still_open = sum(1 << index for index, board in enumerate(boards) if not board.result)
    playable = sum(1 << board for board in position.playable_boards())
    return _side(mover, waiter), _side(waiter, mover), still_open, playable


def ranked_moves(node: Node, enough: float = inf) -> list[Move]:
    """The legal moves with the highest estimate first, or only the first whose estimate is enough.

    The search spends its time here, so the sums are written out and not put in functions.
    """
    mover, waiter, was_open, playable = node
    my_boards, my_prospects, my_standing = mover
    their_boards, their_prospects, their_standing = waiter
    scales, replies, _ = weights()
    danger = winning_boards(their_standing)
    moves: list[Move] = []
    for board in cells_in(playable):
        mine, theirs, bit = my_boards.copy(), their_boards.copy(), 1 << board
        my_stake = their_stake = 0.0
        for first, second in _PARTNERS[board]:
            my_stake += mine[first].chance * mine[second].chance
            their_stake += theirs[first].chance * theirs[second].chance
        my_rest = my_prospects - my_stake * mine[board].chance
        their_rest = their_prospects - their_stake * theirs[board].chance
        standing_elsewhere = my_standing & ~bit
        for square, my_board, their_board in options(mine[board]):
            mine[board], theirs[board] = my_board, their_board
            my_total = my_rest + my_stake * my_board.chance
            their_total = their_rest + their_stake * their_board.chance
            still_open = was_open if my_board.empty else was_open ^ bit
            deadly = winning_boards(standing_elsewhere | my_board.standing << board)
            sent_to = square
            if not theirs[square].empty and still_open.bit_count() == 1:
                sent_to = still_open.bit_length() - 1  # a choice of one is no choice
            target = theirs[sent_to]
            if target.empty:
                my_share = their_share = 0.0
                for first, second in _PARTNERS[sent_to]:
                    my_share += mine[first].chance * mine[second].chance
                    their_share += theirs[first].chance * theirs[second].chance
                gift = target.attack * their_share + target.defence * my_share + target.bonus
                reply = (target.empty & (still_open ^ deadly)).bit_count()
            else:
                gift, reply = 0.0, FREE
            their_weight, my_weight, constant = replies[reply + UNDER_THREAT if deadly else reply]
            lead = my_weight * my_total - their_weight * their_total - constant - gift
            estimate = lead * scales[still_open.bit_count()]
            if danger:
                left = danger if their_board.standing == THREAT else danger & ~bit
                if left & (1 << sent_to if target.empty else still_open):
                    estimate = LOSES_NEXT
            if not my_board.empty:
                if my_board.standing == WON and winning_boards(my_standing) & bit:
                    estimate = WINS_NOW
                elif not still_open:
                    estimate = 0
            move = estimate, board, square, my_board, their_board, my_total, their_total
            if estimate >= enough:
                return [move]
            moves.append(move)
    moves.sort(reverse=True)
    return moves


def after(node: Node, move: Move) -> Node:
    """The position after a move that does not win."""
    (mine, _, my_standing), (theirs, _, their_standing), still_open, _ = node
    _, board, square, my_board, their_board, my_prospects, their_prospects = move
    my_standing ^= (mine[board].standing ^ my_board.standing) << board
    their_standing ^= (theirs[board].standing ^ their_board.standing) << board
    mine, theirs = mine.copy(), theirs.copy()
    mine[board], theirs[board] = my_board, their_board
    if not my_board.empty:
        still_open ^= 1 << board
    mover, waiter = (theirs, their_prospects, their_standing), (mine, my_prospects, my_standing)
    return mover, waiter, still_open, (still_open & 1 << square) or still_open
