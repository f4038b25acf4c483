"""Fits the card and the notice to the window and casts its shadow."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFontInfo,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from tictactoe_qt.ui.panels.card import Card
from tictactoe_qt.ui.panels.notice_bar import NoticeBar
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import rounded, smooth_painter

AROUND_BOARD = QSize(150, 356)  # what the usual window adds to the usual board
USUAL_FONT_PIXELS = 14
LEAST_ZOOM, LEAST_AIR = 0.9, 0.35
CARD_RADIUS = 20
SHADOW_REACH, SHADOW_STEP = 36, 6


class ScalingFrame(QWidget):
    """A layout cannot keep the board square while the text scales with it, so this does."""

    shadow = styled_colour("shadow")

    def __init__(self, card: Card, notice: NoticeBar) -> None:
        super().__init__()
        self._card = card
        self._notice = notice
        notice.setParent(self)  # first, so that Tab reaches it before the card
        card.setParent(self)
        notice.raise_()
        notice.changed.connect(self._fit)

    def sizeHint(self) -> QSize:
        return (_square(self._card.board.usual_side) + AROUND_BOARD) * _font_scale()

    def least_size(self) -> QSize:
        card = self._card
        margin = self._scale(0)
        card.title.hide()
        size = card.frame_size() + _square(card.board.least_side)
        size = size.expandedTo(QSize(card.least_width(), 0)) + _square(2 * margin)
        self._fit()
        return size

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        if not self.isVisible():
            return
        usual = self.sizeHint()
        growth = min(self.width() / usual.width(), self.height() / usual.height())
        margin = self._scale(growth)
        room = self.rect().adjusted(margin, margin, -margin, -margin)
        has_title = self.height() >= usual.height() * 0.94
        self._place_card(room, has_title)
        self._notice.setVisible(bool(self._notice.text()))
        if self._notice.text():
            self._place_notice(room, inset=margin // 2)
        self.update()

    def _place_notice(self, room: QRect, inset: int) -> None:
        """Over the title if it fits there, so that nothing moves. Otherwise above the card."""
        card, notice = self._card, self._notice
        over_title = card.geometry().adjusted(inset, inset, -inset, 0)
        over_title.setBottom(card.y() + card.controls_top() - inset // 2)
        if notice.heightForWidth(over_title.width()) <= over_title.height():
            notice.setGeometry(over_title)
            return
        width = card.width()
        notice.setGeometry(card.x(), inset, width, notice.heightForWidth(width))
        room.setTop(notice.geometry().bottom() + inset * 2)
        self._place_card(room, has_title=False)
        card.setGeometry(notice.x(), room.top(), width, card.height())

    def _place_card(self, room: QRect, has_title: bool) -> None:
        card = self._card
        card.title.setVisible(has_title)
        frame = card.frame_size()
        side = min(room.width() - frame.width(), room.height() - frame.height())
        side = max(side - side % card.board.grid.side, 0)
        card.board.setFixedSize(side, side)
        place = QRect(0, 0, max(side + frame.width(), card.least_width()), side + frame.height())
        place.moveCenter(room.center())
        card.setGeometry(place)

    def _scale(self, growth: float) -> int:
        """Scale the card for a window `growth` times the usual size. Returns the margin."""
        # Text follows at a slower pace, so that the board gains the most from a large window.
        zoom = max(LEAST_ZOOM, 1 + (growth - 1) * 0.7)
        air = zoom if growth > 1 else max(LEAST_AIR, 1 - (1 - growth) * 2.5)
        self._card.set_scale(zoom * _font_scale(), air)
        self._notice.set_text_size(13 * zoom * _font_scale())
        return round(20 * air)

    def paintEvent(self, event: QPaintEvent) -> None:
        card = self._card.geometry()
        if card.adjusted(6, 6, -6, -6).contains(event.rect()):
            return
        area = QRectF(card).adjusted(-SHADOW_REACH, -SHADOW_REACH, SHADOW_REACH, SHADOW_REACH)
        # Drawn small and enlarged, which blurs it.
        pixmap = QPixmap((area.size() / SHADOW_STEP).toSize())
        pixmap.fill(Qt.GlobalColor.transparent)
        with smooth_painter(pixmap) as painter:
            layers = SHADOW_REACH // SHADOW_STEP + 2
            for inset in range(1, layers):
                painter.setOpacity(inset / layers / 3)
                painter.fillPath(rounded(QRectF(pixmap.rect()), layers + 2, inset), self.shadow)
        outside = QPainterPath()
        outside.addRect(QRectF(self.rect()))
        outside.addPath(rounded(QRectF(card), CARD_RADIUS))
        with smooth_painter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setClipPath(outside)  # or it would show through the glass
            painter.drawPixmap(area.translated(0, SHADOW_STEP), pixmap, pixmap.rect())


def _font_scale() -> float:
    """Follows the system's font, for as long as the screen still has room for a board."""
    wanted = QFontInfo(QApplication.font()).pixelSize() / USUAL_FONT_PIXELS
    screen = QApplication.primaryScreen().availableSize()
    return max(1, min(wanted, min(screen.width(), screen.height()) / 400))


def _square(side: int) -> QSize:
    return QSize(side, side)
