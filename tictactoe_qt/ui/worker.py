"""Runs jobs in a QThread, one at a time, and hands their answers back."""

import atexit
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from queue import SimpleQueue
from threading import Event
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QThread, Signal, Slot

from tictactoe_qt.ai.engines.protocol import Checkpoint

FRAME_SECONDS = 0.017

Answer = TypeVar("Answer")


class CancelledError(Exception):
    """Unwinds work whose answer nobody wants any more."""


class Run:
    """A job on its way through the thread. Its work must use a snapshot, never the live game."""

    def __init__(self, work: Callable[[Checkpoint], object], delay: float) -> None:
        self._work = work
        self._delay = delay
        self._asked = monotonic()
        self._resting_until = self._asked + min(delay, FRAME_SECONDS)  # to paint a person's mark
        self._cancelled, self._hurried = Event(), Event()

    def cancel(self) -> None:
        self._cancelled.set()
        self.hurry()

    def hurry(self) -> None:
        self._hurried.set()

    def make_way(self) -> None:
        self._resting_until = monotonic() + FRAME_SECONDS

    def run(self) -> object:
        """The work overlaps the delay, so the answer comes when the longer of them ends."""
        self._checkpoint()
        answer = self._work(self._checkpoint)
        self._hurried.wait(self._asked + self._delay - monotonic())
        self._checkpoint()
        return answer

    def _checkpoint(self) -> None:
        if (rest := self._resting_until - monotonic()) > 0:
            self._cancelled.wait(rest)
        if self._cancelled.is_set():
            raise CancelledError


class _Runner(QThread):
    """It has a name and no event loop, so that Qt never asks PySide for a class in this thread.

    On Python 3.11 PySide answers from a table that has no lock, and crashes if the GUI thread is
    building a class at that moment.
    """

    answered = Signal(int, object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("AI")
        self.jobs: SimpleQueue[tuple[int, Run] | None] = SimpleQueue()  # None ends the thread

    def run(self) -> None:
        for number, job in iter(self.jobs.get, None):
            try:
                self.answered.emit(number, job.run())
            except CancelledError:
                pass
            except Exception:  # which must not cost the later jobs their thread
                sys.excepthook(*sys.exc_info())


class Worker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._numbers = count()
        self._waiting: dict[int, tuple[Run, Callable[[Any], object]]] = {}
        self._runner = _Runner()
        self._runner.answered.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def start(self) -> None:
        self._runner.start()
        # A script may drop the window, or end, without closing it.
        self.destroyed.connect(lambda: self.stop())
        atexit.register(self.stop)
        # Before atexit, Python would wait for any threads that a job has started.
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)

    def stop(self) -> None:
        """Cancel, then wait: destroying a thread that still runs aborts the process."""
        atexit.unregister(self.stop)
        self.cancel_all()
        self._runner.jobs.put(None)
        with suppress(RuntimeError):  # at exit, PySide may have deleted the stopped thread
            self._runner.wait()

    def ask(
        self,
        work: Callable[[Checkpoint], Answer],
        use: Callable[[Answer], object],
        delay: float = 0,
    ) -> None:
        """Do the work in the thread, and then, no sooner than the delay, use its answer here."""
        number, job = next(self._numbers), Run(work, delay)
        self._waiting[number] = job, use
        self._runner.jobs.put((number, job))

    def make_way(self) -> None:
        """Rest for a frame, so that painting it need not share Python's lock with a search."""
        for job, _ in self._waiting.values():
            job.make_way()

    def hurry(self) -> None:
        """Answer without waiting out the delay."""
        for job, _ in self._waiting.values():
            job.hurry()

    def cancel_all(self) -> None:
        for job, _ in self._waiting.values():
            job.cancel()
        self._waiting.clear()

    @Slot(int, object)
    def _deliver(self, number: int, answer: object) -> None:
        # An answer that is already queued arrives even after cancel(), so check its number.
        if number in self._waiting:
            _, use = self._waiting.pop(number)
            use(answer)
