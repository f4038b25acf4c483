"""Tells a screen reader what a sighted player sees change."""

from PySide6 import QtGui  # PySide builds a class when it is named, so not at launch
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from tictactoe_qt.ui.events import (
    Change,
    Ended,
    Graded,
    Hinted,
    Moved,
    Refused,
    Remark,
    Renamed,
    Replaced,
    Undone,
    Viewed,
)
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.speech import board_in_words
from tictactoe_qt.ui.speech.old_orca import OldOrca
from tictactoe_qt.ui.text import coach_line, problems, status, training
from tictactoe_qt.ui.text.notices import Notices
from tictactoe_qt.ui.text.translate import spoken


class Announcer(QObject):
    def __init__(self, window: QWidget, model: Model, notices: Notices) -> None:
        super().__init__(window)
        self._model = model
        self._window = window
        self._notices = notices
        self._notice_heard = ""
        self._old_orca = OldOrca(window, self)
        model.changed.connect(self._announce_change)
        model.advised.connect(self._announce_remark)
        notices.changed.connect(self.announce_notice_soon)

    def read_board(self) -> None:
        self._say(*board_in_words.marks(self._model.on_board.position), *self._state())

    def announce_notice_soon(self) -> None:
        """After any move of the focus that comes with it, which would cut it short."""
        QTimer.singleShot(0, self, self._announce_notice)

    def _announce_notice(self) -> None:
        if self._window.isActiveWindow() and self._notices.text != self._notice_heard:
            self._notice_heard = self._notices.text
            self._say(self._notice_heard)

    def _announce_change(self, event: Change) -> None:
        game, names = self._model.match.game, self._model.match.names
        match event:
            case Moved(steps) | Ended(steps):
                news = [
                    it for step in steps for it in board_in_words.step(step, game.position, names)
                ]
            case Undone(moves):
                news = [self.tr("Undid {moves}").format(moves=", ".join(moves))]
                news += [status.kind(self._model.match), coach_line.on_retry(self._model)]
            case Renamed():
                self._say(*self._state())
                return
            case Viewed():
                self._announce_view()
                return
            case Replaced() if self._model.puzzle:
                news = board_in_words.marks(game.position) if game.ply else []
            case Replaced() if game.moves:
                news = [self.tr("Another game is on the board")]
            case Replaced():
                news = [self.tr("New game")]
        if isinstance(event, Replaced) and self._model.match.rung:
            news.append(training.rung(self._model.match.rung))
        self._say(
            *news, coach_line.on_training(self._model), *board_in_words.state(self._model.match)
        )

    def _announce_view(self) -> None:
        if self._model.variation:
            self._say(coach_line.on_viewed_move(self._model))
            return
        shown, names = self._model.shown, self._model.match.names
        steps = shown.steps_since(max(shown.ply - 1, 0))
        move = [it for step in steps for it in board_in_words.step(step, shown.position, names)]
        self._say(*move, coach_line.on_viewed_move(self._model), *self._state())

    def _state(self) -> list[str]:
        model = self._model
        if model.looking_back:
            return [status.looking_back(model.shown, model.match)]
        return board_in_words.state(model.match)

    def _announce_remark(self, event: Remark) -> None:
        match event:
            case Refused(error):
                self._say(problems.refusal(error))
            case Hinted():
                self._say(coach_line.on_hint(self._model))
            case Graded(settles_lesson=True):
                self._say(coach_line.on_ending(self._model))

    def _say(self, *sentences: str) -> None:
        if text := spoken(*sentences):
            event = QtGui.QAccessibleAnnouncementEvent(self._window, text)
            QtGui.QAccessible.updateAccessibility(event)
            if QtGui.QAccessible.isActive():
                self._old_orca.repeat(text)
