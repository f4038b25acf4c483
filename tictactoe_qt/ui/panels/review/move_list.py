"""The moves of the game in numbered pairs. Each is a row to Qt, and its text has its grade."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.note import Note
from tictactoe_qt.play.events import Change, Ended, Graded, Moved, Remark, Renamed, Viewed
from tictactoe_qt.play.table import Table
from tictactoe_qt.rules.position import OTHER, Mark
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.style.badges import Badges
from tictactoe_qt.ui.style.drawings import square
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import cached_picture, round_pen, rounded
from tictactoe_qt.ui.text import review_notes
from tictactoe_qt.ui.widgets.physical_keys import square_of

Index = QModelIndex | QPersistentModelIndex
STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Right: 1,
}
NUMBER_EMS = 2.6  # the column of numbers, in front of each pair
SCROLL_BAR = 10


class MoveList(QListWidget):
    ink = styled_colour("ink")
    quietInk = styled_colour("quietInk")
    xInk = styled_colour("xInk")
    oInk = styled_colour("oInk")
    chosenFill = styled_colour("chosenFill")

    def __init__(self, model: Model, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("moves")
        self.setAccessibleName(self.tr("Moves"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard on the board
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerItem)
        self.setUniformItemSizes(True)
        self.setAutoScroll(False)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setItemDelegate(_Row(self, model.table))
        self._table = model.table
        self._list_moves(since=0)
        self._add_grades(model.table.review.notes.values())
        self.itemSelectionChanged.connect(self._on_chosen)
        model.changed.connect(self._on_change)
        model.advised.connect(self._on_remark)

    def row_height(self) -> int:
        return round(self.fontMetrics().height() * 1.5)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in STEPS and square_of(event) is None:
            self._table.review.view(self._table.review.ply + STEPS[event.key()])
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setGridSize(QSize((self.width() - SCROLL_BAR) // 2, self.row_height()))
        self.doItemsLayout()
        self._choose_shown_move()

    def _on_chosen(self) -> None:
        for index in self.selectedIndexes():
            self._table.review.view(index.row() + 1)

    def _on_change(self, event: Change) -> None:
        if isinstance(event, Viewed | Renamed):
            self._choose_shown_move()
        else:
            self._list_moves(since=self.count() if isinstance(event, Moved | Ended) else 0)

    def _on_remark(self, event: Remark) -> None:
        if isinstance(event, Graded):
            self._add_grades(event.notes)

    def _add_grades(self, notes: Iterable[Note]) -> None:
        for note in notes:
            item = self.item(note.ply)
            item.setText(f"{item.text()}, {review_notes.grade(note)}")

    def _list_moves(self, since: int) -> None:
        game = self._table.match.game
        self.blockSignals(True)
        if not since:
            self.clear()
        moves = enumerate(game.moves[since:], start=since)
        self.addItems([f"{ply + 1}. {_mover(game, ply)} {move}" for ply, move in moves])
        self.blockSignals(False)
        self._choose_shown_move()

    def _choose_shown_move(self) -> None:
        self.blockSignals(True)
        self.setCurrentRow(self._table.review.ply - 1)
        self.blockSignals(False)
        # By half a page, which shows what comes next and spares most steps a repaint of every row.
        row = self.model().index(max(self.currentRow(), 0), 0)
        if not self.viewport().rect().contains(self.visualRect(row)):
            self.scrollTo(row, QListWidget.ScrollHint.PositionAtCenter)


class _Row(QStyledItemDelegate):
    """Half of a pair. The first half has the pair's number, and only a mistake has a badge."""

    def __init__(self, moves: MoveList, table: Table) -> None:
        super().__init__(moves)
        self._moves, self._table, self._badges = moves, table, Badges(moves)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._moves.gridSize().expandedTo(QSize(1, 1))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        moves, area = self._moves, option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            plate = self._place_of_move(index).translated(area.topLeft())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(rounded(plate, 8), moves.chosenFill)
            if moves.hasFocus():
                painter.strokePath(rounded(plate, 8, 1), round_pen(moves.ink, 2))
        # Cached, because scrolling repaints every row.
        name = f"{index.data()} {self._is_faulted(index)} {moves.ink.rgba()} {moves.xInk.rgba()}"
        picture = cached_picture(moves, name, area.size(), partial(self._write, index))
        painter.drawPixmap(area.topLeft(), picture)

    def _place_of_move(self, index: Index) -> QRectF:
        size, number = self._moves.gridSize(), self._moves.fontInfo().pixelSize() * NUMBER_EMS
        left = number / 3 if index.row() % 2 else number
        return QRectF(left, 0, size.width() - number, size.height())

    def _is_faulted(self, index: Index) -> bool:
        note = self._table.review.notes.get(index.row())
        return review_notes.finds_fault(note)

    def _write(self, index: Index, painter: QPainter) -> None:
        moves, place, ply = self._moves, self._place_of_move(index), index.row()
        game, em, middle = (
            self._table.match.game,
            moves.fontInfo().pixelSize(),
            Qt.AlignmentFlag.AlignVCenter,
        )
        move = game.line[ply + 1].move
        if ply % 2 == 0:
            painter.setPen(moves.quietInk)
            number = QRectF(0, 0, place.left() - em * 0.3, place.height())
            painter.drawText(number, middle | Qt.AlignmentFlag.AlignRight, f"{ply // 2 + 1}.")
        painter.setPen(moves.xInk if _mover(game, ply) is Mark.X else moves.oInk)
        painter.drawText(place.adjusted(em / 2, 0, 0, 0), middle, move)
        if self._is_faulted(index):
            after = place.left() + moves.fontMetrics().horizontalAdvance(move) + em * 1.45
            self._badges.paint_mistake(painter, square(after, place.center().y(), em * 1.1))


def _mover(game: Game, ply: int) -> Mark:
    return OTHER[game.first] if ply % 2 else game.first
