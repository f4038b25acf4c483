"""Rounds the corners of menus and lists."""

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QWidget

from tictactoe_qt.ui.style.shapes import rounded

RADIUS = 9  # a little less than the stylesheet's, so that its border stays smooth


class RoundedCorners(QObject):
    """By a mask, because a translucent window has black corners where nothing composes it."""

    def __init__(self, popup: QWidget) -> None:
        super().__init__(popup)
        popup.installEventFilter(self)

    def eventFilter(self, popup: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize) and isinstance(popup, QWidget):
            outline = rounded(QRectF(popup.rect()), RADIUS).toFillPolygon()
            popup.setMask(QRegion(outline.toPolygon()))
        return False
