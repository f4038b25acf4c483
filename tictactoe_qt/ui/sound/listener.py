"""Gives each of the model's events its sound, unless the game is muted."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from tictactoe_qt.game.match import Match
from tictactoe_qt.play.events import Change, Ended, Moved, Refused, Remark, Viewed
from tictactoe_qt.rules.position import DRAW, Mark, Step
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.sound.speaker import Speaker
from tictactoe_qt.ui.sound.synthesis import Sound

SILENT_PLATFORMS = ("offscreen", "minimal")
PREPARE_MS = 200  # any sooner, and loading the library would hold up the first frame


class Sounds(QObject):
    def __init__(self, parent: QObject, model: Model, muted: bool) -> None:
        super().__init__(parent)
        self.muted = muted
        self._model = model
        self._speaker = Speaker()
        model.changed.connect(self._play)
        model.advised.connect(self._play)
        QTimer.singleShot(PREPARE_MS, self, self._prepare)

    def stop(self) -> None:
        self._speaker.close()

    def set_muted(self, muted: bool) -> None:
        self.muted = muted
        self._prepare()

    @property
    def _audible(self) -> bool:
        return not self.muted and QGuiApplication.platformName() not in SILENT_PLATFORMS

    def _prepare(self) -> None:
        if self._audible:
            self._speaker.prepare()

    def _play(self, event: Change | Remark) -> None:
        if self._audible and (sound := _of_event(event, self._model.table.match)):
            self._speaker.play(sound)


def _of_event(event: Change | Remark, match: Match) -> Sound | None:
    match event:
        case Refused() | Moved(refutes=True):
            return Sound.REFUSAL
        case Ended(celebration=celebration) if celebration:
            return Sound.WIN
        case Ended(first_time=True):
            decided = Sound.WIN if match.watched else Sound.LOSS
            return Sound.DRAW if match.game.result == DRAW else decided
        case Moved([*_, step]) | Ended([*_, step]) | Viewed(Step() as step):
            return Sound.SMALL_BOARD if isinstance(step.board_result, Mark) else Sound[step.mark]
    return None
