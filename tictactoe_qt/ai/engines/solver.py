"""Exact values for every position of a small game."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tictactoe_qt.ai.engines.protocol import WIN, Checkpoint, Limits, Moves, Rating
from tictactoe_qt.ai.engines.traps import Traps
from tictactoe_qt.game.verdict import Tactics
from tictactoe_qt.rules.position import DRAW, Mark, Position

WIDE = False

Children = dict[Hashable, list[Hashable]]  # one for each legal move
Scores = dict[Hashable, int]  # of the move that leads here, for the side that plays it


class Solution(NamedTuple):
    """A game's whole graph, by `Position.key()`."""

    children: Children
    scores: Scores
    traps: Traps


_solutions: dict[Position, Solution] = {}  # by the position that each starts from


def rate_moves(position: Position, limits: Limits) -> dict[int, Rating]:
    scores, rescored = _scores(position, limits)
    return {it: Rating(scores[it], line=_line(position, it, rescored, limits)) for it in scores}


def best_moves(position: Position, limits: Limits) -> list[int]:
    timeless, _ = _scores(position, limits._replace(seen_twice=()))
    moves = _highest(timeless)
    if position.can_repeat:  # the chance of a slip is summed to an end, which a loop never reaches
        # A seed's choice stands, unless repetition would turn its win into a draw.
        scores, _ = _scores(position, limits)
        spoilt = any(scores[move] == 0 < timeless[move] for move in moves)
        return _highest(scores) if spoilt else moves
    traps = _solve(position, limits.checkpoint).traps
    return traps.trickiest({move: position.play(move).key() for move in moves})


def rate_best(position: Position, limits: Limits, rival: int | None = None) -> dict[int, Rating]:
    return rate_moves(position, limits)


def winning_moves(position: Position, plies: int, limits: Limits) -> Iterator[int]:
    return (move for move, score in _scores(position, limits)[0].items() if score >= WIN - plies)


def plausible_moves(position: Position, sight: int) -> Sequence[int]:
    return position.moves()


def tactics(position: Position, move: int) -> Tactics:
    return {}


def _highest(scores: dict[int, int]) -> list[int]:
    best = max(scores.values())
    return [move for move in scores if scores[move] == best]


def _scores(position: Position, limits: Limits) -> tuple[dict[int, int], Scores]:
    """Of each move, and of the later positions that repetition has a say in."""
    timeless = _solve(position, limits.checkpoint).scores
    scores = {move: timeless[after.key()] for move, after in position.successors()}
    if not limits.seen_twice:
        return scores, {}
    # Usually the quickest wins all stand, and that is far cheaper to find out.
    rescored = _rescore(position, timeless, limits, detours=False)
    if any(rescored[after] != scores[move] for move, after in position.successors()):
        rescored = _rescore(position, timeless, limits, detours=True)
    return {move: rescored[after] for move, after in position.successors()}, rescored


def _line(position: Position, move: int, rescored: Scores, limits: Limits) -> Moves:
    """Best play, until the game ends or comes round to where it has been."""
    line, seen, position = [move], {*limits.seen_twice}, position.play(move)
    while position not in seen and not position.result():
        seen.add(position)
        reply, score = _timeless_reply(position)
        if score and rescored:
            known = {it: rescored.get(after, -WIN) for it, after in position.successors()}
            reply = _highest(known)[0]
        line.append(reply)
        position = position.play(reply)
    return tuple(line)


@lru_cache(4096)
def _timeless_reply(position: Position) -> tuple[int, int]:
    """With its score. Even a side that is lost blocks."""
    (scores, _), waiting = _scores(position, Limits()), position.passed()
    threats = [it for it, after in waiting.successors() if after.lines()] if waiting else []
    return max(scores.items(), key=lambda item: (item[1], item[0] in threats))


def _rescore(position: Position, timeless: Scores, limits: Limits, detours: bool) -> Scores:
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
    return scores


def _solve(position: Position, checkpoint: Checkpoint) -> Solution:
    """From the empty board, unless the position was set up so that play cannot reach it."""
    whole = _solve_from(type(position)(position.grid, Mark.X), checkpoint)
    return whole if position.key() in whole.scores else _solve_from(position, checkpoint)


def _solve_from(start: Position, checkpoint: Checkpoint) -> Solution:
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
