from collections import Counter
from functools import cache

from tests.support import referee
from tictactoe_qt import Game


def test_every_position_agrees_with_the_referee():
    for board, game in referee.every_game().items():
        free = [] if referee.result(board) else referee.free(board)
        assert game.result == referee.result(board)
        assert game.legal_moves() == [referee.NAMES[cell] for cell in free]
        assert "".join(cell.mark or "." for cell in game.position.cells()) == board


def test_positions_and_endings_come_to_the_known_numbers():
    results = Counter(game.result for game in referee.every_game().values())
    assert results == {None: 4520, "X": 626, "O": 316, "draw": 16}


def test_games_come_to_the_known_numbers():
    @cache
    def endings(position):
        if position.result():
            return Counter([position.result()])
        return sum((endings(after) for _, after in position.successors()), Counter())

    assert endings(Game().position) == {"X": 131_184, "O": 77_904, "draw": 46_080}


def test_a_win_on_the_last_cell_is_a_win_and_can_make_two_lines():
    game = referee.game_of("a1 b1 c1 a2 a3 c2 c3 b3 b2")
    assert game.result == "X"
    assert [cell.in_line for cell in game.position.cells()] == [True, False] * 4 + [True]
