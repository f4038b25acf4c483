"""Wins and forks that are one move away, found with nothing but the rules."""

from functools import lru_cache

from tictactoe_qt.rules.grid import Line
from tictactoe_qt.rules.position import Position


@lru_cache(maxsize=1024)
def wins(position: Position) -> dict[int, tuple[Line, ...]]:
    """The moves that win at once, with their lines."""
    return {
        move: tuple(after.lines())
        for move, after in position.successors()
        if after.result() == position.turn
    }


@lru_cache(maxsize=256)
def forks(position: Position) -> dict[int, tuple[Line, ...]]:
    """The moves that threaten to win on two cells, and leave the other side no win first."""
    found = {}
    for move, after in position.successors():
        if not after.result() and (again := after.passed()):
            threats = wins(again)
            if len(threats) > 1 and not wins(after):
                found[move] = tuple(line for lines in threats.values() for line in lines)
    return found
