import pytest

from tests.support import referee
from tests.support.referee import game_of
from tests.support.sight_referee import can_win, winning_moves
from tests.support.variant_referee import vanishing_games, vanishing_values
from tictactoe_qt import make_puzzle
from tictactoe_qt.ai import puzzles
from tictactoe_qt.ai.engines.protocol import never_stop
from tictactoe_qt.game.shape import shape_of
from tictactoe_qt.rules.variants import VARIANTS


@pytest.mark.parametrize(
    ("variant", "turns", "count"),
    [
        *((variant, turns, 6) for variant in ("classic", "misere") for turns in (1, 2, 3)),
        *(("vanishing", turns, 3) for turns in (1, 2, 3, 4, 5)),
        *(("ultimate", 1, 2), ("ultimate", 2, 2), ("ultimate", 3, 1)),
        *(("5x5", 1, 3), ("5x5", 2, 3), ("5x5", 3, 1), ("gomoku", 1, 2), ("gomoku", 2, 1)),
        *(("gomoku-exact", 1, 2), ("gomoku-exact", 2, 1), ("gomoku-20", 1, 2)),
    ],
)
def test_one_move_wins_a_puzzle_in_time_and_none_wins_sooner(variant, turns, count):
    for seed in range(count):
        game = make_puzzle(variant, turns, seed)
        plies = 2 * turns - game.position.line_wins  # a line is finished on one's own move
        hint = puzzles.solution(game, 2 * turns, never_stop)
        assert winning_moves(game.position, plies) == {hint.move}
        assert (can_win(game.position, plies - 2), game.result, bool(hint.highlights)) == (
            False,
            None,
            True,
        )


def test_a_seed_repeats_a_puzzle_and_other_seeds_give_others():
    made = [make_puzzle("CLASSIC", seed=seed).moves for seed in range(10)]
    assert made == [make_puzzle(seed=seed).moves for seed in range(10)]
    assert len(set(made)) > 5


def lengths_that_exist(verdicts):
    """From each position's (outcome, plies) for every move."""
    wins = (sorted((plies + 1) // 2 for end, plies in each if end == "win") for each in verdicts)
    return {turns[0] for turns in wins if turns and turns.count(turns[0]) == 1}


def test_the_table_knows_which_lengths_exist_on_three_by_three():
    values, games = vanishing_values(), vanishing_games().values()
    verdicts = {
        "vanishing": (
            [referee.one_ply_earlier(values[it]) for it in moves.values()] for moves, _ in games
        ),
        **{
            variant: [
                referee.verdicts(board, "XO"[len(moves) % 2], variant == "misere").values()
                for board, moves in referee.every_position().items()
            ]
            for variant in ("classic", "misere")
        },
    }
    for variant, found in verdicts.items():
        assert lengths_that_exist(found) == set(range(1, VARIANTS[variant].longest_puzzle + 1))


@pytest.mark.parametrize("turns", [0, -1, 4, 10**9, 1.5, "2", None, True])
def test_an_impossible_length_is_refused_with_those_that_exist(turns):
    with pytest.raises(ValueError, match="take 1 to 3 turns"):
        make_puzzle("classic", turns)


def test_a_mirror_image_has_the_same_shape_and_never_comes_next():
    shape = shape_of
    assert shape(game_of("a1 b1")) == shape(game_of("c3 c2", first="O")) != shape(game_of("a1 c2"))
    last = 0
    for _ in range(8):  # there are only a few of these
        game = puzzles.find_puzzle(puzzles.Order("misere", 3, "O", last), 1, never_stop)
        assert (shape(game) != last, game.turn) == (True, "O")
        last = shape(game)


@pytest.mark.parametrize("variant", ["classic", "misere", "vanishing"])
def test_every_move_gets_a_true_refutation_or_the_stiffest_defence(variant):
    def needed(position):
        return next(plies for plies in range(6) if can_win(position, plies))

    for seed in range(5):
        start = make_puzzle(variant, 3, seed)
        for move in start.legal_moves():
            game = start.snapshot()
            game.play(move)
            reply, slip = puzzles.answer(game, 5, never_stop)
            assert bool(slip) == (move not in winning_moves(start.position, 6))
            afters = {game.position.name_of(cell): it for cell, it in game.position.successors()}
            if slip:
                assert (slip.ply, slip.move, reply is None) == (start.ply, move, bool(game.result))
                assert not (reply and can_win(afters[reply], 4))
            else:
                assert needed(afters[reply]) == max(map(needed, afters.values()))
