"""Wins, forks and threats that are one move away, found with nothing but the rules."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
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


class Attack(Enum):
    """What one move can make on a wide board, by Gomoku's names."""

    OPEN_FOUR = auto()
    TWO_FOURS = auto()
    FOUR_AND_THREE = auto()
    TWO_THREES = auto()
    FOUR = auto()
    OPEN_THREE = auto()

    @property
    def is_double(self) -> bool:
        return self not in (Attack.FOUR, Attack.OPEN_THREE)


def attack_by(position: Position, move: str) -> Attack | None:
    made = threats_by(position, move)
    fours = [it for it in made if it.missing == 1]
    threes = {_direction(it, position) for it in made} - {_direction(it, position) for it in fours}
    if any(len(it.at) > 1 for it in fours):
        return Attack.OPEN_FOUR
    if len({it.at for it in fours}) > 1:
        return Attack.TWO_FOURS
    if fours:
        return Attack.FOUR_AND_THREE if threes else Attack.FOUR
    return Attack.TWO_THREES if len(threes) > 1 else Attack.OPEN_THREE if threes else None


def threats_by(position: Position, move: str) -> list[Threat]:
    """Those that a move has a part in. Lines of three are too short to have such names."""
    cell = position.cell_named(move)
    if not position.grid.has_long_lines:
        return []
    return [it for it in open_threats(position.play(cell)) if cell in it.cells]


def _direction(threat: Threat, position: Position) -> tuple[bool, int]:
    (row, column), (next_row, next_column) = (
        divmod(it, position.grid.side) for it in threat.cells[:2]
    )
    return next_row > row, (next_column > column) - (next_column < column)


def is_chain(position: Position, line: Sequence[str]) -> bool:
    """Whether a win keeps the other side under a four or an open three, from its first move on."""
    after = list(accumulate(map(position.cell_named, line), Position.play, initial=position))[
        1:-1:2
    ]
    pressed = (any(it.mark is position.turn for it in open_threats(each)) for each in after)
    return bool(attack_by(position, line[0])) and all(pressed)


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
