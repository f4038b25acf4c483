import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.stores import X_WINS, play, seat, sql
from tictactoe_qt import loads
from tictactoe_qt.game.match import Match, Seat
from tictactoe_qt.game.names import Flaw, Names, flaw_in, tidy
from tictactoe_qt.game.setup import TWO_PLAYERS, Setup
from tictactoe_qt.play.seating import opened_match
from tictactoe_qt.storage.export import record_of
from tictactoe_qt.storage.files import ini_file

PAIR, OTHERS = Names("Anna", "Ben"), Names("Cleo", "Dan")
AWKWARD = [*"#;{}\"'\\=:[] ,*X", "//", "b2", "1.", "1-0", "misere", "First", "👩\u200d🚀", "שרה"]
NAMES = st.lists(st.sampled_from(AWKWARD) | st.characters(), max_size=6).map("".join).map(tidy)


@settings(max_examples=300)
@given(NAMES, NAMES, st.sampled_from(["", "a1", X_WINS]))
def test_any_name_comes_back_from_a_record_and_from_the_settings(table, tmp_path, x, o, moves):
    assume(not (flaw_in(x) or flaw_in(o)))
    setup, game = Setup().but(opponent=TWO_PLAYERS), loads(f"Format: 1\n{moves}")
    record = record_of(Match(setup, game, {"X": Seat(name=x), "O": Seat(name=o)}))
    opened = opened_match(loads(record.encode()), setup, table.roster, table.database)
    assert (opened.names, opened.game.moves) == ((x, o), game.moves)
    path = tmp_path / "other.ini"
    path.write_text('name_x="old #" ; mine\n')
    ini_file.update(path, {"name_x": x, "name_o": o})
    assert ini_file.read(path, ["name_x"]) == {"name_x": x, "name_o": o}
    assert " ; mine\n" in path.read_text("utf-8")


def test_half_a_character_is_no_name():
    assert flaw_in("Anna\ud83d") is Flaw.UNPRINTABLE


def test_a_records_names_are_for_that_game_only_and_make_no_players(table):
    seat(table, *OTHERS)
    table.open(loads("player  x: Anna\nPlayer O: Ben\nEvent: Tea\na1"))
    assert table.match.names == PAIR
    table.new_game()
    assert table.match.names == OTHERS
    assert [it.name for it in table.roster.everyone()] == ["", *OTHERS]


@pytest.mark.parametrize("value", ["Human", "Unknown", "AI (Rung 2)", "a\u202eb"])
def test_what_cannot_be_a_name_stays_in_its_record(table, value):
    table.open(loads(f"Player X: {value}\na1"))
    assert table.match.names == Names()
    assert f"Player X: {value}\n" in record_of(table.match)


def test_a_long_name_is_cut_short_for_its_seat_and_stays_whole_in_its_record(table):
    table.open(loads(f"Player X: {'z' * 500}\na1"))
    assert table.match.names == Names("z" * 19 + "…")
    assert "z" * 500 in record_of(table.match)


def test_a_game_against_the_ai_has_no_names(reopen):
    table = reopen("hard")
    seat(table, *PAIR)
    table.open(loads("Player X: Cleo\na1"))
    assert (table.match.names, table.settings.values.names) == (Names(), PAIR)


def test_a_bad_name_in_a_row_does_not_cost_the_game(table, reopen, data):
    play(table, "a1")
    sql(data / "games.sqlite", "UPDATE games SET x_name = x'ff00', o_name = 'A' || char(10) || 'B'")
    assert (reopen().match.game.moves, reopen().match.names) == (("a1",), ("", "A B"))


def test_an_empty_board_takes_the_names_in_the_settings(table, reopen):
    seat(table, *PAIR)
    table.settings.update(name_x="Cleo", name_o="Dan")
    assert reopen().match.names == OTHERS
