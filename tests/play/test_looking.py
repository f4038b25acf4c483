"""Looking at a game, from History or from a file, changes no setting."""

import pytest

from tests.support.stores import O_WINS, X_WINS, listed_ids, play, play_games
from tictactoe_qt import loads
from tictactoe_qt.storage.export import record_of
from tictactoe_qt.ui.text.status import status

LOOKS = {
    "an old game": lambda table: table.resume(listed_ids(table)[0]),
    "a record": lambda table: table.open(loads("Variant: misere\nFirst: O\nb2 a1")),
    "two other people": lambda table: table.open(loads(f"Player X: A\nPlayer O: B\n{X_WINS}")),
}
THEN = {
    "at once": lambda table, _: table,
    "after a restart": lambda _, reopen: reopen(),
    "after undo has brought it back": lambda table, _: table.new_game() or table.undo() or table,
    "after playing on": lambda table, _: table.review.view(1) or table.play_from_here() or table,
}


@pytest.mark.parametrize("then", THEN)
@pytest.mark.parametrize("look", LOOKS)
def test_new_game_starts_what_was_chosen(table, reopen, data, look, then):
    table.choose(variant="vanishing", first="O")
    play(table, X_WINS)
    table.choose(variant="classic", first="X", opponent="easy", play_as="O")
    chosen = table.match.setup
    LOOKS[look](table)
    table = THEN[then](table, reopen)
    assert reopen().settings.values.setup == chosen
    table.new_game()
    assert (table.match.setup, table.match.game.first) == (chosen, "X")


def test_a_choice_made_while_looking_changes_only_itself(table):
    LOOKS["a record"](table)
    table.choose(opponent="easy")
    assert table.match.setup.choices() == {
        "variant": "classic",
        "opponent": "easy",
        "play_as": "X",
        "first": "X",
    }


def test_looking_does_not_change_whose_turn_it_is_to_open(table):
    table.choose(first="alternate")
    play(table, X_WINS)
    play_games(table, "a1")
    table.resume(listed_ids(table)[0])
    table.new_game()
    assert table.match.game.first == "X"


def test_undo_brings_back_a_game_with_its_setup_for_the_games_after_it(table, reopen):
    play(table, "a1")
    table.choose(opponent="easy", variant="misere")
    table.undo()
    for window in (table, reopen()):
        window.new_game()
        assert (window.match.setup.variant, window.match.two_players) == ("classic", True)


@pytest.mark.parametrize("opponent", ["hard", "ladder", "puzzles"])
@pytest.mark.parametrize(
    ("headers", "said"),
    [
        ("Player X: Anna\nPlayer O: Ben", "Ben wins!"),
        ("Player X: Anna", "O wins!"),
        ("Player X: Human\nPlayer O: Human", "O wins!"),
        ("Player X: AI (Easy)\nPlayer O: AI (Hard)", "O wins!"),
        ('[Black "Anna"]\n[White "Ben"]', "O wins!"),
        ("Player X: AI (Hard)\nPlayer O: Human", "You win!"),
        ("Player X: Human\nPlayer O: AI (Hard)", "AI wins!"),
    ],
)
def test_a_finished_record_is_won_by_whoever_it_names(qapp, reopen, opponent, headers, said):
    reopen(opponent).open(loads(f"{headers}\n{O_WINS}"))
    table = reopen()
    assert status(table.match) == said
    table.open(loads(record_of(table.match)))
    assert status(table.match) == said
