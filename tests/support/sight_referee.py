"""Wins within a few plies by brute force. It uses the rules, and nothing of the engines."""

from functools import cache


@cache
def can_win(position, plies):
    if result := position.result():
        return result == position.turn
    return plies > 0 and any(is_lost(after, plies - 1) for _, after in position.successors())


def is_lost(position, plies):
    if result := position.result():
        return result not in (position.turn, "draw")
    return plies > 0 and all(can_win(after, plies - 1) for _, after in position.successors())


def winning_moves(position, plies):
    found = (move for move, after in position.successors() if is_lost(after, plies - 1))
    return set(map(position.name_of, found)) if plies > 0 else set()


def safe_moves(position, plies):
    found = (move for move, after in position.successors() if not can_win(after, plies - 1))
    return set(map(position.name_of, found))
