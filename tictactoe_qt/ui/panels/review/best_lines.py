"""The best moves in the position, each with its outlook and its line. Choosing one plays it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.board.board import PLAY_KEYS
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.review.inked_list import Index, InkedList
from tictactoe_qt.ui.style.shapes import round_pen, rounded
from tictactoe_qt.ui.text import advice, analysis
from tictactoe_qt.ui.widgets.physical_keys import square_of

MOVE_EMS, OUTLOOK_EMS = 2.6, 4.0


class BestLines(InkedList):
    def __init__(self, model: Model, parent: QWidget) -> None:
        super().__init__("lines", parent)
        self.setAccessibleName(self.tr("Best moves"))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setItemDelegate(_Line(self))
        self.table = model.table
        self.clicked.connect(lambda index: self._play(index.row()))

    def follow_table(self) -> None:
        """Rows are reused, so that a deeper search does not move a screen reader's place."""
        verdicts = self.table.best_moves
        while self.count() > len(verdicts):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(verdicts) - self.count()))
        for row, verdict in enumerate(verdicts):
            self.item(row).setText(analysis.best_move(verdict))
        if self.hasFocus() and self.currentRow() < 0:
            self.setCurrentRow(0)

    def showEvent(self, event: QShowEvent) -> None:
        # No sooner, as asking for the viewport makes PySide build every class of widget.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.table.review.game.result_on_board:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.quietInk)
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, self.tr("The game is over")
                )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PLAY_KEYS:
            self._play(self.currentRow())
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and square_of(event) is None:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _play(self, row: int) -> None:
        if 0 <= row < len(self.table.best_moves):
            self.table.click(self.table.best_moves[row].move)


class _Line(QStyledItemDelegate):
    def __init__(self, lines: BestLines) -> None:
        super().__init__(lines)
        self._lines = lines

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._lines.row_height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        from PySide6.QtWidgets import QStyle  # whose many enums would slow the launch

        lines, area = self._lines, QRectF(option.rect)
        verdict, em = lines.table.best_moves[index.row()], lines.fontInfo().pixelSize()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillPath(rounded(area, 8), lines.chosenFill)
        if lines.hasFocus() and index.row() == lines.currentRow():
            painter.strokePath(rounded(area, 8, 1), round_pen(lines.ink, 2))
        mover = lines.xInk if lines.table.review.game.turn is Mark.X else lines.oInk
        area.adjust(em / 2, 0, -em / 2, 0)
        for ink, text, ems in (
            (mover, verdict.move, MOVE_EMS),
            (lines.ink, advice.badge(verdict), OUTLOOK_EMS),
            (lines.quietInk, " ".join(verdict.line[1:]), 0),
        ):
            painter.setPen(ink)
            text = lines.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, int(area.width())
            )
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)
            area.adjust(em * ems, 0, 0, 0)
