import pytest

from tests.support.referee import game_of
from tests.support.stores import do_job, do_jobs, kept, progress, sql
from tictactoe_qt.ai import puzzles
from tictactoe_qt.game.shape import shape_of
from tictactoe_qt.play.modes.mode import Phase, WinIn

ESCAPES = {
    "another variant": lambda table: table.choose(variant="misere"),
    "another opponent": lambda table: table.choose(opponent="easy"),
    "the other mark": lambda table: table.choose(play_as="O"),
    "a record": lambda table: table.open(game_of("b2")),
    "a restart": lambda _: None,
}


@pytest.fixture
def posed(reopen):
    """With a streak of one."""
    table = reopen("puzzles")
    do_jobs(table)
    table.click(solution(table))
    table.new_game()
    do_jobs(table)
    return table


def solution(table):
    return table.playing.analyse(table.match.game, lambda: None)[0].move


def come_back(table, reopen, escape):
    ESCAPES[escape](table)
    do_job(table)
    table = reopen()
    table.choose(opponent="puzzles", variant="classic")
    return table


@pytest.mark.parametrize("escape", ESCAPES)
def test_an_open_puzzle_comes_back(posed, reopen, escape):
    moves = posed.match.game.moves
    table = come_back(posed, reopen, escape)
    assert (table.match.game.moves, table.playing.status) == (moves, WinIn(1))
    assert table.match.game.turn == table.match.side
    table.click(solution(table))
    assert (table.playing.status, progress(table).streak) == (Phase.SOLVED, 2)


@pytest.mark.parametrize("escape", ["another variant", "a restart"])
def test_leaving_before_the_answer_does_not_undo_a_wrong_move(posed, reopen, escape):
    moves, right = posed.match.game.moves, solution(posed)
    posed.click(next(it for it in posed.match.game.legal_moves() if it != right))
    table = come_back(posed, reopen, escape)
    do_jobs(table)
    assert table.match.game.moves == moves
    table.click(right)
    assert (progress(table).streak, progress(table).best_streak, kept(table)) == (0, 1, [])


def test_a_hint_takes_the_place_of_what_was_said_of_a_wrong_move(posed):
    posed.click(next(it for it in posed.match.game.legal_moves() if it != solution(posed)))
    do_jobs(posed)
    assert isinstance(posed.playing.tip, puzzles.Slip)
    posed.coach.ask_for_hint()
    assert posed.playing.tip is None


def test_only_new_game_skips_a_puzzle_and_that_ends_the_streak(posed, reopen):
    shape = shape_of(posed.match.game)
    posed.new_game()
    table = reopen()
    do_jobs(table)
    assert (shape_of(table.match.game) != shape, progress(table).streak) == (True, 0)


def test_a_solved_puzzle_does_not_come_back(posed, reopen):
    posed.click(solution(posed))
    assert reopen().playing.status is Phase.MAKING


@pytest.mark.parametrize("spoil", ["moves = 'a1 a1'", "last_ply = NULL", "turns = 'two'"])
def test_an_open_puzzle_that_cannot_be_read_gives_way_to_a_new_one(posed, reopen, data, spoil):
    sql(data / "games.sqlite", f"UPDATE puzzles SET {spoil}")
    table = reopen()
    do_jobs(table)
    table.click(solution(table))
    assert progress(table).streak == 2


def test_a_chosen_length_holds_whatever_the_streak_and_after_a_restart(reopen):
    table = reopen("puzzles")
    do_jobs(table)
    table.choose_length(3)
    for _ in range(2):
        do_jobs(table)
        assert (table.playing.status, table.playing.length) == (WinIn(3), 3)
        table = reopen()
        table.new_game()
    table.choose_length(0)
    table.new_game()
    do_jobs(table)
    assert (table.playing.status, list(table.playing.lengths)) == (WinIn(1), [0, 1, 2, 3])


@pytest.mark.parametrize("turns", [0, 1])
def test_choosing_a_length_that_fits_the_open_puzzle_keeps_it(reopen, turns):
    table = reopen("puzzles")
    do_jobs(table)
    moves = table.match.game.moves
    table.choose_length(turns)
    assert table.match.game.moves == moves
