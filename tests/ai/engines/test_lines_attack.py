"""Wins through open threes. A referee plays every reply on the board against each proof."""

from random import Random

import pytest

from tests.support import lines_referee as referee
from tests.support.referee import game_of
from tests.support.variant_referee import WIDE_BOARDS
from tictactoe_qt import Game, choose_move, make_puzzle
from tictactoe_qt.ai import puzzles
from tictactoe_qt.ai.engines.lines import engine as lines
from tictactoe_qt.ai.engines.lines.attack import LONGEST_WIN, Attack
from tictactoe_qt.ai.engines.lines.board import board_of
from tictactoe_qt.ai.engines.lines.shapes import FIVE
from tictactoe_qt.ai.engines.protocol import Clock, Limits, never_stop


def crowded(variant, seed):
    """Random marks close together, so that both sides have fours to make."""
    game, random, side = Game(variant), Random(seed), WIDE_BOARDS[variant][0]
    span = min(side, 8)
    left, top = (random.randint(0, side - span) for _ in range(2))
    cells = [(top + row) * side + left + column for row in range(span) for column in range(span)]
    for cell in random.sample(cells, random.randint(span * span // 6, span * span // 2)):
        game.play(game.position.name_of(cell))
        if game.result:
            game.undo()
    return game


def proof_in(game, steps, plies=LONGEST_WIN):
    """The line, and the whole proof as the referee's plan."""
    board, name = board_of(game.position), game.position.name_of
    root = board.node_of(game.position)
    attack = Attack(board, Clock(Limits(), None), root.side, plies)

    def by_fours(chain):
        return (name(chain[0]), {None: by_fours(chain[2:])}) if chain else None

    def plan(goal):
        if not goal.moves:
            return by_fours(goal.line)
        after = goal.children[goal.line[0]]
        plans = {name(reply): plan(it) for reply, it in after.children.items()}
        passed = after.node.passed()
        if FIVE not in (view := board.view(passed))[0]:
            plans[None] = by_fours(attack._chain(passed, view, plies - after.ply - 1))
        return name(goal.line[0]), plans

    line = attack.pursue(goal := attack.goal(root, 0), steps)
    return [*map(name, line)], line and plan(goal)


@pytest.mark.parametrize("variant", WIDE_BOARDS)
def test_a_proof_wins_within_its_length_against_every_reply(variant):
    quiet_lengths = []
    for seed in range(150 if variant == "5x5" else 50):
        game = crowded(variant, seed)
        line, plan = proof_in(game, 120)
        if line:
            assert referee.plan_wins(*referee.sides(game), plan, len(line))
            assert game_of([*game.moves, *line], variant).result == game.turn
            quiet_lengths += [] if referee.is_forced_win(game, line) else [len(line)]
    assert len(quiet_lengths) >= 5
    assert max(quiet_lengths) >= 7


def test_the_referee_refuses_a_plan_that_is_too_slow_or_overlooks_a_four():
    plan = "i8", {None: ("j8", {}), "j8": ("f8", {}), "k8": ("f8", {}), "e8": ("j8", {})}
    assert not referee.plan_wins(*referee.sides(game_of("g8 a1 h8 o1", "gomoku")), plan, 99)
    game = game_of("g8 a1 h8 o1 i9 a15 i10 o15", "gomoku")
    line, plan = proof_in(game, 50, plies=5)
    assert referee.plan_wins(*referee.sides(game), plan, len(line))
    assert not referee.plan_wins(*referee.sides(game), plan, len(line) - 2)
    with_a_three = game_of("g8 a1 h8 b1 i9 c1 i10 o15", "gomoku")
    assert not referee.plan_wins(*referee.sides(with_a_three), plan, 99)


def test_a_long_win_is_proved_but_not_called_the_shortest():
    found, long_win = set(), game_of("i7 h8 i8 h9 h6 k9 i6 i5", "gomoku")
    for game in (long_win, *(crowded("gomoku", seed) for seed in range(40))):
        (rating,) = lines.rate_best(game.position, Limits(nodes=1500)).values()
        if rating.outcome == "win":
            assert len(rating.line) == rating.plies
            found.add((rating.plies > 11, rating.shortest) if rating.plies not in (9, 11) else None)
    assert found - {None} == {(False, True), (True, False)}


def test_a_move_that_allows_a_win_by_threes_is_a_proved_loss_and_hard_avoids_it():
    game = game_of("g8 a1 h8 o1 i9 a15 i10", "gomoku")
    idle = game.position.cell_named("o15")
    assert lines.rate_best(game.position, Limits(nodes=0), idle)[idle].plies == 6
    game.play(choose_move(game, nodes=2000))
    assert not proof_in(game, 500, plies=5)[0]


@pytest.mark.parametrize(
    ("variant", "turns"), [("gomoku", 4), ("gomoku", 6), ("gomoku-exact", 5), ("gomoku-20", 6)]
)
def test_a_long_puzzle_is_won_in_time_and_no_chain_of_fours_is_quicker(variant, turns):
    game, plies = make_puzzle(variant, turns, seed=1), 2 * turns - 1
    line, plan = proof_in(game, 10**5, plies)
    assert referee.plan_wins(*referee.sides(game), plan, plies)
    assert referee.fours_to_win(*referee.sides(game), turns - 2) is None
    solution = puzzles.solution(game, plies + 1, never_stop)
    assert (solution.move, len(solution.line)) == (line[0], plies)
    assert game_of([*game.moves, *solution.line], variant, game.first).result == game.turn
    game.play(next(it for it in game.legal_moves() if it != solution.move))
    assert puzzles.answer(game, plies, never_stop).slip


def test_the_best_move_is_called_lost_only_when_every_move_is():
    lost = 0
    for seed in range(150):
        game = crowded("5x5", seed)
        (rating,) = lines.rate_best(game.position, Limits(nodes=100)).values()
        if rating.outcome == "loss":
            lost += 1
            for move in game.legal_moves():
                after = game_of([*game.moves, move], "5x5")
                line, plan = proof_in(after, 500)
                assert referee.plan_wins(*referee.sides(after), plan, len(line))
    assert lost >= 5


def test_the_best_move_stays_an_estimate_while_some_moves_are_not_refuted():
    position = game_of("i5 k9 k11 j11 j8 j9 i9 k7 k6 j10 i8 i10 i6 i7 h6", "gomoku").position
    ((move, rating),) = lines.rate_best(position, Limits(nodes=2000)).items()
    assert (rating.outcome, rating.chance < 0.05) == (None, True)
    assert lines.rate_best(position, Limits(nodes=2000), move)[move].outcome == "loss"
