import pytest

from tictactoe_qt import RecordError, loads, loads_all


def playok(moves, result="1-0", kind="61,15"):
    tags = {"Event": "?", "Date": "2021.11.04", "Black": "Anna", "White": "Ben", "Result": result}
    tags |= {"Time": "14:29:06", "GameType": kind, "BlackElo": "1940"}
    return "".join(f'[{it} "{tags[it]}"]\n' for it in tags) + f"\n{moves} {result}\n\n"


@pytest.mark.parametrize("wrapped", [False, True])
@pytest.mark.parametrize(
    ("moves", "anna", "ben"),
    [
        ("1. h8 h9 2. k6 white 3. -- i9 4. g7 a1", "X", "O"),
        ("1. h8 h9 2. k6 black 3. i9 g7 4. a1", "O", "X"),
        ("1. h8 h9 2. k6 i9 3. g7 -- 4. black a1", "X", "O"),
        ("1. h8 h9 2. k6 i9 3. g7 -- 4. white -- 5. a1", "O", "X"),
        ("1. h8 h9 2. k6 i9 3. g7 a1", "X", "O"),
    ],
)
def test_names_and_the_result_follow_their_seats_through_a_swap(moves, anna, ben, wrapped):
    moves = moves.replace(" ", "\r\n") if wrapped else moves
    game = loads(playok(moves))
    assert (game.moves, game.result) == (("h8", "h9", "k6", "i9", "g7", "a1"), anna)
    assert {name: value for name, value in game.headers if name != "Prescribed opening"} == {
        f"Player {anna}": "Anna",
        f"Rank {anna}": "1940",
        f"Player {ben}": "Ben",
        "Date": "2021-11-04 14:29:06",
    }
    assert loads(playok(moves, "0-1")).result == ben
    assert loads(playok(moves, "1/2-1/2")).result == "draw"


def test_a_game_that_ends_before_the_colours_are_chosen_has_no_winner():
    game = loads(playok("1. h8 h9 2. k6"))
    assert (game.result, game.headers[0]) == (None, ("Players", "Anna, Ben"))
    assert loads(playok("1. h8 h9 2. k6", kind="60,15")).result == "X"


def test_swap2_is_played_under_exact_five():
    six = "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1"
    assert loads(playok(six, "0-1")).node.ending == ("O", "stated")
    assert loads(playok(six, kind="60,15")).variant == "gomoku"
    assert loads(playok(six, "0-1", kind="60,15")).variant == "gomoku-exact"


def test_moves_with_a_swap_are_read_without_their_tags():
    game = loads("1. h8 h9 2. k6 black 3. i9 g7 0-1")
    assert (game.moves, game.result) == (("h8", "h9", "k6", "i9", "g7"), "X")


def test_a_pass_is_harmless_when_no_stone_follows():
    assert len(loads(playok("1. h8 h9 2. k6 black 3. i9 --")).moves) == 4


def test_a_file_holds_many_games_under_any_heading():
    text = "My games\n\n" + playok("1. h8") + playok("1. a1 b2")
    assert [it.moves for it in loads_all(text)] == [("h8",), ("a1", "b2")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (playok("1. h8 h9 2. k6 black\n3. i9 -- 4. g7"), "line 11, move 5: .* neither may pass"),
        (playok("1. h8 oops"), "line 10: 'oops' is not a move"),
        (playok("1. h8 p1"), "line 10, move 2: p1 is not a cell"),
        (playok("1. h8", kind="61,19"), "line 1: the board's size is 19"),
        (playok("1. d3", kind="30,8"), "line 1: GameType 30 is another game"),
        (playok("1. h8").replace("h8 1-0", "h8 0-1"), "line 10: Result is given twice"),
        (playok("a1 a3 b1 b3 c1 c3 d1 d3 e1", "0-1"), "Result is O, but the moves give X"),
    ],
)
def test_a_wrong_game_gets_its_place_and_cause(text, message):
    with pytest.raises(RecordError, match=message):
        loads(text)
