"""The rules of keeping and counting games, without a window."""

import pytest

from tests.support.referee import game_of
from tests.support.stores import DRAWN, O_WINS, X_WINS, kept, listed_ids, play, play_games
from tictactoe_qt import dumps, loads
from tictactoe_qt.match import TWO_PLAYERS, Setup
from tictactoe_qt.storage.statistics import tallies


def test_no_amount_of_undo_loses_a_finished_game_or_adds_one(library):
    play_games(library, X_WINS, O_WINS)
    before = library.database.read("SELECT * FROM games")
    for _ in range(6):
        library.undo_turn()
    library.bring_back_kept()
    library.undo_turn()
    library.note_help()
    library.new_game()
    assert library.scores() == {"win": 1, "loss": 1}
    assert library.database.read("SELECT * FROM games WHERE listed") == before


def test_redo_to_the_same_ending_is_the_same_game_even_after_a_restart(library, reopen):
    play(library, X_WINS)
    library.undo_to(3)
    library = reopen()
    assert (library.match.game.undone, library.match.practice) == (("b2", "c1"), True)
    library.redo_turn()
    library.redo_turn()
    assert (kept(library), library.scores(), library.match.practice) == (
        [X_WINS],
        {"win": 1},
        False,
    )


def test_a_branch_off_a_finished_game_is_kept_as_practice(library, reopen):
    play(library, X_WINS)
    library.undo_turn()
    play(library, "c3")
    play(reopen(), "c2")
    assert kept(library) == [X_WINS, "a1 a2 b1 b2 c3 c2 practice helped"]
    assert (library.scores(), len(library.outcomes())) == ({"win": 1}, 1)


def test_a_game_is_kept_from_a_persons_first_move_with_its_undone_moves(library):
    library.start(Setup().but(play_as="O"))
    play(library, "a1")
    library.new_game()
    play(library, "b1")
    assert kept(library) == []
    play(library, "b2 c3")
    library.undo_turn()
    play_games(library, "a1 c1", "a1 a2")
    assert kept(library) == ["b1 helped", "a1 c1", "a1 a2"]
    assert library.find(listed_ids(library)[0]).game.undone == ("b2", "c3")


@pytest.mark.parametrize("before", ["", "a1 a2"])
def test_a_helped_game_counts_and_the_next_starts_unhelped(library, reopen, before):
    play(library, before)
    library.note_help()
    library = reopen()
    play(library, X_WINS.removeprefix(before))
    play_games(library, X_WINS)
    assert (kept(library), library.scores()) == ([f"{X_WINS} helped", X_WINS], {"win": 2})


def test_an_opened_game_is_kept_whole_and_never_counts(library, reopen):
    record = "Zoë's game\nEvent: Final\na1 a2 {a mistake} b1 b2"
    library.open(game_of(O_WINS))
    library.open(loads(record))
    library = reopen()
    assert dumps(library.match.game) == dumps(loads(record))
    play(library, "c1")
    assert kept(library) == [f"{O_WINS} opened", f"{X_WINS} opened"]
    assert (library.scores(), library.outcomes()) == ({}, [])


def test_a_reset_holds_through_undo_and_redo(library):
    play(library, X_WINS)
    library.reset_scores()
    library.undo_turn()
    library.redo_turn()
    assert library.scores() == {}
    play_games(library, X_WINS)
    library.delete(listed_ids(library)[:1])
    assert library.scores() == {"win": 1}


def test_clearing_the_statistics_keeps_the_games(library):
    play_games(library, X_WINS, X_WINS)
    library.clear_statistics()
    play_games(library, DRAWN)
    assert (library.scores(), len(library.outcomes())) == ({"draw": 1}, 1)
    assert kept(library) == [X_WINS, X_WINS, DRAWN]


def test_streaks_go_by_the_order_of_finishing(library):
    play_games(library, "a1 a2 b1 b2", O_WINS, X_WINS)
    library.resume(library.find(listed_ids(library)[0]))
    play(library, "c1")
    assert tallies(library.outcomes())["classic", TWO_PLAYERS].winning == (2, 2)


def test_resuming_the_game_that_undo_holds_leaves_one_way_to_it(library):
    play_games(library, "a1", "")
    library.resume(library.find(listed_ids(library)[0]))
    library.undo_turn()
    assert not library.can_undo


def test_a_deleted_game_leaves_the_board_undo_the_scores_and_the_statistics(library, reopen):
    play_games(library, DRAWN, X_WINS, "b2")
    library.delete(listed_ids(library)[1:])
    for it in (library, reopen()):
        assert (kept(it), it.scores(), len(it.outcomes())) == ([DRAWN], {"draw": 1}, 1)
        assert (it.match.game.moves, it.can_undo) == ((), False)


@pytest.mark.parametrize(
    ("start", "ours", "theirs", "games"),
    [
        ("a1 a2", "b1", "c3", ["a1 a2 b1", "a1 a2 c3"]),
        ("a1 a2", "b1 b2 c1", "b1", [X_WINS, "a1 a2 b1"]),
        ("a1 a2", "b1 b2 c1", "b1 b2 c1", [X_WINS]),
        ("", X_WINS, X_WINS, [X_WINS, X_WINS]),
    ],
)
def test_two_windows_on_one_game_lose_nothing_and_count_nothing_twice(
    library, reopen, start, ours, theirs, games
):
    play_games(library, start)
    other = reopen()
    play(library, ours)
    play(other, theirs)
    assert (kept(library), library.scores().total()) == (games, games.count(X_WINS))


@pytest.mark.parametrize(
    ("moves", "then", "games"), [("a1", "b2", ["a1 b2"]), (X_WINS, "", [])], ids=["going", "over"]
)
def test_a_game_that_another_window_deleted_comes_back_only_if_it_is_played_on(
    library, reopen, moves, then, games
):
    play(library, moves)
    reopen().delete(listed_ids(library))
    play(library, then)
    library.new_game()
    assert (kept(library), library.scores()) == (games, {})


def test_a_reset_clears_one_score_line_and_no_statistics(reopen):
    library = reopen("hard")
    play(library, X_WINS)
    library.start(Setup(opponent=TWO_PLAYERS))
    play(library, X_WINS)
    library.reset_scores()
    assert library.scores() == {}
    library.start(Setup(opponent="easy"))
    assert (library.scores(), len(library.outcomes())) == ({"win": 1}, 2)


def test_only_a_persons_move_ends_the_way_back_to_the_game_that_undo_left(reopen):
    library = reopen("hard")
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
