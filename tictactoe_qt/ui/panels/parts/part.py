"""What the stage needs of each thing that it places."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tictactoe_qt.ui.model import Model


class Part(QWidget):
    losing_focus = Signal()  # the control that has it is about to be disabled

    def __init__(self, model: Model, parent: QWidget) -> None:
        super().__init__(parent)
        self._table = model.table
        self._zoom = 1.0
        model.updated.connect(self._follow_table)

    def set_zoom(self, zoom: float) -> None:
        if zoom != self._zoom:
            self._zoom = zoom
            self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        raise NotImplementedError

    def _follow_table(self) -> None:
        raise NotImplementedError
