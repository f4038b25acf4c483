"""The results against each opponent: a face, a bar and the streaks."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.people.statistics import Tally
from tictactoe_qt.ui.dialogs.statistics import words
from tictactoe_qt.ui.style.drawings import paint_drawing, square
from tictactoe_qt.ui.style.neon import Neon
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import round_pen, rounded
from tictactoe_qt.ui.text.names import SYMBOLS

Index = QModelIndex | QPersistentModelIndex
Align = Qt.AlignmentFlag


class Row(NamedTuple):
    face: str
    name: str
    tally: Tally


class ResultList(Neon, QListWidget):
    """An item's text is what a screen reader hears in place of its picture."""

    win = styled_colour("win")
    draw = styled_colour("draw")
    loss = styled_colour("loss")
    barInk = styled_colour("barInk")
    ink = styled_colour("ink")
    quietInk = styled_colour("quietInk")
    ring = styled_colour("ring")

    def __init__(self, em: int) -> None:
        QListWidget.__init__(self)
        self.setProperty("mark", Mark.O.value)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_RowPainter(self, em))
        self.rows: list[Row] = []

    def show_rows(self, rows: list[Row]) -> None:
        if rows != self.rows:  # or the keyboard would lose its place
            self.clear()
            self.rows = rows
            self.addItems([words.results(row.name, row.tally) for row in rows])


class _RowPainter(QStyledItemDelegate):
    def __init__(self, results: ResultList, em: int) -> None:
        super().__init__(results)
        self._list, self._em = results, em

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(self._em * 3.5))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, em, area = self._list, self._em, QRectF(option.rect)
        row = colours.rows[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.strokePath(rounded(area, em * 0.7, 1), round_pen(colours.ring, 2))
        face = square(area.left() + em * 1.8, area.center().y(), em * 2.9)
        paint_drawing(painter, colours, row.face, face, colours.tube, glow=colours.glow)
        line = QRectF(area.left() + em * 3.8, area.top() + em * 0.3, 0, em * 1.4)
        line.setRight(area.right() - em * 0.6)
        self._paint_words(painter, line, row)
        line.adjust(0, em * 1.55, 0, em * 1.25)
        line.setRight(self._paint_counts(painter, line, row.tally))
        self._paint_bar(painter, line, row.tally)
        painter.restore()

    def _paint_words(self, painter: QPainter, line: QRectF, row: Row) -> None:
        self._set_font(painter, 0.8)
        painter.setPen(self._list.quietInk)
        taken = painter.drawText(
            line, Align.AlignRight | Align.AlignVCenter, words.streaks(row.tally)
        )
        self._set_font(painter, 1, bold=True)
        painter.setPen(self._list.ink)
        room = round(line.width() - taken.width() - self._em / 2)
        name = painter.fontMetrics().elidedText(row.name, Qt.TextElideMode.ElideRight, room)
        painter.drawText(line, Align.AlignLeft | Align.AlignAbsolute | Align.AlignVCenter, name)

    def _paint_counts(self, painter: QPainter, line: QRectF, tally: Tally) -> float:
        """In columns that all rows share. Returns where they begin."""
        self._set_font(painter, 0.93)
        most = max(max(row.tally.counts.values()) for row in self._list.rows)
        width = painter.fontMetrics().horizontalAdvance(str(most)) + self._em * 1.9
        start = line.right() - width * len(Outcome)
        for column, outcome in enumerate(Outcome):
            left = start + width * column + self._em * 0.8
            place = QRectF(left, line.top(), width, line.height())
            flags = Align.AlignVCenter | Qt.TextFlag.TextDontClip
            painter.setPen(getattr(self._list, outcome))
            painter.drawText(place, flags, SYMBOLS[outcome])
            painter.setPen(self._list.ink)
            painter.drawText(place.translated(self._em * 1.1, 0), flags, str(tally.counts[outcome]))
        return start

    def _paint_bar(self, painter: QPainter, line: QRectF, tally: Tally) -> None:
        self._set_font(painter, 0.75, bold=True)
        painter.setPen(self._list.barInk)
        part = QRectF(line.left(), line.top(), 0, line.height())
        for outcome in Outcome:
            part.setLeft(part.right())
            part.setWidth(line.width() * tally.counts[outcome] / tally.counts.total())
            if part.width():
                shape = rounded(part, self._em * 0.4, min(1, part.width() / 4))
                painter.fillPath(shape, getattr(self._list, outcome))
            if part.width() > part.height():
                painter.drawText(part, Align.AlignCenter, SYMBOLS[outcome])

    def _set_font(self, painter: QPainter, ems: float, bold: bool = False) -> None:
        font = self._list.font()
        font.setPixelSize(round(self._em * ems))
        font.setBold(bold)
        painter.setFont(font)
