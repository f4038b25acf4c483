"""Exact values for every position of a small game."""

from collections import defaultdict, deque
from collections.abc import Hashable
from typing import NamedTuple

from tictactoe_qt.ai.engines.protocol import WIN, Checkpoint, Limits, Rating
from tictactoe_qt.ai.engines.traps import Traps
from tictactoe_qt.rules.position import DRAW, Mark, Position


class Solution(NamedTuple):
    """A game's whole graph, by `Position.key()`."""

    children: dict[Hashable, list[Hashable]]  # one for each legal move
    scores: dict[Hashable, int]  # of the move that leads here, for the side that plays it
    traps: Traps


_solutions: dict[Position, Solution] = {}  # by the empty board


def rate_moves(position: Position, limits: Limits) -> dict[int, Rating]:
    scores = _solve(position, limits.checkpoint).scores
    return {move: Rating(scores[after.key()]) for move, after in position.successors()}


def best_moves(position: Position, limits: Limits) -> list[int]:
    ratings = rate_moves(position, limits)
    best = max(ratings.values())
    moves = [move for move in ratings if ratings[move] == best]
    if position.can_repeat:  # the chance of a slip is summed to an end, which a loop never reaches
        return moves
    traps = _solve(position, limits.checkpoint).traps
    return traps.trickiest({move: position.play(move).key() for move in moves})


def _solve(position: Position, checkpoint: Checkpoint) -> Solution:
    start = type(position)(position.grid, Mark.X)
    if start not in _solutions:
        solution = _explore(start, checkpoint)
        _score_backwards(solution, checkpoint)
        _solutions[start] = solution
    return _solutions[start]


def _explore(start: Position, checkpoint: Checkpoint) -> Solution:
    """Find every position, and score those that end the game."""
    children: dict[Hashable, list[Hashable]] = {start.key(): []}
    scores = {}
    unexplored = [(start.key(), start)]
    while unexplored:
        checkpoint()
        key, position = unexplored.pop()
        result = position.result()
        if result in (None, DRAW):
            scores[key] = 0
        else:
            scores[key] = 1 - WIN if result == position.turn else WIN - 1
        for _, after in position.successors():
            child = after.key()
            children[key].append(child)
            if child not in children:
                children[child] = []
                unexplored.append((child, after))
    return Solution(children, scores, Traps(children, scores))


def _score_backwards(solution: Solution, checkpoint: Checkpoint) -> None:
    """Minimax, run from the endings towards the start so that it also copes with loops.

    Working outwards one ply at a time meets the soonest win first and the latest loss last.
    Whatever is never reached stays a draw.
    """
    children, scores = solution.children, solution.scores
    parents = defaultdict(list)
    for key, its_children in children.items():
        checkpoint()
        for child in its_children:
            parents[child].append(key)
    escapes = {key: len(its_children) for key, its_children in children.items()}
    decided = deque(key for key, score in scores.items() if score)
    while decided:
        checkpoint()
        key = decided.popleft()
        score = scores[key]
        for parent in parents[key]:
            escapes[parent] -= 1
            if not scores[parent] and (score > 0 or not escapes[parent]):
                scores[parent] = 1 - score if score > 0 else -score - 1
                decided.append(parent)
