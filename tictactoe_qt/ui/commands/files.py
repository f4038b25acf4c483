"""Games in and out of the window: files and the clipboard. Formats load on first use."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from tictactoe_qt.formats.record_error import RecordError, shortened
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.storage.files.safe_files import write_whole
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.system import paths
from tictactoe_qt.ui.text import problems
from tictactoe_qt.ui.text.notices import Notices

READ_AT_ONCE = 10_000  # bytes or letters; more would hold up the window


class Files(QObject):
    history_wanted = Signal()

    def __init__(self, window: QWidget, model: Model, notices: Notices) -> None:
        super().__init__(window)
        self._window = window
        self._model, self._table = model, model.table
        self._notices = notices

    def ask_to_open(self) -> None:
        kinds = self.tr("Games (*.ttt *.psq *.sgf *.txt);;All files (*)")
        self._ask(self.tr("Open Game"), kinds, self.open)

    def ask_to_save(self) -> None:
        from tictactoe_qt.storage.export import record_for
        from tictactoe_qt.ui.dialogs.file_dialog import record_kinds

        match = self._table.match
        self._ask(
            self.tr("Save Game As"),
            record_kinds(match.setup.variant),
            lambda path: self._write(path, record_for(match, path)),
            new_name="game.ttt",
        )

    def ask_to_save_picture(self) -> None:
        from tictactoe_qt.ui.commands.picture import as_png

        png = as_png(self._picture())
        self._ask(
            self.tr("Save Picture"),
            self.tr("Pictures (*.png)"),
            lambda path: self._write(path, png, self.tr("The picture was saved.")),
            new_name="board.png",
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

    def open(self, path: Path, play_on: bool = False) -> None:
        """For analysis, or with `play_on` to go on with a .ttt against the chosen opponent."""
        from tictactoe_qt.formats import records

        def refuse(error: RecordError | OSError) -> None:
            text = self.tr("{file} was not opened ({cause}).")
            self._notices.post(text.format(file=shortened(path.name), cause=problems.cause(error)))

        try:
            record = records.read_bytes(path)
        except (RecordError, OSError) as error:
            refuse(error)
        else:
            self._read(record, refuse, play_on and records.is_ttt(record))

    def copy(self) -> None:
        from tictactoe_qt.storage.export import record_of

        QApplication.clipboard().setText(record_of(self._table.match))

    def copy_picture(self) -> None:
        QApplication.clipboard().setImage(self._picture())

    def paste(self) -> None:
        def refuse(error: RecordError) -> None:
            text = self.tr("Nothing was pasted ({cause}).")
            self._notices.post(text.format(cause=problems.cause(error)))

        if path := paths.file_in(QApplication.clipboard().mimeData()):
            self.open(path)
        else:
            self._read(QApplication.clipboard().text(), refuse)

    def _read(
        self, record: str | bytes, refuse: Callable[[RecordError], None], play_on: bool = False
    ) -> None:
        from tictactoe_qt.formats import records
        from tictactoe_qt.ui.commands.opening import Opening

        def use(game: Game | RecordError) -> None:
            if isinstance(game, RecordError):
                refuse(game)
                return
            (self._table.open if play_on else self._table.analyse)(game)
            self._notices.post(problems.basis(game))

        # A game to play on must be there before the window shows, or the AI might move in another.
        if (play_on or len(record) <= READ_AT_ONCE) and records.count_games(record) == 1:
            use(next(records.read_each(record, self._table.match.setup.variant)))
        else:
            Opening(self._window, self._model, self._notices, record, use, self.history_wanted.emit)

    def _picture(self) -> QImage:
        from tictactoe_qt.ui.commands.picture import picture_of

        return picture_of(self._table.mode.game, self._table.settings.values)

    def _write(self, path: Path, content: str | bytes, done: str = "") -> None:
        try:
            write_whole(path, content)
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
