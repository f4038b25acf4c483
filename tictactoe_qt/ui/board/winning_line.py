"""The beam along the line that ended the game."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.style.motion import Transition
from tictactoe_qt.ui.style.neon import Neon
from tictactoe_qt.ui.style.properties import set_style_property
from tictactoe_qt.ui.style.shapes import smooth_painter

OVERSHOOT = 0.36  # beyond the outer marks' centres, as a share of the way from mark to mark


class WinningLine(Neon, QWidget):
    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._lines: list[list[QWidget]] = []
        self._drawn = Transition(self, 1.0)

    def show_lines(self, lines: list[list[QWidget]], mark: Mark) -> None:
        self._lines = lines
        self.setVisible(bool(lines))
        if lines:
            set_style_property(self, "mark", mark)
            self.cover_lines()
            self.update()

    def cover_lines(self) -> None:
        """And no more, as every cell below is repainted with it."""
        place = QRect()
        for line in self._lines:
            reach = (line[1].pos() - line[0].pos()).manhattanLength() // 2 - line[0].width() // 2
            ends = line[0].geometry().united(line[-1].geometry())
            place = place.united(ends.adjusted(-reach, -reach, reach, reach))
        self.setGeometry(place)

    def draw(self) -> None:
        self._drawn.glide(1.0, 0.0)

    def paintEvent(self, event: QPaintEvent) -> None:
        path, width = QPainterPath(), 0.0
        for line in self._lines:
            first, pitch = self._centre(line[0]), self._centre(line[1]) - self._centre(line[0])
            start = first - pitch * OVERSHOOT
            path.moveTo(start)
            path.lineTo(start + pitch * (len(line) - 1 + 2 * OVERSHOOT) * self._drawn.value)
            width = max(2.5, max(abs(pitch.x()), abs(pitch.y())) / 22)
        with smooth_painter(self) as painter:
            self.paint_glow(painter, path, width)
            self.paint_tube(painter, path, width)

    def _centre(self, cell: QWidget) -> QPointF:
        return QRectF(cell.geometry().translated(-self.pos())).center()
