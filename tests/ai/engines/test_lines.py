import sys
from collections import Counter
from functools import cache
from itertools import count
from random import Random

import pytest

from tests.support import lines_referee as referee
from tests.support.processes import run
from tests.support.referee import game_of
from tests.support.variant_referee import WIDE_BOARDS
from tictactoe_qt import Game, choose_move
from tictactoe_qt.ai.engines.lines import board as lines_board
from tictactoe_qt.ai.engines.lines import engine as lines
from tictactoe_qt.ai.engines.lines import proofs as lines_proofs
from tictactoe_qt.ai.engines.protocol import (
    NODES_PER_CHECK,
    WIN,
    Clock,
    Limits,
)


def scattered(variant, seed, moves, reach=3):
    """Random moves near the centre, none of which makes a four."""
    game, random, side = Game(variant), Random(seed), WIDE_BOARDS[variant][0]
    near = range(side // 2 - reach, side // 2 + reach + 1)
    cells = [it for it in game.position.moves() if it // side in near and it % side in near]
    for move in map(game.position.name_of, random.sample(cells, len(cells))):
        if game.ply < moves and move not in referee.gaps(*referee.sides(game), 2):
            game.play(move)
    return game


@cache
def endings():
    """Games of 5x5 with eight cells left, some with a win or a threat on the board."""
    games = []
    for seed in range(150):
        game, random = scattered("5x5", seed, 14 + seed % 4), Random(seed)
        while game.ply < 17 and not game.result:
            game.play(random.choice(game.legal_moves()))
        games += [] if game.result else [game]
    return games[:40]


def named(game, ratings):
    return {game.position.name_of(cell): rating for cell, rating in ratings.items()}


@pytest.mark.parametrize("variant", WIDE_BOARDS)
def test_the_board_knows_every_four_and_five_after_each_move(variant):
    for seed in range(5):
        game, random = Game(variant), Random(seed)
        board = lines_board.board_of(game.position)
        node = board.node_of(game.position)
        while not game.result:
            threats, sides = board.view(node)[0], referee.sides(game)
            fours = {game.position.name_of(it): threats[it] for it in lines_board.fours(threats)}
            fives = referee.gaps(*sides, 1)
            assert {move for move in fours if fours[move] == lines_board.FIVE} == fives
            for move in () if fives else referee.gaps(*sides, 2) | fours.keys():
                ends = referee.gaps(variant, sides[1] | {move}, sides[2], 1)
                assert (fours[move] == lines_board.OPEN_FOUR) + 1 == min(len(ends), 2)
            cell = random.choice(game.position.moves())
            game.play(game.position.name_of(cell))
            node = board.after(node, cell)
            assert node == board.node_of(game.position)


@pytest.mark.parametrize("variant", WIDE_BOARDS)
def test_with_no_time_hard_takes_a_win_or_else_blocks(variant):
    met = Counter()
    for seed in range(15):
        game = Game(variant)
        while not game.result:
            _, mine, theirs = referee.sides(game)
            wins, blocks = (
                referee.gaps(variant, *it, 1) for it in [(mine, theirs), (theirs, mine)]
            )
            if wins or blocks:
                assert choose_move(game, seconds=0) in (wins or blocks)
                met[bool(wins), bool(blocks)] += 1
            game.play(choose_move(game, "easy", seed))
    assert len(met) == 3


def test_with_no_time_hard_starts_the_shortest_chain_of_fours():
    lengths = Counter()
    middle = [f"{column}{row}" for row in range(4, 13) for column in "defghijkl"]
    for seed in (0, 1, 2, 3, 24, 29, 10, 15, 371, 654, 98):  # long chains are rare
        game = game_of(" ".join(Random(seed).sample(middle, 26)), "gomoku")
        fours = referee.fours_to_win(*referee.sides(game), 5)
        lengths[fours] += 1
        if fours:
            (rating,) = lines.rate_best(game.position, Limits(0)).values()
            chain = [game.position.name_of(cell) for cell in rating.line]
            assert referee.is_forced_win(game, chain)
            assert (len(chain), chain[0]) == (2 * fours + 1, choose_move(game, seconds=0))
    assert lengths.keys() >= {None, 1, 2, 3, 4, 5}


@pytest.mark.parametrize("nodes", [0, 240, 10**7])
def test_in_an_ending_whatever_is_called_proved_or_certain_is_true(nodes):
    met = set()
    for game in endings():
        for move, rating in named(
            game, lines.rate_moves(game.position, Limits(nodes=nodes))
        ).items():
            truth = referee.verdict(*referee.sides(game), move, len(game.legal_moves()))
            if rating.proved or nodes == 10**7:
                assert (rating.outcome, rating.plies) == truth
                met.add(truth)
            elif rating.chance in (0, 1):
                assert truth[0] == ("win" if rating.chance else "loss")
    assert met >= {("win", 1), ("loss", 2), ("win", 3), ("loss", 4)}
    assert nodes < 10**7 or met >= {("draw", None), ("win", 5), ("loss", 6)}


def test_in_an_ending_hard_keeps_the_best_outcome_and_rates_its_rival_truly():
    order = ["loss", "draw", "win"]
    for game in endings():
        moves, position = game.legal_moves(), game.position
        truth = {move: referee.verdict(*referee.sides(game), move, len(moves)) for move in moves}
        best = max((outcome for outcome, _ in truth.values()), key=order.index)
        assert truth[choose_move(game, nodes=10**7)][0] == best
        ratings = named(game, lines.rate_best(position, Limits(nodes=10**7), position.moves()[0]))
        assert moves[0] in ratings
        assert max(ratings.values()).outcome == best
        assert all((it.outcome, it.plies) == truth[move] for move, it in ratings.items())


def test_a_short_win_by_threats_stands_against_the_search_that_tries_everything():
    checked = 0
    for seed in range(60):
        game = scattered("gomoku", seed, 12)
        (rating,) = lines.rate_best(game.position, Limits(nodes=480)).values()
        if rating.outcome == "win" and (plies := rating.plies) in (5, 7):
            board = lines_board.board_of(game.position)
            prover = lines_proofs.Prover(board, Clock(Limits(), None))
            assert prover.wins_within(board.node_of(game.position), plies)
            checked += 1
    assert checked >= 5


def test_with_no_time_every_move_that_ignores_an_open_three_is_a_proved_loss():
    game = game_of("g8 a1 h8 o1 i8", "gomoku")
    ratings = named(game, lines.rate_moves(game.position, Limits(0)))
    assert list(ratings) == game.legal_moves()
    assert {move for move in ratings if ratings[move].score != 4 - WIN} == {"f8", "j8"}


@pytest.mark.parametrize("variant", WIDE_BOARDS)
@pytest.mark.parametrize("work", [lines.best_moves, lines.rate_best, lines.rate_moves])
def test_a_search_uses_its_time_and_no_more_and_calls_the_checkpoint(variant, work):
    calls = count()
    work(game_of("c3 d4", variant).position, Limits(0, calls.__next__, nodes=200 * NODES_PER_CHECK))
    assert 160 <= next(calls) <= 203


def test_hard_varies_its_opening_and_its_first_reply():
    assert len({choose_move(Game("gomoku"), seed=seed) for seed in range(200)}) == 9
    replies = {choose_move(game_of("c3", "5x5"), seed=seed, nodes=480) for seed in range(20)}
    assert replies == {"b2", "d2", "b4", "d4"}


@pytest.mark.parametrize("variant", WIDE_BOARDS)
@pytest.mark.parametrize(("upper", "lower"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(variant, upper, lower):
    points = 0
    for seed in range(20):
        game = Game(variant, first="XO"[seed % 2])
        while not game.result:
            game.play(choose_move(game, upper if game.turn == "X" else lower, seed, nodes=80))
        points += {"X": 1, "draw": 0.5, "O": 0}[game.result]
    assert points >= 15


@pytest.mark.parametrize(
    ("level", "moves", "answers", "low", "high"),
    [
        ("easy", "g8 f8 h8 a1 i8 o1 j8", {"k8"}, 30, 60),
        ("medium", "g8 f8 h8 a1 i8 o1 j8", {"k8"}, 100, 100),
        ("easy", "g8 a1 h8 o1 i8", {"f8", "j8"}, 20, 50),
        ("medium", "g8 a1 h8 o1 i8", {"f8", "j8"}, 70, 95),
    ],
)
def test_how_often_a_level_answers_a_threat(level, moves, answers, low, high):
    game = game_of(moves, "gomoku")
    answered = sum(choose_move(game, level, seed, nodes=8) in answers for seed in range(100))
    assert low <= answered <= high


def test_easy_plays_near_the_action():
    moves = {choose_move(game_of("l12", "gomoku"), "easy", seed) for seed in range(60)}
    assert len(moves) > 3
    assert all(move[0] in "jklmn" and 10 <= int(move[1:]) <= 14 for move in moves)


def test_a_game_of_classic_never_loads_this_engine():
    code = "import sys, tictactoe_qt.ui.app, tictactoe_qt as t; t.analyse(t.Game())"
    modules = run(sys.executable, "-c", f"{code}; print(*sys.modules)").stdout
    assert "engines.solver" in modules
    assert "engines.lines" not in modules
