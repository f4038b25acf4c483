import shutil

import pytest

from tests.support.processes import ROOT
from tests.support.stores import (
    DRAWN,
    O_WINS,
    X_WINS,
    do_jobs,
    find,
    kept,
    listed_ids,
    locked,
    outcomes,
    play,
    play_as,
    play_games,
    progress,
    scores,
    seat,
)
from tictactoe_qt import loads
from tictactoe_qt.cli import flags
from tictactoe_qt.storage import history
from tictactoe_qt.storage.export import record_of


def names(table):
    return [it.name for it in table.roster.everyone()]


def playing(table):
    return table.match.seats[table.match.side].name


def test_the_ladder_scores_statistics_and_history_are_each_players_own(reopen):
    table = reopen("ladder")
    play_games(table, X_WINS, X_WINS)
    play_as(table, "Ben")
    assert (table.match.opponent.rung, scores(table), outcomes(table), kept(table)) == (
        1,
        {},
        [],
        [],
    )
    play_games(table, O_WINS)
    assert (scores(table), kept(table)) == ({"loss": 1}, [O_WINS])
    play_as(table, "")
    assert (table.match.opponent.rung, scores(table), kept(table)) == (3, {"win": 2}, [X_WINS] * 2)


def test_each_player_has_a_first_loss(reopen):
    table = reopen("ladder")
    for name in ("Anna", "Ben"):
        play_as(table, name)
        play_games(table, O_WINS)
        assert table.playing.is_first_loss
        play_games(table, O_WINS)
        assert not table.playing.is_first_loss


def test_each_player_has_their_own_open_puzzle_and_streak(reopen):
    table = reopen("puzzles")
    do_jobs(table)
    table.click(table.playing.analyse(table.match.game, lambda: None)[0].move)
    table.new_game()
    do_jobs(table)
    moves = table.match.game.moves
    play_as(table, "Ben")
    assert (table.match.game.moves, progress(table).streak) == ((), 0)
    do_jobs(table)
    table.new_game()
    play_as(table, "")
    assert (table.match.game.moves, progress(table).streak) == (moves, 1)


def test_the_player_is_remembered_whatever_the_letter_case(reopen):
    play_as(reopen("hard"), "Zoë")
    table = reopen()
    assert playing(table) == "Zoë"
    play_as(table, "ZOË")
    assert names(table) == ["", "Zoë"]


def test_undo_never_brings_back_another_players_game_but_history_does(reopen):
    table = reopen("hard")
    play(table, "a1 b2")
    (unfinished,) = listed_ids(table)
    play_as(table, "Ben")
    assert (table.match.game.moves, table.can_undo) == ((), False)
    table.resume(unfinished)
    table.new_game()
    assert (playing(table), table.settings.values.player) == ("", "")


def test_looking_at_another_players_game_changes_nobody(reopen):
    table = reopen("hard")
    play(table, O_WINS)
    (finished,) = listed_ids(table)
    play_as(table, "Ben")
    table.resume(finished)
    table.new_game()
    assert playing(table) == "Ben"


def test_two_peoples_score_is_head_to_head_whichever_mark_they_hold(table):
    seat(table, "Anna", "Ben")
    play_games(table, X_WINS, X_WINS, DRAWN)
    table.roster.swap()
    assert (table.match.names, scores(table)) == (("Ben", "Anna"), {"loss": 2, "draw": 1})
    play(table, O_WINS)
    assert scores(table) == {"loss": 3, "draw": 1}
    seat(table, "Ben", "Cleo")
    play_games(table, X_WINS)
    table.reset_scores()
    seat(table, "Anna", "Ben")
    assert scores(table) == {"win": 3, "draw": 1}
    play_as(table, "Ben")
    assert [outcome for *_, outcome in outcomes(table)] == ["loss", "loss", "draw", "loss", "win"]
    won = history.Filter(table.roster.find("Anna").id, result="win")
    assert len(history.listed_ids(table.database, won)) == 3


def test_a_game_between_two_others_is_not_in_a_named_players_history(table):
    play_as(table, "Cleo")
    seat(table, "Anna", "Ben")
    play(table, X_WINS)
    assert (kept(table), outcomes(table)) == ([], [])


def test_a_player_takes_a_guests_seat_in_the_middle_of_a_game(table, reopen):
    play(table, "a1")
    seat(table, "Anna", "Ben")
    match = reopen().match
    assert (match.names, match.game.moves, match.helped) == (("Anna", "Ben"), ("a1",), False)
    seat(table, "Cleo", "Ben")
    assert table.match.game.moves == ()
    table.undo()
    table.new_game()
    assert table.match.names == ("Anna", "Ben")


def test_a_finished_game_keeps_its_players(table):
    play(table, X_WINS)
    seat(table, "Anna", "Ben")
    assert (find(table, listed_ids(table)[0]).names, scores(table)) == (("", ""), {})
    assert (table.match.names, table.match.game.moves) == (("Anna", "Ben"), ())


def test_choosing_the_other_seats_player_changes_places(table):
    seat(table, "Anna", "Ben")
    table.roster.seat("X", table.roster.find("ben").id)
    assert table.match.names == ("Ben", "Anna")


def test_renaming_keeps_the_game_and_the_progress_and_frees_the_name(reopen):
    table = reopen("ladder")
    play_as(table, "Anna")
    play_games(table, X_WINS, "a1 b2")
    table.roster.edit(table.roster.find("Anna")._replace(name="Bea", face="cap"))
    for it in (table, reopen()):
        assert (playing(it), it.match.seats["X"].face, it.match.game.ply) == ("Bea", "cap", 2)
        assert "Player X: Bea\n" in record_of(find(it, listed_ids(it)[0]))
    play_as(table, "Anna")
    assert (progress(table).rung, kept(table), names(table)) == (1, [], ["", "Anna", "Bea"])


@pytest.mark.parametrize("opponent", ["hard", "two_players"])
def test_a_removed_player_leaves_their_games_and_does_not_come_back(reopen, opponent):
    table = reopen(opponent)
    play_as(table, "Anna")
    play_games(table, X_WINS, "a1 b2")
    games = listed_ids(table)
    table.roster.remove(table.roster.current)
    assert (playing(table), table.match.game.moves) == ("", ())
    table.resume(games[1])
    play(table, "c3")
    assert names(reopen()) == [""]
    assert [find(table, it).seats["X"].name for it in games] == ["Anna", "Anna"]
    play_as(table, "Anna")
    assert kept(table) == []


def test_another_player_takes_over_from_a_removed_first_player(reopen):
    table = reopen("hard")
    table.roster.named("Ben")
    table.roster.remove(table.roster.current)
    assert (playing(table), playing(reopen()), names(table)) == ("Ben", "Ben", ["Ben"])


def test_clearing_one_players_statistics_leaves_the_others(reopen):
    table = reopen("easy")
    for name in ("Anna", "Ben"):
        play_as(table, name)
        play_games(table, X_WINS)
    table.clear_statistics(table.roster.find("Anna").id)
    assert (scores(table), len(outcomes(table))) == ({"win": 1}, 1)
    play_as(table, "Anna")
    assert (scores(table), outcomes(table)) == ({}, [])


@pytest.mark.usefixtures("impatient")
def test_two_windows_that_add_one_name_during_a_lock_add_one_player(table, reopen, data, troubles):
    play(table, "a1")
    other = reopen()
    with locked(data):
        for window in (table, other):
            window.roster.named("Anna")
    for window in (table, other):
        window.database.close()
    troubles.clear()
    assert names(reopen()) == ["", "Anna"]


def test_an_opened_record_is_in_the_history_of_whoever_opened_it(table):
    play_as(table, "Cleo")
    seat(table, "Anna", "Ben")
    table.open(loads(f"Player X: Anna\n{X_WINS}"))
    assert kept(table) == [f"{X_WINS} opened"]
    play_as(table, "Anna")
    assert kept(table) == []


def test_what_2_0_0_stored_is_the_first_players_and_each_name_has_its_games(data, reopen):
    shutil.copytree(ROOT / "tests/stored/format-2-varied", data)
    (data / "settings.ini").write_text("name_x=Gran\nname_o=anna\n")
    table = reopen()
    assert listed_ids(table)[::-1] == list(history.listed_ids(table.database, history.Filter()))
    assert sorted(map(str.casefold, names(table))) == ["", "anna", "gran", "zoë"]
    play_as(table, "Anna")
    games = [find(table, it) for it in listed_ids(table)]
    assert {"anna" in map(str.casefold, it.names) for it in games} == {True}
    assert progress(table).rung == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [("", "visible"), ("a\x07", "visible"), ("i" * 21, "20"), ("Human", "records")],
)
def test_the_flag_refuses_what_cannot_be_a_name(capsys, name, cause):
    with pytest.raises(SystemExit):
        flags.parse(["--player", name])
    assert cause in capsys.readouterr().err
