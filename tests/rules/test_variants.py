from collections import Counter
from random import Random

import pyspiel
import pytest

from tests.support import openspiel, referee
from tests.support.referee import game_of
from tests.support.variant_referee import replay, spiel_result
from tictactoe_qt import Game, IllegalMoveError, analyse, choose_move


def count_moves(position, depth):
    if depth == 1:
        return len(position.moves())
    return sum(count_moves(after, depth - 1) for _, after in position.successors())


@pytest.mark.parametrize(
    ("variant", "counts"), [("ultimate", [81, 720, 6336, 55_080]), ("misere", [9, 72, 504, 3024])]
)
def test_move_counts_to_depth_4(variant, counts):
    assert [count_moves(Game(variant).position, depth) for depth in (1, 2, 3, 4)] == counts


def test_misere_plays_in_step_with_openspiel():
    random, results = Random(1), Counter()
    for _ in range(200):
        game, state = (
            Game("misere"),
            pyspiel.load_game("misere(game=tic_tac_toe())").new_initial_state(),
        )
        while not state.is_terminal():
            assert game.legal_moves() == [referee.NAMES[cell] for cell in state.legal_actions()]
            cell = random.choice(state.legal_actions())
            state.apply_action(cell)
            game.play(referee.NAMES[cell])
        assert (game.result, game.legal_moves()) == (spiel_result(state, "X"), [])
        results[game.result] += 1
    assert set(results) == {"X", "O", "draw"}


def test_ultimate_plays_in_step_with_openspiel_through_every_awkward_case():
    random, met = Random(1), set()
    for _ in range(60):
        game, state = Game("ultimate"), openspiel.GAME.new_initial_state()
        while not state.is_terminal():
            cells = openspiel.legal_cells(state)
            assert game.legal_moves() == [game.position.name_of(cell) for cell in cells]
            cell = random.choice(cells)
            openspiel.play(state, cell)
            game.play(game.position.name_of(cell))
            met.add(f"sent to {game.position.boards()[game.position.sent_to].result}")
        assert (game.result, game.legal_moves()) == (spiel_result(state, "X"), [])
        met.add(game.result)
        if game.result == "draw" and any(not cell.mark for cell in game.cells()):
            met.add("no move left, with empty cells")
            assert analyse(game) == []
            with pytest.raises(ValueError, match="over"):
                choose_move(game)
    sent = {f"sent to {result}" for result in (None, "X", "O", "draw")}
    assert met == {"X", "O", "draw", "no move left, with empty cells", *sent}


def test_vanishing_plays_in_step_with_the_referee():
    random = Random(1)
    for _ in range(100):
        game = Game("vanishing", "O")
        while not game.result:
            game.play(random.choice(game.legal_moves()))
            marks = {
                referee.NAMES[n]: cell.mark for n, cell in enumerate(game.cells()) if cell.mark
            }
            assert (marks, game.result) == replay("vanishing", "O", game.moves)


def test_the_third_repetition_is_a_draw_and_undo_reopens_it():
    moves = ("a1 b1 c1 a2 b3 c3 c2 " * 5).split()
    game = game_of(moves[:33], "vanishing")
    assert game.result is None
    game.play(moves[33])
    assert (game.result, game.legal_moves(), analyse(game)) == ("draw", [], [])
    assert not any(cell.playable or cell.vanishing for cell in game.cells())
    with pytest.raises(IllegalMoveError, match="after the end"):
        game.play(moves[34])
    game.undo()
    assert game.result is None


@pytest.mark.parametrize(
    ("variant", "moves", "move", "cause"),
    [
        ("vanishing", "a1 b1 c1 a2 b3 c3", "a1", "taken until after this move"),
        ("ultimate", "e5", "a1", "not in the board that you were sent to"),
        ("ultimate", "e5", "e5", "already taken"),
        ("ultimate", "b1 d1 c1 g1 a1", "b2", "board that is already finished"),
        ("ultimate", "", "j1", "not a cell"),
    ],
)
def test_a_refused_move_says_why(variant, moves, move, cause):
    game = game_of(moves, variant)
    with pytest.raises(IllegalMoveError, match=cause):
        game.play(move)
