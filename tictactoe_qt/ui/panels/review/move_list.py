"""The moves of the game in numbered pairs. Each is a row to Qt, and its text has its grade."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tictactoe_qt.game.tree import Node
from tictactoe_qt.play.events import Analysed, Change, Commented, Graded, Remark, Renamed, Viewed
from tictactoe_qt.rules.position import OTHER, Mark
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.review.inked_list import Index, InkedList
from tictactoe_qt.ui.panels.review.move_rows import Entry, are_a_pair, entries_of
from tictactoe_qt.ui.style.badges import Badges
from tictactoe_qt.ui.style.drawings import ICON, paint_drawing, square
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import cached_picture, paint_plate, round_pen, rounded
from tictactoe_qt.ui.text import analysis, review_notes
from tictactoe_qt.ui.widgets.physical_keys import square_of

STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Right: 1,
}
NUMBER_EMS = 2.6  # the column of numbers, in front of each pair
INDENT_EMS, DEEPEST_INDENT = 0.6, 4
SCROLL_BAR = 10


class MoveList(InkedList):
    outline = styled_colour("outline")

    def __init__(self, model: Model, parent: QWidget) -> None:
        super().__init__("moves", parent)
        self.setAccessibleName(self.tr("Moves"))
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setAutoScroll(False)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setItemDelegate(_Row(self))
        self._table = model.table
        self.entries: list[Entry] = []
        self._rows: dict[Node, int] = {}
        self._list_moves()
        self.itemSelectionChanged.connect(self._on_chosen)
        model.changed.connect(self._on_change)
        model.advised.connect(self._on_remark)

    def half_width(self) -> int:
        return max((self.width() - SCROLL_BAR) // 2 - 1, 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in STEPS and square_of(event) is None:
            self._step(STEPS[event.key()], event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down))
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self._choose_shown_move()

    def is_faulted(self, entry: Entry) -> bool:
        return self._table.review.possible and review_notes.finds_fault(entry.node.note)

    def _step(self, steps: int, through_variations: bool) -> None:
        row = self._shown_row() + steps
        if through_variations and 0 <= row < self.count():
            self._table.review.view_moves(self.entries[row].moves())
        else:
            self._table.review.step(steps)

    def _on_chosen(self) -> None:
        for index in self.selectedIndexes():
            self._table.review.view_moves(self.entries[index.row()].moves())

    def _on_change(self, event: Change) -> None:
        if isinstance(event, Renamed) or (isinstance(event, Viewed) and not event.edit):
            self._choose_shown_move()
        else:
            self._list_moves()

    def _on_remark(self, event: Remark) -> None:
        nodes = [self._table.review.at.node] if isinstance(event, Analysed | Commented) else []
        if isinstance(event, Graded):
            nodes = [self._table.match.game.line[note.ply + 1] for note in event.notes]
        for row in (self._rows[node] for node in nodes if node in self._rows):
            self.item(row).setText(self._text_of(self.entries[row]))

    def _text_of(self, entry: Entry) -> str:
        node = entry.node
        parts = [
            f"{entry.ply + 1}. {OTHER[node.position.turn]} {node.move}",
            review_notes.grade(node.note) if node.note and self._table.review.possible else "",
            analysis.variation() if entry.depth else "",
            self.tr("with a comment") if node.comments and self._table.review.possible else "",
        ]
        return ", ".join(filter(None, parts))

    def _list_moves(self) -> None:
        self.entries = list(entries_of(self._table.match.game, self._table.review.possible))
        self._rows = {entry.node: row for row, entry in enumerate(self.entries)}
        self.blockSignals(True)
        self.clear()
        self.addItems(list(map(self._text_of, self.entries)))
        self.blockSignals(False)
        self._choose_shown_move()

    def _shown_row(self) -> int:
        return self._rows.get(self._table.review.at.node, -1)

    def _choose_shown_move(self) -> None:
        self.blockSignals(True)
        self.setCurrentRow(self._shown_row())
        self.blockSignals(False)
        # By half a page, which shows what comes next and spares most steps a repaint of every row.
        row = self.model().index(max(self.currentRow(), 0), 0)
        if self.isVisible() and not self.viewport().rect().contains(self.visualRect(row)):
            self.scrollTo(row, QListWidget.ScrollHint.PositionAtCenter)
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + -bar.value() % self.row_height())  # whole rows

    def showEvent(self, event: QShowEvent) -> None:
        self._choose_shown_move()


class _Row(QStyledItemDelegate):
    """Half of a pair, or a whole row where a variation parts the pair. A mistake has a badge."""

    def __init__(self, moves: MoveList) -> None:
        super().__init__(moves)
        self._moves, self._badges = moves, Badges(moves)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        halves = 1 if self._pairs(index.row() - 1) or self._pairs(index.row()) else 2
        return QSize(self._moves.half_width() * halves, self._moves.row_height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        moves, area, entry = self._moves, option.rect, self._moves.entries[index.row()]
        starts_row = not self._pairs(index.row() - 1)
        if index.row() == moves.currentRow():
            plate = self._place_of_move(entry, starts_row).translated(area.topLeft())
            plate.adjust(0, 1, -1, -1)  # or its edge would stay behind in the next row
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_plate(painter, plate, 8, moves.chosenFill, moves.outline)
            if moves.hasFocus():
                painter.strokePath(rounded(plate, 8, 1), round_pen(moves.ink, 2))
        # Cached, because scrolling repaints every row.
        looks = (
            moves.is_faulted(entry),
            entry.depth,
            starts_row,
            moves.ink.rgba(),
            moves.xInk.rgba(),
        )
        write = partial(self._write, entry, starts_row)
        picture = cached_picture(moves, f"{index.data()} {looks}", area.size(), write)
        painter.drawPixmap(area.topLeft(), picture)

    def _pairs(self, row: int) -> bool:
        """With the next one."""
        entries = self._moves.entries
        return 0 <= row < len(entries) - 1 and are_a_pair(*entries[row : row + 2])

    def _place_of_move(self, entry: Entry, starts_row: bool) -> QRectF:
        half, em = self._moves.half_width(), self._moves.fontInfo().pixelSize()
        number, indent = em * NUMBER_EMS, em * INDENT_EMS * min(entry.depth, DEEPEST_INDENT)
        left = number / 3 + half * starts_row if entry.ply % 2 else number
        return QRectF(left + indent, 0, half - number - indent, self._moves.row_height())

    def _write(self, entry: Entry, starts_row: bool, painter: QPainter) -> None:
        moves, place, node = self._moves, self._place_of_move(entry, starts_row), entry.node
        em, middle = moves.fontInfo().pixelSize(), Qt.AlignmentFlag.AlignVCenter
        font = painter.font()
        font.setItalic(entry.depth > 0)
        painter.setFont(font)
        if starts_row:
            self._write_number(entry, painter)
        painter.setPen(moves.oInk if node.position.turn is Mark.X else moves.xInk)
        painter.drawText(place.adjusted(em / 2, 0, 0, 0), middle, node.move)
        after = place.left() + moves.fontMetrics().horizontalAdvance(node.move) + em * 0.9
        if moves.is_faulted(entry):
            self._badges.paint_mistake(
                painter, square(after + em * 0.55, place.center().y(), em * 1.1)
            )
            after += em * 1.3
        if node.comments:
            paint_drawing(
                painter,
                moves,
                "comment",
                square(after + em / 2, place.center().y(), em),
                moves.quietInk,
                ICON,
            )

    def _write_number(self, entry: Entry, painter: QPainter) -> None:
        """After a rule for each variation that the row is in."""
        em, height = self._moves.fontInfo().pixelSize(), self._moves.row_height()
        depth, indent = min(entry.depth, DEEPEST_INDENT), em * INDENT_EMS
        painter.setPen(self._moves.quietInk)
        for x in (round(indent * (level + 0.5)) + 0.5 for level in range(depth)):
            painter.drawLine(QPointF(x, 0), QPointF(x, height))
        place = QRectF(0, 0, em * (NUMBER_EMS - 0.3) + depth * indent, height)
        side = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
        painter.drawText(place, side, f"{entry.ply // 2 + 1}.")
