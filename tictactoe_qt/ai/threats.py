"""Wins, forks and threats that are one move away, found with nothing but the rules."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.grid import Line, cells_in, lines_of
from tictactoe_qt.rules.position import Mark, Position


class Threat(NamedTuple):
    mark: Mark
    missing: int  # 1, or 2 where one more mark would leave two ways to finish
    cells: tuple[int, ...]  # that hold its marks
    at: tuple[int, ...]  # the cells that finish it, or make it unstoppable


def open_threats(position: Position) -> list[Threat]:
    """Both sides' threats, the most pressing first. Only the plain rules have any."""
    is_plain = position.line_wins and not position.can_repeat
    if not (isinstance(position, Classic) and is_plain) or position.result():
        return []
    found = []
    for side in (position, position.passed()):
        ends, once, twice = (defaultdict[int, int](int) for _ in range(3))
        for line, gaps in side.lines_lacking(2).items():
            held = lines_of(side.grid)[line] ^ gaps
            if gaps.bit_count() == 1:
                ends[held] |= gaps
            else:
                if shared := once[held] & gaps:
                    twice[held] |= shared
                once[held] |= gaps
        found += [Threat(side.turn, 1, cells_in(held), cells_in(at)) for held, at in ends.items()]
        found += [
            Threat(side.turn, 2, cells_in(held), cells_in(at))
            for held, at in twice.items()
            if not any(held & longer == held for longer in ends)
        ]
    return sorted(found, key=lambda threat: threat.missing)


@lru_cache(maxsize=1024)
def wins(position: Position) -> dict[int, tuple[Line, ...]]:
    """The moves that win at once, with their lines."""
    return {
        move: tuple(after.lines())
        for move in _worth_trying(position, 1)
        if (after := position.play(move)).result() == position.turn
    }


def threats_against(position: Position) -> dict[int, tuple[Line, ...]]:
    """Where the side that waits would win at once."""
    return wins(waiting) if (waiting := position.passed()) else {}


def is_forcing(position: Position, line: Sequence[int]) -> bool:
    """Whether each of the other side's moves blocks a win."""
    before = accumulate(line, Position.play, initial=position)
    return all(move in threats_against(it) for move, it in [*zip(line, before, strict=False)][1::2])


def fork_by(position: Position, move: int) -> tuple[Line, ...]:
    """The lines of a move that threatens to win on two cells, and leaves no win first."""
    if len(wins(position)) < 2 and move not in _worth_trying(position, 2):
        return ()
    after = position.play(move)
    if after.result() or len(threats := threats_against(after)) < 2 or wins(after):
        return ()
    return tuple(line for lines in threats.values() for line in lines)


@lru_cache(maxsize=256)
def forks(position: Position) -> dict[int, tuple[Line, ...]]:
    return {move: lines for move in position.moves() if (lines := fork_by(position, move))}


@lru_cache(maxsize=256)
def _worth_trying(position: Position, missing: int) -> Sequence[int]:
    """At least the moves on lines that lack so few marks. A wide board has too many to try all."""
    if not isinstance(position, Classic) or position.result():
        return position.moves()
    lines = position.lines_lacking(missing)
    return sorted({cell for gaps in lines.values() for cell in cells_in(gaps)})
