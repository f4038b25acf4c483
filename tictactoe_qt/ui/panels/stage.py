"""Arranges the window: upright on one card, or wide with the board beside one panel.

A layout cannot keep the board square while the text scales with it, so this places each part. Their
places follow from the window's size and the kind of board alone, so nothing moves during play.
Only Review's card, which needs more room than the coach's line, changes them.
"""

from typing import NamedTuple

from PySide6.QtCore import QMargins, QPoint, QRect, QSize, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent

from tictactoe_qt.ui.commands.menu_bar import MenuBar
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.glass import Glass
from tictactoe_qt.ui.panels.metrics import Metrics, font_scale, metrics_for
from tictactoe_qt.ui.panels.notice_bar import NoticeBar
from tictactoe_qt.ui.panels.parts.banner import Banner
from tictactoe_qt.ui.panels.parts.board_area import BoardArea
from tictactoe_qt.ui.panels.parts.choices import Choices
from tictactoe_qt.ui.panels.parts.coach_card import CoachCard
from tictactoe_qt.ui.panels.parts.part import Part
from tictactoe_qt.ui.panels.parts.seats import Seats
from tictactoe_qt.ui.panels.parts.status_line import StatusLine
from tictactoe_qt.ui.panels.review.moves_pane import MovesPane
from tictactoe_qt.ui.text.notices import Notices

AROUND_BOARD = QSize(108, 354)  # what the usual window adds to the usual board
USUAL_WIDE = QSize(1080, 660)
TALL_PANEL = 470
USUAL_COLUMN = 372  # the controls' width, if the board is no wider
WIDER_PANEL = 0.3  # the most that it grows by, into width that the board cannot use
CARD_BESIDE = 210  # the height of Review's card above the list, beside an upright board
ROOMY_CARD = 90  # under the board, a card with less height than this takes the banner's room
WIDE_GAIN = 1.15  # how much larger the board must get for the window to go wide

Row = tuple[Part, int]  # with its height


class Least(NamedTuple):
    upright: QSize
    wide: QSize


class ReviewState(NamedTuple):
    is_shown: bool
    is_open: bool


class Stage(Glass):
    moves_shown = Signal(bool)

    def __init__(self, model: Model, menus: MenuBar, notices: Notices) -> None:
        super().__init__()
        actions, self._table, self._notices = menus.card_actions, model.table, notices
        self.notice = NoticeBar(notices, self)  # all in the order of Tab
        self._banner = Banner(model, actions, self)
        self._choices = Choices(model, actions, self)
        self._seats = Seats(model, actions, self)
        self._status = StatusLine(model, actions, self)
        self.board_area = BoardArea(model, self._status, self)
        self._coach = CoachCard(model, menus, self)
        self._moves = MovesPane(model, menus, self)
        self._moves.hide()
        self.notice.raise_()
        self._moves_wanted: bool | None = None  # None leaves it to the window's size
        self._is_wide = False
        self._is_widened = False  # an upright card has been given more room for the list
        self._review = ReviewState(False, False)
        self._follow_review()
        model.updated.connect(self._follow_review)
        self.notice.changed.connect(self._fit)
        self._moves.list_resized.connect(self._fit)
        self._seats.opponent_wanted.connect(self._choices.opponent.showPopup)
        for part in (self._seats, self._status, self._coach, self._moves):
            part.losing_focus.connect(self.board_area.focus_board)

    def sizeHint(self) -> QSize:
        side = self.board_area.board.usual_side
        return (QSize(side, side) + AROUND_BOARD) * font_scale()

    def least_sizes(self) -> Least:
        board, least = self.board_area.board, metrics_for(0)
        column = QSize(max(board.least_side, least.panel), board.least_side)
        upright = column.grownBy(self._upright_margins(least)) + QSize(self._lent(), 0)
        side = board.least_side_beside
        wide = QSize(side, side).grownBy(self._wide_margins(least))
        self._fit()
        return Least(upright, wide.expandedTo(QSize(0, self._panel_height(least))))

    @property
    def has_moves(self) -> bool:
        return not self._moves.isHidden()

    def want_moves(self, wanted: bool | None) -> int:
        """Returns how much wider the window must be for everything else to keep its place."""
        is_new = wanted and not (self.has_moves or self._is_wide)
        self._moves_wanted, self._is_widened = wanted, bool(wanted and not self._is_wide)
        return self._lent() if is_new else 0

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self._fit()
        else:  # it is about to show, and each part would first fit its text to Qt's default size
            self._arrange(self.rect())

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def _follow_review(self) -> None:
        now = ReviewState(self._table.review.is_shown, self._table.review.is_open)
        if now != self._review:
            self._review = now
            self._fit()

    def _fit(self) -> None:
        """A notice lies over something that can be spared if it fits there, and else above all."""
        if not self.isVisible():
            return
        if not self.notice.cover(self._arrange(self.rect())):
            self._arrange(self.rect().adjusted(0, self.notice.lie_across_top(self.width()), 0, 0))
        if not self.has_moves and self._moves.isAncestorOf(self.window().focusWidget()):
            self.board_area.focus_board()
        self.board_area.note_move_list(self.has_moves)
        self.moves_shown.emit(self.has_moves)
        self.update()

    def _arrange(self, room: QRect) -> list[QRect]:
        """Returns the places that a notice may cover."""
        card_room = room.adjusted(0, 0, -self._lent(), 0)
        upright = metrics_for(_growth(card_room.size(), self.sizeHint()))
        wide = metrics_for(_growth(room.size(), USUAL_WIDE * font_scale()))
        if wide.zoom < font_scale():  # a panel that is only narrow has room for the coach's lines
            wide = wide._replace(coach=metrics_for(min(room.height() / TALL_PANEL, 1)).coach)
        side = self._side_in(card_room, self._upright_margins(upright))
        if side < self.board_area.board.least_side:
            self._is_wide = self._side_in(room, self._wide_margins(wide)) > side
        else:
            self._is_wide = self._side_in(card_room, self._wide_margins(wide)) > side * WIDE_GAIN
        metrics = wide if self._is_wide else upright
        for part, _ in self._rows(metrics):
            part.set_zoom(metrics.zoom)
        for other in (self.notice, self.board_area, self._moves):
            other.set_zoom(metrics.zoom)
        if self._is_wide:
            self._arrange_wide(room, wide)
        else:
            self._arrange_upright(card_room, upright)
        return self._notice_spots(metrics)

    def _arrange_upright(self, room: QRect, metrics: Metrics) -> None:
        is_beside = self._is_widened and self._review.is_open
        if self._review.is_shown and not is_beside and metrics.coach < ROOMY_CARD * metrics.zoom:
            metrics = metrics.without_banner()
        margins = self._upright_margins(metrics)
        side, widest = self._side_in(room, margins), room.marginsRemoved(margins).width()
        width = min(max(side, round(USUAL_COLUMN * metrics.zoom)), widest)
        if self.board_area.board.needs_coordinates:  # air for its numbers, if there is any to spare
            air = min((widest - width) // 2, round(8 * metrics.zoom))
            margins += QMargins(air, 0, air, 0)
        whole = _centred(QSize(width, side).grownBy(margins), room)
        middle = whole.marginsRemoved(margins)
        card = whole.marginsRemoved(QMargins() + metrics.margin)
        *above, coach = self._rows(metrics)
        _stack(above, middle, card.top() + metrics.top, metrics.gap)
        self.board_area.place(_centred(QSize(side, side), middle))
        if not is_beside:
            _stack([coach], middle, middle.bottom() + 1, 0)
        self.panes = [card]
        self._moves.setVisible(self._is_widened)
        if self._is_widened:
            pane = QRect(
                whole.right() + 1, card.top(), self._lent() - metrics.margin, card.height()
            )
            self.panes.append(pane)
            column = pane.marginsRemoved(QMargins() + metrics.top + metrics.gap)
            rows: list[Row] = (
                [(self._coach, round(CARD_BESIDE * metrics.zoom))] if is_beside else []
            )
            column.setTop(_stack(rows, column, column.top(), metrics.gap))
            self._moves.setGeometry(column)

    def _arrange_wide(self, room: QRect, metrics: Metrics) -> None:
        side = self._side_in(room, self._wide_margins(metrics))
        unused = room.marginsRemoved(self._wide_margins(metrics)).width() - side
        width = metrics.panel + min(unused, round(metrics.panel * WIDER_PANEL))
        metrics = metrics._replace(panel=width)
        margins, needed = self._wide_margins(metrics), self._panel_height(metrics)
        square = QSize(side, side)
        size = square.grownBy(margins).expandedTo(QSize(0, needed + self._moves.usual_height()))
        whole = _centred(size.boundedTo(room.size()), room)
        self.board_area.place(_centred(square, whole.marginsRemoved(margins)))
        glass = whole.marginsRemoved(QMargins() + metrics.margin)
        panel = glass.adjusted(glass.width() - metrics.panel, 0, 0, 0)
        self.panes = [glass.adjusted(0, 0, -metrics.panel - metrics.margin, 0), panel]
        self._fill_panel(panel, metrics, spare=whole.height() - needed)

    def _fill_panel(self, panel: QRect, metrics: Metrics, spare: int) -> None:
        inset, least = metrics.top + metrics.gap, self._moves.least_height()
        column = panel.adjusted(inset, metrics.top, -inset, -metrics.top)
        self._moves.setVisible(spare >= least if self._moves_wanted is None else self._moves_wanted)
        if self._review.is_shown:
            is_short = self.has_moves and least <= spare < 3 * least  # so the list gets half
            metrics = metrics.without_banner(0.5 if is_short else 1)
        if not self.has_moves:
            _stack(self._rows(metrics), column, column.top() + spare // 2, metrics.gap)
            return
        if spare < least:  # a low window gives the list the room of the banner and the seats
            left = column.height() - least - metrics.choices - metrics.status - 3 * metrics.gap
            metrics = metrics._replace(banner=0, seats=0, coach=min(metrics.coach, left))
        column.setTop(_stack(self._rows(metrics), column, column.top(), metrics.gap))
        self._moves.setGeometry(column)

    def _notice_spots(self, metrics: Metrics) -> list[QRect]:
        """The rules take the coach's place, as it has little to say before the first move."""
        listed = [self._moves.list_place()] if self.has_moves and self._is_wide else []
        if self._notices.only_rules:
            empty_list = listed if self._table.match.fresh else []
            return [*empty_list, self._coach.words_place(), self._coach.geometry()]
        if self._review.is_open and self._seats.isVisible():  # where every move is wanted
            listed.insert(0, self._seats.geometry())
        pane = self.panes[-1 if self._is_wide else 0]
        banner = pane.adjusted(metrics.gap, 1 - metrics.margin, -metrics.gap, 0)
        banner.setBottom(self._choices.y() - 2)
        return [*listed, banner]

    def _panel_height(self, metrics: Metrics) -> int:
        """Without the list, and with the margins around it."""
        rows = sum(height + metrics.gap for _, height in self._rows(metrics))
        return rows + 2 * (metrics.margin + metrics.top)

    def _rows(self, metrics: Metrics) -> list[Row]:
        return [
            (self._banner, metrics.banner),
            (self._choices, metrics.choices),
            (self._seats, metrics.seats),
            (self._status, metrics.status),
            (self._coach, metrics.coach),
        ]

    def _upright_margins(self, metrics: Metrics) -> QMargins:
        """Around the board, out to the window's edge."""
        *above, (_, below) = self._rows(metrics)
        top = sum(height + metrics.gap for _, height in above if height)
        top += metrics.band - metrics.gap
        pad = self._pad(metrics)
        return QMargins(pad, top + metrics.top, pad, below + metrics.top) + metrics.margin

    def _wide_margins(self, metrics: Metrics) -> QMargins:
        pad, beside = self._pad(metrics) + metrics.gap, metrics.panel + metrics.margin
        top = metrics.top // 2 + metrics.band + 3
        return QMargins(pad, top, pad + beside, metrics.top + metrics.gap) + metrics.margin

    def _pad(self, metrics: Metrics) -> int:
        return max(metrics.side, self.board_area.least_pad(metrics.zoom))

    def _lent(self) -> int:
        """The width that the list takes beside an upright card."""
        metrics = metrics_for(self.height() / self.sizeHint().height())
        return metrics.moves + metrics.margin if self._is_widened else 0

    def _side_in(self, room: QRect, margins: QMargins) -> int:
        left = room.marginsRemoved(margins)
        side = min(left.width(), left.height())
        return max(side - side % self.board_area.board.whole_cells, 0)


def _growth(size: QSize, usual: QSize) -> float:
    return min(size.width() / usual.width(), size.height() / usual.height())


def _centred(size: QSize, room: QRect) -> QRect:
    spare = room.size() - size
    return QRect(room.topLeft() + QPoint(spare.width() // 2, spare.height() // 2), size)


def _stack(rows: list[Row], column: QRect, top: int, gap: int) -> int:
    """Returns where the next row would start. A row without height is left out."""
    for part, height in rows:
        if height:
            part.setGeometry(column.left(), top, column.width(), height)
            top += height + gap
        part.setVisible(height > 0)
    return top
