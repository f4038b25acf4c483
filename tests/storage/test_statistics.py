from collections import Counter

import pytest

from tests.support.reviews import random_game
from tests.support.stores import DRAWN, O_WINS, X_WINS, do_jobs, play_as, play_games, seat
from tictactoe_qt import loads
from tictactoe_qt.game.accuracy import accuracy
from tictactoe_qt.game.match import FIRST_PLAYER, GUEST
from tictactoe_qt.game.note import Fault
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.people.statistics import RECENT_GAMES, Form, Rival, recent_form, tallies

FORKED = "b1 b2 a2 c2 a1 c1 a3"  # O's c2 allows it


def play_and_grade(table, *games):
    for moves in games:
        play_games(table, moves)
        do_jobs(table)


def form_of(table, name, variant="classic"):
    return recent_form(table.database, table.roster.named(name).id, variant)


def test_streaks_are_kept_apart_for_each_level(table):
    for moves in [*[X_WINS] * 3, DRAWN, O_WINS, X_WINS, DRAWN, X_WINS, X_WINS]:
        for level, played in (("hard", O_WINS), ("easy", moves)):
            table.choose(opponent=level)
            play_games(table, played)
    assert list(tallies(table.database, FIRST_PLAYER, "classic").items()) == [
        (Rival("easy"), ({"win": 6, "draw": 2, "loss": 1}, (2, 3), (4, 4))),
        (Rival("hard"), ({"loss": 9}, (0, 0), (0, 0))),
    ]
    assert tallies(table.database, FIRST_PLAYER, "misere") == {}


def test_each_person_is_an_opponent_whichever_mark_they_held(table):
    for x, o in (("Anna", "Ben"), ("Ben", "Anna"), ("Anna", "Ben"), ("Cleo", "Anna"), ("Anna", "")):
        seat(table, x, o)
        play_games(table, X_WINS)
    anna, ben, cleo = (table.roster.find(name).id for name in ("Anna", "Ben", "Cleo"))
    found = tallies(table.database, anna, "classic")
    assert {rival.person: tally.counts for rival, tally in found.items()} == {
        ben: {"win": 2, "loss": 1},
        cleo: {"loss": 1},
        GUEST: {"win": 1},
    }


@pytest.mark.parametrize("variant", ["classic", "misere", "5x5"])
def test_the_stored_rows_give_each_player_the_accuracy_of_their_notes(table, variant):
    table.choose(variant=variant)
    expected = {"Anna": [], "Ben": []}
    for game in range(2 if variant == "5x5" else RECENT_GAMES + 3):
        names = sorted(expected, reverse=game % 2)
        seat(table, *names)
        play_and_grade(table, " ".join(random_game(variant, game * 2).moves))
        for name, mark in zip(names, Mark, strict=True):
            expected[name].append(accuracy(table.review.grades.notes.values(), mark))
    for name, figures in expected.items():
        counted = [it for it in figures[-RECENT_GAMES:] if it is not None]
        assert form_of(table, name, variant).accuracies == counted != []


def test_only_their_own_mistakes_are_held_against_a_player(table):
    seat(table, "Anna", "Ben")
    play_and_grade(table, FORKED, FORKED)
    assert form_of(table, "Anna") == ([1, 1], {})
    assert form_of(table, "Ben") == ([0.5, 0.5], {Fault.ALLOWED_FORK: 2})


def test_guests_games_and_opened_records_are_not_their_hosts_form(table):
    play_and_grade(table, FORKED)
    table.choose(opponent="hard")
    table.open(loads(FORKED))
    do_jobs(table)
    assert recent_form(table.database, FIRST_PLAYER, "classic") == ([], {})


@pytest.mark.parametrize(
    "change",
    [
        "DELETE FROM notes WHERE ply = 0",
        "UPDATE notes SET details = '[1'",
        "UPDATE games SET counted = 0",
    ],
)
def test_a_game_that_is_half_graded_damaged_or_cleared_is_left_out(reopen, change):
    table = reopen("easy")
    play_as(table, "Anna")
    play_and_grade(table, FORKED)
    assert form_of(table, "Anna").accuracies == [1]
    table.database.execute(change)
    assert form_of(table, "Anna").accuracies == []


def test_a_mistake_with_a_cause_is_named_before_a_commoner_one_without():
    faults = Counter({Fault.LOOKS_WORSE: 9, Fault.MISSED_FORK: 1, Fault.MISSED_BLOCK: 2})
    assert Form([], faults).usual_fault is Fault.MISSED_BLOCK
