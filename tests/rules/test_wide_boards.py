from random import Random

import pytest

from tests.support.referee import game_of
from tests.support.variant_referee import (
    WIDE_BOARDS,
    cell_of,
    mnk,
    rows_through,
    spiel_result,
    wins_at,
)
from tictactoe_qt import Game


@pytest.mark.parametrize(
    ("variant", "games", "results"),
    [("5x5", 200, {"X", "O", "draw"}), ("gomoku", 20, {"X", "O"}), ("gomoku-20", 6, {"X", "O"})],
)
def test_a_wide_board_plays_in_step_with_openspiel(variant, games, results):
    random, met, side = Random(1), set(), WIDE_BOARDS[variant][0]
    for _ in range(games):
        game, state = Game(variant), mnk(variant)
        while not state.is_terminal():
            assert [cell_of(move, side) for move in game.legal_moves()] == state.legal_actions()
            move = random.choice(game.legal_moves())
            state.apply_action(cell_of(move, side))
            game.play(move)
        assert (game.result, game.legal_moves()) == (spiel_result(state, "X"), [])
        met.add(game.result)
    assert met == results


def test_six_in_a_row_wins_too():
    assert game_of("j15 a1 k15 c1 l15 e1 n15 g1 o15 i1 m15", "gomoku").result == "X"


def test_a_line_does_not_run_round_the_edge():
    assert game_of("m1 a9 n1 c9 o1 e9 a2 g9 b2", "gomoku").result is None


def test_exact_five_is_won_by_five_in_some_direction_and_never_by_more():
    random, met = Random(1), set()
    for _ in range(150):
        game, (left, top) = Game("gomoku-exact"), random.choices((0, 7), k=2)
        cells = [(x, y) for x in range(left, left + 8) for y in range(top, top + 8)]
        # X fills a corner, and O keeps out of the way with marks that never touch.
        away = [f"{x}{y}" for x in "acegikmo" for y in range(1, 16, 2)]
        names = [f"{chr(ord('a') + x)}{y + 1}" for x, y in random.sample(cells, 40)]
        for move, reply in zip(names, (it for it in away if it not in names), strict=False):
            mine = set(game.moves[::2])
            game.play(move)
            assert game.result == ("X" if wins_at("gomoku-exact", move, mine) else None)
            rows = list(rows_through(move, mine))
            lit = [set(map(game.position.name_of, line)) for line in game.position.lines()]
            assert sorted(lit, key=sorted) == sorted((r for r in rows if len(r) == 5), key=sorted)
            met.add((game.result, max(map(len, rows)) > 5))
            if game.result:
                break
            game.play(reply)
    assert met == {(None, False), (None, True), ("X", False), ("X", True)}


def test_a_mark_beyond_the_edge_does_not_spoil_an_exact_five():
    assert game_of("a2 a9 k1 c9 l1 e9 m1 g9 n1 i9 o1", "gomoku-exact").result == "X"
