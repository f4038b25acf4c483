from contextlib import suppress
from itertools import count

import pytest

from tests.support import referee
from tests.support.referee import game_of
from tests.support.reviews import lesson_of, random_game
from tictactoe_qt import Game, review
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.ai.lesson import turning_point
from tictactoe_qt.ai.review import _gives_away, _kept, grade_back
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.ui.text import review_notes

MISSED_BLOCK = "b1 a1 b3 b2 c1 c3"


def test_each_move_gets_a_note_in_order():
    notes = review(game_of(MISSED_BLOCK))
    assert [(note.move, note.grade, note.better, note.chance) for note in notes] == [
        ("b1", "best", None, 0.5),
        ("a1", "best", None, 0.5),
        ("b3", "mistake", "a2", 0),
        ("b2", "best", None, 0),
        ("c1", "good", "c3", 0),
        ("c3", "best", None, 0),
    ]


@pytest.mark.parametrize(
    ("best", "played", "grade"),
    [
        (0.9, 0.76, "good"),
        (0.9, 0.74, "mistake"),
        (0.4, 0.31, "good"),
        (0.4, 0.29, "mistake"),
        (0.06, 0, "mistake"),
        (0.04, 0, "good"),
    ],
)
def test_an_estimated_mistake_gives_away_a_large_part_of_the_chance(best, played, grade):
    assert _gives_away(played, best) == (grade == "mistake")


def test_a_block_that_was_missed_in_a_lost_game_is_still_told():
    game = game_of(MISSED_BLOCK)
    note, lesson = review(game)[4], lesson_of(game, "X")
    assert (review_notes.grade(note), review_notes.explain(note, game.at(4).position)) == (
        "Missed block",
        "O had two on the diagonal. c1 missed the block at c3. The game was lost anyway.",
    )
    assert review_notes.lesson(lesson, game.at(2).position, game.result, review(game)[3:]) == (
        "b3 lost the game; a2 would have drawn. O could force a win. "
        "Later, c1 missed the block at c3."
    )


def test_only_the_moves_played_are_reviewed_and_the_game_stays_as_it_was():
    game = game_of(MISSED_BLOCK, first="O")
    game.undo()
    game.undo()
    assert [note.chance for note in review(game)] == [0.5, 0.5, 1, 1]
    assert (len(game.moves), game.undone, review(Game())) == (4, ("c1", "c3"), [])


@pytest.mark.parametrize("seconds", [-1, float("nan")])
def test_a_time_limit_that_makes_no_sense_is_refused(seconds):
    with pytest.raises(ValueError, match="seconds must be"):
        review(Game(), seconds)


@pytest.mark.parametrize("variant", VARIANTS)
def test_even_with_no_time_the_last_chance_is_the_result(variant):
    for seed in range(12):
        game = random_game(variant, seed)
        last = review(game, seconds=0)[-1]
        assert (last.chance, last.proved) == ({"X": 1, "draw": 0.5, "O": 0}[game.result], True)


def cancel_after(allowed):
    calls = count()

    def checkpoint():
        if next(calls) == allowed:
            raise InterruptedError

    return checkpoint


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_cancelled_call_loses_nothing(variant):
    game = random_game(variant, 3)
    notes = {}
    while len(notes) < game.ply:
        for allowed in count():
            with suppress(InterruptedError):
                found = next(grade_back(game, notes, Limits(0, cancel_after(allowed), nodes=64)))
                break
        assert allowed
        notes |= {note.ply: note for note in found}
    _kept.cache_clear()
    assert notes == dict(enumerate(review(game, nodes=64)))


def test_the_review_of_every_ending_names_the_last_mistake():
    for game in referee.every_game().values():
        for pupil in "XO" if game.result else "":
            hoped_for = {"win"} if game.result == "draw" else {"win", "draw"}
            mistakes = []
            for ply in range("XO".index(pupil), len(game.moves), 2):
                found = referee.verdicts(referee.board_after(game.moves[:ply]), pupil)
                best = referee.best_of(found)
                if found[min(best)][0] in hoped_for and found[game.moves[ply]][0] not in hoped_for:
                    mistakes.append((ply, best))
            lesson = lesson_of(game, [pupil])
            if game.result == pupil or not mistakes:
                assert lesson is None
            else:
                ply, best = mistakes[-1]
                assert (lesson.ply, lesson.move) == (ply, game.moves[ply])
                assert lesson.better in best


@pytest.mark.parametrize(
    ("moves", "ply"),
    [
        ("a1 b1 c1 a2 b2 c2 c3", 3),  # O's second mistake, after X had let the win go
        ("a1 a2 b1 b2 c2 c1 a3 b3 c3", 4),  # the win that was missed last
        ("a1 b1 b2", 1),
        ("b2 a1 c1 a3 a2 c2 b1 b3 c3", None),
    ],
)
def test_the_turning_point_is_the_move_that_decided_the_game(moves, ply):
    game = game_of(moves)
    note = turning_point(review(game), game.result)
    assert (note and note.ply) == ply
