"""The ladder: a plain game against a rung, whose result may move the player up."""

from tictactoe_qt.game.match import Match, new_id
from tictactoe_qt.game.setup import Setup
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.play.events import Celebration
from tictactoe_qt.play.modes.mode import Climb, Rise, Rung, Tip
from tictactoe_qt.play.modes.plain import Plain
from tictactoe_qt.play.progress import FIRST_LOSS, TOP, Progress
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.people.progress import Deed, Logbook


class Ladder(Plain):
    def __init__(self, match: Match, database: Database) -> None:
        super().__init__(match, database)
        self._rung = match.opponent.rung
        self._progress = Progress.read(self.logbook)

    @staticmethod
    def level_for(setup: Setup, logbook: Logbook) -> str:
        return f"rung{Progress.read(logbook).rung}"

    @property
    def standing(self) -> Rung:
        return Rung(self._rung, self._progress.reached)

    @property
    def tip(self) -> Tip:
        match = self.match
        if match.fresh:
            return self.standing
        if match.outcome in (None, Outcome.LOSS) or match.visited:
            return None
        return Climb(self._rise(), self._rung, self._progress.rung, self._progress.draws)

    @property
    def help_costs(self) -> bool:
        match = self.match
        return self._rung == self._progress.reached and not (
            match.helped or match.opened or match.final
        )

    def _rise(self) -> Rise:
        match, progress = self.match, self._progress
        if match.outcome is Outcome.DRAW and not progress.holds_the_top(self._rung, match.outcome):
            return Rise.NEEDS_A_WIN
        if match.practice:
            return Rise.WAS_PRACTICE
        if match.helped:
            return Rise.WAS_HELPED
        if self._rung < TOP:
            return Rise.MOVED_UP
        return Rise.COMPLETED if progress.complete else Rise.HELD_THE_TOP

    def _end(self) -> Celebration:
        match, logbook = self.match, self.logbook
        before = Progress.read(logbook)  # another window may have climbed
        if match.counts and not match.helped:
            deed_id = new_id(f"{match.id} {self.game.moves}")  # two windows may end it alike
            logbook.add(Deed(deed_id, str(match.outcome), self._rung))
        if match.counts and match.outcome is Outcome.LOSS:
            deed_id = new_id(f"{FIRST_LOSS} {logbook.player} {logbook.variant} {self._rung}")
            first_loss = Deed(deed_id, FIRST_LOSS, self._rung)
            self.is_first_loss = first_loss not in logbook.deeds()
            logbook.add(first_loss)
        self._progress = Progress.read(logbook)
        return Celebration.FEAT if self._progress.reached > before.reached else super()._end()
