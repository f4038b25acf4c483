import pytest

from tests.support import lines_referee as referee
from tests.support.referee import game_of
from tests.support.variant_referee import WIDE_BOARDS
from tictactoe_qt import Game, choose_move, review
from tictactoe_qt.ai.coach import judge, ranked_lines, worth_showing
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.ai.threats import open_threats
from tictactoe_qt.ui.text import advice, review_notes

# X wins with h9, a four and an open three, and then with the open four.
CHAIN = "g9 f8 e9 d9 g8 e10 g12 g6 f7 f10 g10 g11 f9 h11"


def threats_in(moves, variant="gomoku"):
    position = game_of(moves, variant).position
    return [
        (it.mark, it.missing, *(" ".join(map(position.name_of, at)) for at in (it.cells, it.at)))
        for it in open_threats(position)
    ]


@pytest.mark.parametrize(
    ("moves", "threats"),
    [
        ("g8 a1 h8", []),
        ("g8 a1 h8 o1 i8", [("X", 2, "g8 h8 i8", "f8 j8")]),
        ("g8 a1 h8 o1 j8", [("X", 2, "g8 h8 j8", "i8")]),
        ("g8 e8 h8 o1 i8", [("X", 2, "g8 h8 i8", "j8")]),
        ("g8 e8 h8 k8 i8", []),
        ("a8 a1 b8 o1 c8", []),
        ("g8 b2 h8 c3 i8 d4 j8", [("X", 1, "g8 h8 i8 j8", "f8 k8"), ("O", 2, "b2 c3 d4", "e5")]),
        ("g8 b2 h8 c3 i8 d4 j8 e5 k8", []),
    ],
)
def test_open_threats_are_fours_and_threes_with_room(moves, threats):
    assert threats_in(moves) == threats


def test_open_threats_fit_the_length_of_the_line_and_the_rules():
    assert threats_in("b3 a1 c3", "5x5") == [("X", 2, "b3 c3", "d3")]
    assert threats_in("a1 b2 b1", "misere") == threats_in("e5", "ultimate") == []


@pytest.mark.parametrize(
    ("variant", "moves", "reason", "words"),
    [
        ("gomoku", "g8 f8 h8 a1 i8 o1 j8 a15", "wins now", "k8 makes five in a row."),
        ("gomoku", "g8 f8 h8 a1 i8 o1 j8", "blocks", "k8 blocks X's four."),
        ("gomoku", "g8 a1 h8 o1 j8", "stops a fork", "stops X's open three."),
        ("gomoku", "g8 a1 h8 o1 j8 a15", "forks", "i8 makes a double threat. It forces a win in 3"),
        ("gomoku", "f8 a1 g8 o1 h6 a15 h7 o15", "forces a win", "h8 makes a double threat."),
        ("gomoku", CHAIN, "forces a win", "h9 wins by a chain of fours."),
        ("5x5", "a1 a5 b1 e5 c1 c4", "wins now", "d1 makes four in a row."),
        ("5x5", "a1 c3 b1 e4 c1", "blocks", "d1 blocks X's three."),
        ("5x5", "c3 b2 c4", "stops a fork", "stops X's open pair."),
    ],
)
def test_the_hint_names_what_matters(variant, moves, reason, words):
    game = game_of(moves, variant)
    best = judge(game, Limits(nodes=240))[0]
    assert best.reason == reason
    assert words in advice.hint(best, game.position)
    assert any(game.position.cell_named(best.move) in line for line in best.highlights)


@pytest.mark.parametrize(
    ("moves", "shown"),
    [("g8 f8 h8 a1 i8 o1 j8", {"k8"}), ("g8 a1 h8 o1 i8", {"f8", "j8"})],
)
def test_show_outcomes_leaves_out_a_crowd_of_losses(moves, shown):
    verdicts = judge(game_of(moves, "gomoku"), Limits(nodes=240))
    assert sum(verdict.outcome == "loss" for verdict in verdicts) > 200
    assert {verdict.move for verdict in worth_showing(verdicts)} == shown


def last_note(moves):
    game = game_of(moves, "gomoku")
    note = review(game, nodes=160)[-1]
    return note, review_notes.explain(note, game.line[note.ply].position)


def test_a_missed_chain_is_spelt_out():
    note, words = last_note(f"{CHAIN} i10")
    assert (note.grade, note.better, len(note.missed_line)) == ("mistake", "h9", 5)
    assert referee.is_forced_win(game_of(CHAIN, "gomoku"), note.missed_line)
    assert words == "i10 missed a four and a three at h9. h9 would have won."


def test_an_allowed_chain_is_spelt_out():
    note, words = last_note(CHAIN)
    assert (note.grade, len(note.punishment), note.missed_line) == ("mistake", 5, ())
    assert referee.is_forced_win(game_of(CHAIN, "gomoku"), note.punishment)
    assert words.startswith("h11 let X win with a four and a three at h9.")


def test_an_open_three_that_was_left_alone_is_named():
    _, words = last_note("g8 g9 h8 h9 j8 a15")
    assert words.startswith("a15 did not stop X's open three, and i8 makes it unstoppable.")


@pytest.mark.parametrize("variant", WIDE_BOARDS)
def test_every_note_of_a_careless_game_has_words_and_every_chain_in_full(variant):
    chains = 0
    for seed in range(6):
        game = Game(variant)
        while not game.result:
            game.play(choose_move(game, "easy", seed))
        for note in review(game, nodes=40):
            assert review_notes.explain(note, game.line[note.ply].position)
            before, after = (game_of(" ".join(game.moves[: note.ply + n]), variant) for n in (0, 1))
            for start, line in ((before, note.missed_line), (after, note.punishment)):
                if note.grade == "mistake" and referee.fours_to_win(*referee.sides(start), 3):
                    assert referee.is_forced_win(start, line)
                    chains += 1
            assert not note.missed_line or note.missed_line[0] == note.better
    assert chains >= 4


def ranked(moves, variant="gomoku"):
    return [it.move for it in ranked_lines(game_of(moves, variant), Limits(nodes=300))]


@pytest.mark.parametrize(
    ("moves", "blocks"),
    [
        ("h8 g8 i8 c15 j8 e15 k8", {"l8"}),
        ("h8 a15 i8 c15 j8", {"g8", "k8"}),
        ("h8 a15 i8 c15 j8 e15 k8", {"g8", "l8"}),
    ],
)
def test_against_a_threat_only_the_blocks_are_ranked(moves, blocks):
    assert set(ranked(moves)) == blocks


def test_in_a_lost_game_the_hint_and_the_ranked_moves_still_block():
    two_open_threes = "h8 a15 i8 c15 j9 e13 j10 o15 j8"
    assert set(ranked(two_open_threes)[:3]) <= {"g8", "k8", "j7", "j11"}


def test_a_won_game_ranks_its_wins_and_no_far_away_move():
    moves = ranked("h8 a15 i8 c15 j8 e13 k8 o15")
    assert (set(moves[:2]), "a1" in moves) == ({"g8", "l8"}, False)


@pytest.mark.parametrize("variant", [*WIDE_BOARDS, "classic", "ultimate"])
@pytest.mark.parametrize("moves", ["", "b2"])
def test_a_quiet_position_has_three_moves_to_rank(variant, moves):
    assert len(ranked(moves, variant)) >= 3
