"""Games in and out of the window: files and the clipboard. Formats load on first use."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from tictactoe_qt.formats.record_error import RecordError, shortened
from tictactoe_qt.play.table import Table
from tictactoe_qt.storage.export import record_of
from tictactoe_qt.storage.files.safe_files import write_whole
from tictactoe_qt.ui.system import paths
from tictactoe_qt.ui.text import problems
from tictactoe_qt.ui.text.notices import Notices


class Files(QObject):
    def __init__(self, window: QWidget, table: Table, notices: Notices) -> None:
        super().__init__(window)
        self._window = window
        self._table = table
        self._notices = notices

    def ask_to_open(self) -> None:
        self._ask(self.tr("Open Game"), self.tr("Games (*.ttt *.txt);;All files (*)"), self.open)

    def ask_to_save(self) -> None:
        self._ask(
            self.tr("Save Game As"),
            self.tr("Games (*.ttt)"),
            lambda path: self._write(path, record_of(self._table.match)),
            new_name="game.ttt",
        )

    def ask_to_export(self) -> None:
        from tictactoe_qt.formats import webpage

        setup, translate = self._table.match.setup, QApplication.translate
        page = webpage.render(setup.play_as, setup.first, translate)
        done = self.tr("The page was saved. Open it in a browser to play Classic on Hard.")
        self._ask(
            self.tr("Export the Classic Game as a Web Page"),
            self.tr("Web pages (*.html)"),
            lambda path: self._write(path, page, done),
            new_name="tic-tac-toe.html",
        )

    def ask_to_export_worksheet(self) -> None:
        from tictactoe_qt.ui.paper.export import WorksheetExport

        variant, roster = self._table.match.setup.variant, self._table.roster
        name = roster.player(roster.current).name
        self._ask(
            self.tr("Export Worksheet"),
            self.tr("PDF documents (*.pdf)"),
            lambda path: WorksheetExport(self._window, self._notices, path, variant, name),
            new_name=f"worksheet-{variant}.pdf",
        )

    def open(self, path: Path) -> None:
        from tictactoe_qt.formats.ttt import reader

        try:
            game = reader.read(path)
        except (RecordError, OSError) as error:
            text = self.tr("{file} was not opened ({cause}).")
            self._notices.post(text.format(file=shortened(path.name), cause=problems.cause(error)))
        else:
            self._table.open(game)

    def copy(self) -> None:
        QApplication.clipboard().setText(record_of(self._table.match))

    def paste(self) -> None:
        from tictactoe_qt.formats.ttt import reader

        if path := paths.file_in(QApplication.clipboard().mimeData()):
            self.open(path)
            return
        try:
            self._table.open(reader.loads(QApplication.clipboard().text()))
        except RecordError as error:
            text = self.tr("Nothing was pasted ({cause}).")
            self._notices.post(text.format(cause=problems.cause(error)))

    def _write(self, path: Path, text: str, done: str = "") -> None:
        try:
            write_whole(path, text)
        except OSError as error:
            self._notices.post(problems.not_saved(path.name, error))
        else:
            self._notices.post(done)

    def _ask(
        self, title: str, kinds: str, use: Callable[[Path], object], new_name: str = ""
    ) -> None:
        from tictactoe_qt.ui.dialogs.file_dialog import FileDialog

        dialog = FileDialog(self._window, self._table.settings, title, kinds, new_name)
        dialog.chosen.connect(use)
        dialog.open()
