"""The panes of glass that everything lies on, and their shadows."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import rounded, smooth_painter

RADIUS = 20
SHADOW_REACH, SHADOW_STEP = 36, 6


class Glass(QWidget):
    shadow = styled_colour("shadow")
    fill = styled_colour("fill")
    edge = styled_colour("edge")

    def __init__(self) -> None:
        super().__init__()
        self.panes: list[QRect] = []

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            at_the_edges = event.region()
            for pane in self.panes:
                at_the_edges -= QRegion(pane.adjusted(6, 6, -6, -6))
            if at_the_edges.isEmpty():  # as for nearly every frame
                painter.fillRect(event.rect(), self.fill)
                return
            for pane in self.panes:
                self._cast_shadow(painter, pane)
            painter.setClipping(False)
            for pane in self.panes:
                painter.fillPath(rounded(QRectF(pane), RADIUS), self.fill)
                painter.strokePath(rounded(QRectF(pane), RADIUS, 0.5), self.edge)

    def _cast_shadow(self, painter: QPainter, pane: QRect) -> None:
        area = QRectF(pane).adjusted(-SHADOW_REACH, -SHADOW_REACH, SHADOW_REACH, SHADOW_REACH)
        # Drawn small and enlarged, which blurs it.
        pixmap = QPixmap((area.size() / SHADOW_STEP).toSize())
        pixmap.fill(Qt.GlobalColor.transparent)
        with smooth_painter(pixmap) as small:
            layers = SHADOW_REACH // SHADOW_STEP + 2
            for inset in range(1, layers):
                small.setOpacity(inset / layers / 3)
                small.fillPath(rounded(QRectF(pixmap.rect()), layers + 2, inset), self.shadow)
        outside = QPainterPath()
        outside.addRect(QRectF(self.rect()))
        for each in self.panes:
            outside.addPath(rounded(QRectF(each), RADIUS))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setClipPath(outside)  # or it would show through the glass
        painter.drawPixmap(area.translated(0, SHADOW_STEP), pixmap, pixmap.rect())
