import io
import os
from codecs import BOM_UTF8
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.referee import game_of
from tictactoe_qt import Game, RecordError, dumps, loads
from tictactoe_qt.formats import records
from tictactoe_qt.formats.ttt import reader, record_text
from tictactoe_qt.rules.variants import VARIANTS

MOVES = ("a1", "b2", "b1", "c1", "c3", "a3")
HEAD = "Format: 1\nVariant: classic\nFirst: X\n"
CLEAN = f"{HEAD}Result: O\n\n1. a1 b2  2. b1 c1  3. c3 a3\n"


def test_a_record_is_written_in_the_documented_form():
    assert dumps(game_of(MOVES)) == CLEAN
    assert dumps(Game(first="O")) == "Format: 1\nVariant: classic\nFirst: O\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.upper(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(": ", " = "),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
        "\ufeff" + CLEAN,
        "a1,b2, b1;c1\tc3\n\n a3,",
        '"a1","b2","b1"\n,,\n"c1","c3","a3".',
        "1.a1 2.b2 3.b1 4.c1 5.c3 6.a3",
        "1) a1 b2\n2) b1 c1\n3) c3 a3",
        "(1) a1 b2 (2) b1 c1 [3] c3 a3",
        "1: a1 b2\n2: b1 c1\n3: c3 a3",
        "1 - a1 b2\n2 - b1 c1\n3 - c3 a3",
        "1\ta1\tb2\n2\tb1\tc1\n3\tc3\ta3",
        "01 a1 02 b2 03 b1 04 c1 05 c3 06 a3",
        "1. a1 1... b2 2. b1 2… c1 3. c3 a3",
        "Move 1: a1 b2\nMove 2: b1 c1\nTurn 3: c3 a3",
        "Moves: a1 b2 b1 c1 c3 a3",
        "# a2 was an idea\na1 b2 {not b3} b1 c1 // c2?\nc3 a3 # lost\nResult: o # sadly",
        *(
            f"{title}\n{CLEAN}"
            for title in ("Anna vs Ben", "X vs O", "Game 3", "2026-12-25", "対局", "Ben\n===")
        ),
    ],
)
def test_records_as_people_type_them_read_like_the_clean_one(text):
    game = loads(text)
    assert (game.moves, game.result) == (MOVES, "O")


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [("utf-8", ""), ("cp1252", "")]
    + [(name, mark) for name in ("utf-8", "utf-16-le", "utf-16-be") for mark in ("", "\ufeff")],
    ids=repr,
)
def test_every_encoding_of_notepad_is_read(encoding, mark):
    text = f"Zoë's game\n{CLEAN}"
    assert dumps(loads((mark + text).encode(encoding))) == text


@pytest.mark.parametrize(
    ("encoding", "x", "o", "comment"),
    [
        ("cp1252", "Jürgen", "Käthe", "schöner Zug, groß"),
        ("cp1252", "José", "Begoña", "¡qué jugada!"),
        ("cp1252", "Zoë", "François", "“très bien” … 5 €"),
        ("cp1251", "Анна", "Дмитрий", "хороший ход"),
        ("gbk", "张伟", "王芳", "这步棋很好"),
        ("big5", "張偉", "許功蓋", "這步棋很好"),
        ("shift_jis", "太郎", "さくら", "表の良い手"),
        ("cp932", "髙橋", "ケン", "①の良い手"),
    ],
)
def test_names_and_comments_are_read_in_a_windows_code_page(encoding, x, o, comment):
    text = f"{HEAD}Player X: {x}\nPlayer O: {o}\n\n1. b2 {{{comment}}} a1\n"
    assert dumps(loads(text.encode(encoding))) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "title", ["Zoë", "é", "赵", "Ян", "😀", "OTTO", "MZ Zoë", "~{ab~} Al", "<meta charset=gbk> Zoë"]
)
def test_unicode_is_never_taken_for_anything_else(title, encoding):
    assert loads(f"{title}\nb2".encode(encoding)).title == title


@pytest.mark.parametrize(
    "data", [b"b2", b"b2\x1a", "b2".encode("utf-16"), "1. b2".encode("utf-16-be")], ids=repr
)
def test_the_shortest_files_are_read(data):
    assert loads(data).moves == ("b2",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252"])
def test_the_only_accent_may_come_at_the_end_of_a_long_file(encoding):
    game = loads(f"# {'z' * 300_000}\nb2 # Zoë won".encode(encoding))
    assert game.line[1].comments == ("# Zoë won",)


def test_a_byte_order_mark_left_before_windows_1252_is_dropped():
    assert loads(BOM_UTF8 + "Zoë's game\nb2".encode("cp1252")).title == "Zoë's game"


def test_a_title_and_unknown_headers_are_kept():
    text = "Game #3\nFormat: 1\nVariant: classic\nFirst: X\nX: <b>Al</b> #1\nOpening: b2\n\n1. b2\n"
    assert dumps(loads(text)) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a1 b2\na1", "line 2: a1 is already taken"),
        ("a1\n\nd4", "line 3: d4 is not a cell"),
        ("a1 b22", "line 1: b22 is not a cell"),
        ("a1 bb c3", "line 1: 'bb' is not a move"),
        ("a1 2b c3", "line 1: '2b' is not a move"),
        ("a1 b2 3 c3", "line 1: '3' is not a move"),
        ("1 a1 2\n2 c3", "line 1: '2' is not a move"),
        ("a1 b 2", "line 1: 'b' is not a move"),
        ("c3 a1b2", "line 1: 'a1b2' is not a move"),
        ("al\nb2", "line 1: 'al' is not a move"),
        ("z9\nb2", "line 1: z9 is not a cell"),
        ("bb2\na1", "line 1: 'bb2' is not a move"),
        ("1. centre\n2. a1", "line 1: 'centre' is not a move"),
        ("a1\nthen: c3", "line 2: 'then: c3' may or may not be a move"),
        ("a1\nb:2\nc3", "line 2: 'b:2' is not a move"),
        ("a1 a2 b1 b2 c1\nc2", "line 2: c2 comes after the end"),
        ("\nVariant: chess", "line 2: Variant 'chess' is unknown; use classic"),
        ("First: Anna", "line 1: First 'Anna' is unknown; use X, O"),
        ("First: X\nFirst: O", "line 2: First is given twice"),
        ("Result: X\na1", "line 1: Result is X, but the moves do not finish"),
        ("a1 a2 b1 b2 c1\nResult: draw", "line 2: Result is draw, but the moves give X"),
        ("Variant: future\nFormat: 3\n?!", "line 2: Format 3 needs a newer version"),
        ("Format: one", "line 1: Format 'one' is unknown"),
        ("", "not a game"),
        ("Dear Ben,\nsee you soon.", "not a game"),
        ("name: value", "not a game"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        pytest.param("a1" + " " * 1_000_000, "larger than 1 MB", id="large"),
    ],
)
def test_a_wrong_record_gets_its_line_and_cause(text, message):
    with pytest.raises(RecordError, match=message):
        loads(text)


def vanishing_game(length):
    """Nobody wins it, and no position comes up three times."""
    random, game = Random(1), Game("vanishing")
    while len(game.moves) < length:
        game.play(random.choice(game.legal_moves()))
        if game.result:
            for _ in range(random.randint(1, 6)):
                game.undo()
    return game


@pytest.mark.parametrize(
    ("record_with", "limit", "things"),
    [
        (lambda count: "b2" + "\n" * count, 5000, "lines"),
        (lambda count: "\r\n" * (count - 1) + "b2", 5000, "lines"),
        (lambda count: "b2" + "\r" * count, 5000, "lines"),
        (lambda count: "b2 #" + " so" * (count - 2), 20_000, "words and signs"),
        (lambda count: "b2" + "," * (count - 1), 20_000, "words and signs"),
        (lambda count: HEAD + "Note: hm\n" * (count - 3), 500, "headers"),
        (lambda count: "First: X\n" * count, 500, "headers"),
        (lambda count: dumps(vanishing_game(count)), 2000, "moves"),
    ],
)
def test_a_record_is_read_up_to_each_limit_and_a_stored_one_beyond(record_with, limit, things):
    loads(record_with(limit))
    beyond = record_with(limit + 1)
    with pytest.raises(RecordError, match=f"at most {limit} {things}"):
        loads(beyond)
    reader.parse(beyond)


@pytest.mark.parametrize("piece", ["{\n", "Note: 1\n", "{}", "b2 ", "1.", "# a\n"])
def test_a_megabyte_of_odd_text_is_refused_before_its_lines_are_read(piece, monkeypatch):
    monkeypatch.delattr(record_text, "split")
    with pytest.raises(RecordError, match="at most"):
        loads(piece * (990_000 // len(piece)))


def test_too_many_moves_are_refused_before_any_is_played():
    with pytest.raises(RecordError, match="at most 2000 moves"):
        loads("b2 " * 2001)


def test_a_huge_file_is_refused_without_being_read_whole(tmp_path):
    class Endless(io.RawIOBase):
        def read(self, size=-1):
            assert 0 < size <= 20_000_001
            return b" " * size

    class Huge(type(tmp_path)):
        def open(self, *_):
            return Endless()

    with pytest.raises(RecordError, match="at most 20 MB"):
        records.read_bytes(Huge(tmp_path / "huge.ttt"))


@pytest.mark.linux
def test_a_pipe_is_refused_and_not_waited_on(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(RecordError, match="not a game"):
        records.read_bytes(tmp_path / "pipe")


@given(st.sampled_from(list(VARIANTS)), st.sampled_from("XO"), st.randoms(), st.integers(0, 81))
def test_every_game_survives_a_round_trip(variant, first, random, length):
    game = Game(variant, first)
    while len(game.moves) < length and not game.result:
        game.play(random.choice(game.legal_moves()))
    copy = loads(dumps(game).encode())
    assert (copy.moves, copy.result, copy.position) == (game.moves, game.result, game.position)


PIECES = [*"\n\n\n :.,#{}=1²\ufeff\u200b", *MOVES, "Format", "First", "Result", "X", "Moves", "Ann"]


@settings(max_examples=600)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_input_gives_a_record_error_or_a_game_that_can_be_saved(data):
    game = None
    with suppress(RecordError):
        game = loads(data)
    assert game is None or dumps(loads(dumps(game))) == dumps(game)
