import pytest
from sgfmill import sgf

from tests.support.trees import everything_in
from tictactoe_qt import Game, RecordError, dumps, loads
from tictactoe_qt.game.basis import Basis, Why

SIX = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da]"
LESSON = r"""(;FF[4]GM[4]CA[UTF-8]SZ[15]GN[After h8]PB[张伟]PW[Zoë]DT[2026-12-25]RE[W+R]
CP[The club]AB[aa][ba]AW[oo]PL[W]C[White {to} play]
;W[hh]C[a [bracket\] and a \\

second paragraph](;B[ig];W[ii](;B[ab])(;B[ac]C[or so]))(;B[gg]))"""


def test_a_tree_is_read_with_its_set_up_comments_players_and_result():
    game = loads(LESSON.encode())
    assert (game.start, game.first) == ({"a1": "X", "b1": "X", "o15": "O"}, "O")
    assert (game.moves, game.node.ending) == (("h8", "i7", "i9", "a2"), ("O", "resignation"))
    assert (game.title, game.headers[:2]) == (
        "After h8",
        (("Player X", "张伟"), ("Player O", "Zoë")),
    )
    assert game.line[1].comment == "a [bracket] and a \\\n\nsecond paragraph"
    assert (game.at(1).variations(), game.at(3).variations()) == (("i7", "g7"), ("a2", "a3"))


def test_it_survives_through_ttt_and_back():
    game = loads(LESSON)
    assert everything_in(loads(dumps(loads(dumps(game)), "sgf"))) == everything_in(game)


def test_sgfmill_reads_what_is_written():
    theirs = sgf.Sgf_game.from_bytes(dumps(loads(LESSON), "SGF").encode())
    root, first, *rest = theirs.get_main_sequence()
    assert (theirs.get_size(), theirs.get_winner(), root.get("RE")) == (15, "w", "W+R")
    assert (theirs.get_player_name("b"), root.get("GM"), root.get("PL")) == ("张伟", 4, "w")
    assert root.get_setup_stones() == ({(14, 0), (14, 1)}, {(0, 14)}, set())  # rows from the bottom
    assert first.get("C") == "a [bracket] and a \\\n\nsecond paragraph"
    assert [it.get_move() for it in first] == [("b", (8, 8)), ("b", (8, 6))]
    assert [it.get_move()[1] for it in rest] == [(8, 8), (6, 8), (13, 0)]


def test_a_move_tried_after_a_resignation_is_not_the_games_for_sgfmill_either():
    game = loads("(;SZ[15]RE[B+R];B[hh])")
    game.explore("a1")
    theirs = sgf.Sgf_game.from_string(dumps(game, "sgf"))
    assert [it.get_move()[0] for it in theirs.get_main_sequence()] == [None, "b", None]


@pytest.mark.parametrize(("variant", "format"), [("classic", "sgf"), ("gomoku", "psq")])
def test_sgf_is_only_for_gomoku_and_nothing_else_is_written(variant, format):
    with pytest.raises(ValueError, match=r"not for classic|not one of ttt, sgf"):
        dumps(Game(variant), format)


@pytest.mark.parametrize(
    ("result", "ending"),
    [
        ("RE[B+R]", ("X", "resignation")),
        ("RE[W+Resign]", ("O", "resignation")),
        ("RE[W+Time]", ("O", "time")),
        ("RE[b+f]", ("X", "forfeit")),
        ("RE[B+1]", ("X", "stated")),
        ("RE[B+1]TE[Black win by time forfeit]", ("X", "time")),
        ("RE[W]", ("O", "stated")),
        ("RE[0]", ("draw", "stated")),
        ("RE[Draw]", ("draw", "stated")),
        ("RE[Void]", None),
        ("RE[?]", None),
    ],
)
def test_an_ending_is_read_with_how_it_came(result, ending):
    assert loads(f"(;GM[4]{result};B[hh])").node.ending == ending


@pytest.mark.parametrize(
    "text",
    [
        "(;GM[1]RU[Japanese]SZ[15:15]GN[ ];B[hh]LB[aa:x]LB[ab:y];W[ig])",
        "(;GM[5];B[hh];W[ig];)",
        "(;B[hh];W[ig];B[];W[tt])",
        "From a friend\n\n( ;GaMe[4]\r\n;Black [HH]\r\n(;White[ig])\r\n)\nBye :)",
        "(;GM[4](;B[hh](;W[ig]))(;B[hh]))",
    ],
)
def test_the_habits_of_other_programs_read_like_the_clean_file(text):
    assert dumps(loads(text)) == "Format: 1\nVariant: gomoku\nFirst: X\n\n1. h8 i7\n"


def test_tt_is_a_cell_on_the_largest_board():
    assert loads("(;SZ[20];B[tt])").moves == ("t20",)


def test_a_set_up_may_use_rectangles_and_several_nodes_and_need_not_say_who_moves():
    game = loads("(;SZ[15]AB[aa:bb];AE[bb]AW[cc])")
    assert (game.start, game.turn) == ({"a1": "X", "b1": "X", "a2": "X", "c3": "O"}, "O")


@pytest.mark.parametrize(
    ("charset", "encoding", "name"),
    [
        ("gb2312", "gbk", "张伟"),
        ("gb2312", "utf-8", "张伟"),
        ("Big5", "big5", "許功蓋"),  # each of these ends in the byte of a backslash
        ("Shift_JIS", "shift_jis", "表"),
        ("windows-1250", "cp1250", "Jiří"),
        ("ISO-8859-2", "iso8859-2", "Miloš"),
        ("windows-1251", "cp1251", "Ян"),
        ("KOI8-R", "koi8-r", "Анна"),
        ("EUC-JP", "euc-jp", "太郎"),
        ("EUC-KR", "euc-kr", "민수"),
        ("UTF-8", "cp1252", "Jürgen"),
        ("nonsense", "utf-16", "Zoë"),
    ],
)
def test_a_name_is_read_in_the_charset_that_the_file_really_has(charset, encoding, name):
    data = f"(;CA[{charset}]PB[{name}];B[hh])".encode(encoding)
    assert loads(data).headers == (("Player X", name),)


@pytest.mark.parametrize(
    ("rule", "variant", "basis"),
    [
        ("Freestyle", "gomoku", Basis(Why.STATED)),
        ("0", "gomoku", Basis(Why.STATED)),
        ("Standard", "gomoku-exact", Basis(Why.STATED)),
        ("1", "gomoku-exact", Basis(Why.STATED)),
        ("Gomoku", "gomoku", Basis(Why.ASSUMED)),
        ("Renju", "gomoku-exact", Basis(Why.IN_SPITE_OF, "Rule: Renju")),
    ],
)
def test_the_rule_is_the_one_stated(rule, variant, basis):
    game = loads(f"(;RU[{rule}]{SIX})")
    assert (game.variant, game.basis) == (variant, basis)


def test_a_rule_that_we_lack_is_written_back():
    assert "RU[Renju]" in dumps(loads(dumps(loads("(;RU[Renju];B[hh])"))), "sgf")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(;GM[1]SZ[19];B[pd])", "line 1: the board's size is 19"),
        ("(;GM[11]SZ[15];B[aa])", r"line 1: GM\[11\] is another game"),
        ("(;GM[4]\n;B[hh]C[a;\n(b]\n;W[hh])", "line 4, move 2: h8 is already taken"),
        ("(;GM[4];B[hh](;W[aa])\n(;B[ab]))", "line 2, move 2: a2 is given to X, but it is O's"),
        ("(;GM[4];B[hh];W[];B[aa])", "line 1, move 2: .* neither may pass"),
        ("(;GM[4]\n;B[pp])", "line 2: 'pp' is not a cell of a board of 15"),
        ("(;GM[4];B[hh]W[ig]B[ii])", "line 1, move 1: moves have no semicolon"),
        ("(;GM[4];B[hh]\n;AW[aa])", "line 2: marks can be set up only before"),
        ("(;GM[4]AB[aa:ea])", "line 1: the game is already over in the set-up"),
        ("(;GM[4]AB[aa]AW[aa])", "line 1: a1 is already taken"),
        ("(;GM[4]\n;B[hh]\n;W[i", "line 3: the game is cut short"),
        ("(;GM[4]\n;B[hh]\n", "line 2: the game is cut short"),
        ("(;GM[4]\n;B[hh]\n?;W[aa])", r"line 3: '\?;W\[aa\]\)' does not belong here"),
        ("(;GM[4];B[hh])\n;W[aa])", r"line 2: ';W\[aa\]\)' does not belong here"),
        ("\n(;GM[4];B;W[aa])", "line 2: the SGF that starts here has"),
        (f"(;RE[W+R]{SIX.replace(';B[fa];W[ic]', '')})", "Result is O, but the moves give X"),
    ],
)
def test_a_wrong_file_gets_its_place_and_cause(text, message):
    with pytest.raises(RecordError, match=message):
        loads(text)
