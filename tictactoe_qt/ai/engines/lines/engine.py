"""The engine for long lines on a wide board."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from math import tanh

from tictactoe_qt.ai.engines.lines.board import (
    DOUBLE_THREE,
    EMPTY,
    FIVE,
    FOUR,
    FOUR_THREE,
    OPEN_FOUR,
    OPEN_THREE,
    Node,
    View,
    board_of,
    fours,
)
from tictactoe_qt.ai.engines.lines.proofs import Prover
from tictactoe_qt.ai.engines.lines.search import HOPELESS, Search
from tictactoe_qt.ai.engines.protocol import DECISIVE, WIN, Clock, Limits, OutOfTimeError, Rating
from tictactoe_qt.game.verdict import Tactic, Tactics
from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.grid import Line, symmetries
from tictactoe_qt.rules.position import Position

WIDE = True
SURE_FOURS = 5  # a chain of this many is found however short the time
SURE_PLIES = 6  # an ending this near is proved however short the time
MOST_FOURS = 8  # in a chain that ends a line
ROOT_WIDTH = 16
SURVEY_WIDTH = 8  # how many moves rate_moves looks at deeply
PLAUSIBLE_WIDTH = 6
SEARCH_SHARE = 0.8  # of the time for ratings; the rest is for proofs
PROVABLE_CELLS = 12  # with no more empty cells than this, a draw may be proved
LOG_ODDS = 0.004  # for each point of an estimate
ROOM_TO_WIN = 60  # with fewer empty cells, a lead ends in a draw more and more often
LONGEST_ESTIMATE = 4.0  # in log-odds


def best_moves(position: Position, limits: Limits) -> list[int]:
    """The strongest move found in the time, and its mirror images."""
    study = _Study(position, limits)
    marks, grid = study.root[0], position.grid
    if not marks.strip(EMPTY):
        return _middle(position)
    moves, spare = study.candidates()
    if len(moves) > 1:
        study.clock.run_until(1)
        with suppress(OutOfTimeError):
            for _, best in study.search.deepen(moves, spare, study.depths):
                if abs(best) > DECISIVE:
                    break
    alike = (to for to in symmetries(grid) if bytes(marks[cell] for cell in to) == marks)
    return sorted({to[moves[0]] for to in alike})


def rate_best(position: Position, limits: Limits, rival: int | None = None) -> dict[int, Rating]:
    """The search of best_moves, with the scores of the last depth that it finished."""
    study = _Study(position, limits)
    (moves, spare), chain = study.candidates(), study.chain
    rivals = [] if rival is None else [rival]
    moves, spare = ([it for it in cells if it != rival] for cells in (moves, spare))
    if not moves:
        moves, spare = spare[:1], spare[1:]
    scores = {move: study.first_score(move) for move in moves[:1] + rivals}
    if chain:
        scores[chain[0]] = WIN - len(chain)
    with suppress(OutOfTimeError):
        if chain or not moves:
            study.clock.run_until(SEARCH_SHARE)
            study.refine(scores, len(scores))
        else:
            for depth, best in study.search.deepen(moves, spare, study.depths):
                scores = {moves[0]: best} | {
                    it: scores[it] if abs(scores[it]) > DECISIVE else study.score(it, depth)
                    for it in rivals
                }
                if all(abs(score) > DECISIVE for score in scores.values()):
                    break
                # Only now, so that no move is called best and lost before the others are seen.
                study.clock.run_until(SEARCH_SHARE)
    return study.ratings(scores)


def rate_moves(position: Position, limits: Limits) -> dict[int, Rating]:
    """A glance at every legal move, a deep look at the best few, and then proofs."""
    if position.result():
        return {}
    study = _Study(position, limits)
    scores = {move: study.score(move, 0) for move in study.board.all_ranked(study.root, study.view)}
    if study.chain:
        scores[study.chain[0]] = WIN - len(study.chain)
    study.clock.run_until(SEARCH_SHARE)
    with suppress(OutOfTimeError):
        study.refine(scores, SURVEY_WIDTH)
    return dict(sorted(study.ratings(scores).items()))


def winning_moves(position: Position, plies: int, limits: Limits) -> Iterator[int]:
    prover, (node, _) = Prover(board_of(position), Clock(limits, None)), _read(position)
    if not position.result() and prover.wins_within(node, plies):
        yield from prover.winning_moves(node, plies)


def plausible_moves(position: Position, sight: int) -> list[int]:
    """One ply takes a win, two block a four, three make an open four, four stop an open three."""
    board = board_of(position)
    node, view = _read(position)
    mine, theirs, _, _ = view
    if not node[0].strip(EMPTY):
        return _middle(position)
    for plies, (threats, threat) in enumerate(((mine, FIVE), (theirs, FIVE), (mine, OPEN_FOUR)), 1):
        if sight >= plies and threat in threats:
            return [cell for cell in board.cells if threats[cell] == threat]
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


class _Study:
    """One call's work on one position."""

    def __init__(self, position: Position, limits: Limits) -> None:
        self.clock = Clock(limits, None)
        self.board = board_of(position)
        self.root, self.view = _read(position)
        self.prover = Prover(self.board, self.clock)
        self.search = Search(self.board, self.clock, self.root)
        self.chain = self.prover.shortest_chain(self.root, SURE_FOURS)
        self._position = position
        self._empty = self.root[0].count(EMPTY)
        self.depths = range(self._empty)

    def candidates(self) -> tuple[list[int], list[int]]:
        """The moves worth searching, and the spare ones."""
        if self.chain:
            return [self.chain[0]], []
        ranked = self.board.all_ranked(self.root, self.view)
        theirs, moves = self.view[1], ranked[:ROOT_WIDTH]
        if FIVE in theirs:
            moves = [theirs.index(FIVE)]
        elif OPEN_FOUR in theirs:
            answers = [*_stops(self._position), *self.board.answers(self.view)]
            moves = list(dict.fromkeys(answers)) or [theirs.index(OPEN_FOUR)]
        elif self._empty == len(self.board.cells):
            moves = _middle(self._position)
        return moves, [cell for cell in ranked if cell not in moves]

    def score(self, move: int, depth: int) -> int:
        return WIN - 1 if self.view[0][move] == FIVE else self.search.score_move(move, depth)

    def first_score(self, move: int) -> int:
        """A glance that misses no short chain of fours for the other side."""
        score = self.score(move, 0)
        if score > DECISIVE:
            return score
        chain = self.prover.shortest_chain(self.board.after(self.root, move), SURE_FOURS)
        return len(chain) + 1 - WIN if chain else score

    def refine(self, scores: dict[int, int], width: int) -> None:
        """Look ever deeper at the best estimates, which the others then cannot outrank."""
        for depth in self.depths[1:]:
            open_moves = [move for move in scores if abs(scores[move]) < DECISIVE]
            open_moves.sort(key=scores.__getitem__, reverse=True)
            if not open_moves:
                break
            # Only a finished depth counts, because scores from different depths compare badly.
            deep = {move: self.score(move, depth) for move in open_moves[:width]}
            ceiling = min((it for it in deep.values() if it > HOPELESS), default=WIN)
            scores |= {move: min(scores[move], ceiling - 1) for move in open_moves[width:]} | deep

    def ratings(self, scores: dict[int, int]) -> dict[int, Rating]:
        """Near endings are always proved, and others while time remains."""
        exact, far = {}, {move: abs(score) < WIN - SURE_PLIES for move, score in scores.items()}
        with suppress(OutOfTimeError):
            for move in sorted(scores, key=lambda it: (far[it], -scores[it])):
                self.clock.run_until(1 if far[move] else None)
                if abs(scores[move]) > DECISIVE or self._empty <= PROVABLE_CELLS:
                    exact[move] = self._exact(move, scores[move])
        self.clock.run_until(None)
        return {it: self._rating(it, exact.get(it, scores[it]), it in exact) for it in scores}

    def _rating(self, move: int, score: int, proved: bool) -> Rating:
        line, node, view = [move], self.root, self.view
        while view[0][line[-1]] != FIVE and len(line) < self._empty:
            node = self.board.after(node, line[-1])
            view = self.board.view(node)
            if (reply := self._expected(node, view, abs(score), len(line), proved)) is None:
                break
            line.append(reply)
        if proved:
            return Rating(score, line=tuple(line))
        log_odds = score * LOG_ODDS * min(self._empty / ROOM_TO_WIN, 1)
        log_odds = LONGEST_ESTIMATE * tanh(log_odds / LONGEST_ESTIMATE)
        return Rating.unproved(score, log_odds, tuple(line))

    def _expected(self, node: Node, view: View, lead: int, ply: int, proved: bool) -> int | None:
        """The next move of a line after `ply` moves, by what the search and the proofs remember."""
        board, prover, left = self.board, self.prover, WIN - lead - ply
        for threats, threat in ((view[0], FIVE), (view[1], FIVE), (view[0], OPEN_FOUR)):
            if threat in threats:
                return threats.index(threat)
        if lead > DECISIVE and left % 2:  # the winner's turn; a chain is the easiest win to follow
            if chain := prover.shortest_chain(node, min(left // 2, MOST_FOURS)):
                return chain[0]
            # The search has no move where it took a double three for a win, or a proof was quicker.
            wins = prover.winning_moves(node, left if proved else 5)
            return next(wins, None) if (move := self.search.favourite(node, lead)) is None else move
        if not proved and (move := self.search.favourite(node)) is not None:
            return move
        cells = (board.answers(view) if OPEN_FOUR in view[1] else []) + board.all_ranked(node, view)
        if not proved:  # an estimate's line ends where the search did, but not before the reply
            return cells[0] if lead > DECISIVE or ply == 1 else None
        # The longest defence, or one that keeps the draw.
        return next(it for it in cells if not prover.wins_within(board.after(node, it), left - 3))

    def _exact(self, move: int, score: int) -> int:
        """A certain score needs only a look for something quicker."""
        after, known = self.board.after(self.root, move), abs(score) > DECISIVE
        for plies in range(2, WIN - abs(score) if known else self._empty + 1):
            if plies % 2 and score > -DECISIVE and self.prover.loses_within(after, plies - 1):
                return WIN - plies
            if not plies % 2 and score < DECISIVE and self.prover.wins_within(after, plies - 1):
                return plies - WIN
        return score if known else 0
