"""Reads a large record while the window goes on, and puts several games into History."""

from collections.abc import Callable
from itertools import islice
from time import monotonic

from PySide6.QtCore import QEvent, QLocale, QObject, Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from tictactoe_qt.ai.engines.protocol import Checkpoint
from tictactoe_qt.formats import records
from tictactoe_qt.formats.record_error import RecordError
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.setup import TWO_PLAYERS, Setup
from tictactoe_qt.play import seating
from tictactoe_qt.storage import collection
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.text import problems
from tictactoe_qt.ui.text.notices import Notices, Offer
from tictactoe_qt.ui.text.translate import joined
from tictactoe_qt.ui.worker import Worker

# A batch is stored between two frames, so it must be small.
MOST_GAMES, MOST_SECONDS = 40, 0.1
QUIET_MS = 300  # before the progress shows

Read = Game | RecordError


class Opening(QObject):
    """It has a worker of its own: a move cancels the game's jobs, and must not wait for this."""

    def __init__(
        self,
        window: QWidget,
        model: Model,
        notices: Notices,
        record: str | bytes,
        use_one: Callable[[Read], None],
        show_history: Callable[[], None],
    ) -> None:
        """`use_one` gets a game that is alone in its record."""
        super().__init__(window)
        self._model, self._notices = model, notices
        self._use_one, self._show_history = use_one, show_history
        self._games = records.read_each(record, model.table.match.setup.variant)
        self._total = self._done = self._added = self._bad = 0
        self._first_fault = ""
        self._progress = progress = QProgressDialog(window, minimumDuration=QUIET_MS, maximum=0)
        progress.setWindowTitle(self.tr("Open Game"))
        progress.setWindowModality(Qt.WindowModality.NonModal)
        progress.setLabelText(self.tr("Reading…"))
        progress.setCancelButtonText(self.tr("Cancel"))
        progress.canceled.connect(self._cancel)
        progress.rejected.connect(self._cancel)
        self._worker = Worker(self)
        self._worker.start()
        self._worker.ask(lambda _: records.count_games(record), self._begin)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            self._leave()
        return False

    def _begin(self, total: int) -> None:
        self._total = total
        if self._total > 1:
            self._progress.setMaximum(self._total)
        self._worker.ask(self._read_some, self._keep if self._total > 1 else self._show)

    def _read_some(self, checkpoint: Checkpoint) -> list[Read]:
        found, until = [], monotonic() + MOST_SECONDS
        for game in islice(self._games, MOST_GAMES):
            checkpoint()
            found.append(game)
            if monotonic() > until:
                break
        return found

    def _show(self, found: list[Read]) -> None:
        self._end()
        self._use_one(found[0])

    def _keep(self, found: list[Read]) -> None:
        table, setup, matches = self._model.table, Setup().but(opponent=TWO_PLAYERS), []
        for game in found:
            self._done += 1
            if isinstance(game, Game):
                matches.append(seating.study_match(game, setup, table.roster, table.database))
                continue
            self._bad += 1
            self._first_fault = self._first_fault or self.tr("game {number}, {cause}").format(
                number=QLocale().toString(self._done), cause=problems.cause(game)
            )
        self._added += collection.add(table.database, matches)
        if found:
            self._progress.setLabelText(self._so_far())
            self._progress.setValue(self._done)
            self._worker.ask(self._read_some, self._keep)
        else:
            self._end()
            self._report()

    def _so_far(self) -> str:
        text = self.tr("%Ln of {total} games were read.", "", self._done)
        return text.format(total=QLocale().toString(self._total))

    def _cancel(self) -> None:
        self._end()
        if self._total > 1:
            self._report(self._so_far())

    def _report(self, *sentences: str) -> None:
        known = self._done - self._bad - self._added
        sentences += (self.tr("%Ln games were added to History.", "", self._added),)
        if known:
            sentences += (self.tr("%Ln were there already.", "", known),)
        if self._bad:
            text = self.tr("%Ln could not be read (the first is {fault}).", "", self._bad)
            sentences += (text.format(fault=self._first_fault),)
        self._model.scores_changed.emit()  # History may be open
        if self._added or known:
            offer = Offer(self.tr("History"), self._show_history)
            self._notices.post(joined(*sentences, self.tr("Show them?")), offer)
        else:
            self._notices.post(joined(*sentences))

    def _end(self) -> None:
        """A large game cannot be interrupted, so the thread is stopped only once it is idle."""
        self._progress.reset()
        self._progress.blockSignals(True)
        self._worker.cancel_all()
        self._worker.ask(lambda _: None, lambda _: self._leave())

    def _leave(self) -> None:
        self._worker.stop()
        self._progress.deleteLater()
        self.deleteLater()
