"""Draws the icon with the game's own brushes: python3 dev.py pictures"""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

from tictactoe_qt import assets
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.style.neon import Brush
from tictactoe_qt.ui.style.shapes import rounded, smooth_painter

SIDE = 256


def main() -> None:
    QApplication(["icon", "-platform", "offscreen"])
    palette = assets.palette("neon")
    glass = QLinearGradient(0, 0, SIDE, SIDE)
    glass.setColorAt(0, QColor(palette["window_start"]))
    glass.setColorAt(1, QColor(palette["window_end"]))
    holder = QWidget()
    holder.setStyleSheet(assets.fill("style.qss", palette))
    icon = QPixmap(SIDE, SIDE)
    icon.fill(Qt.GlobalColor.transparent)
    with smooth_painter(icon) as painter:
        painter.fillPath(rounded(QRectF(icon.rect()), SIDE / 4, SIDE / 32), glass)
        for mark, corner in ((Mark.O, 92), (Mark.X, 10)):
            brush = Brush(mark, holder)
            brush.ensurePolished()
            brush.paint_mark(painter, QRectF(corner, corner, 152, 152), mark)
    icon.save(str(assets.FOLDER / "icon.png"))


if __name__ == "__main__":
    main()
