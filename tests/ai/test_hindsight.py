"""Review is the same in every run, and agrees with itself and with the hint."""

from dataclasses import replace
from itertools import pairwise

import pytest

from tests.support.referee import game_of
from tests.support.reviews import random_game
from tictactoe_qt import Game, analyse, choose_move, review
from tictactoe_qt.ai import hint
from tictactoe_qt.ai import review as grading
from tictactoe_qt.ai.coach import judge, verdicts_on
from tictactoe_qt.ai.engines import engine_for, protocol
from tictactoe_qt.ai.engines.protocol import WIN, Limits, Rating
from tictactoe_qt.ai.lesson import turning_point
from tictactoe_qt.ui.text import advice

SEARCHED = ["ultimate", "5x5", "gomoku"]
QUIET = "h8 h7 i9 g8 f9 g9 g7 j10 g10 h11 f10 f8 e8 e10"


def careless_game(variant, seed):
    game = Game(variant)
    while not game.result:
        game.play(choose_move(game, "medium", seed, nodes=150))
    return game


@pytest.fixture
def forgetful():
    """For a test that changes what a search answers."""
    grading._kept.cache_clear()
    yield
    grading._kept.cache_clear()


@pytest.mark.parametrize("variant", SEARCHED)
def test_the_grades_do_not_depend_on_the_speed_of_the_machine(variant, monkeypatch, forgetful):
    game = random_game(variant, 1).at(8)
    notes = review(game)
    grading._kept.cache_clear()
    hours = iter(range(0, 10**12, 3600))
    monkeypatch.setattr(protocol, "perf_counter", lambda: next(hours))
    assert review(game) == notes != review(game, seconds=0.1)


@pytest.mark.parametrize("variant", SEARCHED)
def test_a_proved_win_holds_before_and_after_and_the_turning_point_starts_the_last(variant):
    for seed in range(4):
        game = careless_game(variant, seed)
        notes = review(game, nodes=300)
        for note, later in pairwise(notes):
            if {note.chance, later.chance_before} & {0, 1}:
                assert note.chance == later.chance_before, (game, note)
        if game.result != "draw":
            turn, end = turning_point(notes, game.result), notes[-1].chance
            hopes = [it.best.chance for it in notes[turn.ply + 1 :] if it.mover == turn.mover]
            assert turn.mover != game.result
            assert max(hopes, default=0) < 0.15
            assert turn.chance != end or turn.chance_before != end


@pytest.fixture
def rated(monkeypatch, forgetful):
    """Ultimate's search gives these scores: by ply, to the move played and to the best other."""

    def rated(game, glances, deep=None):
        def rate_best(position, limits, rival):
            ply = next(ply for ply, it in enumerate(game.line) if it.position == position)
            scores = (deep or {}).get(ply) if limits.nodes > 100 else None
            moves = rival, next(it for it in position.moves() if it != rival)
            return {
                move: Rating(score, abs(score) > WIN // 2, (move, position.play(move).moves()[0]))
                for move, score in zip(moves, scores or glances.get(ply, (0, 0)), strict=True)
            }

        monkeypatch.setattr(engine_for("ultimate"), "rate_best", rate_best)
        return review(game, nodes=300)

    return rated


@pytest.fixture
def game():
    return game_of("e5 d4 b2 e4", "ultimate")


@pytest.mark.parametrize(
    ("glance", "deep", "grade"),
    [((0, 900), (0, 900), "mistake"), ((0, 900), (0, 100), "good"), ((0, 100), (0, 900), "good")],
)
def test_an_estimate_blames_a_move_only_if_a_deeper_look_agrees(rated, game, glance, deep, grade):
    proof_is_near = {2: (10 - WIN, 0)}
    assert rated(game, {1: glance} | proof_is_near, {1: deep})[1].grade == grade


def test_a_win_that_is_proved_later_makes_the_move_before_it_the_mistake(rated, game):
    notes = rated(game, {2: (WIN - 9, 0)})
    assert [(it.grade, it.chance) for it in notes[:3]] == [
        ("best", 0.5),
        ("mistake", 1),
        ("best", 1),
    ]
    assert (notes[1].played.within, turning_point(notes, "X")) == (10, notes[1])


def test_no_move_is_blamed_in_a_game_that_was_proved_lost_before_it(rated, game):
    notes = rated(game, {2: (WIN - 9, 0), 3: (-900, 0)})
    assert (notes[3].chance_before, notes[3].chance, notes[3].fault) == (1, 1, None)


def test_the_turning_point_is_not_a_mistake_that_left_a_way_back(rated):
    game = random_game("ultimate", 0).at(7)
    slide = {1: (-900, 0), 3: (-1500, -1400), 5: (10 - WIN, -3500)}
    notes = rated(game, slide)
    assert (notes[1].grade, turning_point(notes, "X").ply) == ("mistake", 5)


@pytest.mark.parametrize("variant", SEARCHED)
def test_a_hint_is_never_blamed_on_an_estimate(variant):
    for seed in range(3):
        whole = careless_game(variant, seed)
        for game in map(whole.at, range(1, min(whole.ply, 25))):
            verdicts, game = analyse(game, nodes=120), game.snapshot()
            assert sorted(it.move for it in verdicts) == sorted(game.legal_moves())
            game.play(verdicts[0].move)
            note = grading.note_on(game, Limits(nodes=120))
            assert note.grade != "mistake" or verdicts[0].certain


def test_a_move_that_review_would_blame_gives_way_to_its_choice(monkeypatch):
    game = game_of(QUIET, "gomoku")
    verdicts = judge(game, Limits(nodes=100))
    blunder = replace(next(it for it in verdicts if it.move == "a1"), outcome=None, chance=0.9)
    others = [it for it in verdicts if it.move != "a1"]
    monkeypatch.setattr(hint, "judge", lambda *_: [blunder, *others])
    advised = analyse(game)
    assert sorted(it.move for it in advised) == sorted(game.legal_moves())
    assert advised == sorted(advised, key=lambda it: -it.chance)
    game.play(advised[0].move)
    assert (advised[0].move != "a1", review(game)[-1].grade != "mistake") == (True, True)


def test_a_hint_that_saw_further_than_reviews_estimate_is_not_blamed(rated, game):
    game.line[1].hint = game.moves[1]
    assert rated(game, {1: (0, 900)})[1].grade == "good"


@pytest.mark.parametrize(
    ("rating", "badge", "outcome", "words"),
    [
        (Rating(WIN - 9), "▲9", "win in 9", "forces a win in 9 moves"),
        (Rating(WIN - 9, shortest=False), "▲≤9", "win within 9", "forces a win within 9 moves"),
        (Rating.unproved(WIN - 9, 0), "▲≤9", "win within 9", "forces a win within 9 moves"),
        (Rating(8 - WIN, shortest=False), "▼≤8", "loss within 8", "loses, and no move is better"),
    ],
)
def test_a_length_that_may_not_be_the_shortest_is_given_as_within(rating, badge, outcome, words):
    position = Game("gomoku").position
    ratings = {0: replace(rating, line=(0, 1))}
    (verdict,) = verdicts_on(engine_for("gomoku"), position, ratings, Limits())
    assert (advice.badge(verdict), advice.outcome(verdict)) == (badge, outcome)
    assert advice.hint(verdict, position) == f"a1 {words}"
    assert ("within" in advice.legend([verdict], position)) == ("≤" in badge)
