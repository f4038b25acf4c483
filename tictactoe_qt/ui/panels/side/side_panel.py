"""The glass beside the card. It keeps its place from the first frame, and is filled later."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

if TYPE_CHECKING:
    from tictactoe_qt.ui.panels.side.review_pane import ReviewPane

USUAL_WIDTH = 236


class SidePanel(QFrame):
    _pane: "ReviewPane | None" = None

    @property
    def is_empty(self) -> bool:
        return not self._pane

    def fill(self, pane: "ReviewPane") -> None:
        self._pane = pane
        pane.setParent(self)
        pane.setGeometry(self.contentsRect())
        pane.show()

    def set_scale(self, zoom: float) -> None:
        needed = self._pane.set_scale(zoom) + 2 if self._pane else 0
        self.setFixedWidth(max(round(USUAL_WIDTH * zoom), needed))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._pane:
            self._pane.setGeometry(self.contentsRect())
