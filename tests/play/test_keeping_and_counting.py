"""The rules of keeping and counting games, without a window."""

import pytest

from tests.support.referee import game_of
from tests.support.stores import (
    DRAWN,
    O_WINS,
    X_WINS,
    find,
    kept,
    listed_ids,
    locked,
    outcomes,
    play,
    play_games,
    scores,
    take_hint,
)
from tictactoe_qt import dumps, loads
from tictactoe_qt.game.setup import TWO_PLAYERS
from tictactoe_qt.storage.files.safe_files import Trouble
from tictactoe_qt.storage.people.statistics import tallies


def test_no_amount_of_undo_loses_a_finished_game_or_adds_one(table):
    play_games(table, X_WINS, O_WINS)
    before = table.database.read("SELECT * FROM games")
    for _ in range(6):
        table.undo()
    table.undo()
    table.undo()
    take_hint(table)
    table.new_game()
    assert scores(table) == {"win": 1, "loss": 1}
    assert table.database.read("SELECT * FROM games WHERE listed") == before


def test_redo_to_the_same_ending_is_the_same_game_even_after_a_restart(table, reopen):
    play(table, X_WINS)
    table.undo()
    table.undo()
    table = reopen()
    assert (table.match.game.undone, table.match.practice) == (("b2", "c1"), True)
    table.redo()
    table.redo()
    assert (kept(table), scores(table), table.match.practice) == (
        [X_WINS],
        {"win": 1},
        False,
    )


def test_a_branch_off_a_finished_game_is_kept_as_practice(table, reopen):
    play(table, X_WINS)
    table.undo()
    play(table, "c3")
    play(reopen(), "c2")
    assert kept(table) == [X_WINS, "a1 a2 b1 b2 c3 c2 practice helped"]
    assert (scores(table), len(outcomes(table))) == ({"win": 1}, 1)


def test_a_game_is_kept_from_a_persons_first_move_with_its_undone_moves(table):
    table.choose(opponent="hard", play_as="O")
    play(table, "a1")
    table.new_game()
    play(table, "b1")
    assert kept(table) == []
    play(table, "b2 c3")
    table.undo()
    play_games(table, "a1 c1", "a1 a2")
    assert kept(table) == ["b1 helped", "a1 c1", "a1 a2"]
    assert find(table, listed_ids(table)[0]).game.undone == ("b2", "c3")


@pytest.mark.parametrize("before", ["", "a1 a2"])
def test_a_helped_game_counts_and_the_next_starts_unhelped(table, reopen, before):
    play(table, before)
    take_hint(table)
    table = reopen()
    play(table, X_WINS.removeprefix(before))
    play_games(table, X_WINS)
    assert (kept(table), scores(table)) == ([f"{X_WINS} helped", X_WINS], {"win": 2})


def test_an_opened_game_is_kept_whole_and_never_counts(table, reopen):
    record = "Zoë's game\nEvent: Final\na1 a2 {a mistake} b1 b2"
    table.open(game_of(O_WINS))
    table.open(loads(record))
    table = reopen()
    assert dumps(table.match.game) == dumps(loads(record))
    play(table, "c1")
    assert kept(table) == [f"{O_WINS} opened", f"{X_WINS} opened"]
    assert (scores(table), outcomes(table)) == ({}, [])


def test_a_reset_holds_through_undo_and_redo(table):
    play(table, X_WINS)
    table.reset_scores()
    table.undo()
    table.redo()
    assert scores(table) == {}
    play_games(table, X_WINS)
    table.delete(listed_ids(table)[:1])
    assert scores(table) == {"win": 1}


def test_clearing_the_statistics_keeps_the_games(table):
    play_games(table, X_WINS, X_WINS)
    table.clear_statistics(table.roster.current)
    play_games(table, DRAWN)
    assert (scores(table), len(outcomes(table))) == ({"draw": 1}, 1)
    assert kept(table) == [X_WINS, X_WINS, DRAWN]


def test_streaks_go_by_the_order_of_finishing(table):
    play_games(table, "a1 a2 b1 b2", O_WINS, X_WINS)
    table.resume(listed_ids(table)[0])
    play(table, "c1")
    assert tallies(table.database, table.roster.current, "classic")[TWO_PLAYERS, 0].winning == (
        2,
        2,
    )


def test_resuming_the_game_that_undo_holds_leaves_one_way_to_it(table):
    play_games(table, "a1", "")
    table.resume(listed_ids(table)[0])
    table.undo()
    assert not table.can_undo


def test_a_deleted_game_leaves_the_board_undo_the_scores_and_the_statistics(table, reopen):
    play_games(table, DRAWN, X_WINS, "b2")
    table.delete(listed_ids(table)[1:])
    for it in (table, reopen()):
        assert (kept(it), scores(it), len(outcomes(it))) == ([DRAWN], {"draw": 1}, 1)
        assert (it.match.game.moves, it.can_undo) == ((), False)


@pytest.mark.parametrize(
    ("start", "ours", "theirs", "games"),
    [
        ("a1 a2", "b1", "c3", ["a1 a2 b1", "a1 a2 c3"]),
        ("a1 a2", "b1 b2 c1", "b1", [X_WINS]),
        ("a1 a2", "b1 b2 c1", "b1 c3", [X_WINS, "a1 a2 b1 c3"]),
        ("a1 a2", "b1 b2", "b1 b2 c1", [X_WINS]),
        ("a1 a2", "b1 b2 c1", "b1 b2 c1", [X_WINS]),
        ("", X_WINS, X_WINS, [X_WINS, X_WINS]),
    ],
)
def test_two_windows_on_one_game_lose_nothing_and_count_nothing_twice(
    table, reopen, start, ours, theirs, games
):
    play_games(table, start)
    other = reopen()
    play(table, ours)
    play(other, theirs)
    assert (kept(table), scores(table).total()) == (games, games.count(X_WINS))


@pytest.mark.parametrize(
    ("moves", "then", "games"), [("a1", "b2", ["a1 b2"]), (X_WINS, "", [])], ids=["going", "over"]
)
def test_a_game_that_another_window_deleted_comes_back_only_if_it_is_played_on(
    table, reopen, moves, then, games
):
    play(table, moves)
    reopen().delete(listed_ids(table))
    play(table, then)
    table.new_game()
    assert (kept(table), scores(table)) == (games, {})


def test_a_reset_clears_one_score_line_and_no_statistics(reopen):
    table = reopen("hard")
    play(table, X_WINS)
    table.choose(opponent=TWO_PLAYERS)
    play(table, X_WINS)
    table.reset_scores()
    assert scores(table) == {}
    table.choose(opponent="easy")
    assert (scores(table), len(outcomes(table))) == ({"win": 1}, 2)


def test_only_a_persons_move_ends_the_way_back_to_the_game_that_undo_left(reopen):
    table = reopen("hard")
    play(table, "a1")
    table.new_game()
    play(table, "c3")
    table.undo()
    table.undo()
    play(table, "b2")
    assert reopen().can_redo
    play(table, "b1")
    assert not reopen().can_redo


def test_a_change_of_setup_passes_the_opening_on_only_after_a_persons_move(table):
    table.choose(first="alternate")
    assert table.match.game.first == "X"
    play(table, "a1")
    table.choose(opponent="easy")
    assert table.match.game.first == "O"


def test_a_game_keeps_its_id_so_it_can_be_deleted_after_the_ai_has_moved(reopen):
    table = reopen("hard")
    play(table, "a1")
    asked_about = listed_ids(table)
    play(table, "b2")
    table.delete(asked_about)
    assert (kept(table), table.match.game.moves) == ([], ())


@pytest.mark.parametrize("undoer", [0, 1])
def test_undo_and_redo_in_one_of_two_windows_does_not_count_their_game_twice(table, reopen, undoer):
    play(table, "a1 a2")
    windows = table, reopen()
    windows[undoer].undo()
    windows[undoer].redo()
    for window in windows:
        play(window, "b1 b2 c1")
    assert (kept(table), scores(table)) == ([f"{X_WINS} helped"], {"win": 1})


def test_two_windows_that_have_parted_each_keep_and_delete_their_own_game(table, reopen):
    play(table, "a1 a2")
    other = reopen()
    play(table, "b1")
    play(other, "c3 c2")
    play(table, "b2")
    other.delete([other.match.id])
    assert kept(table) == ["a1 a2 b1 b2"]


@pytest.mark.usefixtures("impatient")
def test_a_window_that_parted_during_a_lock_never_overwrites_a_finished_game(
    reopen, data, troubles
):
    other = reopen(TWO_PLAYERS)
    play(other, "a1 a2")
    held_up = reopen()
    with locked(data):
        play(held_up, "b1")
    play(other, "c3")
    held_up.reset_scores()  # which also saves its move
    other.resume(listed_ids(other)[-1])
    play(other, "b2 c1")
    play(held_up, "c2")
    assert troubles.pop() is Trouble.UNSAVED
    assert (kept(other), scores(other)) == (["a1 a2 c3", X_WINS, "a1 a2 b1 c2"], {"win": 1})


@pytest.mark.usefixtures("impatient")
def test_practice_during_a_lock_leaves_the_game_that_parted_and_ended(reopen, data, troubles):
    other = reopen(TWO_PLAYERS)
    play(other, "a1 a2")
    held_up = reopen()
    with locked(data):
        play(held_up, "b1 b2 c1")
        held_up.undo()
        play(held_up, "c3")
    play(other, "c3")
    held_up.database.close()
    assert troubles.pop() is Trouble.UNSAVED
    assert kept(other) == ["a1 a2 c3", X_WINS, "a1 a2 b1 b2 c3 practice helped"]


def test_redo_does_not_bring_back_a_deleted_game(table):
    play_games(table, "a1", "b2")
    table.undo()
    table.undo()
    table.delete(listed_ids(table)[1:])
    assert (kept(table), table.can_redo) == (["a1"], False)
