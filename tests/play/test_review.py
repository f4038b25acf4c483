import pytest

from tests.support.reviews import random_game
from tests.support.stores import X_WINS, do_job, do_jobs, listed_ids, play, sql
from tictactoe_qt import loads, review
from tictactoe_qt.play.events import Graded
from tictactoe_qt.play.review import grades
from tictactoe_qt.rules.variants import VARIANTS

LOST = "a1 b2 b1 c1 c3 a3"  # c3 missed the block
AWAY_AND_BACK = {
    "undo and redo": lambda table, _: table.undo() or table.redo() or table,
    "retry and redo": lambda table, _: table.retry() or table.redo() or table,
    "new game and undo": lambda table, _: table.new_game() or table.undo() or table,
    "a restart": lambda _, reopen: reopen(),
    "undo and a restart": lambda table, reopen: table.undo() or (it := reopen()).redo() or it,
    "history": lambda table, _: table.new_game() or table.resume(listed_ids(table)[0]) or table,
}


@pytest.fixture
def lost(reopen):
    table = reopen("hard")
    play(table, LOST)
    return table


@pytest.mark.parametrize("way", AWAY_AND_BACK)
def test_a_graded_game_has_its_grades_at_once(lost, reopen, way):
    do_jobs(lost)
    notes = lost.review.grades.notes
    table = AWAY_AND_BACK[way](lost, reopen)
    assert (table.review.grades.notes, table.review.grades.lesson.move) == (notes, "c3")
    assert (len(notes), table.review.grades.job()) == (6, None)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_stored_note_is_the_note_that_was_made(table, reopen, quick_search, variant):
    table.open(random_game(variant, 2))
    do_jobs(table)
    made, stored = (it.review.grades.notes.values() for it in (table, reopen()))
    assert [(it, it.played.tactics, it.best.tactics) for it in stored] == [
        (it, it.played.tactics, it.best.tactics) for it in made
    ]
    assert len(made) == table.match.game.ply


def test_grades_are_never_shown_during_a_game(lost):
    do_jobs(lost)
    lost.undo()
    lost.review.view(3)
    assert (lost.review.grades.notes, lost.review.card.note) == ({}, None)


def test_a_retried_game_is_graded_as_if_it_had_been_played_so(lost, reopen):
    do_jobs(lost)
    lost.retry()
    play(lost, "a3 a2 c2 b3 c3")
    do_jobs(lost)
    assert reopen().review.grades.notes == dict(enumerate(review(lost.match.game)))


def test_grading_that_was_broken_off_goes_on_where_it_stopped(lost, reopen, told, monkeypatch):
    monkeypatch.setattr(grades, "BATCH_SECONDS", 0)
    do_job(lost)
    do_job(lost)
    do_job(reopen())
    assert [note.move for note in told[-1].notes] == ["c1"]


def test_a_note_that_cannot_be_read_is_made_again_and_a_deleted_game_leaves_none(
    lost, reopen, data
):
    do_jobs(lost)
    sql(data / "games.sqlite", "UPDATE notes SET details = '[' WHERE ply = 4")
    table = reopen()
    do_jobs(table)
    assert table.review.grades.notes == lost.review.grades.notes
    table.delete(listed_ids(table))
    assert sql(data / "games.sqlite", "SELECT * FROM notes") == []


def test_the_lesson_is_told_again_when_redo_returns_to_the_end(lost, told):
    do_jobs(lost)
    lost.undo()
    lost.redo()
    assert (type(told[-1]), told[-1].settles_lesson) == (Graded, True)


def test_looking_back_ends_the_search_for_the_turning_point(lost):
    lost.review.open()
    lost.review.view(2)
    do_jobs(lost)
    assert lost.mode.game.ply == 2


def test_the_coachs_line_is_no_part_of_the_game_and_goes_with_its_position(table):
    play(table, "a1 b1 c3 b2 c1 b3")
    do_jobs(table)
    table.review.view(2)
    table.review.step_through_line()
    line = table.review.card.forced_win.line
    assert (table.review.steps, table.mode.game.moves[2]) == (1, line[0])
    assert table.match.game.at(2).variations() == ("c3",)
    table.new_game()
    assert (table.review.steps, table.mode.game.moves) == (0, ())


def test_looking_at_the_same_move_again_leaves_the_coachs_line(table):
    play(table, "a1 b1 c3 b2 c1 b3")
    do_jobs(table)
    table.review.view(2)
    table.review.step_through_line()
    table.review.view(2)
    assert table.mode.game.moves == ("a1", "b1")


def test_a_refusal_goes_with_the_position_that_it_was_about(lost):
    lost.review.view(2)
    lost.click("a1")
    assert lost.coach.refused
    lost.review.view(6)
    assert not lost.coach.refused


@pytest.mark.parametrize("reply", ["a3", "a2"], ids=["and wins", "and play goes on"])
def test_whoever_looks_back_stays_there_when_the_ai_moves(reopen, reply):
    table = reopen("hard")
    play(table, LOST.removesuffix("a3"))
    table.review.view(2)
    play(table, reply)
    assert table.mode.game.moves == ("a1", "b2")


def test_a_games_variations_and_their_comments_are_kept(table, reopen):
    game = loads(X_WINS)
    game.go(1)
    for move in ("c3", "b2"):
        game.branch(move)
    game.node.comments = ("{a thought}",)
    game.go(1)
    game.branch("a2")
    table.open(game)
    again = reopen().match.game
    assert (again.moves, again.undone) == (("a1", "a2"), ("b1", "b2", "c1"))
    again.go(1)
    again.branch("c3")
    again.redo()
    assert (again.moves, again.node.comments) == (("a1", "c3", "b2"), ("{a thought}",))


def test_a_practice_game_that_ends_the_same_way_keeps_grades_of_its_own(table, reopen):
    play(table, X_WINS)
    do_jobs(table)
    table.undo()
    play(table, "c1")
    do_jobs(table)
    assert len(reopen().review.grades.notes) == 5


def test_next_mistake_goes_round_the_persons_own_and_skips_the_ais(reopen):
    table = reopen("easy")
    play(table, "a1 b1 c2 a2 b3 b2 c1 c3 a3")
    do_jobs(table)
    faulted = sorted(it.ply for it in table.review.grades.notes.values() if it.grade == "mistake")
    own, visited = [ply for ply in faulted if ply % 2 == 0], []
    for _ in range(2 * len(own)):
        visited.append(table.review.card.next_mistake.ply)
        table.review.view(visited[-1] + 1)
    assert visited == own * 2
    assert 1 < len(own) < len(faulted)
