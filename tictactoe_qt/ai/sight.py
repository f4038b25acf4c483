"""What a player makes of a position who sees a few plies exactly, and nothing beyond."""

from collections.abc import Sequence

from tictactoe_qt.ai.engines.protocol import Engine, Limits
from tictactoe_qt.rules.position import Position


def moves_in_sight(engine: Engine, position: Position, sight: int, limits: Limits) -> Sequence[int]:
    """The soonest wins, or else the plausible moves that put off a loss the longest."""
    if plies := soonest_win(engine, position, sight, limits):
        return list(engine.winning_moves(position, plies, limits))
    plausible = engine.plausible_moves(position, sight)
    for plies in range(sight, 0, -1):
        for moves in (plausible, position.moves()):
            if safe := [it for it in moves if not _loses(engine, position, it, plies, limits)]:
                return safe
    return plausible


def soonest_win(engine: Engine, position: Position, plies: int, limits: Limits) -> int | None:
    """The plies that the side to move needs, if that many are enough."""
    if not can_win(engine, position, plies, limits):
        return None
    return next((it for it in range(1, plies) if can_win(engine, position, it, limits)), plies)


def can_win(engine: Engine, position: Position, plies: int, limits: Limits) -> bool:
    if result := position.result():
        return result == position.turn
    return plies > 0 and next(engine.winning_moves(position, plies, limits), None) is not None


def _loses(engine: Engine, position: Position, move: int, plies: int, limits: Limits) -> bool:
    return can_win(engine, position.play(move), plies - 1, limits)
