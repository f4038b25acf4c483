import pytest

from tictactoe_qt import RecordError, loads, loads_all
from tictactoe_qt.game.basis import Basis, Why

FIVE = "1,1 1,3 2,1 2,3 3,1 3,3 4,1 4,3 5,1"
SIX = "1,1 1,3 2,1 3,3 3,1 5,3 5,1 7,3 6,1 9,3 4,1"


def psq(moves, *tail, size="15x15", seat=0):
    return "\r\n".join([f"Piskvorky {size}, 11:11, {seat}", *moves.split(), *tail, ""])


def timed(*times):
    return " ".join(f"{2 * ply + 1},8,{time}" for ply, time in enumerate(times))


def test_a_move_is_a_column_and_a_row_from_one_at_the_top_left():
    game = loads(psq("20,1,0 2,19", size="20x20").encode())
    assert (game.variant, game.moves, game.result) == ("gomoku-20", ("t1", "b19"), None)


@pytest.mark.parametrize(("seat", "x", "o"), [(0, "ALPHA.zip", "7up"), (1, "7up", "ALPHA.zip")])
def test_the_opening_seat_says_which_name_plays_x(seat, x, o):
    game = loads(psq("8,8,0", "ALPHA.zip", "7up", "-1", seat=seat))
    assert game.headers == (("Player X", x), ("Player O", o))


@pytest.mark.parametrize("status", ["-1", "0", "15"])
def test_a_status_is_never_a_result(status):
    assert loads(psq(timed(0, 900, 900), "A", "B", status)).result is None


@pytest.mark.parametrize(
    ("times", "stated", "result"),
    [
        ((0, 0, 900, 900), 1, "X"),
        ((0, 0, 900, 900), 2, "O"),
        ((0, 1, 0, 900, 900), 1, "O"),
        ((0, 1, 0, 900, 900), 2, "X"),
        ((0, 0, 0), 0, "draw"),
        ((0, 0, 0, 0), 1, None),
        ((0, 0, 0, 900, 0, 900), 1, None),  # one engine never thinks, so did it move third?
    ],
)
def test_result_1_is_the_engine_that_moved_first_after_the_opening(times, stated, result):
    assert loads(psq(timed(*times), "A", "B", "-1", f"{stated},Standard1")).result == result


def test_a_loss_with_status_15_is_on_time():
    game = loads(psq(timed(0, 900, 900), "A", "B", "15", "1,Standard1"))
    assert game.node.ending == ("O", "time")


def test_five_on_the_board_outweighs_what_the_times_suggest():
    moves = " ".join(f"{it},900" for it in FIVE.split())
    assert loads(psq(moves, "A", "B", "-1", "2,Standard1")).result == "X"


@pytest.mark.parametrize(
    ("moves", "league", "variant", "result", "basis"),
    [
        (SIX, "", "gomoku", "X", Basis(Why.ASSUMED)),
        (f"{SIX} 9,9", "", "gomoku-exact", None, Basis(Why.SHOWN_BY_PLAY)),
        (SIX, "Standard1", "gomoku-exact", None, Basis(Why.STATED)),
        (SIX, "Freestyle15_1", "gomoku", "X", Basis(Why.STATED)),
        (FIVE, "Caro", "gomoku-exact", "X", Basis(Why.IN_SPITE_OF, "Rule: Caro")),
    ],
)
def test_the_rule_is_the_leagues_or_the_one_that_play_shows(moves, league, variant, result, basis):
    game = loads(psq(moves, "-1", league and f"1,{league}"))
    assert (game.variant, game.result, game.basis) == (variant, result, basis)


def test_files_that_were_joined_are_several_games():
    assert [it.moves for it in loads_all(psq("1,1", "-1") + psq("2,2"))] == [("a1",), ("b2",)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (psq("1,1", size="19x19"), "line 1: the board's size is 19x19, .* sizes 15, 20"),
        (psq("1,1", size="15x20"), "line 1: the board's size is 15x20"),
        (psq("1,1 16,2,5"), "line 3: '16,2' is not a cell of a board of 15 by 15"),
        (psq("0,1"), "line 2: '0,1' is not a cell"),
        (psq("1,1 2,2 1,1"), "line 4, move 3: a1 is already taken"),
        (psq("1,1 8,x,0 2,2 -1"), "line 3: '8,x,0' does not belong here"),
        (psq("1,1 oops 2,2"), "line 3: 'oops' does not belong here"),
        (psq("1,1", "A", "B", "2,2"), "line 5: '2,2' does not belong here"),
        (psq(f"{FIVE} 9,9", "1,Caro"), "line 11, move 10: .* rule is Caro, which this game"),
        (psq(f"{SIX} 9,9", size="20x20"), "move 12: i9 comes after the end .* no rule on this"),
    ],
)
def test_a_wrong_file_gets_its_place_and_cause(text, message):
    with pytest.raises(RecordError, match=message):
        loads(text)
