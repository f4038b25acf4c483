"""Tiles to choose among, each with a neon face and a name."""

from collections.abc import Iterable
from math import ceil, sqrt
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.style.drawings import paint_drawing, square
from tictactoe_qt.ui.style.neon import Neon
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import paint_plate, round_pen, rounded
from tictactoe_qt.ui.text.names import WIDEST_NAME
from tictactoe_qt.ui.widgets.pills import ENTER_KEYS

Index = QModelIndex | QPersistentModelIndex
State = QStyle.StateFlag
FACE = Qt.ItemDataRole.UserRole
ONE_ROW, MOST_COLUMNS = 5, 8


class Tile(NamedTuple):
    face: str
    name: str


class FaceGrid(Neon, QListWidget):
    """In the colour of a mark. Its sizes are in ems."""

    entered_with_key = Signal()

    plate = styled_colour("plate")
    hoverPlate = styled_colour("hoverPlate")
    outline = styled_colour("outline")
    ink = styled_colour("ink")
    ring = styled_colour("ring")

    def __init__(self, mark: Mark, shows_names: bool) -> None:
        QListWidget.__init__(self)
        self.shows_names = shows_names
        self.setProperty("mark", mark.value)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_TilePainter(self))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_tiles(self, tiles: Iterable[Tile], selected: int) -> None:
        self.clear()
        for tile in tiles:
            QListWidgetItem(tile.name, self).setData(FACE, tile.face)
        self.setCurrentRow(selected)

    def tile_size(self) -> QSize:
        width, height = (WIDEST_NAME + 1, 7.2) if self.shows_names else (5.4, 5.4)
        em = self.fontInfo().pixelSize()
        return QSize(round(width * em), round(height * em))

    def sizeHint(self) -> QSize:
        """Wider than it is high, as a screen is."""
        count = self.count()
        columns = min(max(ceil(sqrt(2 * count)), ONE_ROW), MOST_COLUMNS, count)
        tile, rows = self.tile_size(), ceil(count / columns)
        bar = self.verticalScrollBar().sizeHint().width()  # Qt keeps room for it when it wraps
        return QSize(columns * tile.width() + bar + 2, rows * tile.height() + 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.entered_with_key.emit()
        else:
            super().keyPressEvent(event)


class _TilePainter(QStyledItemDelegate):
    def __init__(self, grid: FaceGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.tile_size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, em = self._grid, self._grid.fontInfo().pixelSize()
        area = QRectF(option.rect).adjusted(3, 3, -3, -3)
        is_lit = option.state & (State.State_MouseOver | State.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        paint_plate(painter, area, em, grid.hoverPlate if is_lit else grid.plate, grid.outline)
        if index.row() == grid.currentRow():
            painter.strokePath(rounded(area, em, 1), round_pen(grid.tube, 2))
        if option.state & State.State_HasFocus:
            painter.strokePath(rounded(area, em, -2), round_pen(grid.ring, 1.5))
        face = square(area.center().x(), area.top() + em * 2.5, em * 3.9)
        paint_drawing(painter, grid, index.data(FACE), face, grid.tube, glow=grid.glow)
        if grid.shows_names:
            painter.setPen(grid.ink)
            place = area.adjusted(0, em * 4.4, 0, -em * 0.3)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, index.data())
        painter.restore()
