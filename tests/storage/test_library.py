"""The rules of keeping and counting games, without a window."""

from contextlib import ExitStack, closing

import pytest

from tests.support.referee import game_of
from tictactoe_qt.match import TWO_PLAYERS, Setup
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.library import Library

X_WINS = "a1 a2 b1 b2 c1"


@pytest.fixture
def reopen(data):
    def reopen():
        database = Database(data / "games.sqlite", lambda *trouble: pytest.fail(str(trouble)))
        return Library(stack.enter_context(closing(database)), Setup())

    with ExitStack() as stack:
        yield reopen


@pytest.fixture
def library(reopen):
    return reopen()


def play(library, moves):
    for move in moves.split():
        library.play(move)


def test_a_result_counts_exactly_while_its_game_is_finished(library, reopen):
    play(library, X_WINS)
    library.new_game()
    library = reopen()
    library.bring_back_kept()
    assert library.scores() == {"win": 1}
    library.undo_turn()
    assert (library.scores(), library.outcomes()) == ({}, [])
    library.redo_turn()
    assert library.outcomes() == [("classic", "hard", "win")]


def test_an_opened_game_counts_only_once_a_move_is_added(library):
    library.open(game_of(X_WINS))
    library.undo_turn()
    library.redo_turn()
    assert library.scores() == {}
    library.undo_turn()
    play(library, "c1")
    assert library.scores() == {"win": 1}


def test_a_reset_clears_one_score_line_and_no_statistics(library):
    play(library, X_WINS)
    library.start(Setup(opponent=TWO_PLAYERS))
    play(library, X_WINS)
    library.reset_scores()
    assert library.scores() == {}
    library.start(Setup(opponent="easy"))
    assert (library.scores(), len(library.outcomes())) == ({"win": 1}, 2)


def test_only_a_persons_move_ends_the_way_back_to_the_game_that_undo_left(library, reopen):
    play(library, "a1")
    library.new_game()
    play(library, "c3")
    library.undo_turn()
    library.bring_back_kept()
    play(library, "b2")
    assert reopen().can_redo
    play(library, "b1")
    assert not reopen().can_redo


def test_a_change_of_setup_passes_the_opening_on_only_after_a_persons_move(library):
    alternating = Setup().but(first="alternate")
    library.start(alternating)
    assert library.match.game.first == "X"
    play(library, "a1")
    library.start(alternating.but(opponent="easy"))
    assert library.match.game.first == "O"
