"""Wins in Ultimate that are a few moves away, found with nothing estimated."""

from collections.abc import Iterator
from functools import cache

from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.rules.grid import lines_in, lines_of
from tictactoe_qt.rules.position import Position
from tictactoe_qt.rules.ultimate import SMALL, Ultimate

NEVER = 99


def winning_moves(position: Position, plies: int, limits: Limits) -> Iterator[int]:
    assert isinstance(position, Ultimate)
    limits.checkpoint()
    if _marks_lacking(position.mover, position.waiter) <= (plies + 1) // 2:
        for move, after in position.successors():
            if _loses(after, plies - 1, limits):
                yield move


def _loses(position: Ultimate, plies: int, limits: Limits) -> bool:
    lacking = _marks_lacking(position.waiter, position.mover)
    if not 0 < lacking <= plies // 2:
        return not lacking
    wins = (winning_moves(after, plies - 1, limits) for _, after in position.successors())
    return not position.result() and all(next(moves, None) is not None for moves in wins)


def _marks_lacking(mine: tuple[int, ...], theirs: tuple[int, ...]) -> int:
    """The fewest with which a side could win, if it were sent wherever it liked."""
    lacking = list(map(_lacking_in_board, mine, theirs))
    return min(lacking[a] + lacking[b] + lacking[c] for a, b, c in lines_of(SMALL))


@cache
def _lacking_in_board(mine: int, theirs: int) -> int:
    free_lines = (line for line in lines_of(SMALL).values() if not line & theirs)
    lacking = min(((line & ~mine).bit_count() for line in free_lines), default=NEVER)
    return NEVER if lines_in(SMALL, theirs) else lacking
