from collections import Counter
from functools import cache

import pytest

from tests.support import referee
from tests.support.referee import game_of
from tictactoe_qt import Game, choose_move
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.ai.engines.solver import best_moves


def hard_choices(game):
    return [game.position.name_of(move) for move in best_moves(game.position, Limits())]


@pytest.mark.parametrize("first", "XO")
def test_hard_wins_soonest_else_draws_else_loses_latest_in_every_position(first):
    games = {b: game for b, game in referee.every_game(first=first).items() if not game.result}
    assert len(games) == 4520
    for board, game in games.items():
        best = referee.best_of(referee.verdicts(board, "XO"[len(game.moves) % 2]))
        assert choose_move(game) in hard_choices(game)
        assert set(hard_choices(game)) <= best


def random_player(board, mark):
    return referee.free(board)


def casual_player(board, mark):
    return (
        referee.winning_cells(board, mark)
        or referee.winning_cells(board, referee.other(mark))
        or referee.free(board)
    )


@pytest.mark.parametrize(
    ("hard", "opponent", "percent"),
    [
        ("O", random_player, 88.7),
        ("O", casual_player, 21.0),
        ("X", random_player, 98.7),
        ("X", casual_player, 92.7),
    ],
)
def test_hard_sets_traps(hard, opponent, percent):
    @cache
    def share_won(board, mark):
        if referee.result(board):
            assert referee.result(board) in (hard, "draw")
            return referee.result(board) == hard
        if mark == hard:
            cells = [referee.NAMES.index(m) for m in hard_choices(referee.every_game()[board])]
        else:
            cells = opponent(board, mark)
        shares = [share_won(referee.put(board, cell, mark), referee.other(mark)) for cell in cells]
        return sum(shares) / len(shares)

    assert round(100 * share_won(referee.EMPTY, "X"), 1) == percent


def test_hard_picks_at_random_among_mirror_images():
    assert {choose_move(Game(), seed=seed) for seed in range(60)} == {"a1", "c1", "a3", "c3"}


@pytest.mark.parametrize(("level", "share"), [("easy", 0.2), ("Medium", 0.6), ("HARD", 1)])
def test_each_level_takes_a_win_as_often_as_it_should(level, share):
    game = game_of("a1 a2 b1 b2")
    chosen = Counter(choose_move(game, level, seed) for seed in range(2000))
    assert chosen["c1"] / 2000 == pytest.approx(share, abs=0.03)
    assert len(chosen) == (1 if share == 1 else 5)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_same_seed_gives_the_same_game(level):
    def self_play(seed):
        game = Game()
        while not game.result:
            game.play(choose_move(game, level, seed))
        return game.moves

    games = [self_play(seed) for seed in range(10)]
    assert games == [self_play(seed) for seed in range(10)]
    assert len(set(games)) > 3


def test_there_is_no_move_to_choose_after_the_end():
    with pytest.raises(ValueError, match="game is over"):
        choose_move(game_of("a1 a2 b1 b2 c1"))
