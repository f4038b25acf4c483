"""Grades a player's finished games that were never reviewed."""

from tictactoe_qt.play.modes.mode import Job
from tictactoe_qt.play.modes.review import Review
from tictactoe_qt.storage import games, notes
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.people import mistakes


class Backlog:
    def __init__(self, database: Database, player: int, variant: str | None = None) -> None:
        self._database = database
        self._waiting = iter(mistakes.ungraded(database, player, variant))
        self._review: Review | None = None

    def job(self) -> Job | None:
        """A few moves' worth, until there is none left."""
        while not (job := self._review and self._review.job()):
            if (game := next(self._waiting, None)) is None:
                return None
            if match := games.find(self._database, game, quietly=True):
                notes.load(self._database, match)
                self._review = Review(match, True, self._database, lambda _: None, match.game.ply)
        return job
