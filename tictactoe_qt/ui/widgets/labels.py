"""Labels that keep their place whatever they say."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget


def set_pixel_size(widget: QWidget, pixels: float) -> None:
    font = widget.font()
    font.setPixelSize(max(round(pixels), 1))
    widget.setFont(font)


class FittedLabel(QLabel):
    """One line of plain text. Text that is too long shrinks, so nothing moves or is cut off."""

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._pixels = 14

    def set_side(self, side: Qt.AlignmentFlag) -> None:
        self.setAlignment(side | Qt.AlignmentFlag.AlignVCenter)

    def set_text_size(self, pixels: float) -> None:
        self._pixels = round(pixels)
        self.setFixedHeight(round(pixels * 1.45))
        self._shrink_to_fit()

    def setText(self, text: str) -> None:
        super().setText(text)
        self._shrink_to_fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shrink_to_fit()

    def _shrink_to_fit(self) -> None:
        if not self.isVisible():
            return  # it has no real width yet
        font = self.font()
        for pixels in range(self._pixels, 5, -1):
            font.setPixelSize(pixels)
            if QFontMetrics(font).horizontalAdvance(self.text()) <= self.width():
                break
        self.setFont(font)

    def showEvent(self, event: QShowEvent) -> None:
        self._shrink_to_fit()
