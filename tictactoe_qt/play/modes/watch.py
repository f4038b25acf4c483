"""Two programs play each other."""

from tictactoe_qt.game.match import Match
from tictactoe_qt.game.note import Note
from tictactoe_qt.play.engines import Engines
from tictactoe_qt.play.events import Change
from tictactoe_qt.play.modes.mode import Job, Phase, Status
from tictactoe_qt.play.modes.plain import Answer, Plain
from tictactoe_qt.storage.database import Database


class Watch(Plain):
    def __init__(self, match: Match, database: Database) -> None:
        super().__init__(match, database)
        self.paused = match.begun  # a game that comes back waits to be asked
        self._may_step = False
        self._held: str | None = None  # a move that came during the pause

    @property
    def status(self) -> Status:
        return Phase.PAUSED if self.paused and not self.over else None

    @property
    def thinking(self) -> bool:
        return super().thinking and (self._may_step or not self.paused)

    def pause(self, on: bool) -> bool:
        self.paused, self._may_step, self.failure = on, False, None
        return True

    def step(self) -> bool:
        self.paused, self._may_step, self.failure = True, True, None
        return True

    def job(self, seed: int | None, engines: Engines) -> Job | None:
        if not self.thinking:
            return None
        if held := self._held:
            return Job(lambda _: held, self._take)
        job = super().job(seed, engines)
        return job._replace(seconds=0) if job and self._may_step else job

    def undo(self, ply: int | None = None, retried: Note | None = None) -> Change:
        self.paused, self._may_step, self._held = True, False, None
        return super().undo(self.game.ply - 1 if ply is None else ply)

    def redo(self) -> Change:
        self._held = None
        self.game.redo()
        return self._after_moves_since(self.game.ply - 1)

    def _take(self, answer: Answer) -> Change | None:
        self._held = answer if isinstance(answer, str) and not self.thinking else None
        self._may_step = False
        return None if self._held else super()._take(answer)
