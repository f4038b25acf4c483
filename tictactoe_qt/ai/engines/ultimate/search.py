"""Iterative-deepening alpha-beta for Ultimate, which is too big to solve."""

from contextlib import suppress
from functools import reduce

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

WIDE = False
TO_THE_END = float("inf")  # at this depth nothing is estimated or skipped, so a score is a proof
SEARCH_SHARE = 2 / 3  # of the time of rate_moves; the rest is for proofs
PLAUSIBLE_LOSS = (0.15, 0.09, 0.05, 0.018, 0.004)  # of the best move's chance, for each sight
TABLE_SIZE = 1 << 18


def best_moves(position: Position, limits: Limits) -> list[int]:
    """The one strongest move found in the time."""
    return list(moves if len(moves := position.moves()) == 1 else rate_best(position, limits))


def rate_best(position: Position, limits: Limits, rival: int | None = None) -> dict[int, Rating]:
    """Deepens until the time is up, and keeps the ratings of the last depth that it finished."""
    search = _Search(position, Clock(limits, 1))
    moves = ranked_moves(search.root)
    rivals = [move for move in moves if _cell(move) == rival and len(moves) > 1]
    moves = [move for move in moves if move not in rivals]
    ratings = {move: search.rating(move) for move in (moves[0], *rivals)}
    with suppress(OutOfTimeError):
        for depth in [*_depths(search.root), TO_THE_END]:
            best: float = -WIN
            for move in moves[:1] if moves[0][ESTIMATE] == WINS_NOW else moves.copy():
                if (score := search.score_move(move, depth, best)) > best:
                    # The best move so far stays in front, so an unfinished depth still counts.
                    best = score
                    moves.remove(move)
                    moves.insert(0, move)
            scores = [best, *(search.score_move(move, depth) for move in rivals)]
            ratings = {it: search.rating(it, depth == TO_THE_END) for it in (moves[0], *rivals)}
            if all(abs(score) > DECISIVE for score in scores):
                break
    if not rivals and moves[0] not in ratings:  # an unfinished depth found a better move
        ratings = {moves[0]: search.rating(moves[0])}
    return {_cell(move): rating for move, rating in ratings.items()}


def plausible_moves(position: Position, sight: int) -> list[int]:
    """Those that look about the best that far ahead, and the more so the further that is."""
    search, chances = _Search(position, Clock(Limits(), None)), {}
    for move in ranked_moves(search.root):
        score = search.score_move(move, sight - 1) if sight > 1 else move[ESTIMATE]
        chances[_cell(move)] = Rating.unproved(score, score * LOG_ODDS).chance
    least = max(chances.values()) - PLAUSIBLE_LOSS[sight]
    return sorted(cell for cell in chances if chances[cell] >= least)


def rate_moves(position: Position, limits: Limits) -> dict[int, Rating]:
    """A rating for every legal move: first estimate them all, then prove as many as time allows."""
    clock = Clock(limits, SEARCH_SHARE)
    search = _Search(position, clock)
    scores = {move: move[ESTIMATE] for move in ranked_moves(search.root)}
    ratings = {_cell(move): search.rating(move) for move in scores}
    with suppress(OutOfTimeError):
        for depth in _depths(search.root):
            # Only a finished depth counts, because scores from different depths compare badly.
            undecided = [move for move in scores if abs(scores[move]) < DECISIVE]
            scores |= {move: search.score_move(move, depth) for move in undecided}
            ratings = {_cell(move): search.rating(move) for move in scores}

    clock.run_until(1)
    with suppress(OutOfTimeError):
        for move, score in sorted(scores.items(), key=lambda item: -abs(item[1])):
            # A win or loss found so far is real, but a skipped move may hide a faster one.
            # Looking no further than the known ending is far cheaper than solving the game.
            alpha = score - 1 if score > DECISIVE else -WIN
            beta = score + 1 if score < -DECISIVE else WIN
            search.score_move(move, TO_THE_END, alpha, beta)
            ratings[_cell(move)] = search.rating(move, proved=True)
    return dict(sorted(ratings.items()))


def _depths(root: Node) -> range:
    """From one ply up to the most that the game can still last."""
    (boards, _, _), _, _, _ = root
    return range(1, sum(board.empty.bit_count() for board in boards) + 1)


def _cell(move: Move) -> int:
    _, board, square, *_ = move
    return cell_at(board, square)


class _Search:
    """One call's memory. A score outside alpha and beta is only a bound."""

    def __init__(self, position: Position, clock: Clock) -> None:
        assert isinstance(position, Ultimate)
        self.root, self._tick = node_of(position), clock.tick
        self._line: tuple[Move, ...] = ()  # from the position that _negamax last returned from
        self._found: dict[Move, tuple[float, tuple[Move, ...]]] = {}  # the score and what follows
        # By a position's hash, the rank of the move that was best there. It only orders moves, so
        # a collision cannot spoil a proof, and bytes take no time to collect or to free.
        self._best_ranks = bytearray(TABLE_SIZE)

    def score_move(self, move: Move, depth: float, alpha: float = -WIN, beta: float = WIN) -> float:
        """The score of a first move, looking depth plies beyond it."""
        if move[ESTIMATE] in (WINS_NOW, LOSES_NEXT):
            return move[ESTIMATE]
        score = -self._negamax(after(self.root, move), depth, 2, -beta, -alpha)
        if score > alpha:
            self._found[move] = score, self._line
        return score

    def rating(self, move: Move, proved: bool = False) -> Rating:
        """From the last search that gave a first move its exact score, or else its estimate."""
        score, rest = self._found.get(move, (move[ESTIMATE], ()))
        line = [move, *rest]
        # A search stops short of the move that wins, and an estimate has seen no reply at all.
        while score != WINS_NOW and (len(line) == 1 or line[-1][ESTIMATE] == LOSES_NEXT):
            if not (replies := ranked_moves(reduce(after, line, self.root))):
                break
            line.append(replies[0])
        cells = tuple(map(_cell, line))
        if proved or score == WINS_NOW:
            return Rating(int(score), line=cells)
        return Rating.unproved(score, score * LOG_ODDS, cells)

    def _negamax(self, node: Node, depth: float, ply: int, alpha: float, beta: float) -> float:
        """The score for the side to move, whose move would be number ply and cannot win."""
        self._tick()
        moves = ranked_moves(node, beta) if depth == 1 else ranked_moves(node)
        self._line = (moves[0],) if moves else ()
        if not moves:
            return 0
        best: float = ply + 1 - WIN  # the score of a move that lets the other side win at once
        if depth == 1:
            return best if best > moves[0][ESTIMATE] else moves[0][ESTIMATE]  # faster than max()
        if alpha >= WIN - ply - 2:  # our next chance to win would come too late to matter
            return alpha

        (_, sums, _), _, _, playable = node
        slot = hash((sums, playable)) % TABLE_SIZE
        ordered = moves
        if 0 < (rank := self._best_ranks[slot]) < len(moves):
            ordered = [moves[rank], *moves[:rank], *moves[rank + 1 :]]

        line: tuple[Move, ...] = self._line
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
                    alpha, line = score, (move, *self._line)
                    self._best_ranks[slot] = moves.index(move)
                    if score >= beta:
                        break
        self._line = line
        return best
