"""The engine for long lines on a wide board."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from tictactoe_qt.ai.engines.lines.attack import MOST_GOALS, Attack
from tictactoe_qt.ai.engines.lines.board import BitBoard, Node, View, board_of, fours
from tictactoe_qt.ai.engines.lines.network import APPEAL_ONE
from tictactoe_qt.ai.engines.lines.proofs import Prover
from tictactoe_qt.ai.engines.lines.search import Branch
from tictactoe_qt.ai.engines.lines.shapes import (
    DOUBLE_THREE,
    EMPTY,
    FIVE,
    FOUR,
    FOUR_THREE,
    OPEN_FOUR,
    OPEN_THREE,
)
from tictactoe_qt.ai.engines.lines.study import Study
from tictactoe_qt.ai.engines.protocol import WIN, Clock, Limits, Rating
from tictactoe_qt.game.verdict import Outcome, Tactic, Tactics
from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.grid import Line, symmetries
from tictactoe_qt.rules.position import Position

WIDE = True
PLAUSIBLE_WIDTH = 6
# With more plies than this, and more empty cells, winning_moves can only try threats.
FULL_PLIES, FULL_CELLS = 6, 25
SURVEY_WIDTH = 8  # how many moves rate_moves looks at deeply

# For each board and side, the branch after its last move. A search by the clock goes on from it.
_grown: dict[tuple[BitBoard, int], Branch] = {}


def best_moves(position: Position, limits: Limits) -> list[int]:
    """The strongest move found in the time, and its mirror images."""
    study, root = _study(position, limits), _read(position)[0]
    marks = root.marks
    if not marks.strip(EMPTY):
        return _middle(position)
    grown, player = _grown if limits.nodes is None else {}, (board_of(position), root.side)
    if earlier := grown.pop(player, None):
        study.go_on_from(earlier)
    if study.consider(position.moves()) > 1:
        study.think(1)
    grown[player] = study.glance(best := study.best())
    alike = (to for to in symmetries(position.grid) if bytes(marks[cell] for cell in to) == marks)
    return sorted({to[best] for to in alike})


def rate_best(position: Position, limits: Limits, rival: int | None = None) -> dict[int, Rating]:
    """The search of best_moves, which gives the rival as many visits as its favourite."""
    study, rivals = _study(position, limits), [] if rival is None else [rival]
    is_empty = not _read(position)[0].marks.strip(EMPTY)
    others = [it for it in (_middle(position) if is_empty else position.moves()) if it != rival]
    study.consider(others or rivals)
    study.think(0.85 if rivals else 0.93, rivals)
    ratings = study.ratings([best := study.best(), *rivals])
    if best != rival and ratings[best].outcome is Outcome.LOSS and not study.is_lost():
        ratings[best] = study.estimate(best)  # or it would say that the others are lost too
    return ratings


def rate_moves(position: Position, limits: Limits) -> dict[int, Rating]:
    """A glance at every legal move, a deep look at the best few, and then proofs."""
    if position.result():
        return {}
    study = _study(position, limits)
    study.consider(position.moves())
    for move in position.moves():
        study.glance(move)
    study.think(0.55)
    leaders = study.leaders(SURVEY_WIDTH)
    study.think(0.85, leaders)
    ratings = study.ratings([*leaders, *(it for it in position.moves() if it not in leaders)])
    # A glance flatters a move, so only a proof lets it outrank one that was studied.
    studied = (ratings[it].score for it in leaders if not ratings[it].proved)
    ceiling = min(studied, default=WIN) - 1
    return {
        move: it if it.proved or move in leaders else replace(it, score=min(it.score, ceiling))
        for move, it in sorted(ratings.items())
    }


def winning_moves(position: Position, plies: int, limits: Limits) -> Iterator[int]:
    if position.result():
        return
    board, clock, (node, view) = board_of(position), Clock(limits, None), _read(position)
    if plies <= FULL_PLIES or node.marks.count(EMPTY) <= FULL_CELLS:
        prover = Prover(board, clock)
        if prover.wins_within(node, plies):
            yield from prover.winning_moves(node, plies)
        return
    attack = Attack(board, clock, node.side, plies)
    if line := attack.pursue(attack.goal(node, 0), MOST_GOALS):
        yield line[0]
        for cell in board.promising(view):
            goal = attack.goal(board.after(node, cell), 1)
            if cell != line[0] and (view[0][cell] == FIVE or attack.pursue(goal, MOST_GOALS)):
                yield cell


def plausible_moves(position: Position, sight: int) -> list[int]:
    """One ply takes a win, two block a four, three make an open four, four stop an open three.

    With more, they are the network's favourites.
    """
    board = board_of(position)
    node, view = _read(position)
    mine, theirs, _, _ = view
    if not node.marks.strip(EMPTY):
        return _middle(position)
    for plies, (threats, threat) in enumerate(((mine, FIVE), (theirs, FIVE), (mine, OPEN_FOUR)), 1):
        if sight >= plies and threat in threats:
            return [cell for cell in board.cells if threats[cell] == threat]
    if sight > 4:
        appeal = board.appeal(node, view)
        cells = board.urgent(view) or board.favourites(node, appeal, 1)
        top = max(appeal[it] for it in cells)
        return [it for it in cells if appeal[it] >= top - APPEAL_ONE]
    if sight >= 4 and (stops := _stops(position)):
        return stops
    return board.ranked(node, view, PLAUSIBLE_WIDTH)[:PLAUSIBLE_WIDTH]


def tactics(position: Position, move: int) -> Tactics:
    assert isinstance(position, Classic)
    board, other = board_of(position), position.passed()
    node, (mine, theirs, _, _) = _read(position)
    stops = move in _stops(position)
    dangers = (cell for cell in fours(theirs) if theirs[cell] == OPEN_FOUR)
    stops_three = stops and any(board.has_open_four_at(node, cell) for cell in dangers)
    stops_double = (stops and not stops_three) or theirs[move] in (DOUBLE_THREE, FOUR_THREE)
    doubles = mine[move] in (DOUBLE_THREE, FOUR_THREE, OPEN_FOUR)
    found = (  # each with the side whose lines it is about, and how many marks those lack
        (Tactic.MAKES_FIVE, mine[move] == FIVE, position, 1),
        (Tactic.BLOCKS_FOUR, theirs[move] == FIVE, other, 1),
        (Tactic.MAKES_DOUBLE_THREAT, doubles, position, 3),
        (Tactic.STOPS_OPEN_THREE, stops_three, other, 2),
        (Tactic.MAKES_FOUR, mine[move] == FOUR, position, 2),
        (Tactic.MAKES_OPEN_THREE, mine[move] == OPEN_THREE, position, 3),
        (Tactic.STOPS_DOUBLE_THREAT, stops_double, other, 3),
    )
    return {it: _lines_at(side, move, missing) for it, true, side, missing in found if true}


def _lines_at(position: Classic, cell: int, missing: int) -> tuple[Line, ...]:
    """In each direction, the mover's fullest line through a cell, if it lacks at most so many."""
    gaps = {it: gaps for it, gaps in position.lines_lacking(missing).items() if cell in it}
    fullest_last = sorted(gaps, key=lambda line: -gaps[line].bit_count())
    return tuple({it[1] - it[0]: it for it in fullest_last}.values())


@lru_cache(16)
def _read(position: Position) -> tuple[Node, View]:
    board = board_of(position)
    node = board.node_of(position)
    return node, board.view(node)


@lru_cache(16)
def _stops(position: Position) -> list[int]:
    """The moves that leave the other side without the open three that it has."""
    board, (node, view) = board_of(position), _read(position)
    cells = board.defences(view) if OPEN_FOUR in view[1] else []
    return [cell for cell in cells if OPEN_FOUR not in board.view(board.after(node, cell))[0]]


def _middle(position: Position) -> list[int]:
    side = position.grid.side
    near = range(side // 2 - 1, side // 2 + 2)
    return [row * side + column for row in near for column in near]


def _study(position: Position, limits: Limits) -> Study:
    clock = Clock(limits, None)
    return Study(board_of(position), _read(position)[0], clock)
