"""Every forced win that a note names can be stepped through."""

import re

import pytest

from tests.support.referee import game_of, other
from tests.support.reviews import random_game
from tests.support.sight_referee import can_win, winning_moves
from tests.support.stores import do_jobs, play
from tests.support.variant_referee import replay
from tictactoe_qt import review
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.ui.text import coach_line, review_notes

LONG_WIN = (
    "i9 g9 a7 b3 f7 h3 d7 b1 d2 a5 c5 i5 g5 a4 b2 d4 c1 h2 f6 i8 i6 g7 a3 c8 h4 f2 g6 c9 h8 f5 "
    "h6 e9 e7 f1 h1 f3 i7 i3 g8 c6 h7 g2 b5 d5 a6 c7 g3 d6 h9 i2"
)
# The words that name a win: for the better move, for the move played, and for the other side.
MISSED = r"would have won|missed a win|quicker|wins for certain|but \w+ wins within"
KEPT = "still wins|forces a win|wins by a chain"
ALLOWED = (
    r"let . (win (at|by|with)|force|make two threats|start a win)|unstoppable|runs out|vanishes"
    r"|can win,|wins at|loses, (and no|but)|delays the loss|already lost|lost anyway"
)


def open_graded(table, game, nodes):
    for note in review(game, nodes=nodes):
        game.line[note.ply + 1].note = note
    table.open(game)
    do_jobs(table)


def step_to_the_end(table):
    """The moves that lead to the end of the line, and what is said on the way."""
    sentences = []
    for _ in table.review.card.forced_win.line:
        table.review.step_through_line()
        sentences.append(coach_line.on_viewed_move(table))
        check_step(table.review.game, sentences[-1])
    moves = table.review.game.moves
    table.review.step_through_line()
    assert not table.review.steps
    return moves, sentences


def check_step(game, sentence):
    position, mover = game.position, other(game.turn)
    assert ("wins at" in sentence) == (game.result == mover)
    assert ("must finish a line" in sentence) == (game.result == game.turn)
    if "block" in sentence:
        assert not can_win(position, 1)
        assert min(len(winning_moves(position.passed(), 1)), 2) == 1 + ("two" in sentence)


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_win_that_a_sentence_names_is_shown_to_its_end(table, variant):
    met = set()
    for seed in range(2 if "gomoku" in variant else 8):
        game = random_game(variant, seed)
        open_graded(table, game, nodes=200)
        for ply in range(max(game.ply - 12, 1), game.ply):
            table.review.view(ply)
            note, text = table.review.card.note, coach_line.on_viewed_move(table)
            shown = set()
            for _ in range(2 if table.review.card.forced_win.line else 0):
                moves, _ = step_to_the_end(table)
                shown.add((moves[ply - 1], replay(variant, game.first, moves)[1]))
            for words, win in (
                (MISSED, (note.better, note.mover)),
                (KEPT, (note.move, note.mover)),
                (ALLOWED, (note.move, other(note.mover))),
            ):
                if re.search(words, text):
                    assert win in shown, text
                    met.add(words)
    assert met >= {MISSED, ALLOWED}


def test_a_long_win_in_ultimate_is_shown_to_its_end(table):
    open_graded(table, game_of(LONG_WIN, "ultimate"), nodes=3000)
    table.review.view(43)
    assert "win within 9 moves" in coach_line.on_viewed_move(table)
    moves, sentences = step_to_the_end(table)
    assert (replay("ultimate", "X", moves)[1], len(sentences) > 8) == ("O", True)


def test_the_lesson_on_the_final_board_leads_to_its_own_line(table):
    play(table, "a1 b1 b2 c3 a3 a2 c1")
    do_jobs(table)
    assert "force a win" in coach_line.on_ending(table)
    moves, _ = step_to_the_end(table)
    assert (moves[:2], replay("classic", "X", moves)[1], table.review.ply) == (("a1", "b1"), "X", 2)


def test_a_threat_by_the_loser_needs_no_block():
    assert review_notes.step(game_of("a1 a2 b1 b2"), 2, 3) == "Step 2 of 3: O answers at b2."
