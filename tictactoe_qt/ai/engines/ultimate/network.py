"""The small neural network that estimates Ultimate. `tools/ultimate_weights.c` makes its weights.

It has one hidden layer. Each filter looks at all eight images of a position, which makes eight
sums. The output adds those that are above zero, with the odd filters counting against the mover.

The 256 sums lie side by side in one integer, so Python adds them all at once. A small board's
share of them is a sum of its features, and a move only swaps one share for another.
"""

import struct
import sys
from collections.abc import Iterable
from functools import cache

from tictactoe_qt import assets
from tictactoe_qt.rules.grid import cells_in, lines_in, lines_of, symmetries
from tictactoe_qt.rules.ultimate import CENTRE, FULL, SMALL

FILTERS, SYMMETRIES = 32, 8
ONE = 1024  # weights are whole numbers, in these parts of 1

# The kinds of feature. Each empty square has one of 16, by how near both sides are to a line there.
MY_PROMISE = 9 * 16
THEIR_PROMISE = MY_PROMISE + 27
WON, LOST, DRAWN, KINDS = range(THEIR_PROMISE + 27, THEIR_PROMISE + 31)

LANE_BITS = 15
_GROUP_BITS = sys.hash_info.modulus.bit_length()
_LANES_IN_GROUP = _GROUP_BITS // LANE_BITS
_IMAGE_BITS = FILTERS // _LANES_IN_GROUP * _GROUP_BITS
_TOP = LANE_BITS - 1
_TOP_BIT, _MODULUS = 1 << _TOP, (1 << LANE_BITS) + 1


def _packed(values: Iterable[int]) -> int:
    places = ((value, *divmod(lane, _LANES_IN_GROUP)) for lane, value in enumerate(values))
    return sum(value << group * _GROUP_BITS + lane * LANE_BITS for value, group, lane in places)


# Every sum starts from here, so a lane's top bit says that it is not below zero.
ZEROS = _packed([_TOP_BIT] * FILTERS * SYMMETRIES)


def output(sums: int) -> float:
    """The log-odds for the side that has just moved. Beyond 16, far past any learnt, it wraps."""
    tops = sums & ZEROS
    positive = sums & (tops - (tops >> _TOP))
    # An integer's hash is its remainder by 2**61 - 1, which adds up its groups of 61 bits. In the
    # second remainder 2**15 is -1, so the lanes alternate in sign. One long division is slower.
    return (_TOP_BIT - (hash(positive) + _TOP_BIT) % _MODULUS) / ONE


def share(board: int, mine: int, theirs: int, sent_here: bool = False) -> int:
    """What a small board adds to the sums of the side to move, or what being sent there adds."""
    kinds = _features(mine, theirs)
    if sent_here and kinds[0] >= WON:
        board, kinds = CENTRE, (DRAWN,)  # one feature stands for every free choice
    return sum([_weights_of(sent_here, board, kind) for kind in kinds])


@cache
def _features(mine: int, theirs: int) -> tuple[int, ...]:
    if lines_in(SMALL, mine):
        return (WON,)
    if lines_in(SMALL, theirs) or mine | theirs == FULL:
        return (LOST if lines_in(SMALL, theirs) else DRAWN,)
    my_reach, my_promise = _outlook(mine, theirs)
    their_reach, their_promise = _outlook(theirs, mine)
    squares = [
        16 * it + 4 * my_reach[it] + their_reach[it] for it in cells_in(FULL ^ mine ^ theirs)
    ]
    return (*squares, MY_PROMISE + my_promise, THEIR_PROMISE + their_promise)


def _outlook(mine: int, theirs: int) -> tuple[list[int], int]:
    """The longest line that each empty square would make, and the board's promise, below 27."""
    reach, open_lines = [0] * 9, [bits for bits in lines_of(SMALL).values() if not bits & theirs]
    for bits in sorted(open_lines, key=lambda bits: (bits & mine).bit_count()):
        for square in cells_in(bits & ~mine):
            reach[square] = 1 + (bits & mine).bit_count()
    return reach, 9 * min(reach.count(3), 2) + len(open_lines)


@cache
def _weights_of(sent_here: bool, board: int, kind: int) -> int:
    square, reach = divmod(kind, 16)
    total = 0
    for number, image in enumerate(symmetries(SMALL)):
        turned = 16 * image[square] + reach if kind < MY_PROMISE else kind
        row = _row((9 * sent_here + image[board]) * KINDS + turned)
        total += row << number * _IMAGE_BITS
    return total


@cache
def _row(feature: int) -> int:
    return _packed(struct.unpack_from(f"<{FILTERS}h", _file(), 2 * FILTERS * feature))


@cache
def _file() -> bytes:
    return (assets.FOLDER / "ultimate_weights.bin").read_bytes()
