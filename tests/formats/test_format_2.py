import pytest

from tests.support.processes import ROOT
from tests.support.referee import game_of
from tictactoe_qt import Game, RecordError, dumps, loads

HEAD = "Format: 2\nVariant: classic\nFirst: X\n"
EVERYTHING = """Why not b1?
Format: 2
Variant: classic
First: O
Result: X
Player X: Anna

[X: a1 c3]
[O: b2]
{O to play}
1. c1 {the corner loses}
  (1. b1 b3
    (1... a2 2. b3 {a \\} and a \\\\})
  2. a3)
1... a3 [X wins by resignation]
  (2. a2 b3)
"""


def test_the_manuals_example_is_what_the_game_writes():
    example = (ROOT / "docs/records.md").read_text("utf-8").split("```\n")[3]
    assert dumps(loads(example)) == example


def test_a_record_with_everything_is_read_and_written_again():
    game = loads(EVERYTHING)
    assert (game.title, game.start) == ("Why not b1?", {"a1": "X", "b2": "O", "c3": "X"})
    assert (game.moves, game.result, game.variations()) == (("c1", "a3"), "X", ("a2",))
    assert game.at(0).variations() == ("c1", "b1")
    assert dumps(game) == EVERYTHING


@pytest.mark.parametrize("change", [str.upper, lambda it: it.replace("\n", " \r\n\r\n")])
def test_letter_case_and_blank_lines_do_not_matter(change):
    assert loads(change(EVERYTHING).encode("utf-16")).moves == ("c1", "a3")


def test_numbers_may_be_left_out_and_a_comment_is_no_header():
    game = loads(f"{HEAD}b2 {{note: the centre}} a1")
    assert (game.moves, game.headers) == (("b2", "a1"), ())


def test_a_game_with_a_variation_is_written_whole_wherever_its_cursor_is():
    game = game_of(["a1", "b2", "c3"])
    game.go(1)
    game.branch("b1")
    assert dumps(game) == f"{HEAD}\n1. a1 b2\n  (1... b1)\n2. c3\n"


def test_a_set_up_position_is_saved_before_any_move():
    game = Game(start={"a1": "X", "b2": "O"})
    assert dumps(game) == f"{HEAD}\n[X: a1]\n[O: b2]\n"
    assert loads(dumps(game)).start == game.start


def test_a_resignation_that_is_undone_needs_no_format_2():
    game = game_of(["a1", "b2"])
    game.resign("X")
    assert dumps(game) == f"{HEAD}Result: O\n\n1. a1 b2 [O wins by resignation]\n"
    game.undo()
    assert dumps(game) == "Format: 1\nVariant: classic\nFirst: X\n\n1. a1\n"


def test_more_words_than_format_1_may_have_are_saved_in_format_2():
    game = Game()
    game.node.comment = "so " * 20_000 + "long"
    assert loads(dumps(game)).node.comment == game.node.comment


def test_a_header_that_format_1_would_take_for_moves_stays_in_format_2():
    text = f"{HEAD}Moves: a1\n\n1. b2\n"
    assert dumps(loads(text)) == text


def test_a_header_with_a_comment_in_its_name_is_kept_through_format_2():
    game = loads("Format: 1\nVariant: classic\nFirst: X\n{old} Site: Attic\n\nb2")
    game.resign("O")
    assert loads(dumps(game)).headers == (("old Site", "Attic"),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Format: 2\nFirst: X\nb2", "line 1: Format 2 needs the header Variant"),
        ("Variant: classic\nFirst: X\nFormat: 2", "line 3: Format 2 must be said in a plain line"),
        (f"{HEAD}First: X", "line 4: First is given twice"),
        (f"{HEAD}Result: Anna", "line 4: Result 'Anna' is unknown; use X, O, draw"),
        (f"{HEAD}Result: X\n\nb2", "line 4: Result is X, but the moves do not finish"),
        (f"{HEAD}\nb2, a1", "line 5: ',' does not belong here"),
        (f"{HEAD}\n1. b2 2. c3", r"line 5: this move is numbered '2\.', but it is '1\.\.\.'"),
        (f"{HEAD}\nb2 {{a\nb}} (a1 a1)", "line 6, move 2: a1 is already taken"),
        (f"{HEAD}\nb2 (a1", "line 5: the game is cut short"),
        (f"{HEAD}\nb2 {{oops", "line 5: '{oops' does not belong here"),
        (f"{HEAD}\n(b2)", r"'\(' does not belong here"),
        (f"{HEAD}\nb2 ()", r"'\)' does not belong here"),
        (f"{HEAD}\nb2 a1)", r"'\)' does not belong here"),
        (f"{HEAD}\nb2 ([draw])", r"'\[draw\]' does not belong here"),
        (f"{HEAD}\nb2 [X: a1]", r"'\[X: a1\]' does not belong here"),
        (f"{HEAD}\nb2 [draw] a1", "line 5: a1 comes after the end"),
        (f"{HEAD}\n[X: a1] [O: a1]", "line 5: a1 is already taken"),
        (f"{HEAD}\n[X: d4]", "line 5: 'd4' is not a cell"),
        (f"{HEAD}\n[X: a1 b1 c1]", "line 5: the game is already over"),
        (f"{HEAD.replace('classic', 'ultimate')}\n[X: a1]", "line 5: a position cannot be set up"),
    ],
)
def test_anything_else_is_refused_with_its_place_and_cause(text, message):
    with pytest.raises(RecordError, match=message):
        loads(text)
