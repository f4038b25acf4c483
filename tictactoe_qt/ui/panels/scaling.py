"""Fits the card, the side panel and the notice to the window, and casts their shadows."""

from typing import NamedTuple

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
from tictactoe_qt.ui.panels.side.side_panel import USUAL_WIDTH, SidePanel
from tictactoe_qt.ui.panels.training_line import USUAL_HEIGHT
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import rounded, smooth_painter

AROUND_BOARD = QSize(150, 388)  # what the usual window adds to the usual board
USUAL_WIDE = QSize(1100, 720)  # with the controls beside the board, and text at its usual size
WIDE = 1.55  # times its height, from which width on a window has them there
TITLED_HEIGHT = 480  # of such a window
SHARE_LEFT_BY_PANEL = 0.85  # of its board, or the side panel does not show by itself
USUAL_FONT_PIXELS = 14
LEAST_ZOOM, LEAST_AIR = 0.9, 0.35
CARD_RADIUS = 20
PANEL_GAP = 16
SHADOW_REACH, SHADOW_STEP = 36, 6


class Least(NamedTuple):
    upright: QSize
    wide: QSize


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
        self._least = Least(QSize(), QSize())
        notice.setParent(self)  # first, so that Tab reaches it before the card
        card.setParent(self)
        panel.setParent(self)
        panel.hide()
        notice.raise_()
        notice.changed.connect(self._fit)

    def sizeHint(self) -> QSize:
        extra = QSize(0, 0 if self._card.header.training.isHidden() else USUAL_HEIGHT)
        return (_square(self._card.board.usual_side) + AROUND_BOARD + extra) * _font_scale()

    def least_sizes(self) -> Least:
        card, margins = self._card, _square(2 * self._scale(0))
        card.header.title.hide()
        margins += QSize(self._panel_width() if self._panel_wanted else 0, 0)
        upright = card.size_for(card.board.least_side, wide=False) + margins
        wide = card.size_for(card.board.least_side_beside, wide=True) + margins
        self._least = Least(upright, wide)
        self._fit()
        return self._least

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
        usual, least = self.sizeHint(), self._least
        is_low = self.height() < least.upright.height() and self.width() >= least.wide.width()
        wide = is_low or self.width() >= self.height() * WIDE
        margin = self._scale(self._growth(wide))
        room = self.rect().adjusted(margin, margin, -margin, -margin)
        has_title = self.height() >= (
            TITLED_HEIGHT * _font_scale() if wide else usual.height() * 0.94
        )
        self._card.header.title.setVisible(has_title)
        has_panel = self._panel_wanted
        if has_panel is None:
            has_panel = self._has_room_for_panel(room, wide)
        if has_panel:
            room.setWidth(room.width() - self._panel_width())
        self._notice.setVisible(bool(self._notice.text()))
        self._place_card(room, wide, inset=margin // 2)
        self._place_panel(has_panel)
        self.update()

    def _growth(self, wide: bool) -> float:
        """How many times its usual size the window is."""
        usual = USUAL_WIDE * _font_scale() if wide else self.sizeHint()
        beside = (USUAL_WIDTH + PANEL_GAP) * _font_scale() if self._panel_wanted else 0
        across = min(
            (self.width() - beside) / usual.width(), self.width() / (usual.width() + beside)
        )
        return min(across, self.height() / usual.height())

    def _has_room_for_panel(self, room: QRect, wide: bool) -> bool:
        side = self._board_side(room, wide)
        narrowed = self._board_side(room.adjusted(0, 0, -self._panel_width(), 0), wide)
        if wide:
            return narrowed >= max(side * SHARE_LEFT_BY_PANEL, self._card.board.least_side_beside)
        return narrowed == side and self.width() >= self.sizeHint().width() + self._panel_width()

    def _board_side(self, room: QRect, wide: bool) -> int:
        left = room.size() - self._card.around_board(wide)
        side = min(left.width(), left.height())
        return max(side - side % self._card.board.whole_cells, 0)

    def _place_card(self, room: QRect, wide: bool, inset: int) -> None:
        """A notice goes over the title if it fits there, so that nothing moves, or else above."""
        card, notice, side = self._card, self._notice, self._board_side(room, wide)
        spot = card.arrange(side, wide).adjusted(inset, inset, -inset, -inset // 2)
        needed = notice.heightForWidth(spot.width()) if notice.text() else 0
        if needed > spot.height() and wide:
            spot = card.arrange(side, wide, needed + 2 * inset).adjusted(inset, inset, -inset, 0)
        if needed <= spot.height() or not needed:
            card.move(room.center() - card.rect().center())
            spot.setTop(max(spot.top(), spot.bottom() - max(needed, card.header.title_height())))
            notice.setGeometry(spot.translated(card.pos()))
            return
        width = card.width()
        notice.setGeometry(
            room.center().x() - width // 2, inset, width, notice.heightForWidth(width)
        )
        room = room.adjusted(0, notice.geometry().bottom() + inset * 2 - room.top(), 0, 0)
        card.header.title.hide()
        card.arrange(self._board_side(room, wide), wide)
        card.move(room.center().x() - card.width() // 2, room.top())

    def _place_panel(self, shown: bool) -> None:
        card, panel = self._card, self._panel
        panel.setGeometry(
            card.geometry().right() + PANEL_GAP, card.y(), panel.width(), card.height()
        )
        if not shown and panel.isAncestorOf(self.window().focusWidget()):
            card.focus_board()
        panel.setVisible(shown)
        card.note_move_list(shown)
        self.panel_shown.emit(shown)

    def _scale(self, growth: float) -> int:
        """Scale the card for a window `growth` times the usual size. Returns the margin."""
        # Text follows at a slower pace, so that the board gains the most from a large window.
        zoom = max(LEAST_ZOOM, 1 + (growth - 1) * 0.7)
        air = zoom if growth > 1 else max(LEAST_AIR, 1 - (1 - growth) * 2.5)
        self._card.set_scale(zoom * _font_scale(), air)
        self._panel.set_scale(zoom * _font_scale())
        self._notice.set_text_size(13 * zoom * _font_scale())
        return int(19.5 * air)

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
