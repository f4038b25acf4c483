import itertools
from functools import cache
from random import Random

import pytest

from tictactoe_qt.ai.engines.protocol import DECISIVE, WIN, Limits, Rating
from tictactoe_qt.ai.engines.ultimate import search
from tictactoe_qt.ai.engines.ultimate.search import best_moves, rate_moves
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.rules.grid import Grid
from tictactoe_qt.rules.position import DRAW, Mark
from tictactoe_qt.rules.ultimate import Ultimate, locate

PLENTY = 10**9


class CancelledError(Exception):
    pass


@cache
def random_game(seed):
    """The unfinished positions of a random game."""
    random, position, positions = Random(seed), Ultimate(Grid(9, 3), Mark.X), []
    while successors := list(position.successors()):
        positions.append(position)
        _, position = random.choice(successors)
    return positions


def empty_cells(position):
    boards = zip(position.boards(), position.mover, position.waiter, strict=True)
    return sum(
        9 - (mine | theirs).bit_count() for board, mine, theirs in boards if not board.result
    )


@cache
def late_positions():
    """From each game that gets so far, the first position that the referee can solve quickly."""
    found = ([p for p in random_game(seed)[45:] if empty_cells(p) <= 9] for seed in range(40))
    return [positions[0] for positions in found if positions]


@cache
def referee(position):
    """Every move's true score, by brute force with nothing but the rules."""
    scores = {}
    for move, successor in position.successors():
        if result := successor.result():
            scores[move] = 0 if result == DRAW else WIN - 1
        else:
            reply = max(referee(successor).values())
            scores[move] = -reply + (reply > 0) - (reply < 0)
    return scores


def test_given_time_every_late_move_is_proved_with_its_true_outcome_and_plies():
    outcomes = set()
    for position in late_positions():
        ratings = rate_moves(position, Limits(nodes=PLENTY))
        assert ratings == {move: Rating(score) for move, score in referee(position).items()}
        outcomes |= {rating.outcome for rating in ratings.values()}
    assert outcomes == set(Outcome)


def test_a_search_that_is_cut_short_claims_only_true_proofs():
    partly_proved = 0
    for position, nodes in itertools.product(late_positions(), [0, 8, 16, 32, 64, 128, 256, 512]):
        ratings = rate_moves(position, Limits(nodes=nodes))
        assert list(ratings) == position.moves()
        for move, it in ratings.items():
            assert it.score == referee(position)[move] if it.proved else abs(it.score) < DECISIVE
        partly_proved += len({rating.proved for rating in ratings.values()}) == 2
    assert partly_proved


def test_proofs_stay_true_however_many_moves_the_estimates_skip(monkeypatch):
    monkeypatch.setattr(search, "SWING", 0)
    monkeypatch.setattr(search, "SWING_PER_PLY", 1e-9)
    for position in late_positions():
        ratings = rate_moves(position, Limits(nodes=PLENTY))
        assert ratings == {move: Rating(score) for move, score in referee(position).items()}


def test_given_time_the_best_move_keeps_the_best_outcome():
    for position in late_positions():
        scores = referee(position)
        chosen = scores[best_moves(position, Limits(nodes=PLENTY))[0]]
        assert Rating(chosen).outcome == Rating(max(scores.values())).outcome


def test_nothing_is_proved_in_the_opening():
    ratings = rate_moves(Ultimate(Grid(9, 3), Mark.X), Limits(nodes=1600))
    assert len(ratings) == 81
    assert not any(it.proved or abs(it.score) >= DECISIVE for it in ratings.values())


@pytest.mark.parametrize("nodes", [0, 80])
def test_moves_are_legal_throughout_a_game_with_free_choices(nodes):
    positions = random_game(0) + random_game(1)
    assert any(len(position.playable_boards()) > 1 for position in positions[1:60])
    for position in positions:
        assert best_moves(position, Limits(nodes=nodes))[0] in position.moves()
        assert list(rate_moves(position, Limits(nodes=nodes))) == position.moves()


def test_an_immediate_win_is_taken_and_proved_even_with_no_time():
    last_positions = [random_game(seed)[-1] for seed in range(20)]
    wins = {
        position: [move for move, after in position.successors() if after.result() == position.turn]
        for position in last_positions
    }
    assert any(wins.values())
    for position in filter(wins.get, wins):
        assert best_moves(position, Limits(0))[0] in wins[position]
        ratings = rate_moves(position, Limits(0))
        assert all(ratings[move] == Rating(WIN - 1) for move in wins[position])


def test_the_only_move_is_played_without_thinking():
    one_gap = Ultimate(
        Grid(9, 3), Mark.X, (0b001_110_010,) + (0,) * 8, (0b010_001_101,) + (0,) * 8, sent_to=0
    )
    assert locate(best_moves(one_gap, Limits(checkpoint=pytest.fail))[0]) == (0, 8)


def test_a_finished_game_has_no_moves_to_rate():
    won = Ultimate(Grid(9, 3), Mark.O, waiter=(0b111,) * 3 + (0,) * 6)
    assert rate_moves(won, Limits(nodes=PLENTY)) == {}


@pytest.mark.parametrize("think", [best_moves, rate_moves])
def test_the_search_looks_at_just_so_many_positions(think, monkeypatch):
    looked_at = []

    def counted(*arguments, real=search._Search._negamax):
        looked_at.append(arguments)
        return real(*arguments)

    monkeypatch.setattr(search._Search, "_negamax", counted)
    think(random_game(0)[10], Limits(nodes=501))
    # Each phase ends at a position that it is refused.
    assert len(looked_at) == 501 + (2 if think is rate_moves else 1)


@pytest.mark.parametrize("think", [best_moves, rate_moves])
@pytest.mark.parametrize("allowed", [0, 10, 25])
def test_an_exception_from_the_checkpoint_cancels_the_search(think, allowed):
    calls = itertools.count()

    def checkpoint():
        if next(calls) == allowed:
            raise CancelledError

    with pytest.raises(CancelledError):
        think(random_game(0)[10], Limits(checkpoint=checkpoint, nodes=480))
    assert next(calls) == allowed + 1
