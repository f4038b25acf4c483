"""The bar beside the board in Review: X's share from the top, and O's from the bottom."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import rounded, smooth_painter
from tictactoe_qt.ui.text import coach_line
from tictactoe_qt.ui.widgets.labels import set_pixel_size


class LeadBar(QWidget):
    xInk = styled_colour("xInk")
    oInk = styled_colour("oInk")

    def __init__(self, model: Model, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("lead_bar")
        self._table = model.table
        self._chance = 0.5
        self._follow_table()
        model.updated.connect(self._follow_table)

    def stand_beside(self, board: QRect, zoom: float) -> None:
        set_pixel_size(self, 10 * zoom)
        self.setGeometry(
            board.right() + 1 + int(zoom > 0.95) * 3, board.top(), round(10 * zoom), board.height()
        )

    def _follow_table(self) -> None:
        review = self._table.review
        chance = review.chance if review.is_shown and not self._table.set_up else None
        self.setVisible(chance is not None)
        if chance is not None:
            self._chance = chance.points
            self.setToolTip(coach_line.who_is_ahead(self._table))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A letter at each end and a gap between the shares, so that colour is not needed."""
        width, letter = self.width(), self.fontMetrics().height() * 1.4
        bar = QRectF(width * 0.2, letter, width * 0.6, self.height() - 2 * letter)
        split = bar.top() + bar.height() * self._chance
        with smooth_painter(self) as painter:
            for mark, ink, top, bottom, end in (
                (Mark.X, self.xInk, bar.top(), split - 1.5, Qt.AlignmentFlag.AlignTop),
                (Mark.O, self.oInk, split + 1.5, bar.bottom(), Qt.AlignmentFlag.AlignBottom),
            ):
                if bottom > top:
                    share = QRectF(bar.left(), top, bar.width(), bottom - top)
                    painter.fillPath(rounded(share, bar.width() / 2), ink)
                painter.setPen(ink)
                painter.drawText(self.rect(), end | Qt.AlignmentFlag.AlignHCenter, mark)
