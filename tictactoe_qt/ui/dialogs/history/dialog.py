"""The History dialog, and what can be done with the selected games."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QKeyEvent,
    QKeySequence,
    QShortcut,
)
from PySide6.QtWidgets import (
    QApplication,
    QDialogButtonBox,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from tictactoe_qt.game.match import Match
from tictactoe_qt.storage import games
from tictactoe_qt.storage.export import RecordFolder, record_for, record_of, stem_for
from tictactoe_qt.storage.files.safe_files import write_whole
from tictactoe_qt.ui.dialogs.base import Dialog, paragraph
from tictactoe_qt.ui.dialogs.file_dialog import FileDialog, record_kinds
from tictactoe_qt.ui.dialogs.history import words
from tictactoe_qt.ui.dialogs.history.filters import Filters
from tictactoe_qt.ui.dialogs.history.game_list import GameList
from tictactoe_qt.ui.dialogs.history.words import number
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.text import problems
from tictactoe_qt.ui.widgets.labels import set_pixel_size
from tictactoe_qt.ui.widgets.physical_keys import retype_as_us_key
from tictactoe_qt.ui.widgets.pills import PillCombo

MOST_TO_COPY = 1000
Standard = QKeySequence.StandardKey


class HistoryDialog(Dialog):
    """It is kept when it closes, and so keeps its filters and its place."""

    def __init__(self, parent: QWidget, model: Model) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._table, self._settings = model.table, model.settings
        self._find = partial(games.find, model.table.database)
        self._list = GameList(model.table.database)
        self._list.setAccessibleName(self.tr("Games"))
        self._nothing = paragraph("")
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        QVBoxLayout(self._list.viewport()).addWidget(self._nothing)
        self._message = paragraph("")
        self._saving: Iterator[None] = iter(())
        self._saver = QTimer(self)  # a few games at a time, so that the dialog stays alive
        self._saver.timeout.connect(lambda: next(self._saving, None))
        self._filters = Filters(model.table, self._list, self)
        self.lay_out(self.tr("History"), self._filters, self._list, self._message)
        self.setTabOrder(self._filters.last, self._list)
        self._open = self._add_button(self.tr("Review"), self._put_on_board)
        self._for_selection = [
            self._add_button(self.tr("Copy"), self._copy, Standard.Copy),
            self._add_button(self.tr("Save As…"), self._ask_to_save, Standard.Save),
            self._add_button(self.tr("Delete…"), self._ask_to_delete, Standard.Delete),
        ]
        QShortcut(QKeySequence("Backspace"), self, self._for_selection[-1].click)  # a Mac's Delete
        self._follow_list()
        self._list.chosen.connect(self._open.click)
        self._list.games.modelReset.connect(self._follow_list)
        self._list.selectionModel().selectionChanged.connect(self._follow_list)
        model.changed.connect(self._follow_model)
        model.scores_changed.connect(self._follow_model)

    def sizeHint(self) -> QSize:
        return (QSize(40, 41) * self.fontMetrics().height()).expandedTo(self.minimumSizeHint())

    def open(self) -> None:
        self._filters.follow_roster()
        self._list.flipped = self._settings.values.flip_rows
        share = self.screen().availableSize().width() * 0.8 / self.minimumSizeHint().width()
        if share < 1:  # a large system font, on a small screen
            for control in (*self.findChildren(PillCombo), *self.findChildren(QPushButton)):
                set_pixel_size(control, control.fontInfo().pixelSize() * share)
            for widget in self.findChildren(QWidget):
                widget.updateGeometry()  # until it is shown, a change does not travel upwards
        if self._list.currentIndex().row() > 0:
            self._list.refresh()
        else:  # whoever left it at the top wants the newest game
            self._list.filter()
        super().open()
        if self._list.games.rowCount():
            self._list.setFocus()

    def done(self, result: int) -> None:
        if not self._saver.isActive():
            super().done(result)
            return
        self._saver.stop()
        self._say(self.tr("Saving was stopped. The games saved so far are in the folder."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not retype_as_us_key(self, event):
            super().keyPressEvent(event)

    def _add_button(self, text: str, slot: Callable[[], None], *keys: Standard) -> QPushButton:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.clicked.connect(slot)
        for key in keys:
            QShortcut(key, self, button.click)
        return button

    def _follow_model(self) -> None:
        if self.isVisible():
            self._list.refresh()

    def _follow_list(self) -> None:
        rows = self._list.selected_rows()
        total, selected = self._list.games.rowCount(), sum(map(len, rows))
        entry = self._list.games.entry_at(rows[0].start) if selected == 1 else None
        is_playable = bool(entry and entry.cells)
        is_unfinished = entry and is_playable and not (entry.outcome or entry.study)
        self._open.setText(self.tr("Resume") if is_unfinished else self.tr("Review"))
        self._open.setEnabled(is_playable)
        for button in self._for_selection:
            button.setEnabled(selected > 0)
        if self._list.is_filtered:
            self._nothing.setText(self.tr("No game matches these filters."))
        else:
            self._nothing.setText(self.tr("Every game that you play will be kept here."))
        self._nothing.setVisible(not total)
        self._list.setAccessibleDescription("" if total else self._nothing.text())
        if selected > 1:
            text = self.tr("%Ln of {total} games are selected.", "", selected)
        else:
            text = self.tr("%Ln games", "", total)
        self._message.setText(text.format(total=number(total)))

    def _put_on_board(self) -> None:
        ids = self._list.selected_ids()
        self._saver.stop()
        self.accept()
        for game_id in ids:
            self._table.resume(game_id)

    def _copy(self) -> None:
        if sum(map(len, self._list.selected_rows())) > MOST_TO_COPY:
            self._say(
                self.tr(
                    "At most %Ln games can be copied. Save As takes any number.", "", MOST_TO_COPY
                )
            )
            return
        ids = self._list.selected_ids()
        records = [record_of(match) for match in map(self._find, ids) if match]
        if records:
            QApplication.clipboard().setText("\n".join(records))
        text = self.tr("%Ln of {total} games were copied.", "", len(records))
        text = self.tr("The game was copied.") if len(records) == len(ids) == 1 else text
        self._say(text.format(total=number(len(ids))))

    def _ask_to_save(self) -> None:
        ids = self._list.selected_ids()
        if len(ids) > 1:
            dialog = FileDialog(self, self._settings, self.tr("Save the Games in a Folder"))
            dialog.ask_for_folder()
            dialog.chosen.connect(partial(self._start_saving, ids))
        elif match := ids and self._find(ids[0]):
            title, kinds = self.tr("Save Game As"), record_kinds(match.setup.variant)
            dialog = FileDialog(self, self._settings, title, kinds, f"{stem_for(match)}.ttt")
            dialog.chosen.connect(partial(self._save_one, match))
        else:
            self._say(words.unreadable().title)
            return
        dialog.open()

    def _save_one(self, match: Match, path: Path) -> None:
        try:
            write_whole(path, record_for(match, path))
        except OSError as error:
            self._say(problems.not_saved(path.name, error))
        else:
            self._say(self.tr("The game was saved."))

    def _start_saving(self, ids: list[int], folder: Path) -> None:
        self._saving = self._save_each(ids, RecordFolder(folder))
        self._saver.start()

    def _save_each(self, ids: list[int], folder: RecordFolder) -> Iterator[None]:
        def so_far() -> str:
            return self.tr("%Ln of {total} games were saved.", "", saved).format(total=total)

        saved, total = 0, number(len(ids))
        try:
            for match in filter(None, map(self._find, reversed(ids))):
                folder.add(match)
                saved += 1
                if saved % 20 == 0:
                    self._message.setText(so_far())
                    yield
        except OSError as error:
            text = self.tr("Saving stopped after %Ln of {total} games ({cause}).", "", saved)
            self._say(text.format(total=total, cause=problems.cause(error)))
        else:
            self._say(so_far())
        self._saver.stop()

    def _ask_to_delete(self) -> None:
        ids = self._list.selected_ids()  # now, as another window may shift the rows meanwhile
        title = self.tr("Delete %Ln games?", "", len(ids))
        warning = self.tr(
            "A deleted game is also taken off the scores and statistics. This cannot be undone."
        )
        delete = partial(self._table.delete, ids)
        self.ask(title, warning, self.tr("Delete"), delete)

    def _say(self, text: str) -> None:
        self._message.setText(text)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
