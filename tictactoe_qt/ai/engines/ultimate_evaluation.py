"""Ultimate in a form that is quick to search, with an estimate for every move.

Each side has some chance of winning each small board. Its prospects are those chances multiplied
along each of the eight big lines and added up. The side with the better prospects is ahead.
"""

from functools import cache
from typing import Final

from tictactoe_qt.ai.engines.protocol import WIN
from tictactoe_qt.rules.grid import cells_in, lines_in, lines_of
from tictactoe_qt.rules.ultimate import FULL, SMALL, Ultimate

# The weights were tuned by self-play. In a small board, a line with one mark in it is worth 1.
EMPTY_LINE = 0.4
THREATS = (0.0, 6.0, 10.5)  # with no square that would win the board, with one, and with more
RIVALRY = 0.45  # how far one side's promise in a board counts against the other's
UNDECIDED = 12.0  # the weight of a board's being won by nobody
TO_MOVE = 1.22  # multiplies the prospects of the side to move
TO_MOVE_FREELY = 2.5  # the same, if it may choose the board
FREE_CHOICE = 0.1  # what that choice is worth besides

# The log-odds of the mover's expected points, for each unit of its estimate.
LOG_ODDS = 6.4  # fitted by `python -m benchmarks.calibration fit`

LINES = lines_of(SMALL)
_SQUARES_IN = [cells_in(bits) for bits in range(FULL + 1)]
# For each board, the pairs of boards that make a big line with it.
_PARTNERS = [[tuple({*line} - {board}) for line in LINES if board in line] for board in range(9)]

# These are plain tuples, unpacked by name where they are used: building NamedTuples would slow the
# search down.
# One side: its marks in each board, its chance in each board, and its prospects.
Side = tuple[list[int], list[float], float]
# A position: the mover, the waiter, and bitboards of the open boards and of the playable ones.
Node = tuple[Side, Side, int, int]
# A move: its estimate (WIN if it wins), board and square, then both sides' prospects after it.
Move = tuple[float, int, int, float, float]
ESTIMATE: Final = 0


def _promise(mine: int, theirs: int) -> float:
    """How well placed one side is in an open small board."""
    promise, winning_squares = 0.0, 0
    for line in LINES.values():
        if not line & theirs:
            if (line & mine).bit_count() == 2:
                winning_squares |= line & ~mine
            else:
                promise += 1 if line & mine else EMPTY_LINE
    return promise + THREATS[min(winning_squares.bit_count(), 2)]


@cache
def _outlook(marks: int) -> tuple[float, float, bool]:
    """My chance of winning a small board, their chance, and whether it is closed."""
    mine, theirs = marks & FULL, marks >> 9  # one number makes a small and quick cache key
    if lines_in(SMALL, mine):
        return 1.0, 0.0, True
    if lines_in(SMALL, theirs):
        return 0.0, 1.0, True
    my_promise, their_promise = _promise(mine, theirs), _promise(theirs, mine)
    return (
        my_promise / (my_promise + RIVALRY * their_promise + UNDECIDED),
        their_promise / (their_promise + RIVALRY * my_promise + UNDECIDED),
        mine | theirs == FULL,
    )


def _side(mine: tuple[int, ...], theirs: tuple[int, ...]) -> Side:
    chances = [_outlook(mine[board] | theirs[board] << 9)[0] for board in range(9)]
    return list(mine), chances, sum(chances[a] * chances[b] * chances[c] for a, b, c in LINES)


def node_of(position: Ultimate) -> Node:
    mover, waiter, boards = position.mover, position.waiter, position.boards()
    still_open = sum(1 << index for index, board in enumerate(boards) if not board.result)
    playable = sum(1 << board for board in position.playable_boards())
    return _side(mover, waiter), _side(waiter, mover), still_open, playable


def ranked_moves(node: Node) -> list[Move]:
    """The legal moves, with the highest estimate first."""
    mover, waiter, still_open, playable = node
    mine, my_chances, my_prospects = mover
    theirs, their_chances, their_prospects = waiter
    moves: list[Move] = []
    for board in _SQUARES_IN[playable]:
        # A move changes one board's chances, so the prospects change in proportion to its stakes.
        my_stake = their_stake = 0.0
        for first, second in _PARTNERS[board]:
            my_stake += my_chances[first] * my_chances[second]
            their_stake += their_chances[first] * their_chances[second]
        my_rest = my_prospects - my_stake * my_chances[board]
        their_rest = their_prospects - their_stake * their_chances[board]
        marks = mine[board] | theirs[board] << 9
        for square in _SQUARES_IN[FULL ^ mine[board] ^ theirs[board]]:
            my_chance, their_chance, closes = _outlook(marks | 1 << square)
            my_total = my_rest + my_stake * my_chance
            their_total = their_rest + their_stake * their_chance
            if still_open >> square & 1 and not (closes and square == board):
                estimate = my_total - their_total * TO_MOVE
            else:
                estimate = my_total - their_total * TO_MOVE_FREELY - FREE_CHOICE
            if closes:
                if my_chance == 1 and _completes_line(my_chances, board):
                    estimate = WIN
                elif still_open == 1 << board:
                    estimate = 0
            moves.append((estimate, board, square, my_total, their_total))
    moves.sort(reverse=True)
    return moves


def _completes_line(chances: list[float], board: int) -> bool:
    return any(chances[first] == chances[second] == 1 for first, second in _PARTNERS[board])


def after(node: Node, move: Move) -> Node:
    """The position after a move that does not win."""
    (mine, my_chances, _), (theirs, their_chances, _), still_open, _ = node
    _, board, square, my_prospects, their_prospects = move
    mine, my_chances, their_chances = mine.copy(), my_chances.copy(), their_chances.copy()
    mine[board] |= 1 << square
    my_chances[board], their_chances[board], closes = _outlook(mine[board] | theirs[board] << 9)
    if closes:
        still_open ^= 1 << board
    mover, waiter = (theirs, their_chances, their_prospects), (mine, my_chances, my_prospects)
    return mover, waiter, still_open, (still_open & 1 << square) or still_open
