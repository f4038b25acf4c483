from functools import cache

from tests.support.reviews import random_game
from tictactoe_qt import Game, review
from tictactoe_qt.game.accuracy import accuracy
from tictactoe_qt.rules.position import Mark

CELLS = frozenset(column + row for column in "abc" for row in "123")
LINES = [
    *({cell for cell in CELLS if part in cell} for part in "abc123"),
    {"a1", "b2", "c3"},
    {"a3", "b2", "c1"},
]


def has_line(cells):
    return any(line <= cells for line in LINES)


@cache
def value(mine, theirs):
    """For the side to move, by plain minimax."""
    free = CELLS - mine - theirs
    return -1 if has_line(theirs) else max((-value(theirs, mine | {it}) for it in free), default=0)


def by_the_definition(moves, side):
    right = []
    for ply in range(side, len(moves), 2):
        mine, theirs = frozenset(moves[side:ply:2]), frozenset(moves[1 - side : ply : 2])
        move, before = {moves[ply]}, value(mine, theirs)
        if -value(theirs, mine | move) < before:
            right.append(0)
        elif not (before < 0 or ply == 8 or has_line(mine | move) or has_line(theirs | move)):
            right.append(1)
    return sum(right) / len(right) if right else None


def notes_on(moves, variant="classic"):
    game = Game(variant)
    for move in moves.split():
        game.play(move)
    return review(game, nodes=2000)


def test_it_agrees_with_a_minimax_that_shares_no_code_with_the_game():
    seen = set()
    for seed in range(0, 600, 2):
        game = random_game("classic", seed)
        found = [accuracy(review(game), mark) for mark in Mark]
        assert found == [by_the_definition(game.moves, side) for side in (0, 1)], game.moves
        seen.update(found)
    assert len(seen) > 5


def test_a_side_that_has_not_moved_has_none():
    assert accuracy(notes_on("b2"), Mark.O) is None


def test_playing_on_in_a_lost_gomoku_game_changes_nothing():
    notes = notes_on("h8 h9 i8 a1 j8 a15 k8 o1 l8", "gomoku")
    assert 0 < accuracy(notes, Mark.O) == accuracy(notes[:6], Mark.O) < 1
