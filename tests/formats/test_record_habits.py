"""Records as editors, chats, spreadsheets and other programs dress them."""

from random import Random

import pytest

from tictactoe_qt import Game, RecordError, dumps, loads
from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.grid import Grid
from tictactoe_qt.rules.position import OTHER
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.ui.text import problems

HEAD = "Format: 1\nVariant: classic\nFirst: X\n"
WON = "a3 a2 b3 b2 c3"


@pytest.fixture
def large_boards(monkeypatch):
    for name, grid in {"5x5": Grid(5, 4), "gomoku": Grid(15, 5)}.items():
        monkeypatch.setitem(VARIANTS, name, VARIANTS["classic"]._replace(rules=Classic, grid=grid))


@pytest.mark.parametrize(
    "line",
    [
        '[Variant "Misere"]',
        "VARIANT misere",
        "> __Variant__: `misere`",
        "1. Variant - mise\N{COMBINING GRAVE ACCENT}re",
        "“Variant”;“misère”;;",
        "| Variant | misere |",
        "Variant\N{FULLWIDTH COLON}misere",
        "Rules: misere",
        "Game mode = misere",
        "Misère tic-tac-toe",
    ],
)
def test_a_dressed_variant_decides_the_winner(line):
    game = loads(f"{line}\n{WON}")
    assert (game.variant, game.result, game.title, game.headers) == ("misere", "O", "", ())


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Round 1: c1 a2\nRound 2: b3", "X"),
        ("Moves so far: c1 a2\nb3", "X"),
        ("Move #1: c1\nMove #2: a2\nMove #3: b3", "X"),
        ("1. c1!? a2?? $4 2. b3 *", "X"),
        ("c1 → a2 -> b3", "X"),
        ("['c1', 'a2', 'b3']", "X"),
        ("Lunch\n```text\n- c1\n- a2\n- b3\n```", "X"),
        ("[9:41] Zoë: c1\n[9:41] Al B: a2\n[9:42] Zoë: b3", "X"),
        ("3/4/26, 9:41 PM - Zoë: c1\n3/4/26, 9:41 PM - Al: a2\n3/4/26, 9:42 PM - Zoë: b3", "X"),
        ("<zoe> c1\n<al> a2\n<zoe> b3", "X"),
        ("1. P1: c1  P2: a2\n2. P1: b3", "X"),
        ("Gast 1: c1\nGast 2: a2\nGast 1: b3", "X"),
        ("1. Al: c1\nZoë: a2\n2. Al: b3", "X"),
        ("Runde 1: Al: c1 Zoë: a2\nRunde 2: Al: b3", "X"),
        ("Runde 1: O c1 X a2\nRunde 2: O b3", "O"),
        ("Idea: go to c1 as soon as you can\nc1 a2\nNote: b3 is next\nb3", "X"),
        ("X: Zoë\nO: Al\nX: c1, O: a2\nX: b3", "X"),
        ("Oc1 xa2 Ob3", "O"),
        ("c1 (O) a2 b3", "O"),
        ("1,c1,O\n2,a2,X\n3,b3,O", "O"),
        ("⭕ c1 ❌ a2 ⭕ b3", "O"),
        ("O plays c1. X plays a2. O plays b3.", "O"),
        ("Player O: c1\nPlayer X: a2\nPlayer O: b3", "O"),
        ("O goes first\nc1 a2 b3", "O"),
        ("Starts: O\nc1 a2 b3", "O"),
        ("| # | O | X |\n|--:|---|---|\n| 1 | c1 | a2 |\n| 2 | b3 | |", "O"),
        ("Turn;X;O\n1;;c1\n2;a2;b3", "O"),
    ],
)
def test_moves_are_read_with_their_labels_marks_and_annotations(text, first):
    game = loads(text)
    assert (game.moves, game.first) == (("c1", "a2", "b3"), first)


@pytest.mark.parametrize(
    "number",
    [
        *("Runde {}:", "Zug{}:", "Zug {}.", "Runde {})", "{}. Zug:", "**Jugada {}:**", "Ronda {}"),
        *("Turno {} -", "Ход {}:", "回合{}:", "第{}回合\N{FULLWIDTH COLON}", "第 {} 手"),
    ],
)
@pytest.mark.parametrize(
    "moves", [["b2 a1\n", "c3 c1"], ["b2\n", "a1\n", "c3\n", "c1"], ["b2 a1 ", "c3 c1"]], ids=repr
)
def test_one_word_with_a_rising_number_is_a_move_number_in_any_language(number, moves):
    game = loads("".join(f"{number.format(n)} {cells}" for n, cells in enumerate(moves, 1)))
    assert dumps(game) == f"{HEAD}\n1. b2 a1  2. c3 c1\n"


@pytest.mark.parametrize("end", [" {score}", " {winner} wins!", "\nWinner: {winner}", "\n{score}"])
def test_a_result_is_checked_wherever_it_stands(end):
    assert loads(f"First: O\n{WON}" + end.format(score="1-0", winner="O")).result == "O"
    with pytest.raises(RecordError, match="but the moves give O"):
        loads(f"First: O\n{WON}" + end.format(score="0-1", winner="X"))


@pytest.mark.parametrize(
    "title",
    [
        *("First game", "First, a warm-up", "The ultimate match", "A classic win"),
        *("Room k12", "Day 2, k12", "Runde 1"),
    ],
)
def test_a_title_may_use_the_words_of_a_header(title, large_boards):
    assert loads(f"{title}\nb2").title == title


def test_other_headers_lose_their_dressing():
    text = '[Site "Attic"]\n**Host:** Zoë\nDate,today,,\nMode: two players\nWinner: Al\nb2'
    kept = "Site: Attic\nHost: Zoë\nDate: today\nMode: two players\nWinner: Al\n"
    assert dumps(loads(text)) == f"{HEAD}{kept}\n1. b2\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Vairant: classic\nb2", "line 1: .* seems to be a header.*'Variant: classic'"),
        ("Frist O\nb2", "'First: O'"),
        ("Spielart: misere\nb2", "'Variant: misere'"),
        ("Mode: vanishng\nb2", "'Variant: vanishing'"),
        ("Misère night\nb2", "'Variant: misere'"),
        ("Misere: b2 a1", "'Variant: misere'"),
        ("Misere 1. b2 a1\nMisere 2. c3", "'Variant: misere'"),
        ("Rules: a line loses\nb2", "seems to be a header"),
        ("Zoë (O) starts\nb2", "'First: O'"),
        ("Second: X\nb2", "'First: O'"),
        ("Variant chess\nb2", "Variant 'chess' is unknown"),
        ("Rules: misere\nVariant: classic", "line 2: Variant is given twice"),
        ("Oc1\nOa2", "line 2: a2 is given to O, but it is X's turn"),
        ("First: X\nO: c1", "line 2: c1 is given to O"),
        ("X: a1 b1\nO: a2", "line 1: b1 is given to X"),
        ("Turn,X,O\n1,a1,\n2,b1,", "line 3: b1 is given to X"),
        ("X Oc1", "'Oc1' is not a move"),
        ("X:\na1\nb1\nO:\na2", "line 4: 'O:' is not a move"),
        ("Al: c1\nAl: a2", "line 2: Al moves twice"),
        ("Spieler 1: b2 a1\nSpieler 2: c3 c1", "line 1: Spieler 1 moves twice"),
        ("P1: b2 a1\nP2: c3 c1", "line 1: P1 moves twice"),
        ("第1局: b2 a1\n第2局: c3 c1", "line 1: 第1局 moves twice"),
        ("Al 1: b2 a1\nZoë 2: c3 c1", "line 1: Al 1 moves twice"),
        ("Runde 2: b2 a1\nRunde 1: c3 c1", "line 2: move 1 comes after move 2"),
        ("Runde 1: b2\nRunde 2: a1\nRunde 3: Ecke", "line 3: 'Ecke' is not a move"),
        ("b2\nIdee 1: a1\nIdee 2: c3", "line 2: 'Idee 1: a1' may or may not be a move"),
        (f"{HEAD}\n1. b2 a1\nRunde 2: c3", "line 6: 'Runde 2: c3' may or may not be a move"),
        ("Tisch 4 b2 a1", "line 1: 'Tisch' is not a move"),
        ("Al: c1\nZoë: a2\nBest: b3", "line 3: 'Best: b3' may or may not be a move"),
        ("Best reply: c1\n1. b2", "line 1: 'Best reply: c1' may or may not be a move"),
        ("Al: I think I will take c1\nZoë: a2", "line 1: 'I' is not a move"),
        ("Al: c1\nZoë: a2\nAl: centre", "line 3: 'centre' is not a move"),
        ("Round 1: b 2\nc3", "line 1: 'b' is not a move"),
        ("Xc1 Oa2 oops\nb3", "line 1: 'oops' is not a move"),
        ("1. c1 a2 (1... b2) 2. b3", "is not a move"),
        ("1. c1 ?\n2. b3", r"'\?' is not a move"),
        ("c1 {no end\na2", "line 1: '{no' is not a move"),
        ("c1 {one\ntwo}\nc1", "line 3: c1 is already taken"),
        ("2. a2\n1. c1", "line 2: move 1 comes after move 2"),
        ("a1 d2", "d2 is not a cell of this board; the cells fit Ultimate.*'Variant: ultimate'"),
        ("a1 z9", "z9 is not a cell of this board; .* to c3"),
        ("7 3 5", "'7' is not a move; a cell is a column's letter"),
        ("First: X\n(0,2) (1,1)", r"'\(0,2\)' is not a move; a cell is a column's letter"),
        ("7-3-5-1\nFirst: X", "a cell is a column's letter"),
        ("X: 7\nO: 3", "'7' is not a move; a cell is a column's letter"),
        ("O . .\n. X .\n. . X\nb1", "line 1: this is a picture of a board"),
        ("First: X\n |X|O\n | | ", "line 2: this is a picture of a board"),
        ("{\\rtf1 c1}", "save it as plain text"),
        (b"PK\x03\x04\x14\0word/document.xml", "save it as plain text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", "save it as plain text"),
        ("Variant: ultimate\ne5 a1", "sent to; .* whole board, from a1 at the top left to i9"),
        ("Variant: ultimate\nEe Ea", "'Ee' is not a move.* whole board"),
    ],
)
def test_what_could_be_misread_is_refused_with_its_cause_and_cure(text, message):
    with pytest.raises(RecordError, match=message) as raised:
        loads(text)
    assert problems.cause(raised.value) == str(raised.value)


@pytest.mark.parametrize(
    "title", ["", "Variant misere\n", "Xb2! Oa1?\n", "Room k12\n", "Al {\n", "{\\rtf1} Alan\n"]
)
@pytest.mark.parametrize(
    "header",
    ["Player X: b2", "Date: 2026-12-25 14:03", "Round 1: c3", "Rules: misere", "Frist: O", "Al: }"],
)
def test_the_writers_own_layout_keeps_any_title_and_header(title, header, large_boards):
    text = f"{title}{HEAD}{header}\n\n1. b2 a1\n"
    game = loads(text)
    assert (game.title, game.headers) == (title.strip(), (tuple(header.split(": ")),))
    assert dumps(game) == text


def test_moves_added_below_the_writers_own_are_not_taken_for_a_header():
    game = loads(f"{HEAD}\n1. b2 a1\nRound 2: c3\nO: c1\nPlayer O: a3")
    assert (game.moves, game.headers) == (("b2", "a1", "c3", "c1"), (("Player O", "a3"),))


@pytest.mark.parametrize("moves", ["o15 o1 k12", "Xo15 Oo1 Xk12", "X o15 O o1\nX: k12"])
def test_a_cell_may_begin_with_the_letter_of_a_mark(moves, large_boards):
    game = loads(f"Variant: gomoku\n{moves}")
    assert (game.first, game.moves) == ("X", ("o15", "o1", "k12"))
    assert loads(f"Room k12\n{dumps(game)}").title == "Room k12"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("e5 d4", "fit Ultimate, 5x5, Gomoku, Gomoku-20, so"),
        ("e5 o15", "fit Gomoku, Gomoku-20, so"),
        ("Then k12\nVariant: gomoku", "'Then' is not a move"),
        ("Variant 5\N{MULTIPLICATION SIGN}5\ne5 e5", "already taken; .* to e5"),
    ],
)
def test_cells_and_advice_follow_the_table_of_variants(text, message, large_boards):
    with pytest.raises(RecordError, match=message):
        loads(text)


def test_comments_are_saved_beside_their_moves():
    game = loads("# Lunch\nc1 {bold,\n  for once} a2 (forced) b3 // {sic}\n# hm\nb2 c3")
    saved = f"{HEAD}\n# Lunch\n1. c1 {{bold, for once}} a2 {{forced}}  2. b3 // {{sic}}\n# hm\n"
    assert dumps(game) == f"{saved}b2  3. c3\n" == dumps(loads(dumps(game)))


def test_a_comment_is_saved_only_with_its_move():
    game = loads("c1 {one} a2 {two}")
    game.undo()
    assert dumps(game) == f"{HEAD}\n1. c1 {{one}}\n"
    game.redo()
    assert dumps(game) == f"{HEAD}\n1. c1 {{one}} a2 {{two}}\n"
    game.undo()
    game.play("b2")
    assert dumps(game) == f"{HEAD}\n1. c1 {{one}} b2\n"


HEADERS = ["{}: {}", '[{} "{}"]', "**{}:** {}", "{} {}", "{},{},", "| {} | {} |", "- {} = “{}”"]
NAMES = {
    "Variant": ["Variant", "Rules", "Mode", "Varaint", "Spielart"],
    "First": ["First", "Starts", "Who begins", "Frist"],
}
MOVES = [
    "{cell}",
    "{mark}{cell}",
    "{mark}: {cell}!",
    "{cell} ({mark})",
    "{number}. {cell}?! {{why\nnot a1}}",
    "Move {number}: {cell} # b2",
    "Played: {cell}",
    "[10:{number:02}] {name}: {cell}",
    "{name}: now {cell}",
    "| {number} | {mark} | {cell} |",
    "* **{cell}**",
]


def dressed(game, random):
    values = {"Variant": game.variant, "First": game.first}
    lines = [
        random.choice(HEADERS).format(random.choice(NAMES[header]), values[header])
        for header in random.sample(list(values), 2)
    ]
    styles = random.sample(MOVES, random.choice([1, 1, 2]))
    for ply, cell in enumerate(game.moves):
        mark, name = [(game.first, "Zoë"), (OTHER[game.first], "Al")][ply % 2]
        lines.append(random.choice(styles).format(cell=cell, mark=mark, name=name, number=ply + 1))
    text = random.choice(["", "Lunch break\n", "Site: Attic\n"]) + "\n".join(lines)
    return random.choice([str, str.upper, str.lower])(text.replace("\n", random.choice("\n\r")))


def test_a_record_dressed_at_random_is_the_same_game_or_is_refused():
    random, read = Random(1), 0
    for _ in range(1500):
        game = Game(random.choice(list(VARIANTS)), random.choice("XO"))
        for _ in range(random.randrange(12)):
            if moves := game.legal_moves():
                game.play(random.choice(moves))
        text = dressed(game, random)
        try:
            copy = loads(text)
        except RecordError:
            continue
        read += 1
        assert repr(copy) == repr(game), text
        assert dumps(loads(dumps(copy))) == dumps(copy), text
    assert read > 400
