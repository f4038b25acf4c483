"""Engines in seats, and games that are watched, without a window."""

from collections import Counter

import pytest

from tests.support import scripted
from tests.support.stores import all_scores, do_job, do_jobs, kept, outcomes, sql
from tictactoe_qt import loads
from tictactoe_qt.bots.failure import Cause
from tictactoe_qt.bots.program import Program
from tictactoe_qt.play.events import Failed
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.files.safe_files import Trouble
from tictactoe_qt.storage.people import statistics

TIN = "engine:Tin; Man"


def seat_engine(table, *arguments, variants=("classic",)):
    command = scripted.command("codingame", *arguments)
    table.engines.add(Program("Tin; Man", command, variants=variants))
    table.choose(opponent=TIN)


def play(table, moves):
    for move in moves.split():
        table.click(move)
        do_job(table)


def failures(told):
    return [it.error.cause for it in told if isinstance(it, Failed)]


def test_an_engine_is_remembered_goes_on_after_a_restart_and_has_its_results(table, reopen):
    seat_engine(table)
    play(table, "a3")
    again = reopen()
    play(again, "b3 c3")
    assert (kept(again), again.engines.kept) == (["a3 a1 b3 b1 c3"], table.engines.kept)
    assert [it.opponent for it in statistics.tallies(again.database, 1, "classic")] == [TIN]


def test_hard_takes_the_seat_on_a_board_that_the_engine_cannot_play(table):
    seat_engine(table)
    table.choose(variant="misere")
    assert table.match.opponent.level == "hard"


def test_a_forfeit_ends_the_game_and_hard_can_go_on_from_there(table, told):
    seat_engine(table, "cheats", 2)
    play(table, "a3 b3")
    assert (table.match.game.node.ending, failures(told)) == (("X", "forfeit"), [Cause.ILLEGAL])
    table.go_on_against_hard()
    do_job(table)
    assert kept(table) == ["a3 a1 b3", "a3 a1 b3 c3 practice helped"]


@pytest.mark.linux
def test_neither_a_stored_game_nor_a_record_can_start_a_program(reopen, data, tmp_path, told):
    command, table = f"touch {tmp_path}/made", reopen("hard")
    table.click("a1")
    table.close()
    sql(data / "games.sqlite", f"UPDATE games SET o_level = 'engine:{command}', opponent = o_level")
    table = reopen()
    do_jobs(table)
    assert (failures(told), kept(table), table.playing.thinking) == ([Cause.MISSING], ["a1"], False)
    table.open(loads(f"Player O: AI (engine:{command})\nEngine: {command}\n\nb2"))
    do_jobs(table)
    assert (table.match.game.ply, (tmp_path / "made").exists()) == (2, False)


@pytest.mark.parametrize(
    ("boards", "opponent", "expected"),
    [
        (("classic",), {}, ("classic", "engine:Tin", ("a1",))),
        (("gomoku",), {}, ("gomoku", "engine:Tin", ())),
        (("gomoku",), {"opponent": "easy"}, ("classic", "easy", ())),
    ],
)
def test_what_is_learnt_about_a_lent_engine_changes_only_its_own_game(
    table, boards, opponent, expected
):
    table.lend(Program("tin.py", "tin.py"))
    table.click("a1")
    table.choose(**opponent)
    table.revise_lent(Program("Tin", "tin.py", variants=boards))
    assert (
        table.match.game.variant,
        table.match.opponent.level,
        table.match.game.moves,
    ) == expected


def test_an_engine_for_one_run_is_not_remembered(reopen):
    reopen("easy").lend(Program("Tin", scripted.command("codingame")))
    assert (reopen().match.setup.opponent, reopen().engines.kept) == ("easy", ())


@pytest.mark.parametrize(
    "text", ["[", "7", '[{"name": "a"}]', '[{"name":1,"command":2,"seconds":-1}]']
)
def test_a_damaged_list_of_engines_is_reported_and_left_in_the_file(reopen, data, troubles, text):
    data.mkdir()
    (data / "settings.ini").write_text(f"theme=light\nengines={text}\n")
    assert (reopen().engines.kept, troubles.pop()) == ((), Trouble.BAD_SETTINGS)
    assert text in (data / "settings.ini").read_text()


def test_a_watched_game_is_kept_and_reviewed_but_touches_no_score(reopen):
    table = reopen("watch")
    table.choose_watched(Mark.X, "rung1")
    do_jobs(table)
    assert (len(kept(table)), table.review.grades.complete) == (1, True)
    assert (outcomes(table), all_scores(table)) == ([], [Counter(), Counter()])
    again = reopen()
    again.new_game()
    assert [again.match.seats[it].level for it in Mark] == ["rung1", "hard"]


def test_a_pause_holds_the_move_in_hand_and_a_step_plays_just_one(reopen):
    table = reopen("watch")
    job = table.next_job(1)
    table.pause(True)
    job.use("c2")
    assert (do_job(table), table.match.game.moves) == (False, ())
    for plies in (1, 2):
        table.step()
        do_jobs(table)
        assert (table.match.game.ply, table.match.game.moves[0]) == (plies, "c2")
    assert not do_job(reopen()), "a game that comes back waits"
    table.undo()
    assert (do_job(table), table.match.game.moves) == (False, ("c2",))
    table.pause(False)
    do_jobs(table)
    assert table.match.game.result


def test_an_engine_that_is_chosen_beside_a_record_plays_on_that_records_board(table):
    table.engines.add(Program("Tin; Man", "tin", variants=("gomoku",)))
    table.analyse(loads("h8i9j8"))
    table.choose_seats(opponent=TIN)
    assert (table.match.game.variant, table.match.opponent.level) == ("gomoku", TIN)
