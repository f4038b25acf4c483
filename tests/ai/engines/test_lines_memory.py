"""Hard goes on from the tree that it grew for its last move, but only in a search by the clock."""

from itertools import count

import pytest

from tests.support.referee import game_of
from tictactoe_qt.ai.engines import protocol
from tictactoe_qt.ai.engines.lines import engine
from tictactoe_qt.ai.engines.protocol import Limits

OPENING = "h8 j9 j6 g10"


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    """A second passes at each look at the clock."""
    monkeypatch.setattr(protocol, "perf_counter", count().__next__)
    monkeypatch.setattr(engine, "_grown", {})


def expected_reply():
    """The position after Hard's move and the reply that it expects, and that reply's branch."""
    position = game_of(OPENING, "gomoku").position
    (move,) = engine.best_moves(position, Limits(200))
    (branch,) = engine._grown.values()
    reply = branch.favourite()
    return position.play(move).play(reply), branch.children[branch.moves.index(reply)]


def visits_below(branch):
    return sum(child.visits for child in branch.children)


def test_the_search_goes_on_from_the_reply_that_it_expected():
    position, branch = expected_reply()
    before = visits_below(branch)
    engine.best_moves(position, Limits(200))
    assert 0 < before < visits_below(branch)


def test_a_search_by_positions_neither_uses_nor_changes_what_was_grown():
    position, branch = expected_reply()
    before = visits_below(branch), dict(engine._grown)
    engine.best_moves(position, Limits(nodes=2000))
    assert (visits_below(branch), engine._grown) == before
