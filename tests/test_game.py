import pickle
from copy import copy, deepcopy
from random import Random

import pytest

from tests.support.referee import game_of
from tictactoe_qt import Game, IllegalMoveError
from tictactoe_qt.rules.vanishing import Vanishing


def test_a_move_passes_the_turn():
    game = Game(first="o")
    game.play("B2")
    assert (game.moves, game.turn, game.result) == (("b2",), "X", None)


@pytest.mark.parametrize(
    ("moves", "move", "message"),
    [
        ("b2", "b2", "b2 is already taken"),
        ("", "d1", "'d1' is not a cell"),
        ("", "", "'' is not a cell"),
        ("", 4, "4 is not a cell"),
        ("a1 a2 b1 b2 c1", "c2", "c2 comes after the end"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(moves, move, message):
    game = game_of(moves)
    with pytest.raises(IllegalMoveError, match=message) as raised:
        game.play(move)
    assert isinstance(raised.value, ValueError)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)
    assert game.moves == tuple(moves.split())


@pytest.mark.parametrize("wrong", [{"variant": "chess"}, {"first": "Z"}])
def test_a_wrong_argument_lists_the_right_ones(wrong):
    with pytest.raises(ValueError, match=r"is not one of (classic|X, O)"):
        Game(**wrong)


def test_undo_and_redo_step_one_move_and_stop_at_the_ends():
    game = game_of("a1 b2")
    for step, moves in [(game.undo, 1), (game.undo, 0), (game.undo, 0), (game.redo, 1)]:
        step()
        assert game.moves == ("a1", "b2")[:moves]
    game.redo()
    game.redo()
    assert game.moves == ("a1", "b2")


def test_a_new_move_ends_redo():
    game = game_of("a1 b2 c3")
    game.undo()
    game.undo()
    game.play("c1")
    game.redo()
    assert game.moves == ("a1", "c1")


def test_the_same_move_again_also_ends_redo():
    game = game_of("a1 b2 c3").at(1)
    game.play("b2")
    assert (game.moves, game.undone) == (("a1", "b2"), ())


@pytest.mark.parametrize(("ply", "played"), [(-1, 0), (0, 0), (1, 1), (3, 3), (4, 3)])
def test_at_gives_another_moment_of_the_game_and_leaves_it_alone(ply, played):
    moves = ("a1", "b2", "c3")
    game = game_of(moves)
    game.undo()
    then = game.at(ply)
    assert (then.ply, then.moves, then.undone) == (played, moves[:played], moves[played:])
    assert (game.moves, game.undone) == (("a1", "b2"), ("c3",))


@pytest.mark.parametrize(("move", "kept"), [("b2", [0, 1, 2]), ("c1", [0, 1])])
def test_a_comment_goes_when_its_move_is_replaced(move, kept):
    game = game_of("a1 b2 c3")
    for node in game.line:
        node.comments = ("{why?}",)
    game.go(1)
    game.play(move)
    assert [ply for ply, node in enumerate(game.line) if node.comments] == kept


def test_a_branch_keeps_what_followed_and_play_replaces_it_all():
    game = game_of("a1 b2 c3")
    game.go(1)
    game.branch("C1")
    game.undo()
    assert (game.variations(), game.undone) == (("b2", "c1"), ("c1",))
    game.branch("b2")
    assert (game.moves, game.variations(), game.undone) == (("a1", "b2"), ("c3",), ("c3",))
    game.undo()
    game.play("a2")
    game.undo()
    assert game.variations() == ("a2",)


@pytest.mark.parametrize("duplicate", [copy, deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_has_the_whole_tree_however_deep_and_shares_none_of_it(duplicate):
    random, game = Random(1), Game("vanishing")
    while game.ply < 1500:
        game.branch(random.choice(game.legal_moves()))
        game.go(game.ply - 2 * bool(game.result))
    other = duplicate(game)
    nodes, twins = ([node for _, node in it.line[0].descendants()] for it in (game, other))
    assert (other.moves, other.seen_twice()) == (game.moves, game.seen_twice())
    assert [(it.move, len(it.children)) for it in twins] == [
        (it.move, len(it.children)) for it in nodes
    ]
    assert len(nodes) > 1500
    assert set(nodes).isdisjoint(twins)


def test_only_positions_that_were_not_undone_count_as_repeated():
    random, draws = Random(1), 0
    loop = ["a1", "b1", "c1", "a2", "b3", "c3", "c2", "a3"]
    game = Game("vanishing")
    for _ in range(1500):
        if game.result or random.random() < 0.2:
            game = game.at(game.ply - random.choice([1, 1, 2, 9, -1, -9]))
        else:
            game.play(loop[game.ply % len(loop)])
        history = [game.at(ply).position for ply in range(game.ply + 1)]
        assert game.drawn_by_repetition == (history.count(game.position) == 3)
        draws += game.drawn_by_repetition
    assert draws > 10


def test_a_move_late_in_a_long_game_does_not_search_its_history(monkeypatch):
    random, game, compared = Random(1), Game("vanishing"), []
    while game.ply < 300:
        game.play(random.choice(game.legal_moves()))
        if game.result:
            game.undo()
    monkeypatch.setattr(Vanishing, "__eq__", lambda a, b: compared.append(a) or vars(a) == vars(b))
    last = game.moves[-1]
    game.undo()
    game.play(last)
    assert game.result is None
    assert len(compared) < 10


def test_a_set_up_position_need_not_be_one_that_play_can_reach():
    game = Game(start={"B1": "x", "a1": "X"}, first="X")
    assert (game.start, game.moves, game.turn) == ({"a1": "X", "b1": "X"}, (), "X")
    game.play("c1")
    assert (game.result, game.moves, len(game.start)) == ("X", ("c1",), 2)
    assert Game().start == Game("ultimate", start={}).start == {}


@pytest.mark.parametrize(
    ("variant", "start", "cause"),
    [
        ("classic", {"d1": "X"}, "not a cell"),
        ("classic", {"a1": "Z"}, "not one of"),
        ("classic", dict.fromkeys(["a1", "b1", "c1"], "X"), "already over"),
        ("misere", dict.fromkeys(["a1", "b1", "c1"], "O"), "already over"),
        ("classic", dict(zip(Game().legal_moves(), "XOXXOOOXX", strict=True)), "already over"),
        ("ultimate", {"a1": "X"}, "cannot be set up"),
        ("vanishing", {"a1": "X"}, "cannot be set up"),
    ],
)
def test_a_wrong_set_up_says_why(variant, start, cause):
    with pytest.raises(ValueError, match=cause):
        Game(variant, start=start)


def test_a_resignation_ends_the_game_and_goes_with_the_last_move():
    game = Game()
    game.play("a1")
    game.resign("o")
    assert (game.result, game.legal_moves()) == ("X", [])
    for attempt in (lambda: game.play("b2"), lambda: game.branch("b2"), lambda: game.resign("X")):
        with pytest.raises(ValueError, match=r"end of the game|is over"):
            attempt()
    game.undo()
    assert (game.result, game.moves) == (None, ())
    game.redo()
    assert game.result == "X"
    game.undo()
    game.play("a1")
    assert game.result is None


def test_a_resignation_before_any_move_can_be_taken_back():
    game = Game()
    game.resign("X")
    game.undo()
    assert game.result is None
