"""What the window's Review holds against nobody, and what it owns up to."""

import pytest

from tests.formats.test_playok import playok
from tests.formats.test_psq import psq, timed
from tests.support.referee import game_of
from tests.support.stores import do_job, do_jobs, play, take_hint
from tictactoe_qt import Game, analyse, dumps, loads, review
from tictactoe_qt.ai import hint
from tictactoe_qt.ai.engines import engine_for
from tictactoe_qt.bots.match import play_match
from tictactoe_qt.bots.players import HARD
from tictactoe_qt.game.accuracy import accuracy
from tictactoe_qt.game.opening import in_opening
from tictactoe_qt.play.review import grades
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.board.scene import scene_of
from tictactoe_qt.ui.text import coach_line

pytestmark = pytest.mark.usefixtures("quick_search")

# O's third move leaves an open three, and X goes on to win.
LEFT_OPEN = "g8 g9 h8 h9 j8 a15 i8 k8 f8"
AS_PSQ = "7,8,0 7,9,0 8,8,0 8,9,0 10,8,0 1,15,0 9,8,900 11,8,900 6,8,900"


def prescribed(game):
    return sum(in_opening(game.at(ply)) for ply in range(game.ply + 1))


@pytest.mark.parametrize(
    ("record", "plies"),
    [
        (psq(timed(1, 0, 0, 900, 20, 800)), 3),
        (psq(timed(0, 0, 0, 900, 0, 800)), 3),
        (psq(timed(0, 0, 0, 900)), 3),
        (psq(timed(900, 0, 0, 900)), 0),
        (psq(timed(0, 0, 0, 0)), 0),
        (psq(timed(0, 0, 0, 15, 0, 0)), 0),
        (playok("1. h8 h9 2. k6 white 3. -- i9 4. g7 a1"), 3),
        (playok("1. h8 h9 2. k6 i9 3. g7 -- 4. black a1"), 5),
        (playok("1. h8 h9 2. k6"), 3),
        (playok("1. h8 h9 2. k6 i9 3. g7 a1"), 0),
    ],
)
def test_a_records_opening_is_known_and_survives_saving(record, plies):
    game = loads(record)
    saved = [loads(dumps(game, format)) for format in ("ttt", "sgf")]
    assert [prescribed(it) for it in (game, *saved)] == [plies] * 3


def test_a_matchs_opening_is_prescribed():
    played = next(play_match(lambda _: HARD, lambda _: HARD, [game_of("a1 b1")]))
    assert prescribed(played.game) == 2


def test_a_prescribed_move_is_nobodys_mistake_and_counts_for_nothing(table, reopen):
    assert review(game_of(LEFT_OPEN, "gomoku"))[5].grade == "mistake"
    table.open(loads(psq(AS_PSQ)))
    do_jobs(table)
    for shown in (table, reopen()):
        notes = shown.review.grades.notes.values()
        assert (len(notes), [it for it in notes if it.grade == "mistake"]) == (9, [])
        assert (accuracy(notes, Mark.O), shown.review.grades.lesson) == (None, None)
        shown.review.view(6)
        assert coach_line.on_viewed_move(shown) == "a15 is part of the prescribed opening."


def test_a_move_that_leaves_the_prescribed_opening_is_graded():
    game = loads(psq(AS_PSQ))
    game.go(5)
    game.play("o15")
    assert review(game)[-1].grade == "mistake"


def test_the_grades_are_the_same_however_the_game_was_graded(table, reopen, monkeypatch):
    monkeypatch.setattr(grades, "BATCH_SECONDS", 0)
    game = game_of("g9 f8 e9 d9 g8 e10 g12 g6 f7 f10 g10 g11 f9 h11 h9 i9 i10 e6", "gomoku")
    table.analyse(Game("gomoku"))
    table.settings.update(best_moves=False)
    for ply, move in enumerate(game.moves):
        table.click(move)
        for _ in range(99 if ply % 3 == 0 else 2):
            do_job(table)
    table = reopen()
    do_jobs(table)
    assert table.review.grades.notes == dict(enumerate(review(game)))


def test_a_variation_that_becomes_the_main_line_is_graded_as_one(table):
    table.analyse(game_of(LEFT_OPEN, "gomoku"))
    do_jobs(table)
    table.review.view(5)
    table.click("i8")
    do_jobs(table)
    table.review.promote()
    assert table.review.grades.notes == {}
    do_jobs(table)
    assert table.review.grades.notes == dict(enumerate(review(table.match.game)))


def test_a_game_that_grows_is_not_searched_again(table, monkeypatch):
    table.settings.update(best_moves=False)
    table.analyse(game_of("e5 d4 b2 e4", "ultimate"))
    do_jobs(table)
    engine, searched = engine_for("ultimate"), set()
    real = engine.rate_best
    monkeypatch.setattr(engine, "rate_best", lambda *it: searched.add(it[0]) or real(*it))
    table.click("e1")
    do_jobs(table)
    assert (searched <= {table.match.game.at(4).position}, table.review.grades.complete) == (
        True,
        True,
    )


def test_review_says_so_when_it_has_proved_its_own_hint_wrong(table, reopen, monkeypatch):
    play(table, "a1")
    wrong = [it for it in analyse(table.match.game) if it.move == "b1"]
    monkeypatch.setattr(hint, "advise", lambda *_: wrong)
    take_hint(table)
    play(table, "b1 b2")
    table = reopen()
    play(table, "c3 a3 a2 c1")
    do_jobs(table)
    assert coach_line.on_ending(table).startswith("I have since proved my hint wrong. b1 lost")
    table.review.view(2)
    assert coach_line.on_viewed_move(table).startswith("I have since proved my hint wrong. b1 let")
    table.review.view(4)
    assert "hint" not in coach_line.on_viewed_move(table)


def test_the_best_moves_and_the_bar_agree_with_what_the_grades_have_proved(table):
    table.analyse(game_of(LEFT_OPEN, "gomoku"))
    do_jobs(table)
    for ply, chance in ((6, 1), (7, 0)):
        table.review.view(ply)
        table.review.best.verdicts = analyse(Game("gomoku"), nodes=0)[:3]  # which proves nothing
        assert (table.best_moves[0].chance, table.review.chance) == (chance, (1, True))


def steps_shown(table):
    name_of = table.match.game.position.name_of
    cells = enumerate(scene_of(table).cells)
    return sorted((*view.step, name_of(cell)) for cell, view in cells if view.step)


def test_a_mistakes_winning_sequence_is_numbered_on_the_board(table):
    table.settings.update(number_marks=True)
    table.analyse(game_of(LEFT_OPEN, "gomoku"))
    do_jobs(table)
    table.review.view(6)
    first, block, five = table.review.card.note.punishment
    steps = [(1, "X", "i8"), (2, "O", block), (3, "X", five)]
    assert (steps_shown(table), {it.number for it in scene_of(table).cells}) == (steps, {0})
    table.review.step_through_line()
    assert (steps_shown(table), table.mode.game.moves[-1]) == (steps, first)
    table.review.view(7)
    assert steps_shown(table) == []


def test_stepping_quickly_does_not_hold_up_the_grading(table, monkeypatch):
    monkeypatch.setattr(grades, "BATCH_SECONDS", 0)
    table.analyse(game_of("a1 b2 b1 c1 c3 a3"))
    for ply in range(6):
        table.review.view(ply)
        do_job(table)
    assert table.review.grades.complete


def test_no_note_outlives_the_line_that_it_was_made_on(table, monkeypatch):
    monkeypatch.setattr(grades, "BATCH_SECONDS", 0)
    table.analyse(game_of("a1 b2 b1"))
    do_jobs(table)
    table.click("c1")
    do_job(table)
    assert list(table.review.grades.notes) == [3]
