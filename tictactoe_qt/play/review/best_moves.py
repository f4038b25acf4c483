"""The best moves in one position. They are sought again and again, for longer each time."""

from collections.abc import Sequence

from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.bots.players import Player
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.note import Note
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.play.events import Analysed, Tell
from tictactoe_qt.play.modes.mode import Job
from tictactoe_qt.play.review.grades import PAUSE_SECONDS

SHOWN = 3
ROUNDS = (0.05, 0.2, 0.8, 3.2)  # the seconds of each
QUICK_ROUNDS = 2  # these come before most of the grading


class BestMoves:
    def __init__(self, game: Game, tell: Tell) -> None:
        self._game, self._tell = game, tell
        self._rounds = 0
        self.verdicts: Sequence[Verdict] = ()

    @property
    def urgent(self) -> bool:
        return self._rounds < QUICK_ROUNDS

    @property
    def done(self) -> bool:
        are_proved = bool(self.verdicts) and all(it.outcome for it in self.verdicts)
        return are_proved or self._rounds == len(ROUNDS) or bool(self._game.result_on_board)

    def in_view_of(self, note: Note | None) -> Sequence[Verdict]:
        """What the note on the next move has proved takes the place of an estimate."""
        if not (note and self.verdicts):
            return self.verdicts
        proofs = {it.move: it for it in (note.played, note.best) if it.certain}
        known = [it if it.certain else proofs.get(it.move, it) for it in self.verdicts]
        if note.best.certain and all(it.move != note.best.move for it in known):
            known.append(note.best)
        possible = (it for it in known if it.certain or note.best.chance > 0)
        return sorted(possible, key=lambda it: -it.chance)[:SHOWN]

    def job(self, player: Player) -> Job | None:
        if self.done:
            return None
        game, seconds = self._game.snapshot(), ROUNDS[self._rounds]
        return Job(
            lambda it: player.rank(game, SHOWN, Limits(seconds, it)),
            self._take,
            PAUSE_SECONDS,
            True,
        )

    def _take(self, verdicts: Sequence[Verdict]) -> None:
        self.verdicts, self._rounds = verdicts or self.verdicts, self._rounds + 1
        self._tell(Analysed())
