"""History's list. It reads only the games that come on screen, however many games there are."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from tictactoe_qt.game.match import NO_PERSON
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.games import find
from tictactoe_qt.storage.history import Filter, listed_ids
from tictactoe_qt.ui.dialogs.history.game_row import Entry, Index, RowPainter, entry_for
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.widgets.pills import ENTER_KEYS

ROWS_HELD = 128
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_ROOT = QModelIndex()


class Games(QAbstractTableModel):
    def __init__(self, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self.ids: Sequence[int] = ()
        self.playing = self.listed_for = NO_PERSON
        self._entry = lru_cache(ROWS_HELD)(
            lambda game_id: entry_for(find(database, game_id), self.playing, self.listed_for)
        )

    def show(self, ids: Sequence[int], listed_for: int) -> None:
        self.beginResetModel()
        self.ids, self.listed_for = ids, listed_for
        self._entry.cache_clear()
        self.endResetModel()

    def entry_at(self, row: int) -> Entry:
        return self._entry(self.ids[row])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role in _TEXT_ROLES:
            return self.entry_at(index.row()).summary.spoken()
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> None:
        """None, or a screen reader would call the column "1"."""


class GameList(QTableView):
    """A table of one column, because a QListView lays out every row before it shows any."""

    chosen = Signal()

    ink = styled_colour("ink")
    quietInk = styled_colour("quietInk")
    selection = styled_colour("selection")
    selectionInk = styled_colour("selectionInk")
    ring = styled_colour("ring")
    plate = styled_colour("plate")
    tile = styled_colour("tile")
    lineTile = styled_colour("lineTile")
    outline = styled_colour("outline")
    tag = styled_colour("tag")
    win = styled_colour("win")
    draw = styled_colour("draw")
    loss = styled_colour("loss")

    def __init__(self, database: Database) -> None:
        super().__init__()  # with a parent, the scroll bar would be styled as a plain table's
        self._database = database
        self._wanted = Filter()
        self.flipped = False  # the small pictures have row 1 at the bottom
        self.games = Games(database, self)
        self.setObjectName("history")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        painter = RowPainter(self, self.games.entry_at)
        self.verticalHeader().setDefaultSectionSize(painter.row_height())
        self.setItemDelegate(painter)
        self.setModel(self.games)
        self.doubleClicked.connect(self.chosen)

    def start_with(self, playing: int) -> None:
        """Theirs are the games to list next, from the top, and the only ones that say "You"."""
        self.games.playing, self._wanted = playing, self._wanted._replace(player=playing)
        self.games.show((), playing)

    def filter(self, **choices: Any) -> None:
        self._wanted = self._wanted._replace(**choices)
        self.games.show(listed_ids(self._database, self._wanted), self._wanted.player)
        self._go_to(0)

    @property
    def is_filtered(self) -> bool:
        return self._wanted not in (Filter(), Filter(self.games.playing))

    def refresh(self) -> None:
        """Follow the library, and keep the same games selected or else the same place."""
        selected, row = set(self.selected_ids()), max(self.currentIndex().row(), 0)
        current, scrolled = self.games.ids[row : row + 1], self.verticalScrollBar().value()
        self.games.show(ids := listed_ids(self._database, self._wanted), self._wanted.player)
        self._go_to(next((ids.index(it) for it in current if it in ids), row))
        self.verticalScrollBar().setValue(scrolled)
        selection, index = QItemSelection(), self.games.index
        for is_selected, run in groupby(range(len(ids)), lambda it: ids[it] in selected):
            if is_selected and (rows := list(run)):
                selection.select(index(rows[0], 0), index(rows[-1], 0))
        if not selection.isEmpty():
            self.selectionModel().select(
                selection, QItemSelectionModel.SelectionFlag.ClearAndSelect
            )

    def selected_rows(self) -> list[range]:
        """As ranges: after Select All, a list of indexes would be as long as the library."""
        selection = self.selectionModel().selection()
        parts = (selection.at(number) for number in range(selection.count()))
        return sorted((range(it.top(), it.bottom() + 1) for it in parts), key=lambda it: it.start)

    def selected_ids(self) -> list[int]:
        return [self.games.ids[row] for part in self.selected_rows() for row in part]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.chosen.emit()
        else:
            super().keyPressEvent(event)

    def moveCursor(
        self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """In a table, Home and End would stay in their row."""
        return super().moveCursor(action, modifiers | Qt.KeyboardModifier.ControlModifier)

    def keyboardSearch(self, search: str) -> None:
        """None, as it would read every game."""

    def _go_to(self, row: int) -> None:
        self.setCurrentIndex(self.games.index(min(row, self.games.rowCount() - 1), 0))
