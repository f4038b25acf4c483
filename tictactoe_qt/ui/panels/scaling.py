"""Fits the card, the side panel and the notice to the window, and casts their shadows."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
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
from tictactoe_qt.ui.panels.side_panel import USUAL_WIDTH, SidePanel
from tictactoe_qt.ui.panels.training_line import USUAL_HEIGHT
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import rounded, smooth_painter

AROUND_BOARD = QSize(150, 382)  # what the usual window adds to the usual board
USUAL_FONT_PIXELS = 14
LEAST_ZOOM, LEAST_AIR = 0.9, 0.35
CARD_RADIUS = 20
PANEL_GAP = 16
SHADOW_REACH, SHADOW_STEP = 36, 6


class ScalingFrame(QWidget):
    """A layout cannot keep the board square while the text scales with it, so this does."""

    shadow = styled_colour("shadow")
    panel_shown = Signal(bool)

    def __init__(self, card: Card, panel: SidePanel, notice: NoticeBar) -> None:
        super().__init__()
        self._card = card
        self._panel = panel
        self._panel_wanted: bool | None = None  # None leaves it to the width
        self._notice = notice
        notice.setParent(self)  # first, so that Tab reaches it before the card
        card.setParent(self)
        panel.setParent(self)
        panel.hide()
        notice.raise_()
        notice.changed.connect(self._fit)

    def sizeHint(self) -> QSize:
        extra = QSize(0, 0 if self._card.training.isHidden() else USUAL_HEIGHT)
        return (_square(self._card.board.usual_side) + AROUND_BOARD + extra) * _font_scale()

    def least_size(self) -> QSize:
        card = self._card
        margin = self._scale(0)
        card.title.hide()
        size = card.frame_size() + _square(card.board.least_side)
        size = size.expandedTo(QSize(card.least_width(), 0)) + _square(2 * margin)
        size += QSize(self._panel_width() if self._panel_wanted else 0, 0)
        self._fit()
        return size

    @property
    def has_panel(self) -> bool:
        return not self._panel.isHidden()

    def want_panel(self, wanted: bool | None) -> int:
        """Returns how much wider the window must be for the board to keep its size."""
        self._panel_wanted = wanted
        return self._panel_width() if wanted and not self.has_panel else 0

    def _panel_width(self) -> int:
        return self._panel.width() + PANEL_GAP

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        if not self.isVisible():
            return
        usual = self.sizeHint()
        beside = (USUAL_WIDTH + PANEL_GAP) * _font_scale()
        across = self.width() / usual.width()
        if self._panel_wanted:
            spare = self.width() - beside
            across = min(spare / usual.width(), self.width() / (usual.width() + beside))
        margin = self._scale(min(across, self.height() / usual.height()))
        room = self.rect().adjusted(margin, margin, -margin, -margin)
        has_title = self.height() >= usual.height() * 0.94
        self._place_card(room, has_title)
        has_panel = self._panel_wanted
        if has_panel is None:
            has_panel = (
                self.width() >= usual.width() + beside
                and room.width() >= self._card.width() + self._panel_width()
            )
        if has_panel:
            room.setWidth(room.width() - self._panel_width())
            self._place_card(room, has_title)
        self._notice.setVisible(bool(self._notice.text()))
        if self._notice.text():
            self._place_notice(room, inset=margin // 2)
        self._place_panel(has_panel)
        self.update()

    def _place_panel(self, shown: bool) -> None:
        card, panel = self._card, self._panel
        panel.setGeometry(
            card.geometry().right() + PANEL_GAP, card.y(), panel.width(), card.height()
        )
        if not shown and panel.isAncestorOf(self.window().focusWidget()):
            card.focus_board()
        panel.setVisible(shown)
        card.place_coordinates(moves_listed=shown)
        self.panel_shown.emit(shown)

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
        self._panel.set_scale(zoom * _font_scale())
        self._notice.set_text_size(13 * zoom * _font_scale())
        return round(20 * air)

    def paintEvent(self, event: QPaintEvent) -> None:
        panes = [pane.geometry() for pane in (self._card, self._panel) if pane.isVisible()]
        bare = event.region()
        for pane in panes:
            bare = bare.subtracted(pane.adjusted(6, 6, -6, -6))
        for pane in () if bare.isEmpty() else panes:
            self._cast_shadow(pane, panes)

    def _cast_shadow(self, card: QRect, panes: list[QRect]) -> None:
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
        for pane in panes:
            outside.addPath(rounded(QRectF(pane), CARD_RADIUS))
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
