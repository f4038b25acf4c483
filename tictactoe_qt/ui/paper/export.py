"""Makes a worksheet for the window, while play goes on."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from tictactoe_qt.ai.worksheet import Exercise, make_exercises
from tictactoe_qt.storage.files.safe_files import write_whole
from tictactoe_qt.ui.paper import worksheet
from tictactoe_qt.ui.text import problems
from tictactoe_qt.ui.text.notices import Notices
from tictactoe_qt.ui.worker import Worker


class WorksheetExport(QObject):
    """It has a worker of its own: a move cancels the game's jobs, and must not wait for this."""

    def __init__(
        self, window: QWidget, notices: Notices, path: Path, variant: str, player: str
    ) -> None:
        super().__init__(window)
        self._notices, self._path, self._player = notices, path, player
        self._worker = Worker(self)
        self._worker.start()
        self._worker.ask(partial(make_exercises, variant, None), self._save)
        window.installEventFilter(self)
        notices.post(self.tr("Making the worksheet…"))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            self._end()
        return False

    def _save(self, exercises: list[Exercise]) -> None:
        self._end()
        try:
            write_whole(self._path, worksheet.render(exercises, self._player))
        except OSError as error:
            self._notices.post(problems.not_saved(self._path.name, error))
        else:
            self._notices.post(self.tr("The worksheet was saved. The answers are on page 2."))

    def _end(self) -> None:
        self._worker.stop()
        self.deleteLater()
