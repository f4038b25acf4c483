"""When another opponent would suit the player better."""

from itertools import pairwise

from tictactoe_qt.ai.levels import DIFFICULTIES
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.setup import LADDER, Setup
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.people.statistics import latest_outcomes

GAMES_BEFORE_LADDER = 2
WINS_BEFORE_NEXT_LEVEL = 3


def better_opponent(match: Match, database: Database) -> str | None:
    """After it has been counted."""
    setup, latest = match.setup, latest_outcomes(database, match, WINS_BEFORE_NEXT_LEVEL)
    if (setup.variant, setup.opponent) == (Setup().variant, Setup().opponent):
        # The game that a newcomer starts with, and which nobody can win.
        return LADDER if len(latest) >= GAMES_BEFORE_LADDER else None
    on_a_run = latest == [Outcome.WIN] * WINS_BEFORE_NEXT_LEVEL
    return dict(pairwise(DIFFICULTIES)).get(setup.opponent) if on_a_run else None
