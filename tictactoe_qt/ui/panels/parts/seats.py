"""The two seats with their scores, and the draws between them."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.play.events import Change, Ended
from tictactoe_qt.rules.position import DRAW, OTHER, Mark
from tictactoe_qt.storage.people import statistics
from tictactoe_qt.ui.commands.card_actions import CardActions
from tictactoe_qt.ui.commands.seat_menu import SeatMenu
from tictactoe_qt.ui.ladder_path import face_for
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.parts.part import Part
from tictactoe_qt.ui.panels.parts.seat import SeatButton, SeatView
from tictactoe_qt.ui.text import names, status
from tictactoe_qt.ui.widgets.labels import set_pixel_size
from tictactoe_qt.ui.widgets.pills import PillButton

BETWEEN = 0.82  # the room for the draws, as a share of the height


class Seats(Part):
    opponent_wanted = Signal()

    def __init__(self, model: Model, actions: CardActions, parent: QWidget) -> None:
        super().__init__(model, parent)
        self._seats = {mark: SeatButton(mark, self) for mark in Mark}
        self._actions = actions
        for mark, seat in self._seats.items():
            seat.clicked.connect(partial(self._ask_who_plays, mark))
        self._marks = []
        for action in actions.play_as.actions():
            button = PillButton(f"play_as_{action.data().lower()}", action, self)
            button.setText(action.data())
            button.setAccessibleName(action.iconText())
            button.losing_focus.connect(self.losing_focus)
            self._marks.append(button)
        self._swap = PillButton("swap_sides", actions.swap_sides, self)
        self._swap.setText(Mark.X)
        self._swap.drawing = "swap"
        self._swap.setAccessibleName(actions.swap_sides.iconText())
        self._swap.losing_focus.connect(self.losing_focus)
        self._scores = [Score(f"score_{it}", self) for it in ("player", "draws", "opponent")]
        self._side = self._table.match.side
        self._order_tabs()
        self._follow_table()
        self._count()
        model.scores_changed.connect(self._count)
        model.changed.connect(self._react)

    def _order_tabs(self) -> None:
        """From left to right, and in the place that the seats already have."""
        left, right = self._seats[self._side], self._seats[OTHER[self._side]]
        for first, second in pairwise((right, left, *self._marks, self._swap, right)):
            self.setTabOrder(first, second)

    def _lay_out(self) -> None:
        height, (wins, draws, losses) = self.height(), self._scores
        width = (self.width() - round(height * BETWEEN)) // 2
        left, right = self._seats[self._side], self._seats[OTHER[self._side]]
        left.setGeometry(0, 0, width, height)
        right.setGeometry(self.width() - width, 0, width, height)
        draws.setGeometry(width, 0, self.width() - 2 * width, height)
        for score, seat in ((wins, left), (losses, right)):
            score.setGeometry(seat.slot(-0.63, -0.12).toRect().translated(seat.pos()))
        for pills in (self._marks, [self._swap]):
            start = round(left.words_place().left())
            for button in pills:
                set_pixel_size(button, height * 0.2)
                size = button.sizeHint()
                button.setGeometry(
                    start, round(height * 0.9) - size.height(), size.width(), size.height()
                )
                start += size.width() + 2

    def _follow_table(self) -> None:
        table, match, playing = self._table, self._table.match, self._table.playing
        has_scores = playing.graded and not (table.review.is_shown or match.watched)
        has_choice = not (match.two_players or match.watched or table.review.is_shown)
        has_swap = self._actions.swap_sides.isEnabled() and not table.review.is_shown
        game, seated = table.mode.game, {mark: names.seated(table, mark) for mark in Mark}
        called = {it: seated[it] or self.tr("Player {mark}").format(mark=it) for it in Mark}
        about_score = self.tr("The score adds up the games against all levels.")
        for mark, button in self._seats.items():
            seat, name = match.seats[mark], called[mark]
            face = face_for(seat.level) or names.face_of(seat.face)
            line = self.tr("plays {mark}").format(mark=mark) if seated[mark] else ""
            line = status.how_accurate(table.review, mark) or line
            view = SeatView(
                face if playing.graded or not seat.level else "puzzles",
                name,
                called[OTHER[mark]],
                line,
                lit=mark == (game.result or game.turn),
                thinking=playing.thinking
                and bool(seat.level)
                and (mark is game.turn or not match.watched),
                on_left=mark is match.side,
                has_score=has_scores,
                has_pills=(has_choice or has_swap) and mark is match.side,
            )
            button.show_view(view)
            both = self.tr("{name}, {line}").format(name=name, line=line)
            button.setAccessibleName(both if line else name)
            button.setToolTip(about_score if seat.level and has_scores else "")
        for widget in self._scores:
            widget.setVisible(has_scores)
        for pill, is_shown in {
            **dict.fromkeys(self._marks, has_choice),
            self._swap: has_swap,
        }.items():
            if pill.hasFocus() and not is_shown:
                self.losing_focus.emit()
            pill.setVisible(is_shown)
        if self._side is not match.side:
            self._side = match.side
            self._order_tabs()
            self._lay_out()

    def _count(self) -> None:
        match = self._table.match
        counts = statistics.scores(self._table.database, match)
        captions = "", self.tr("draws", "after their number", counts[Outcome.DRAW]), ""
        for score, text, outcome, caption in zip(
            self._scores, status.score_line(match, counts), Outcome, captions, strict=True
        ):
            score.show_count(text, counts[outcome], caption)

    def _react(self, event: Change) -> None:
        for mark, seat in self._seats.items():
            if isinstance(event, Ended) and event.first_time:
                outcomes = {DRAW: Outcome.DRAW, mark: Outcome.WIN}
                seat.react(outcomes.get(self._table.match.game.result or "", Outcome.LOSS))
            else:
                seat.rest()

    def _ask_who_plays(self, mark: Mark) -> None:
        if self._table.match.watched:
            SeatMenu(self._seats[mark], self._table, mark)
        elif not self._table.match.is_person(mark):
            self.opponent_wanted.emit()
        elif mark is Mark.O and self._actions.choose_second_player.isEnabled():
            self._actions.choose_second_player.trigger()
        else:
            self._actions.choose_player.trigger()


class Score(QLabel):
    """It draws only the number. Its text is the whole sentence, for screen readers and tests."""

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._number = self._caption = ""

    def show_count(self, text: str, count: int, caption: str) -> None:
        self._number, self._caption = str(count), caption
        self.setText(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        height, width = self.height(), self.width()
        with QPainter(self) as painter:
            if self._caption:
                self._write(
                    painter, QRect(0, height // 8, width, height // 2 - 2), self._number, 0.3
                )
                self._write(painter, QRect(0, height // 2, width, height // 3), self._caption, 0.21)
            else:
                self._write(painter, self.rect(), self._number, 0.37, bold=True)

    def _write(
        self, painter: QPainter, place: QRect, text: str, size: float, bold: bool = False
    ) -> None:
        font = self.font()
        font.setBold(bold)
        font.setPixelSize(max(round(self.height() * size), 9))
        painter.setFont(font)
        if (needed := painter.fontMetrics().horizontalAdvance(text)) > place.width():
            font.setPixelSize(max(font.pixelSize() * place.width() // needed, 1))
            painter.setFont(font)
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter, text)
