"""What the coach has to say about the position in play."""

from collections.abc import Sequence
from functools import partial

from tictactoe_qt.game.note import Note
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.play.events import Analysed, Hinted, Refused, Tell
from tictactoe_qt.play.modes.mode import Job
from tictactoe_qt.play.modes.plain import Plain
from tictactoe_qt.rules.position import IllegalMoveError


class Coach:
    """Each change to the game brings a new one, so nothing here outlives its position."""

    def __init__(self, playing: Plain, tell: Tell, retried: Note | None = None) -> None:
        self._playing, self._tell = playing, tell
        self._hints_asked = 0
        self.verdicts: Sequence[Verdict] = ()
        self.shows_cell = True  # of the hint, and not only the line that matters
        self.retried = retried  # the mistake that is being tried again, or just was
        self.refused: IllegalMoveError | None = None

    @property
    def hint(self) -> Verdict | None:
        return self.verdicts[0] if self.verdicts and self._hints_asked else None

    @property
    def retrying(self) -> Note | None:
        """That mistake, until another move has been tried. Its better move is kept back."""
        return self.retried if self.retried and self.retried.ply == self._playing.game.ply else None

    def ask_for_hint(self) -> None:
        if self._playing.person_to_move:
            self._hints_asked += 1
            self.shows_cell, self.refused = self._playing.grant_hint(self._hints_asked), None
            self._take_verdicts(self.verdicts)

    def refuse(self, error: IllegalMoveError) -> None:
        self.refused = error
        self._tell(Refused(error))

    def job(self, shows_outcomes: bool) -> Job | None:
        if self.verdicts or not (self._hints_asked or shows_outcomes):
            return None
        work = partial(self._playing.analyse, self._playing.game.snapshot())
        return Job(work, self._take_verdicts)

    def _take_verdicts(self, verdicts: Sequence[Verdict]) -> None:
        self.verdicts = verdicts
        if self.hint:
            self._playing.game.node.hint = self.hint.move
        self._tell(Hinted(self.hint) if self.hint else Analysed())
