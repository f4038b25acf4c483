from contextlib import ExitStack, closing

import pytest

from tictactoe_qt.match import TWO_PLAYERS, Setup
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.library import Library


@pytest.fixture
def troubles():
    """What was reported. A test must take out those that it expects."""
    troubles = []
    yield troubles
    assert troubles == []


@pytest.fixture
def reopen(data, troubles):
    """Opens the library as another window would."""

    def reopen(opponent=TWO_PLAYERS, **options):
        database = Database(data / "games.sqlite", lambda kind, _: troubles.append(kind), **options)
        return Library(stack.enter_context(closing(database)), Setup(opponent=opponent))

    with ExitStack() as stack:
        yield reopen


@pytest.fixture
def library(reopen):
    return reopen()
