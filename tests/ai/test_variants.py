import pytest

from tests.support import referee
from tests.support.referee import NAMES, game_of
from tests.support.reviews import lesson_of
from tests.support.variant_referee import LINES, WIDE_BOARDS, vanishing_games, vanishing_values
from tictactoe_qt import Game, analyse, choose_move
from tictactoe_qt.ai.coach import judge
from tictactoe_qt.ai.engines import solver
from tictactoe_qt.ai.engines.protocol import Limits, Rating
from tictactoe_qt.ai.engines.solver import best_moves
from tictactoe_qt.ai.levels import LEVELS, pick_move
from tictactoe_qt.rules.variants import VARIANTS

TURN = bytes.maketrans(bytes(range(9)), bytes([2, 5, 8, 1, 4, 7, 0, 3, 6]))
MIRROR = bytes.maketrans(bytes(range(9)), bytes([2, 1, 0, 5, 4, 3, 8, 7, 6]))
BY_OUTCOME = {"win": "forces a win", "draw": "keeps the draw"}


def plain_reason(move, found):
    delays = move in referee.best_of(found) and len(set(found.values())) > 1
    return BY_OUTCOME.get(found[move][0], "only delays the loss" if delays else "loses")


def test_hard_and_the_coach_are_exact_in_every_misere_position():
    for board, game in referee.every_game("misere").items():
        found = referee.verdicts(board, game.turn, misere=True)
        assert {v.move: (v.outcome, v.plies, v.reason) for v in analyse(game)} == {
            move: (*found[move], plain_reason(move, found)) for move in found
        }
        if found:
            assert {NAMES[m] for m in best_moves(game.position, Limits())} <= referee.best_of(found)


@pytest.mark.parametrize(
    ("variant", "corner", "edge", "centre"),
    [
        ("misere", ("loss", 9), ("loss", 9), ("draw", None)),
        ("vanishing", ("draw", None), ("win", 13), ("draw", None)),
    ],
)
def test_the_openings_have_their_known_values(variant, corner, edge, centre):
    found = {verdict.move: (verdict.outcome, verdict.plies) for verdict in analyse(Game(variant))}
    assert [found[name] for name in NAMES] == [corner, edge] * 2 + [centre] + [edge, corner] * 2


def vanishing_verdicts(moves):
    values = vanishing_values()
    return {NAMES[cell]: referee.one_ply_earlier(values[after]) for cell, after in moves.items()}


def test_the_solver_is_exact_in_every_vanishing_position():
    positions = {((), ()): Game("vanishing").position}
    for state, (moves, _) in vanishing_games().items():
        position = positions[state]
        positions |= {after: position.play(cell) for cell, after in moves.items()}
        scores, _ = solver._scores(position, Limits())  # their lines would take ten times as long
        ratings = {cell: Rating(score) for cell, score in scores.items()}
        found = {NAMES[cell]: (rating.outcome, rating.plies) for cell, rating in ratings.items()}
        assert found == vanishing_verdicts(moves)
    assert len(positions) == 73_450
    assert max(plies for outcome, plies in vanishing_values().values() if outcome == "win") == 17


def images(state):
    cells = bytes([*state[0], 9, *state[1]])
    for _ in range(4):
        cells = cells.translate(TURN)
        yield from (cells, cells.translate(MIRROR))


def test_hard_and_the_reasons_are_right_in_vanishing():
    classes = {}  # one position from each set of rotations and reflections
    for state, (moves, path) in vanishing_games().items():
        classes.setdefault(min(images(state)), (state, moves, path))
    for (mine, theirs), moves, path in (each for each in classes.values() if each[1]):
        game, found = game_of(path, "vanishing"), vanishing_verdicts(moves)
        assert {NAMES[m] for m in best_moves(game.position, Limits())} == referee.best_of(found)
        for verdict in analyse(game):
            cell = NAMES.index(verdict.move)
            # Only the two newest marks stay, so there is never more than one threat.
            if {*mine[-2:], cell} in LINES:
                assert verdict.reason == "wins now"
            elif {*theirs[-2:], cell} in LINES:
                assert verdict.reason == "blocks"
            else:
                assert verdict.reason == plain_reason(verdict.move, found)


def test_a_vanishing_game_that_was_lost_from_the_start_has_no_lesson():
    game = Game("vanishing")
    while not game.result:
        game.play(choose_move(game, seed=1))
    assert (game.result, len(game.moves), lesson_of(game, "O")) == ("X", 13, None)


def test_ultimate_offers_a_guess_as_a_guess():
    verdicts = judge(game_of("e5", "ultimate"), Limits(0.02))
    assert [(v.outcome, v.plies, v.reason) for v in verdicts] == [(None, None, "is a guess")] * 8


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_level_plays_legal_moves_even_with_no_time(variant, level):
    game = Game(variant)
    while not game.result:
        move = choose_move(game, level, seed=1, seconds=0)
        assert move in game.legal_moves()
        game.play(move)


@pytest.mark.parametrize(("upper", "lower"), [("medium", "easy"), ("hard", "medium")])
def test_in_ultimate_each_level_beats_the_one_below(upper, lower):
    points = 0
    for seed in range(30):
        game = Game("ultimate", first="XO"[seed % 2])
        while not game.result:
            game.play(choose_move(game, upper if game.turn == "X" else lower, seed, nodes=48))
        points += {"X": 1, "draw": 0.5, "O": 0}[game.result]
    assert points >= 24


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_cancelled_search_stops_at_once_and_spoils_nothing(variant, monkeypatch):
    monkeypatch.setattr(solver, "_solutions", {})
    calls = []

    def cancel_soon():
        calls.append(True)
        if len(calls) >= 50:
            raise InterruptedError

    game = game_of("c3" if variant in WIDE_BOARDS else "", variant)  # their first move is no search
    with pytest.raises(InterruptedError):
        pick_move(game, LEVELS["hard"], None, Limits(60, cancel_soon))
    assert (len(calls), solver._solutions) == (50, {})


@pytest.mark.parametrize("seconds", [-1, float("nan")])
def test_a_time_limit_that_makes_no_sense_is_refused(seconds):
    with pytest.raises(ValueError, match="seconds must be"):
        choose_move(Game("ultimate"), seconds=seconds)
