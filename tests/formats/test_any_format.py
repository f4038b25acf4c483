"""What holds for every format: how one is chosen, collections, limits and round trips."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sgfmill import sgf, sgf_grammar

from tests.support.trees import everything_in, nodes_of, random_tree
from tictactoe_qt import Game, RecordError, dumps, loads, loads_all
from tictactoe_qt.formats import records
from tictactoe_qt.game.basis import Basis, Why
from tictactoe_qt.game.names import tidy
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.ui.text import problems

HEAD = "Format: 1\nVariant: gomoku\nFirst: X\n"
HEAD_2 = HEAD.replace("1", "2")
SAMPLES = {
    "psq": "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,520\n10,8,90\nA.zip\nB.zip\n-1\n2,Standard1\n",
    "sgf": "(;GM[4]RE[W+R]PB[Al]AB[aa:ab];B[hh]C[a \\] b](;W[ii];B[jh])(;W[cc]))\n",
    "playok": '[Black "Al"]\n[Result "0-1"]\n[GameType "61,15"]\n\n1. h8 i9 2. j8 black 0-1\n',
    "joined": "h8i9j8\n",
    "format 2": f"Tea\n{HEAD_2}Site: Attic\n\n[O: a1]\n1. h8 {{so}} i9 (1... c3) 2. j8 [draw]\n",
}
SIX = "a1a3b1c3c1e3e1g3f1i3d1"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("format", SAMPLES)
def test_a_format_is_known_by_its_content(format, newline, encoding):
    data = SAMPLES[format].replace("\n", newline).encode(encoding)
    assert loads(data).moves == ("h8", "i9", "j8")
    assert (records.count_games(data), records.is_ttt(data)) == (1, format == "format 2")


@pytest.mark.parametrize("format", SAMPLES)
def test_a_saved_comment_may_quote_another_format(format):
    game = Game("gomoku")
    game.title, game.node.comment = "Piskvorky 15x15", SAMPLES[format]
    assert everything_in(loads(dumps(game))) == everything_in(game)


@pytest.mark.parametrize(
    ("text", "on_screen", "variant", "why"),
    [
        ("h8i9j8", None, "gomoku", Why.ASSUMED),
        ("H8I9\nJ8", "classic", "gomoku", Why.ASSUMED),
        ("h8t20", "gomoku", "gomoku-20", Why.ASSUMED),
        ("h8i9j8", "gomoku-20", "gomoku-20", Why.ON_SCREEN),
        (f"{SIX}h8", "gomoku", "gomoku-exact", Why.SHOWN_BY_PLAY),
        ("e5d4", "ultimate", "ultimate", Why.ON_SCREEN),
        ("b2a1", "gomoku", "classic", None),
        ("1. h8 i9", "gomoku-exact", "gomoku-exact", Why.ON_SCREEN),
        ("t20 p1", "gomoku-20", "gomoku-20", Why.ON_SCREEN),
        ("e5 d4", "5x5", "5x5", Why.ON_SCREEN),
        ("b2 a1", "gomoku", "classic", None),
        ("Variant: 5x5\ne5", "gomoku", "5x5", None),
    ],
)
def test_moves_that_name_no_variant_are_read_for_the_board_on_screen(text, on_screen, variant, why):
    [game] = records.read_each(text, on_screen)
    assert (game.variant, game.basis) == (variant, why and Basis(why))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("h8i9h8", "line 1, move 3: h8 is already taken"),
        ("h8i9j8\nk1?", r"line 2, move 5: '\?' is not a move"),
        ("h8i9z1", "move 3: z1 is not a cell"),
        ("Variant: gomoku\nSize: 20\nh8", "line 2: 'Size: 20' is not the size of gomoku"),
        ("**Board size:** 15x15\nb2", "line 1: .* is not the size of classic"),
        ("Variant: gomoku\nRule: renju\nh8", "line 2: 'Rule: renju' is not the rule of gomoku"),
        ('Variant: gomoku\n[Rules "Standard"]\nh8', "line 2: .* is not the rule of gomoku"),
        ("Rule: renju\nb2", "line 1: 'Rule: renju' is not the rule of classic"),
        ("Setup: a1 b2", "line 1: 'Setup: a1 b2' seems to be a set-up"),
        ("Set-up X: a1\nb2", "line 1: .* seems to be a set-up"),
    ],
)
def test_what_cannot_be_followed_is_refused_in_the_same_words_in_the_window(text, message):
    with pytest.raises(RecordError, match=message) as raised:
        loads(text)
    assert problems.cause(raised.value) == str(raised.value)


@pytest.mark.parametrize(
    "header", ["Size: 15x15", "Rule: freestyle", "Board: 2", "Table: T4", "Rule: be nice"]
)
def test_a_header_that_agrees_is_only_kept(header):
    game = loads(f"Variant: gomoku\n{header}\nh8")
    assert (game.headers, problems.basis(game)) == ((tuple(header.split(": ")),), "")


@pytest.mark.parametrize("head", [HEAD, HEAD_2])
@pytest.mark.parametrize("header", ["Size: 20", "Rule: renju", "Setup: a1 b2"])
def test_a_record_that_the_game_saved_still_opens_but_not_in_silence(head, header):
    said = problems.basis(loads(f"{head}{header}\n\n1. h8\n"))
    assert said == f"Read as Gomoku, though the record says “{header}”."


@pytest.mark.parametrize(
    ("format", "spoil"),
    [
        ("psq", lambda text: text.replace("9,9", "8,8")),
        ("playok", lambda text: text.replace("i9", "?")),
        ("sgf", lambda text: text.replace("ii", "hh")),
        ("sgf", lambda text: text.replace("))", "")),
        ("sgf", lambda text: text[:-5]),
    ],
)
def test_in_a_file_of_several_the_good_games_are_still_read(format, spoil):
    good = SAMPLES[format]
    text = good + spoil(good) + good
    first, bad, last = records.read_each(text)
    assert (first.moves, last.moves, records.count_games(text)) == (loads(good).moves,) * 2 + (3,)
    assert good.count("\n") < bad.line <= 2 * good.count("\n")
    with pytest.raises(RecordError, match=re.escape(str(bad))):
        loads_all(text)


def test_loads_refuses_several_games_which_loads_all_reads():
    text = "(;B[hh]C[:)])(;B[aa])"
    assert [game.moves for game in loads_all(text)] == [("h8",), ("a1",)]
    with pytest.raises(RecordError, match="there are 2 games here"):
        loads(text)


@pytest.mark.parametrize(
    ("record_with", "limit", "message"),
    [
        (lambda n: "(;B[hh]" + "(;" * n + ")" * (n + 1), 1_000, "nested at most 1000 deep"),
        (lambda n: f"{HEAD_2}h8" + " (a1" * n + ")" * n, 1_000, "nested at most 1000 deep"),
        (lambda n: "(;GM[4]" + "(;B[hh])" * n + ")", 20_000, "at most 20000 moves"),
        (lambda n: f"{HEAD_2}h8" + " (a1)" * (n - 1), 20_000, "at most 20000 moves"),
        (lambda n: HEAD_2 + "{}" * n, 200_000, "at most 200000 words and signs"),
        (lambda n: HEAD_2 + "Note: hm\n" * n, 1_000, "at most 1000 headers"),
        (lambda n: "(;C[" + "z" * (n - 6) + "])", 2_000_000, "one game may have at most 2 MB"),
    ],
)
def test_a_game_is_read_up_to_each_limit(record_with, limit, message):
    loads(record_with(limit))
    with pytest.raises(RecordError, match=message):
        loads(record_with(limit + 1))


@pytest.mark.parametrize(
    ("piece", "count", "message"),
    [
        ("(;B[hh]", 200_000, "nested"),
        ("(;B[hh])", 50_001, "50000 games"),
        ("(;C[z]", 4 * 10**6, "20 MB"),
    ],
)
def test_what_is_beyond_a_limit_is_refused_before_it_is_parsed(piece, count, message, monkeypatch):
    monkeypatch.delattr(sgf_grammar, "tokenise")
    with pytest.raises(RecordError, match=message):
        loads(piece * count)


# SGF has no tabs, and a record no control characters.
TEXTS = st.text(st.characters(exclude_categories=["C"]), max_size=12) | st.lists(
    st.sampled_from([*"{}[]()\\#/;:\n ", "a1", "1.", "Result: X", "Zoë", "\u200d"])
).map("".join)


@settings(max_examples=300)
@given(st.sampled_from(list(VARIANTS)), st.integers(), st.lists(TEXTS, max_size=4), TEXTS, TEXTS)
def test_any_tree_survives_writing_and_reading(variant, seed, comments, title, name):
    game = random_tree(Random(seed), variant, comments)
    game.title, game.headers = tidy(title), (("Player O", tidy(f"Al {name}")),)
    assert everything_in(loads(dumps(game).encode())) == everything_in(game)
    if records.can_write(variant, "sgf"):
        data = dumps(game, "sgf").encode()
        assert everything_in(loads(data)) == everything_in(game)
        theirs = [sgf.Sgf_game.from_bytes(data).get_root()]
        for node in theirs:
            theirs += node
        assert sum(bool(it.get_move()[1]) for it in theirs) == len(nodes_of(game)) - 1


ODD = [
    *'()[]{};:,.\\"-+ \n\r\0²é\ud800\ufeffİ',
    "9" * 5_000,
    "--",
    "white",
    "tt",
    "AB",
    "PL[W]",
    "20",
]


@pytest.mark.parametrize("format", SAMPLES)
def test_a_file_spoilt_at_random_gives_errors_or_games_that_can_be_saved(format):
    random, kinds = Random(1), set()
    for _ in range(1_000):
        text = SAMPLES[format] * random.choice([1, 1, 2])
        for _ in range(random.randint(1, 3)):
            place, other = random.randrange(len(text) + 1), random.randrange(len(text) + 1)
            piece = random.choice(["", random.choice(ODD), text[other : other + 9]])
            text = text[:place] + piece + text[place + random.choice([0, 1, 1, 9]) :]
        record = text if random.random() < 0.9 else text.encode(errors="replace")
        found = list(records.read_each(record, random.choice(list(VARIANTS))))
        assert len(found) == records.count_games(record) > 0, text
        for game in found:
            kinds.add(type(game))
            if isinstance(game, RecordError):
                assert problems.cause(game) == str(game), text
            else:
                assert everything_in(loads(dumps(game))) == everything_in(game), text
    assert kinds == {Game, RecordError}
