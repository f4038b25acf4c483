from random import Random

import pytest

from tests.support import referee
from tests.support.referee import game_of
from tests.support.sight_referee import safe_moves, winning_moves
from tictactoe_qt import Game, choose_move
from tictactoe_qt.ai.engines import engine_for
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.ai.sight import moves_in_sight


def choices(game, sight):
    moves = moves_in_sight(engine_for(game.variant), game.position, sight, Limits())
    return set(map(game.position.name_of, moves))


def allowed(game, sight):
    position = game.position
    wins = (winning_moves(position, plies) for plies in range(1, sight + 1))
    safe = (safe_moves(position, plies) for plies in range(sight, 0, -1))
    return next(filter(None, [*wins, *safe]), set(game.legal_moves()))


def random_games(variant, count, level="easy"):
    """Every unfinished position of them."""
    for seed in range(count):
        game = Game(variant)
        while not game.result:
            yield game.snapshot()
            game.play(choose_move(game, level, seed))


@pytest.mark.parametrize("sight", [1, 2, 3, 4])
@pytest.mark.parametrize("variant", ["classic", "misere", "vanishing"])
def test_on_three_by_three_a_rung_sees_exactly_so_far_and_then_plays_anything(variant, sight):
    for game in random_games(variant, 25):
        if not game.seen_twice():
            assert choices(game, sight) == allowed(game, sight), game


@pytest.mark.parametrize(
    ("variant", "sight", "games", "last"),
    [
        ("ultimate", 2, 4, 8),
        ("ultimate", 4, 3, 3),
        ("5x5", 2, 4, 9),
        ("5x5", 3, 2, 3),
        ("gomoku", 1, 2, 3),
        ("gomoku-exact", 1, 2, 3),
        ("gomoku-20", 1, 1, 3),
    ],
)
def test_on_a_large_board_a_rung_overlooks_nothing_within_its_sight(variant, sight, games, last):
    positions, narrowed = list(random_games(variant, games)), 0
    ends = [index for index, game in enumerate([*positions[1:], Game()]) if not game.moves]
    for game in (positions[end - back] for end in ends for back in range(last)):
        assert set() < choices(game, sight) <= allowed(game, sight), game
        narrowed += allowed(game, sight) != set(game.legal_moves())
    assert narrowed


@pytest.mark.parametrize(
    ("level", "moves", "expected"),
    [
        ("rung1", "a1 a2 b1 b2", {"c1"}),
        ("rung1", "a1 b2 b1", {"c1", "a2", "c2", "a3", "b3", "c3"}),
        ("rung2", "a1 b2 b1", {"c1"}),
        ("rung3", "a1 b1 b2 c3", {"a2", "a3"}),
        ("rung3", "a1 b2 c3", {"b1", "c1", "a2", "c2", "a3", "b3"}),
        ("RUNG4", "a1 b2 c3", {"b1", "a2", "c2", "b3"}),
        ("rung4", "a1", set(referee.NAMES) - {"a1"}),
    ],
)
def test_each_classic_rung_knows_one_thing_more(level, moves, expected):
    assert {choose_move(game_of(moves), level, seed) for seed in range(80)} == expected


@pytest.mark.parametrize("level", ["rung1", "rung4"])
def test_gomokus_rungs_play_near_the_action(level):
    for game in random_games("gomoku", 2, level):
        move, marks = Random(1).choice(sorted(choices(game, int(level[-1])))), game.moves or ["h8"]
        apart = (
            max(abs(ord(move[0]) - ord(it[0])), abs(int(move[1:]) - int(it[1:]))) for it in marks
        )
        assert min(apart) <= 3
