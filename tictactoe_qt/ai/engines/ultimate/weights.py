"""What self-play has taught about Ultimate. `tools/ultimate_weights.c` makes the file."""

import json
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from tictactoe_qt import assets
from tictactoe_qt.rules.grid import cells_in, images_of, lines_in
from tictactoe_qt.rules.ultimate import FULL, SMALL

# A side's standing is two bitboards in one: the boards where it has a threat, and those it has won.
THREAT, WON = 1, 1 << 9


class Weights(NamedTuple):
    scales: list[float]  # from a lead to log-odds, by the number of open boards
    replies: list[list[float]]  # for the mover's prospects, the waiter's, and a constant
    boards: dict[str, list[float]]  # by the least image of an open board's marks


@dataclass(slots=True, eq=False)
class Board:
    """A small board as one side sees it. There is one object for each pattern of marks."""

    mine: int
    theirs: int
    empty: int  # none in a closed board
    standing: int
    chance: float  # roughly, of winning it
    # What it is worth to be sent here: shares of my stake and of theirs, and a constant.
    attack: float = 0.0
    defence: float = 0.0
    bonus: float = 0.0


@cache
def weights() -> Weights:
    return Weights(**json.loads((assets.FOLDER / "ultimate_weights.json").read_bytes()))


@cache
def board_of(mine: int, theirs: int) -> Board:
    empty = FULL ^ mine ^ theirs
    if lines_in(SMALL, mine):
        return Board(mine, theirs, 0, WON, 1.0)
    if lines_in(SMALL, theirs) or not empty:
        return Board(mine, theirs, 0, 0, 0.0)
    images = zip(images_of(SMALL, mine), images_of(SMALL, theirs), strict=True)
    least = min(my_image | their_image << 9 for my_image, their_image in images)
    standing = THREAT if _completing(mine) & empty else 0
    return Board(mine, theirs, empty, standing, *weights().boards[str(least)])


@cache
def options(board: Board) -> list[tuple[int, Board, Board]]:
    """Each empty square, and how both sides see the board after my mark there. Best first."""
    mine, theirs = board.mine, board.theirs
    found = [
        (square, board_of(mine | 1 << square, theirs), board_of(theirs, mine | 1 << square))
        for square in cells_in(board.empty)
    ]
    return sorted(found, key=lambda option: option[2].chance - option[1].chance)


@cache
def winning_boards(standing: int) -> int:
    """Where one more mark would win the game."""
    return _completing(standing // WON) & standing


@cache
def _completing(marks: int) -> int:
    return sum(1 << cell for cell in SMALL.cells if lines_in(SMALL, marks | 1 << cell))
