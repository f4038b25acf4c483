"""The beam along the line that ended the game."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.style.motion import Transition
from tictactoe_qt.ui.style.neon import Neon
from tictactoe_qt.ui.style.properties import set_style_property
from tictactoe_qt.ui.style.shapes import smooth_painter

# The beam joins the marks and does not cross them: an O struck through reads as "forbidden".
LINK = 0.38, 0.62  # as shares of the way from one mark to the next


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
            self.update()

    def draw(self) -> None:
        self._drawn.glide(1.0, 0.0)

    def paintEvent(self, event: QPaintEvent) -> None:
        path = QPainterPath()
        for line in self._lines:
            start, pitch = _centre(line[0]), _centre(line[1]) - _centre(line[0])
            reached = self._drawn.value * (len(line) - 1)
            for gap in range(len(line) - 1):
                begin, end = (gap + share for share in LINK)
                if reached > begin:
                    path.moveTo(start + pitch * begin)
                    path.lineTo(start + pitch * min(end, reached))
        with smooth_painter(self) as painter:
            self.paint_glow(painter, path, self.width() / 70)
            self.paint_tube(painter, path, self.width() / 70)


def _centre(widget: QWidget) -> QPointF:
    return QRectF(widget.geometry()).center()
