"""A button over something that is already drawn. It adds only its hover and its focus ring."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from tictactoe_qt.ui.style.shapes import round_pen, rounded, smooth_painter
from tictactoe_qt.ui.widgets.input_device import keyboard_in_use
from tictactoe_qt.ui.widgets.pills import Pill, press_key

CORNER = 0.25  # of its height


class DrawnButton(Pill, QPushButton):
    def __init__(self, name: str, parent: QWidget) -> None:
        QPushButton.__init__(self, parent)
        self._init_pill(name, slim=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_key(self, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, radius = QRectF(self.rect()), self.height() * CORNER
        with smooth_painter(self) as painter:
            if self.hasFocus() and keyboard_in_use(self):
                painter.strokePath(rounded(area, radius, 1), round_pen(self.ring, 2))
            if self.isEnabled():
                painter.setOpacity(self._hover.value)
                painter.fillPath(rounded(area, radius), self.hoverFill)
