"""The analysis board, without a window."""

import pytest

from tests.support import referee
from tests.support.stores import (
    X_WINS,
    do_job,
    do_jobs,
    find,
    kept,
    listed_ids,
    outcomes,
    play,
    progress,
    scores,
)
from tictactoe_qt import Game, loads
from tictactoe_qt.bots import players
from tictactoe_qt.play.review import best_moves
from tictactoe_qt.rules.position import Refusal
from tictactoe_qt.storage.export import record_of

LOST = "a1 b2 b1 c1 c3 a3"  # c3 missed the block


@pytest.fixture
def lost(reopen):
    table = reopen("hard")
    play(table, LOST)
    return table


def try_moves(table, ply, moves):
    table.review.view(ply)
    for move in moves.split():
        table.click(move)


def shown(table):
    return " ".join(table.mode.game.moves)


def lines_of(game):
    """Every line to its end, the main line first."""

    def below(node, moves):
        ends = [line for child in node.children for line in below(child, [*moves, child.move])]
        return ends or [" ".join(moves)]

    return below(game.line[0], [])


def test_a_tried_move_is_a_variation_that_is_kept_and_changes_no_result(lost, reopen):
    before = scores(lost), outcomes(lost), kept(lost)
    try_moves(lost, 4, "a3 c2 b3 a2")
    assert (shown(lost), lost.review.in_variation) == ("a1 b2 b1 c1 a3 c2 b3 a2", True)
    for table in (lost, reopen()):
        assert lines_of(table.match.game) == [LOST, "a1 b2 b1 c1 a3 c2 b3 a2"]
        assert (table.match.game.result, table.playing.ai_to_move) == ("O", False)
        assert (scores(table), outcomes(table), kept(table)) == before


def test_a_move_that_the_game_holds_is_followed_and_not_added(lost):
    try_moves(lost, 2, "b1 c1")
    assert (lines_of(lost.match.game), lost.review.in_variation) == ([LOST], False)
    assert not lost.review.edits.done


def test_nothing_can_be_tried_during_a_game(reopen):
    table = reopen("hard")
    play(table, "a1 b2")
    try_moves(table, 1, "c3")
    assert (table.coach.refused.refusal, shown(table)) == (Refusal.LOOKING_BACK, "a1")
    assert lines_of(table.match.game) == ["a1 b2"]


def test_variations_nest_and_the_innermost_is_deleted_with_undo_and_redo(lost, reopen):
    try_moves(lost, 1, "c3 c1 b1")
    lost.review.step(-2)
    lost.click("a3")
    both = [LOST, "a1 c3 c1 b1", "a1 c3 a3"]
    assert lines_of(lost.match.game) == both
    lost.review.delete_variation()
    assert (lines_of(reopen().match.game), shown(lost)) == (both[:2], "a1 c3")
    lost.undo()
    assert (lines_of(reopen().match.game), shown(lost)) == (both, "a1 c3 a3")
    lost.redo()
    assert lines_of(reopen().match.game) == both[:2]


def test_only_a_game_that_is_not_ones_own_gets_another_main_line(lost, reopen):
    try_moves(lost, 4, "a3")
    lost.review.promote()
    assert lines_of(lost.match.game)[0] == LOST
    lost.analyse(loads(LOST))
    do_jobs(lost)
    try_moves(lost, 4, "a3")
    lost.review.promote()
    for table in (lost, reopen()):
        assert lines_of(table.match.game) == ["a1 b2 b1 c1 a3", LOST]
        assert (table.match.game.result, table.playing.ai_to_move) == (None, False)
    lost.undo()
    assert (lines_of(reopen().match.game)[0], lost.match.game.result) == (LOST, "O")


def test_a_comment_is_kept_as_it_is_typed_and_is_one_step_to_undo(lost, reopen):
    lost.review.open()
    lost.review.view(5)
    for text in ("Too", "Too {hasty}", "Too {hasty}\n<b>a3!"):
        lost.review.comment(text)
    assert reopen().match.game.line[5].comment == "Too {hasty}\n<b>a3!"
    lost.undo()
    assert reopen().match.game.line[5].comment == ""


def test_nobody_answers_in_an_unfinished_record(reopen):
    table = reopen("hard")
    table.analyse(loads("a1"))
    do_jobs(table)
    assert shown(table) == "a1"
    table.click("b1")
    do_jobs(table)
    again = reopen()
    do_jobs(again)
    assert (shown(again), again.settings.values.setup.opponent) == ("a1 b1", "hard")


def test_an_empty_analysis_board_is_listed_only_once_something_is_on_it(table):
    table.analyse(Game())
    assert kept(table) == []
    table.click("b2")
    assert kept(table) == ["b2 opened"]


@pytest.mark.parametrize("ply", range(6))
def test_the_three_best_moves_are_the_referees(lost, ply):
    lost.review.stay_open()
    lost.review.view(ply)
    do_jobs(lost)
    game = lost.mode.game
    found = referee.verdicts(referee.board_after(game.moves, "X"), game.turn)
    best = sorted(found.values(), key=referee.preference, reverse=True)[:3]
    assert [(it.outcome, it.plies) for it in lost.best_moves] == best
    assert [found[it.move] for it in lost.best_moves] == best


def test_the_search_goes_on_for_longer_each_time_and_stops_by_itself(table, monkeypatch):
    asked = []
    real = players.ranked_lines

    def judge(game, limits):
        asked.append(limits.seconds)
        return real(game, limits._replace(seconds=0.002))

    monkeypatch.setattr(players, "ranked_lines", judge)
    table.analyse(Game("ultimate"))
    assert (do_job(table), len(table.best_moves)) == (True, 3)
    do_jobs(table)
    assert asked == sorted(set(asked)) == list(best_moves.ROUNDS)


def test_best_moves_are_not_sought_when_switched_off_or_during_a_game(lost):
    lost.settings.update(best_moves=False)
    lost.review.open()
    do_jobs(lost)
    assert not lost.review.best.verdicts
    lost.settings.update(best_moves=True)
    lost.new_game()
    play(lost, "a1 b2")
    lost.review.view(1)
    lost.review.stay_open()
    do_jobs(lost)
    assert (lost.best_moves, lost.match.helped) == ((), False)


@pytest.mark.parametrize(("record", "helped"), [("a1 b2", True), ("c3 b2", False)])
def test_a_game_whose_position_is_analysed_meanwhile_is_helped(reopen, record, helped):
    table = reopen("ladder")
    play(table, "a1 b2")
    game_id = table.match.id
    table.analyse(loads(record))
    do_jobs(table)
    assert find(table, game_id).helped == helped


def set_up(table, cells):
    table.switch_set_up(True)
    for cell in cells.split():
        table.click(cell)


def test_a_set_up_cell_goes_from_x_to_o_to_empty_and_the_position_is_kept(table, reopen):
    set_up(table, "a1 b2 b2 c3 c3 c3 a3")
    table.set_up.pass_turn()
    game = reopen().match.game
    assert (game.start, game.turn) == ({"a1": "X", "b2": "O", "a3": "X"}, "O")
    table.undo()
    assert table.mode.game.turn == "X"


def test_a_set_up_passes_over_a_mark_that_would_end_the_game(table):
    set_up(table, "a1 b1 c1")
    assert table.mode.game.start == {"a1": "X", "b1": "X", "c1": "O"}


def test_setting_up_starts_from_the_marks_on_the_board_and_leaves_their_game(lost):
    lost.review.view(3)
    set_up(lost, "c3")
    assert lost.mode.game.start == {"a1": "X", "b1": "X", "b2": "O", "c3": "X"}
    assert (kept(lost)[0], lost.mode.game.turn) == (LOST, "O")


@pytest.mark.parametrize("opponent", ["easy", "hard", "ladder", "two_players"])
def test_a_set_up_position_is_played_against_any_opponent_for_practice(table, opponent):
    set_up(table, "a1 b1")
    table.switch_set_up(False)
    table.choose_seats(opponent=opponent)
    play(table, "c1")
    assert (table.match.setup.opponent, table.match.game.result) == (opponent, "X")
    assert kept(table) == ["opened", "c1 practice helped"]
    assert (outcomes(table), progress(table).reached) == ([], 1)


def test_playing_on_from_a_variation_leaves_the_game_and_its_variations(lost):
    try_moves(lost, 4, "a3")
    lost.play_from_here()
    do_job(lost)
    assert kept(lost) == [LOST, "a1 b2 b1 c1 a3 a2 practice helped"]
    assert len(lines_of(find(lost, listed_ids(lost)[0]).game)) == 2


def test_resigning_counts_as_a_loss_and_the_game_can_be_reviewed(reopen):
    table = reopen("hard")
    table.resign()
    assert table.match.game.result is None, "there is nothing to give up before a move"
    play(table, "a1 b2 b1 c1 c3")
    table.resign()  # while the AI thinks
    for it in (table, reopen()):
        do_jobs(it)
        assert (it.match.game.result, outcomes(it)) == ("O", [("classic", "hard", "loss")])
        assert it.review.grades.lesson.move == "c3"
    table.review.stay_open()
    try_moves(table, 5, "a3")
    assert (table.review.in_variation, table.match.game.moves[-1]) == (True, "c3")


def test_of_two_people_the_one_to_move_resigns_and_undo_keeps_the_result(table):
    play(table, X_WINS.removesuffix("b2 c1"))
    table.resign()
    assert outcomes(table) == [("classic", "two_players", "win")]
    table.undo()
    play(table, "c3")
    assert kept(table) == ["a1 a2 b1", "a1 a2 c3 practice helped"]


def test_a_record_without_names_is_nobodys_win_here(lost):
    lost.analyse(loads(X_WINS))
    assert lost.match.two_players


def test_a_practice_game_is_saved_under_its_own_players(lost):
    lost.analyse(loads("Fork\nPlayer X: Teacher\nDate: 1999-01-01\n\na1 b2"))
    lost.play_from_here()
    saved = loads(record_of(lost.match))
    assert (saved.title, dict(saved.headers)["Player X"]) == ("Fork", "Human")
    assert "1999" not in dict(saved.headers)["Date"]
