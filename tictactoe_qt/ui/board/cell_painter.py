"""Paints the cells of a board. It holds their colours, so that a cell costs little to style."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.board.scene import CellView
from tictactoe_qt.ui.style.badges import Badges
from tictactoe_qt.ui.style.drawings import square
from tictactoe_qt.ui.style.motion import Pulse
from tictactoe_qt.ui.style.neon import Brush
from tictactoe_qt.ui.style.properties import blend, styled_colour
from tictactoe_qt.ui.style.shapes import (
    cached_picture,
    paint_plate,
    round_pen,
    rounded,
    smooth_painter,
    tile_area,
)
from tictactoe_qt.ui.text import advice

CORNER = 0.15
GHOST_OPACITY = 0.25
COACHED_OPACITY = 0.4
FINISHED_BOARD_OPACITY = 0.09
BYSTANDER_OPACITY = 0.4
RANK_OPACITIES = (1, 0.5, 0.35)
BRIGHT_STEPS = 7  # of a winning sequence; the rest would hide the game
VANISHING_LATER_OPACITY = 0.55
UNDER_NUMBER_OPACITY = 0.6
WIDEST_BADGE = 1.1  # as a share of the tile, which has a gap on each side


class Moment(NamedTuple):
    """What a cell shows besides its view."""

    on_offer: Mark | None
    hover: float
    drawn: float  # the share of its mark
    ring: bool


class CellPainter(QWidget):
    """Paints each cell as a tile. It is a widget, though never shown, for the stylesheet's sake."""

    tile = styled_colour("tile")
    hoverTile = styled_colour("hoverTile")
    lineTile = styled_colour("lineTile")
    hintTile = styled_colour("hintTile")
    ring = styled_colour("ring")
    outline = styled_colour("outline")
    mistakeTile = styled_colour("mistakeTile")
    dots = styled_colour("dots")
    win = styled_colour("win")
    loss = styled_colour("loss")
    quietInk = styled_colour("quietInk")
    halo = styled_colour("halo")

    text_share = 0.2  # of a cell's width
    mark_growth = 0.0  # on each side, as a share of the tile
    ring_opacity = 1.0
    is_crowded = False  # so that a number has no room beside its mark, and lies on it

    def __init__(self, pulse: Pulse, board: QWidget) -> None:
        super().__init__(board)
        self.hide()
        self._pulse = pulse
        self.brushes = {mark: Brush(mark, self) for mark in Mark}
        self._badges = Badges(self)

    def paint(self, cell: QWidget, view: CellView, moment: Moment) -> None:
        pulses = view.state.in_line and not view.state.board_result
        area = tile_area(cell, round(cell.width() / 22), self._pulse.scale if pulses else 1)
        with smooth_painter(cell) as painter:
            self._paint_tile(painter, area, view, moment.hover)
            self._paint_outlines(painter, area, view, moment.ring)
            if view.last_move and not (view.mistake or pulses):  # the line would cross its sign
                self._paint_last_move(painter, area)
            self._paint_mark(painter, area, view, moment)
            if view.number and view.state.mark:
                self._paint_number(painter, area, view, view.number, view.state.mark)
            has_faint_mark = view.better or view.reply or view.step
            if view.verdict and not has_faint_mark:
                self._paint_outcome(
                    painter, area, view.verdict, moment.on_offer if view.rank else None
                )
            if view.step:
                painter.setOpacity(1 if view.step.number <= BRIGHT_STEPS else COACHED_OPACITY)
                self._paint_number(painter, area, view, *view.step)
                painter.setOpacity(1)
            if view.mistake or view.better:
                self._paint_badge(painter, area, view)

    def _paint_badge(self, painter: QPainter, area: QRectF, view: CellView) -> None:
        side = max(area.width() * 0.23, min(19, area.width() * 0.55))
        reach = max(side * 0.5 - area.left() + 0.5, side * 0.85 - 11)
        corner = square(area.right() - max(reach, area.width() * 0.22), area.top() + reach, side)
        if view.mistake:
            self._badges.paint_mistake(painter, corner)
        elif view.state.mark in (None, view.better):  # or the tick would praise the other's mark
            self._badges.paint_better(painter, corner)

    def _fill(self, view: CellView, hover: float) -> QColor | None:
        return (
            self.lineTile
            if view.state.in_line and not view.loses
            else blend(self.tile, self.hoverTile, hover)
        )

    def _paint_tile(self, painter: QPainter, area: QRectF, view: CellView, hover: float) -> None:
        fill = self.hintTile if view.hinted or view.better else self._fill(view, hover)
        fill = self.mistakeTile if view.mistake and not view.state.board_result else fill
        if fill is not None:
            paint_plate(painter, area, area.width() * CORNER, fill, self.outline)

    def _paint_outlines(self, painter: QPainter, area: QRectF, view: CellView, ring: bool) -> None:
        """The focus ring is thin and lies inside, so that what the coach marks stands out more."""
        radius, edge = area.width() * CORNER, max(min(3, area.width() / 11), area.width() / 28)
        inset = 0.0
        if view.state.board_result:
            pass  # the small board's own mark lies here
        elif view.hinted or view.better or view.mistake:
            outline, colour = (
                rounded(area, radius, edge / 2),
                self._badges.mistake if view.mistake else self._badges.better,
            )
            painter.strokePath(outline, round_pen(self._badges.edge, edge + 1.4))
            painter.strokePath(outline, round_pen(colour, edge))
            inset = edge * 1.5
        elif view.rank:
            painter.setOpacity(RANK_OPACITIES[view.rank - 1])
            painter.strokePath(rounded(area, radius, edge / 2), round_pen(self.dots, edge * 0.6))
            painter.setOpacity(1)
            inset = edge
        elif view.in_coached_line and not view.state.in_line:
            dotted = round_pen(self.dots, max(edge * 0.6, 1.6))
            dotted.setDashPattern([0.1, 3])
            painter.strokePath(rounded(area, radius, edge / 2), dotted)
        if ring:
            width = max(1.5, edge * 0.45)
            painter.setOpacity(self.ring_opacity)
            painter.strokePath(
                rounded(area, radius, inset + width / 2), round_pen(self.ring, width)
            )
            painter.setOpacity(1)

    def _paint_last_move(self, painter: QPainter, area: QRectF) -> None:
        bar = QRectF(0, 0, area.width() * 0.26, max(2, area.width() * 0.03))
        bar.moveCenter(QPointF(area.center().x(), area.bottom() - area.width() * 0.095))
        painter.fillPath(rounded(bar, bar.height() / 2), self.ring)

    def _paint_mark(self, painter: QPainter, area: QRectF, view: CellView, moment: Moment) -> None:
        state, drawn = view.state, 1.0
        # The reply in a gold cell would look right.
        ghost = view.better or (view.step.mark if view.step else view.reply)
        if state.mark:
            mark, opacity, drawn = state.mark, _opacity(view), moment.drawn
            if (view.number or view.step) and self.is_crowded:
                opacity = min(opacity, UNDER_NUMBER_OPACITY)
        elif ghost:
            is_far = view.step and view.step.number > BRIGHT_STEPS and not view.better
            mark, opacity = ghost, COACHED_OPACITY / (2 if is_far else 1)
        elif moment.on_offer and moment.hover and not view.verdict:
            mark, opacity = moment.on_offer, GHOST_OPACITY * moment.hover
        else:
            return
        growth = round(area.width() * self.mark_growth)  # whole pixels keep it crisp
        painter.setOpacity(opacity)
        area = area.adjusted(-growth, -growth, growth, growth)
        self.brushes[mark].paint_mark(
            painter, area, mark, drawn, dimmed=state.vanishing or view.loses
        )
        painter.setOpacity(1)

    def _paint_number(
        self, painter: QPainter, area: QRectF, view: CellView, number: int, mark: Mark
    ) -> None:
        """Cached, because outlining digits is slow, and a step in Review can bring a dozen."""
        ink = (self.win if mark is Mark.X else self.loss) if self.is_crowded else self.quietInk
        side, name = round(area.width()), f"number {number} {ink.rgba()} {self.halo.rgba()}"
        write = partial(self._write_number, str(number), ink, side)
        aside = round(side * 0.14) if self.is_crowded and (view.mistake or view.better) else 0
        painter.drawPixmap(
            area.topLeft().toPoint() + QPoint(-aside, aside),  # away from the badge
            cached_picture(self, f"{name} {self.is_crowded}", QSize(side, side), write),
        )

    def _write_number(self, text: str, ink: QColor, side: int, painter: QPainter) -> None:
        font = painter.font()
        share = min(0.44, 1.2 / len(text)) if self.is_crowded else 0.14
        font.setPixelSize(round(max(side * share, 7 if self.is_crowded else 10)))
        font.setBold(True)
        digits = QPainterPath()
        digits.addText(0, 0, font, text)
        box = digits.boundingRect()
        if self.is_crowded:
            digits.translate(QPointF(side, side) / 2 - box.center())
            painter.strokePath(digits, round_pen(self.halo, font.pixelSize() * 0.26))
        else:
            digits.translate(QPointF(side, side) * 0.07 - box.topLeft())
        painter.fillPath(digits, ink)

    def _paint_outcome(
        self, painter: QPainter, area: QRectF, verdict: Verdict, mover: Mark | None
    ) -> None:
        """Review shows both sides' moves in turn, so there the colour says whose they are."""
        inks = {1.0: self.win, 0.0: self.loss}
        if mover:
            inks = dict.fromkeys(inks, self.win if mover is Mark.X else self.loss)
        text = advice.badge(verdict)
        font = painter.font()
        font.setPixelSize(round(max(min(11, area.width() * 0.46), area.width() * self.text_share)))
        if (overflow := QFontMetricsF(font).horizontalAdvance(text) / area.width()) > WIDEST_BADGE:
            font.setPixelSize(int(font.pixelSize() * WIDEST_BADGE / overflow))
        painter.setFont(font)
        painter.setPen(inks.get(verdict.chance, self.quietInk))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def _opacity(view: CellView) -> float:
    if view.state.board_result and not view.last_move:
        return FINISHED_BOARD_OPACITY
    if view.vanishes_later:
        return VANISHING_LATER_OPACITY
    return BYSTANDER_OPACITY if view.bystander else 1
