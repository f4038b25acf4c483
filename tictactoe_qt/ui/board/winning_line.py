"""The beam along the line that ended the game."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.style.motion import Transition
from tictactoe_qt.ui.style.neon import Neon
from tictactoe_qt.ui.style.properties import set_style_property
from tictactoe_qt.ui.style.shapes import cached_picture, round_pen, smooth_painter

OVERSHOOT = 0.36  # beyond the outer marks' centres, as a share of the way from mark to mark


class WinningLine(Neon, QWidget):
    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._lines: list[list[QWidget]] = []
        self._drawn = Transition(self, 1.0)

    def show_lines(
        self, lines: list[list[QWidget]], mark: Mark, lit: bool, spared: list[QWidget]
    ) -> None:
        """It leaves the middle of the `spared` cells free, for their numbers."""
        self._lines, self._lit, self._spared = lines, lit, spared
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
        with smooth_painter(self) as painter:
            if self._spared:
                painter.setClipPath(self._between_numbers())
            if self._drawn.value < 1:  # without the glow, which is slow to draw
                self._paint_beam(painter, self._drawn.value, glows=False)
                return
            ends = [self._centre(line[end]).toTuple() for line in self._lines for end in (0, -1)]
            name = f"beam {ends} {self._lit} {self.tube.rgba()}"
            painter.drawPixmap(0, 0, cached_picture(self, name, self.size(), self._paint_beam))

    def _paint_beam(self, painter: QPainter, drawn: float = 1, glows: bool = True) -> None:
        path, width = QPainterPath(), 0.0
        for line in self._lines:
            first, pitch = self._centre(line[0]), self._centre(line[1]) - self._centre(line[0])
            start = first - pitch * OVERSHOOT
            path.moveTo(start)
            path.lineTo(start + pitch * (len(line) - 1 + 2 * OVERSHOOT) * drawn)
            width = max(2.5, max(abs(pitch.x()), abs(pitch.y())) / 22)
        if not self._lit:  # a losing line is a tube that is switched off
            painter.strokePath(path, round_pen(self.dim, width * 0.7))
            return
        if glows:
            self.paint_glow(painter, path, width)
        self.paint_tube(painter, path, width)

    def _between_numbers(self) -> QPainterPath:
        path = QPainterPath()
        path.addRect(self.rect())
        for cell in self._spared:
            path.addEllipse(self._centre(cell), cell.width() * 0.38, cell.width() * 0.3)
        return path

    def _centre(self, cell: QWidget) -> QPointF:
        return QRectF(cell.geometry().translated(-self.pos())).center()
