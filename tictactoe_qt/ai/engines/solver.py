"""Exact values for every position of a small game."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from tictactoe_qt.ai.engines.protocol import WIN, Checkpoint, Limits, Rating, Tactics
from tictactoe_qt.ai.engines.traps import Traps
from tictactoe_qt.rules.position import DRAW, Mark, Position

Children = dict[Hashable, list[Hashable]]  # one for each legal move
Scores = dict[Hashable, int]  # of the move that leads here, for the side that plays it


class Solution(NamedTuple):
    """A game's whole graph, by `Position.key()`."""

    children: Children
    scores: Scores
    traps: Traps


_solutions: dict[Position, Solution] = {}  # by the empty board


def rate_moves(position: Position, limits: Limits) -> dict[int, Rating]:
    timeless = _solve(position, limits.checkpoint).scores
    scores = {move: timeless[after.key()] for move, after in position.successors()}
    # Usually the quickest wins all stand, and that is far cheaper to find out.
    if limits.seen_twice and _rescore(position, timeless, limits, detours=False) != scores:
        scores = _rescore(position, timeless, limits, detours=True)
    return {move: Rating(score) for move, score in scores.items()}


def best_moves(position: Position, limits: Limits) -> list[int]:
    timeless = rate_moves(position, limits._replace(seen_twice=()))
    moves = _highest(timeless)
    if position.can_repeat:  # the chance of a slip is summed to an end, which a loop never reaches
        # A seed's choice stands, unless repetition would turn its win into a draw.
        ratings = rate_moves(position, limits)
        spoilt = any(ratings[move].chance < timeless[move].chance for move in moves)
        return _highest(ratings) if spoilt else moves
    traps = _solve(position, limits.checkpoint).traps
    return traps.trickiest({move: position.play(move).key() for move in moves})


def rate_best(position: Position, limits: Limits, rival: int | None = None) -> dict[int, Rating]:
    return rate_moves(position, limits)


def winning_moves(position: Position, plies: int, limits: Limits) -> Iterator[int]:
    return (move for move, it in rate_moves(position, limits).items() if it.score >= WIN - plies)


def plausible_moves(position: Position, sight: int) -> Sequence[int]:
    return position.moves()


def tactics(position: Position, move: int) -> Tactics:
    return {}


def _highest(ratings: dict[int, Rating]) -> list[int]:
    best = max(ratings.values())
    return [move for move in ratings if ratings[move] == best]


def _rescore(position: Position, timeless: Scores, limits: Limits, detours: bool) -> dict[int, int]:
    """Solve again what can follow each move, with a draw wherever one more visit makes it one.

    The quickest win visits no position twice, so nothing else in the past can matter. Repetition
    only ever adds draws, so only the moves that keep a win need following.
    """
    children: Children = {}
    scores: Scores = {}
    unexplored = [(after, timeless[after.key()]) for _, after in position.successors()]
    while unexplored:
        limits.checkpoint()
        here, score = unexplored.pop()
        if here in children:
            continue
        children[here], scores[here] = [], score if abs(score) == WIN - 1 else 0
        if score and here not in limits.seen_twice:
            replies = [(after, timeless[after.key()]) for _, after in here.successors()]
            if score < 0:
                least = 1 if detours and score > 2 - WIN else 1 - score
                replies = [(after, its_score) for after, its_score in replies if its_score >= least]
            children[here] = [after for after, _ in replies]
            unexplored += replies
    _score_backwards(children, scores, limits.checkpoint)
    return {move: scores[after] for move, after in position.successors()}


def _solve(position: Position, checkpoint: Checkpoint) -> Solution:
    start = type(position)(position.grid, Mark.X)
    if start not in _solutions:
        solution = _explore(start, checkpoint)
        _score_backwards(solution.children, solution.scores, checkpoint)
        _solutions[start] = solution
    return _solutions[start]


def _explore(start: Position, checkpoint: Checkpoint) -> Solution:
    """Find every position, and score those that end the game."""
    children: Children = {start.key(): []}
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


def _score_backwards(children: Children, scores: Scores, checkpoint: Checkpoint) -> None:
    """Minimax, run from the endings towards the start so that it also copes with loops.

    Working outwards one ply at a time meets the soonest win first and the latest loss last.
    Whatever is never reached stays a draw.
    """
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
