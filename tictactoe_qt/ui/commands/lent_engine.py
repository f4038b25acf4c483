"""The engine that --engine gives. It takes its seat at once, and is tried out meanwhile."""

from functools import partial

from PySide6.QtCore import QObject

from tictactoe_qt.bots.program import Program, name_for
from tictactoe_qt.bots.trial import Trial
from tictactoe_qt.play.table import Table
from tictactoe_qt.ui.dialogs.engines import words
from tictactoe_qt.ui.text.notices import Notices
from tictactoe_qt.ui.worker import Worker


class LentEngine(QObject):
    def __init__(self, window: QObject, table: Table, notices: Notices) -> None:
        super().__init__(window)
        self._table, self._notices = table, notices
        self._worker = Worker(self)

    def lend(self, command: str) -> None:
        program = Program(name_for(command), command)
        self._table.lend(program)
        self._worker.start()
        self._worker.ask(partial(Trial, program), self._take)

    def _take(self, trial: Trial) -> None:
        self._worker.stop()
        if trial.program.variants:
            self._table.revise_lent(trial.program)
        elif not self._table.playing.failure:  # which has been told already
            self._notices.post(
                words.why_it_failed(trial.errors), details=words.last_lines(trial.errors)
            )
