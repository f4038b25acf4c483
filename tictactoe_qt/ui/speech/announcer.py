"""Tells a screen reader what a sighted player sees change."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from tictactoe_qt.play.events import (
    Change,
    Edit,
    Ended,
    Graded,
    Hinted,
    Moved,
    Paused,
    Refused,
    Remark,
    Renamed,
    Replaced,
    Undone,
    Viewed,
)
from tictactoe_qt.play.modes.mode import Mode, Rung
from tictactoe_qt.rules.position import Mark, Step
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.speech import board_in_words
from tictactoe_qt.ui.text import analysis, coach_line, problems, status, training
from tictactoe_qt.ui.text.notices import Notices
from tictactoe_qt.ui.text.translate import spoken


class Announcer(QObject):
    def __init__(self, window: QWidget, model: Model, notices: Notices) -> None:
        super().__init__(window)
        self._table, self._settings = model.table, model.settings
        self._window = window
        self._notices = notices
        self._notice_heard = ""
        self._players_heard = self._players()
        self._marks_heard: dict[str, Mark] = {}  # of a set-up
        model.changed.connect(self._announce_change)
        model.advised.connect(self._announce_remark)
        notices.changed.connect(self.announce_notice_soon)
        self.announce_notice_soon()

    def read_board(self) -> None:
        mode, sequence = self._table.mode, coach_line.on_sequence(self._table.review)
        marks = board_in_words.marks(mode.game, self._settings.values)
        self._say(*marks, sequence, *self._state(mode))

    def _state(self, mode: Mode) -> list[str]:
        return board_in_words.state(self._table.match, mode, self._settings.values)

    def announce_notice_soon(self) -> None:
        """After any move of the focus that comes with it, which would cut it short."""
        QTimer.singleShot(0, self, self._announce_notice)

    def _announce_notice(self) -> None:
        if self._window.isActiveWindow() and self._notices.text != self._notice_heard:
            self._notice_heard = self._notices.text
            self._say(self._notice_heard)

    def _announce_change(self, event: Change) -> None:
        table, game, playing = self._table, self._table.match.game, self._table.playing
        match event:
            case Moved(steps) | Ended(steps):
                news = self._steps(steps)
                if table.coach.retried and game.ply == table.coach.retried.ply + 1:
                    news.append(coach_line.on_retry(table))
            case Undone(moves):
                news = [self.tr("Undid {moves}").format(moves=", ".join(moves))]
                news += [status.kind(table.match), coach_line.on_retry(table)]
            case Renamed():
                self._say(self._new_players(), *self._state(table.mode))
                return
            case Viewed(edit=edit):
                self._announce_view(edit)
                return
            case Replaced() if playing.status:  # a task, which the board is needed for
                news = board_in_words.marks(game, self._settings.values) if game.ply else []
            case Replaced() if game.moves or game.start:
                news = [self.tr("Another game is on the board"), analysis.about_record(game)]
            case Replaced():
                news = [self.tr("New game")]
        if isinstance(event, Replaced):
            news.insert(0, self._new_players())
        if isinstance(event, Replaced) and isinstance(playing.standing, Rung):
            news.append(training.rung(table.match.opponent.rung))
        tip = "" if table.review.possible else training.tip(playing)  # which waits for the lesson
        mode = table.mode if table.match.study else playing
        cost = training.cost_of_help(playing) if isinstance(event, Replaced) else ""
        self._say(*news, tip, cost, *self._state(mode))

    def _players(self) -> list[str]:
        roster = self._table.roster
        return [
            roster.player(it).name for it in (roster.current, *map(roster.pair.__getitem__, Mark))
        ]

    def _new_players(self) -> str:
        """Who is playing, if that is news. A new game alone does not say."""
        before, self._players_heard = self._players_heard, self._players()
        return "" if before == self._players_heard else status.who_is_playing(self._table.roster)

    def _announce_view(self, edit: Edit | None) -> None:
        table, review = self._table, self._table.review
        if table.set_up:
            before, self._marks_heard = self._marks_heard, review.game.start
            news = analysis.set_up(before, review.game) if edit else coach_line.line(table)
            self._say(analysis.edit(edit), news)
        elif review.steps:
            self._say(coach_line.on_viewed_move(table))
        else:
            move = self._steps(review.game.steps_since(max(review.ply - 1, 0)))
            state = self._state(table.mode)
            about = coach_line.on_viewed_move(table), coach_line.on_sequence(review)
            self._say(analysis.edit(edit), *move, *about, *analysis.what_else(review), *state)

    def _steps(self, steps: list[Step]) -> list[str]:
        position, names = self._table.match.game.position, self._table.match.names
        view = self._settings.values
        return [it for step in steps for it in board_in_words.step(step, position, names, view)]

    def _announce_remark(self, event: Remark) -> None:
        match event:
            case Refused(error):
                self._say(problems.refusal(error))
            case Paused() if self._table.playing.status:
                self._say(status.status(self._table.match, self._table.playing.status))
            case Hinted():
                self._say(coach_line.on_hint(self._table))
            case Graded(settles_lesson=True) if not self._table.match.study:
                self._say(coach_line.on_ending(self._table))

    def _say(self, *sentences: str) -> None:
        if text := spoken(*sentences):
            event = QAccessibleAnnouncementEvent(self._window, text)
            QAccessible.updateAccessibility(event)
            if QAccessible.isActive():
                self._repeat_for_old_orca(text)

    @cached_property
    def _repeat_for_old_orca(self) -> Callable[[str], None]:
        from tictactoe_qt.ui.speech.old_orca import OldOrca

        return OldOrca(self._window, self).repeat
