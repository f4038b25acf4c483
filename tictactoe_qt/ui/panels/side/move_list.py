"""The moves of the game, one to a row, each with its grade once it has one."""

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
from tictactoe_qt.play.events import Change, Ended, Graded, Moved, Remark, Viewed
from tictactoe_qt.play.table import Table
from tictactoe_qt.rules.position import OTHER, Mark
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import cached_picture, round_pen, rounded
from tictactoe_qt.ui.text import review_notes
from tictactoe_qt.ui.widgets.physical_keys import square_of

Index = QModelIndex | QPersistentModelIndex


class MoveList(QListWidget):
    ink = styled_colour("ink")
    quietInk = styled_colour("quietInk")
    xInk = styled_colour("xInk")
    oInk = styled_colour("oInk")
    mistakeInk = styled_colour("mistakeInk")
    chosenFill = styled_colour("chosenFill")

    def __init__(self, model: Model, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("moves")
        self.setAccessibleName(self.tr("Moves"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard on the board
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.setAutoScroll(False)
        self.setItemDelegate(_Row(self, model.table))
        self._table = model.table
        self._list_moves(since=0)
        self._add_grades(model.table.review.notes.values())
        self.itemSelectionChanged.connect(self._on_chosen)
        model.changed.connect(self._on_change)
        model.advised.connect(self._on_remark)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and square_of(event) is None:
            self._table.review.view(
                self._table.review.ply + (1 if event.key() == Qt.Key.Key_Down else -1)
            )
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._choose_shown_move()

    def _on_chosen(self) -> None:
        for index in self.selectedIndexes():
            self._table.review.view(index.row() + 1)

    def _on_change(self, event: Change) -> None:
        if isinstance(event, Viewed):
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
    """Sets a row's text out in columns."""

    def __init__(self, moves: MoveList, table: Table) -> None:
        super().__init__(moves)
        self._moves, self._table = moves, table

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(self._moves.fontMetrics().height() * 1.6))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        moves, area, text = self._moves, option.rect, index.data()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(rounded(QRectF(area), 8), moves.chosenFill)
            if moves.hasFocus():
                painter.strokePath(rounded(QRectF(area), 8, 1), round_pen(moves.ink, 2))
        # Cached, because scrolling repaints every row.
        name, draw = (
            f"{text} {len(str(moves.count()))} {moves.ink.rgba()} {moves.xInk.rgba()}",
            partial(self._write, index),
        )
        painter.drawPixmap(area.topLeft(), cached_picture(moves, name, area.size(), draw))

    def _write(self, index: Index, painter: QPainter) -> None:
        moves, area = self._moves, QRectF(self._moves.visualRect(index))
        area.moveTo(0, 0)
        note, game = self._table.review.notes.get(index.row()), self._table.match.game
        mark, em = _mover(game, index.row()), moves.fontInfo().pixelSize()
        number, cell = f"{index.row() + 1}.", game.line[index.row() + 1].move
        grade = review_notes.grade(note) if note else ""
        digits = moves.fontMetrics().horizontalAdvance(f"{max(moves.count(), 10)}.") + em * 0.4
        left, right = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
        mark_ink = moves.xInk if mark is Mark.X else moves.oInk
        grade_ink = moves.mistakeInk if note and note.fault else moves.quietInk
        for text, ink, start, end, side in (
            (number, moves.quietInk, 0, digits, right),
            (mark, mark_ink, digits + em * 0.45, area.right(), left),
            (cell, moves.ink, digits + em * 1.55, area.right(), left),
            (grade, grade_ink, 0, area.right() - em * 0.4, right),
        ):
            painter.setPen(ink)
            column = QRectF(start, 0, end - start, area.height())
            painter.drawText(column, side | Qt.AlignmentFlag.AlignVCenter, text)


def _mover(game: Game, ply: int) -> Mark:
    return OTHER[game.first] if ply % 2 else game.first
