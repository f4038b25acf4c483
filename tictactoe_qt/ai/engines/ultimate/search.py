"""Iterative-deepening alpha-beta for Ultimate, which is too big to solve."""

from collections.abc import Iterator
from contextlib import suppress

from tictactoe_qt.ai.engines.protocol import DECISIVE, WIN, Clock, Limits, OutOfTimeError, Rating
from tictactoe_qt.ai.engines.ultimate.evaluation import (
    ESTIMATE,
    LOG_ODDS,
    LOSES_NEXT,
    WINS_NOW,
    Move,
    Node,
    after,
    node_of,
    ranked_moves,
)
from tictactoe_qt.ai.engines.ultimate.proofs import winning_moves as winning_moves
from tictactoe_qt.ai.engines.ultimate.tactics import tactics as tactics
from tictactoe_qt.rules.position import Position
from tictactoe_qt.rules.ultimate import Ultimate, cell_at

# How much a move's estimate may still rise in a search: a fixed amount, and more for each ply.
# A move that needs more than that to be the best is not searched.
SWING = 0.05
SWING_PER_PLY = 0.05

TO_THE_END = float("inf")  # at this depth nothing is estimated or skipped, so a score is a proof
SEARCH_SHARE = 2 / 3  # of the time of rate_moves; the rest is for proofs
PLAUSIBLE_LOSS = (0.15, 0.09, 0.05, 0.018, 0.004)  # of the best move's chance, for each sight
TABLE_SIZE = 1 << 18


def best_moves(position: Position, limits: Limits) -> list[int]:
    """The one strongest move found in the time."""
    assert isinstance(position, Ultimate)
    search = _Search(Clock(limits, 1))
    root = node_of(position)
    moves = ranked_moves(root)
    if len(moves) == 1 or moves[0][ESTIMATE] == WINS_NOW:
        return [_cell(moves[0])]
    with suppress(OutOfTimeError):
        for _, best in _deepen(search, root, moves):
            if abs(best) > DECISIVE:
                break
    return [_cell(moves[0])]


def rate_best(position: Position, limits: Limits, rival: int | None = None) -> dict[int, Rating]:
    """The search of best_moves, with the scores of the last depth that it finished."""
    assert isinstance(position, Ultimate)
    search = _Search(Clock(limits, 1))
    root = node_of(position)
    moves = ranked_moves(root)
    rivals = [move for move in moves if _cell(move) == rival and len(moves) > 1]
    moves = [move for move in moves if move not in rivals]
    scores = {move: move[ESTIMATE] for move in (moves[0], *rivals)}
    solved = False
    with suppress(OutOfTimeError):
        for depth, best in _deepen(search, root, moves):
            scores = {moves[0]: best} | {
                move: search.score_move(root, move, depth, -WIN, WIN) for move in rivals
            }
            solved = depth == TO_THE_END
            if all(abs(score) > DECISIVE for score in scores.values()):
                break
    if not rivals and moves[0] not in scores:  # an unfinished depth found a better move
        scores = {moves[0]: max(scores.values())}
    return {
        _cell(move): Rating(int(score)) if solved or score == WINS_NOW else _estimated(score)
        for move, score in scores.items()
    }


def plausible_moves(position: Position, sight: int) -> list[int]:
    """Those that look about the best that far ahead, and the more so the further that is."""
    assert isinstance(position, Ultimate)
    search, root = _Search(Clock(Limits(), None)), node_of(position)
    scores = {
        _cell(move): search.score_move(root, move, sight - 1, -WIN, WIN)
        if sight > 1
        else move[ESTIMATE]
        for move in ranked_moves(root)
    }
    chances = {cell: _estimated(score).chance for cell, score in scores.items()}
    least = max(chances.values()) - PLAUSIBLE_LOSS[sight]
    return sorted(cell for cell in chances if chances[cell] >= least)


def _deepen(search: "_Search", root: Node, moves: list[Move]) -> Iterator[tuple[float, float]]:
    """Each depth as it is finished, with its best score."""
    for depth in [*_depths(root), TO_THE_END]:
        best: float = -WIN
        for move in moves.copy():
            score = search.score_move(root, move, depth, best, WIN)
            if score > best:
                # The best move so far stays in front, so an unfinished depth still counts.
                best = score
                moves.remove(move)
                moves.insert(0, move)
        yield depth, best


def rate_moves(position: Position, limits: Limits) -> dict[int, Rating]:
    """A rating for every legal move: first estimate them all, then prove as many as time allows."""
    assert isinstance(position, Ultimate)
    clock = Clock(limits, SEARCH_SHARE)
    search = _Search(clock)
    root = node_of(position)
    scores = {move: move[ESTIMATE] for move in ranked_moves(root)}
    with suppress(OutOfTimeError):
        for depth in _depths(root):
            # Only a finished depth counts, because scores from different depths compare badly.
            scores |= {
                move: search.score_move(root, move, depth, -WIN, WIN)
                for move, score in scores.items()
                if abs(score) < DECISIVE
            }

    ratings = {_cell(move): _estimated(score) for move, score in scores.items()}
    clock.run_until(1)
    with suppress(OutOfTimeError):
        for move, score in sorted(scores.items(), key=lambda item: -abs(item[1])):
            # A win or loss found so far is real, but a skipped move may hide a faster one.
            # Looking no further than the known ending is far cheaper than solving the game.
            alpha = score - 1 if score > DECISIVE else -WIN
            beta = score + 1 if score < -DECISIVE else WIN
            exact = search.score_move(root, move, TO_THE_END, alpha, beta)
            ratings[_cell(move)] = Rating(int(exact))
    return dict(sorted(ratings.items()))


def _estimated(score: float) -> Rating:
    if abs(score) < DECISIVE:
        return Rating.estimate(score * LOG_ODDS)
    # An ending whose length is not proved ranks just inside the proved ones.
    inward = DECISIVE - WIN if score > 0 else WIN - DECISIVE
    return Rating(int(score) + inward, proved=False)


def _depths(root: Node) -> range:
    """From one ply up to the most that the game can still last."""
    (boards, _, _), _, _, _ = root
    return range(1, sum(board.empty.bit_count() for board in boards) + 1)


def _cell(move: Move) -> int:
    _, board, square, *_ = move
    return cell_at(board, square)


class _Search:
    """One call's memory. A score outside alpha and beta is only a bound."""

    def __init__(self, clock: Clock) -> None:
        self._tick = clock.tick
        # By a position's hash, the rank of the move that was best there. It only orders moves, so
        # a collision cannot spoil a proof, and bytes take no time to collect or to free.
        self._best_ranks = bytearray(TABLE_SIZE)

    def score_move(self, root: Node, move: Move, depth: float, alpha: float, beta: float) -> float:
        """The score of a first move, looking depth plies beyond it."""
        if move[ESTIMATE] in (WINS_NOW, LOSES_NEXT):
            return move[ESTIMATE]
        return -self._negamax(after(root, move), depth, 2, -beta, -alpha)

    def _negamax(self, node: Node, depth: float, ply: int, alpha: float, beta: float) -> float:
        """The score for the side to move, whose move would be number ply and cannot win."""
        self._tick()
        moves = ranked_moves(node, beta) if depth == 1 else ranked_moves(node)
        if not moves:
            return 0
        best: float = ply + 1 - WIN  # the score of a move that lets the other side win at once
        if depth == 1:
            return max(best, moves[0][ESTIMATE])
        if alpha >= WIN - ply - 2:  # our next chance to win would come too late to matter
            return alpha

        (_, sums, _), _, _, playable = node
        slot = hash((sums, playable)) % TABLE_SIZE
        ordered = moves
        if 0 < (rank := self._best_ranks[slot]) < len(moves):
            ordered = [moves[rank], *moves[:rank], *moves[rank + 1 :]]

        margin = SWING + SWING_PER_PLY * depth
        for move in ordered:
            if move[ESTIMATE] == LOSES_NEXT:
                continue
            score = move[ESTIMATE] + margin
            if score > alpha:  # otherwise even its hopeful estimate is not good enough
                score = -self._negamax(after(node, move), depth - 1, ply + 1, -beta, -alpha)
            if score > best:
                best = score
                if score > alpha:
                    alpha = score
                    self._best_ranks[slot] = moves.index(move)
                    if score >= beta:
                        break
        return best
