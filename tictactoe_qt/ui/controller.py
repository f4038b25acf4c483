"""Gives the table a person's moves, and the worker the table's jobs."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from tictactoe_qt.play.events import Change, Consulted, Paused, Remark, Renamed, Replaced, Viewed
from tictactoe_qt.play.modes.mode import Job
from tictactoe_qt.play.review.backlog import Backlog
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.worker import Worker

QUIET_MS = 1000  # without a change, before old games are graded
REST_MS = 100  # between two helpings of that


class Controller(QObject):
    def __init__(self, model: Model, seed: int | None, delay_ms: int | None) -> None:
        super().__init__()
        self._model, self._table = model, model.table
        self._seed = seed
        self._delay_for_this_run = delay_ms
        self._worker = Worker(self)
        self._job: Job | None = None
        self._backlog: Backlog | None = None
        self._is_stopped = False
        self._quiet = QTimer(self, singleShot=True)
        self._quiet.timeout.connect(self._grade_old_games)
        model.changing.connect(self._worker.make_way)
        model.changed.connect(self._on_change)
        model.advised.connect(self._on_remark)
        model.review_opened.connect(self._give_job)
        model.settings_changed.connect(self._give_job)

    def start(self) -> None:
        self._worker.start()
        self._give_job()

    def stop(self) -> None:
        self._is_stopped = True
        self._quiet.stop()
        self._worker.stop()

    def play(self, move: str) -> None:
        self._table.click(move)

    @property
    def delay_ms(self) -> int:
        given = self._delay_for_this_run
        return self._table.settings.values.delay_ms if given is None else given

    def set_delay(self, delay_ms: int) -> None:
        self._delay_for_this_run = None
        self._table.settings.update(delay_ms=delay_ms)
        self._start_again()

    def _on_change(self, event: Change) -> None:
        if isinstance(event, Replaced):
            self._backlog = None
        lasts = isinstance(event, Viewed) and self._job and not (self._job.fleeting or event.edit)
        if not (lasts or isinstance(event, Renamed)):
            self._start_again()

    def _on_remark(self, event: Remark) -> None:
        if isinstance(event, Consulted):
            self._job = None
        elif isinstance(event, Paused):  # so that the move is in hand for the next step
            self._worker.hurry()
        self._give_job()

    def _start_again(self) -> None:
        self._job = None
        self._give_job()

    def _give_job(self) -> None:
        if self._job or self._is_stopped:
            return
        self._worker.cancel_all()  # an outdated job, or an old game's grading
        if job := self._table.next_job(self._seed):
            self._job = job
            self._quiet.stop()
            seconds = self.delay_ms / 1000 if job.seconds is None else job.seconds
            self._worker.ask(job.work, partial(self._use, job), seconds)
        else:
            self._quiet.start(QUIET_MS)

    def _use(self, job: Job, answer: object) -> None:
        self._job = None
        job.use(answer)
        self._give_job()

    def _grade_old_games(self) -> None:
        self._backlog = self._backlog or Backlog(self._table.database, self._table.roster.current)
        if job := self._backlog.job():
            self._worker.ask(job.work, partial(self._use_grades, job))

    def _use_grades(self, job: Job, answer: object) -> None:
        job.use(answer)
        if self._backlog and self._backlog.job():
            self._quiet.start(REST_MS)
        else:
            self._model.scores_changed.emit()  # Statistics may be open
