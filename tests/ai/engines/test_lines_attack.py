"""Wins through open threes. A referee plays every reply on the board against each proof."""

from random import Random

import pytest

from tests.support import lines_referee as referee
from tests.support.referee import game_of
from tests.support.variant_referee import WIDE_BOARDS
from tictactoe_qt import Game
from tictactoe_qt.ai.engines.lines.attack import LONGEST_WIN, Attack
from tictactoe_qt.ai.engines.lines.board import FIVE, board_of
from tictactoe_qt.ai.engines.lines.network import Intuition
from tictactoe_qt.ai.engines.protocol import Clock, Limits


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
    attack = Attack(board, Intuition(board), Clock(Limits(), None), root[2], plies)

    def by_fours(chain):
        return (name(chain[0]), {None: by_fours(chain[2:])}) if chain else None

    def plan(goal):
        if not goal.moves:
            return by_fours(goal.line)
        after = goal.children[goal.line[0]]
        plans = {name(reply): plan(it) for reply, it in after.children.items()}
        passed = (*after.node[:2], root[2])
        if FIVE not in (view := board.view(passed))[0]:
            plans[None] = by_fours(attack._chain(passed, view, plies - len(after.path) - 1))
        return name(goal.line[0]), plans

    line = attack.pursue(goal := attack.goal(root, ()), steps)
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
