"""Grades a player's finished games that were never reviewed."""

from tictactoe_qt.play.modes.mode import Job
from tictactoe_qt.play.review.grades import Grades
from tictactoe_qt.storage import games, notes
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.people import mistakes


class Backlog:
    def __init__(self, database: Database, player: int, variant: str | None = None) -> None:
        self._database = database
        self._waiting = iter(mistakes.ungraded(database, player, variant))
        self._grades: Grades | None = None

    def job(self) -> Job | None:
        """A few moves' worth, until there is none left."""
        while not (job := self._grades and self._grades.job()):
            if (game := next(self._waiting, None)) is None:
                return None
            if match := games.find(self._database, game, quietly=True):
                notes.load(self._database, match)
                self._grades = Grades(match, True, self._database, lambda _: None)
        return job
