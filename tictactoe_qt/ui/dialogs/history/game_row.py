"""How a game looks in History: its last position, and a few words."""

from collections.abc import Callable, Sequence
from math import isqrt
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tictactoe_qt.game.match import Match
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.rules.grid import place_of
from tictactoe_qt.rules.position import OTHER, BoardState, CellState, Mark
from tictactoe_qt.ui.dialogs.history import words
from tictactoe_qt.ui.style.neon import Brush
from tictactoe_qt.ui.style.shapes import paint_plate, round_pen, rounded
from tictactoe_qt.ui.text import names

Index = QModelIndex | QPersistentModelIndex
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Entry(NamedTuple):
    """All that a row shows, which is far less than a game with each of its positions."""

    summary: words.Summary
    outcome: Outcome | None = None
    cells: Sequence[CellState] = ()
    boards: Sequence[BoardState] = ()
    study: bool = False


def entry_for(match: Match | None, playing: int, listed_for: int) -> Entry:
    """Its outcome is as the filters see it: for the player whose games are listed."""
    if not match:
        return Entry(words.unreadable())
    game, outcome = match.game, match.outcome
    if match.two_players and match.seats[Mark.O].player == listed_for and game.result in OTHER:
        outcome = Outcome.WIN if game.result == Mark.O else Outcome.LOSS
    return Entry(
        words.summary(match, playing), outcome, game.cells(), game.position.boards(), match.study
    )


class RowPainter(QStyledItemDelegate):
    """Its sizes are in lines of text, and its colours are properties of the view."""

    def __init__(self, view: QWidget, entry_at: Callable[[int], Entry]) -> None:
        super().__init__(view)
        self._view: Any = view
        self._entry_at = entry_at
        self._brushes = {mark: Brush(mark, view) for mark in Mark}
        self._line = view.fontMetrics().height()

    def row_height(self) -> int:
        return round(self._line * 5.2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, line, entry = self._view, self._line, self._entry_at(index.row())
        area = QRectF(option.rect).adjusted(0, 1, -4, -1)
        is_selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_selected:
            painter.fillPath(rounded(area, 10), view.selection)
        if option.state & QStyle.StateFlag.State_HasFocus:
            # Inside the selection's edge, as one theme gives both the same colour.
            colour = view.selectionInk if is_selected else view.ring
            painter.strokePath(rounded(area, 10, 2), round_pen(colour, 1.5))
        inset = round(line * 0.4)
        side = area.height() - 2 * inset
        self._paint_board(painter, QRectF(area.x() + inset, area.y() + inset, side, side), entry)
        beside = area.adjusted(side + inset + line, 0, -line, 0)
        self._paint_words(painter, beside, entry, view.selectionInk if is_selected else None)
        painter.restore()

    def _paint_board(self, painter: QPainter, area: QRectF, entry: Entry) -> None:
        view = self._view
        painter.setPen(Qt.PenStyle.NoPen)
        paint_plate(painter, area, 7, view.plate, view.outline)
        area = area.adjusted(3, 3, -3, -3)
        cells, boards = (
            _squares(area, len(it), view.flipped) for it in (entry.cells, entry.boards)
        )
        if not entry.boards:
            for cell, square in zip(entry.cells, cells, strict=True):
                self._paint_tile(painter, square, cell.mark, cell.in_line)
            return
        for board, square in zip(entry.boards, boards, strict=True):
            winner = board.result if isinstance(board.result, Mark) else None
            self._paint_tile(painter, square, winner, board.in_line)
        for cell, square in zip(entry.cells, cells, strict=True):
            if cell.mark and not isinstance(cell.board_result, Mark):
                self._paint_mark(painter, square, cell.mark)

    def _paint_tile(self, painter: QPainter, area: QRectF, mark: Mark | None, lit: bool) -> None:
        gap = area.width() * 0.05
        fill = self._view.lineTile if lit else self._view.tile
        painter.fillPath(rounded(area, gap * 4, gap), fill)
        if self._view.outline.alpha() and area.width() > self._line / 2:
            painter.strokePath(rounded(area, gap * 4, gap), round_pen(self._view.outline, 0.5))
        if mark:
            self._paint_mark(painter, area, mark)

    def _paint_mark(self, painter: QPainter, area: QRectF, mark: Mark) -> None:
        brush = self._brushes[mark]
        brush.ensurePolished()
        # Larger than on the board, to be legible. A whole size makes it a cached picture.
        side = round(area.width() * 1.25)
        square = QRectF(0, 0, side, side)
        square.moveCenter(area.center())
        brush.paint_mark(painter, square, mark)

    def _paint_words(
        self, painter: QPainter, area: QRectF, entry: Entry, ink: QColor | None
    ) -> None:
        view, line, summary = self._view, self._line, entry.summary
        bold = QFont(view.font())
        bold.setBold(True)
        painter.setFont(bold if entry.outcome else view.font())
        painter.setPen(ink or getattr(view, entry.outcome or "quietInk"))
        result = f"{summary.result} {names.SYMBOLS[entry.outcome]}" if entry.outcome else ""
        result = result or summary.result
        width = area.width() - painter.fontMetrics().horizontalAdvance(result) - line
        top = area.center().y() - line * (2.1 if summary.caption else 1.4)
        upper = QRectF(area.x(), top, width, line * 1.4)
        lower = upper.translated(0, upper.height())
        pills = sum(view.fontMetrics().horizontalAdvance(it) + line * 1.4 for it in summary.labels)
        if QFontMetrics(bold).horizontalAdvance(summary.title) + pills > width:
            upper.setRight(area.right())  # long names get the whole line, above the result
            area = QRectF(area.x(), lower.y(), area.width(), lower.height())
        painter.drawText(area, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, result)
        # Even longer ones give way to the labels, as far as half of the row.
        for_title = upper.adjusted(0, 0, -min(pills, upper.width() / 2), 0)
        painter.setFont(bold)
        painter.setPen(ink or view.ink)
        left = upper.x() + _write(painter, for_title, summary.title) + line * 0.3
        painter.setFont(view.font())
        painter.setPen(ink or view.quietInk)
        _write(painter, lower, "  ·  ".join(summary.details))
        painter.setPen(ink or view.ink)
        _write(painter, lower.translated(0, lower.height()), summary.caption)
        painter.setPen(ink or view.tag)
        for label in summary.labels:
            wide = painter.fontMetrics().horizontalAdvance(label) + line
            pill = QRectF(left + line * 0.4, upper.y() + line * 0.05, wide, line * 1.3)
            if (left := pill.right()) <= upper.right() + line / 2:
                painter.strokePath(rounded(pill, pill.height() / 2, 0.5), painter.pen())
                painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, label)


def _squares(area: QRectF, count: int, flipped: bool) -> list[QRectF]:
    across = isqrt(count)
    side = area.width() / max(across, 1)
    places = (divmod(place_of(number, across, flipped), across) for number in range(count))
    return [QRectF(area.x() + x * side, area.y() + y * side, side, side) for y, x in places]


def _write(painter: QPainter, area: QRectF, text: str) -> int:
    """Shortened to fit. Returns its width."""
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, LEFT, text)
    return painter.fontMetrics().horizontalAdvance(text)
