"""What Review says of a mistake on a wide board, against a referee that knows no patterns."""

import re

import pytest

from tests.support import lines_referee as referee
from tests.support.referee import game_of
from tictactoe_qt import Game, choose_move, review
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.ai.review import note_on
from tictactoe_qt.ai.threats import Attack, attack_by
from tictactoe_qt.ui.text import review_notes

FIVES_AT_ONCE = {
    "an open four": 2,
    "two fours": 2,
    "a four and a three": 1,
    "a four": 1,
    "two open threes": 0,
    "an open three": 0,
}


def position_with(x, o=""):
    start = dict.fromkeys(x.split(), "X") | dict.fromkeys(o.split(), "O")
    return Game("gomoku", start=start).position


@pytest.mark.parametrize(
    ("x", "o", "attack"),
    [
        ("g8", "", None),
        ("f8 g8", "", Attack.OPEN_THREE),
        ("e8 g8", "", Attack.OPEN_THREE),
        ("f8 g8", "e8", None),
        ("e8 f8 g8", "d8", Attack.FOUR),
        ("e8 f8 g8", "", Attack.OPEN_FOUR),
        ("f8 g8 g7 f6", "", Attack.TWO_THREES),
        ("g9 f10 g7 f6", "", Attack.TWO_THREES),
        ("e8 f8 g8 h6 h7", "d8", Attack.FOUR_AND_THREE),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", Attack.TWO_FOURS),
        ("e8 g8 i8 k8", "", Attack.TWO_FOURS),
        ("b2 c2 d2", "", None),
    ],
)
def test_a_move_is_named_for_the_threats_that_it_has_a_part_in(x, o, attack):
    assert attack_by(position_with(x, o), "h8") is attack


def ways_to_five(game, move):
    """On lines through the move: at once, and at most after one more mark."""
    variant, mine, theirs = referee.sides(game)

    def ways(*marks):
        return len(referee.gaps(variant, mine | {move, *marks}, theirs, 1, through={move}))

    return ways(), max(map(ways, referee.gaps(variant, mine | {move}, theirs, 2)), default=0)


@pytest.mark.parametrize("variant", ["gomoku", "gomoku-exact"])
def test_every_attack_that_a_mistake_names_is_on_the_board(variant):
    sentences = set()
    for seed in range(8):
        game = Game(variant)
        while not game.result:
            game.play(choose_move(game, "medium", seed, nodes=200))
        for note in review(game, nodes=900):
            before, after = game.at(note.ply), game.at(note.ply + 1)
            text = review_notes.explain(note, before.position)
            name = re.search("|".join(FIVES_AT_ONCE), text)
            if note.grade != "mistake" or not name:
                continue
            if " missed " in text:
                now, next_move = ways_to_five(before, note.better)
            elif " too soon" in text:
                now, next_move = ways_to_five(before, note.move)
            else:
                now, next_move = ways_to_five(
                    after, note.better if " room " in text else note.punishment[0]
                )
            assert min(now, 2) == FIVES_AT_ONCE[name[0]], text
            assert next_move >= now + 2 or "three" not in name[0], text
            sentences.add(re.sub(r"\b([a-o]\d+|[XO])\b", "", text.split(". ")[0]))
    assert len(sentences) >= 5


def test_a_win_that_takes_several_fours_is_called_a_chain():
    moves = "h8 i8 g9 f10 h9 j9 h7 h10 h6 h5 i10 f7 f9 i9 i7 k7 j8 g5 j6 k5 j5 g6 i4 k9"
    game = game_of(moves, "gomoku")
    note = note_on(game, Limits(nodes=30))
    assert referee.is_forced_win(game, note.punishment)
    words = review_notes.explain(note, game.line[note.ply].position)
    assert words.startswith("k9 let X win by a chain of fours, starting with")
