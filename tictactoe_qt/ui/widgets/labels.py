"""Labels that keep their place whatever they say."""

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget


def set_pixel_size(widget: QWidget, pixels: float) -> None:
    font = widget.font()
    font.setPixelSize(max(round(pixels), 1))
    widget.setFont(font)


class FittedLabel(QLabel):
    """Plain text in a set number of lines. Long text shrinks, so nothing moves or is cut off."""

    def __init__(self, name: str, parent: QWidget, lines: int = 1) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setWordWrap(lines > 1)
        self._lines = lines
        self._pixels = 14

    def set_side(self, side: Qt.AlignmentFlag) -> None:
        self.setAlignment(side | Qt.AlignmentFlag.AlignVCenter)

    def set_text_size(self, pixels: float, height: int = 0) -> None:
        """Unless it is given a height, it takes that of its lines."""
        self._pixels = round(pixels)
        self.setFixedHeight(max(height, 0) or round(pixels * (0.2 + 1.25 * self._lines)))
        self._shrink_to_fit()

    def keep_clear(self, margins: QMargins) -> None:
        """Leaves its edges to a neighbour that is not always there."""
        if margins != self.contentsMargins():
            self.setContentsMargins(margins)
            self._shrink_to_fit()

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self._shrink_to_fit()

    def hasHeightForWidth(self) -> bool:
        return False  # the text follows the size, and not the other way round

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shrink_to_fit()

    def _shrink_to_fit(self) -> None:
        if not self.isVisible():
            return  # it has no real width yet
        font = self.font()
        for pixels in range(self._pixels, 5, -1):
            font.setPixelSize(pixels)
            if self._fits(QFontMetrics(font)):
                break
        self.setFont(font)

    def _fits(self, metrics: QFontMetrics) -> bool:
        room = self.contentsRect()
        if not self.wordWrap():
            return metrics.horizontalAdvance(self.text()) <= room.width()
        wrapped = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.text())
        return not self.text() or room.contains(wrapped)

    def showEvent(self, event: QShowEvent) -> None:
        self._shrink_to_fit()
