"""The coach's words and the buttons that help. In Review it is one card about the move."""

from PySide6.QtCore import QMargins, QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from tictactoe_qt.rules.position import OTHER
from tictactoe_qt.ui.commands.menu_bar import MenuBar
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.parts.part import Part
from tictactoe_qt.ui.style.properties import set_style_property, styled_colour
from tictactoe_qt.ui.style.shapes import paint_plate, smooth_painter
from tictactoe_qt.ui.text import coach_line, review_notes, training
from tictactoe_qt.ui.widgets.labels import FittedLabel
from tictactoe_qt.ui.widgets.pills import PillButton, fit_text, line_up

Align = Qt.AlignmentFlag
TWO_ROWS_FROM = 130  # pixels of height, from which the buttons may wrap
LINE_EMS = 28  # in a wider card, the text grows


class CoachCard(Part):
    plate = styled_colour("plate")
    outline = styled_colour("outline")

    def __init__(self, model: Model, menus: MenuBar, parent: QWidget) -> None:
        super().__init__(model, parent)
        actions, looking, analysis = menus.card_actions, menus.looking_back, menus.analysis
        self._move, self._grade = FittedLabel("reviewed_move", self), FittedLabel("grade", self)
        self._move.set_side(Align.AlignLeft)
        self._grade.set_side(Align.AlignRight)
        self._advice = FittedLabel("advice", self, lines=3)
        self._cost = FittedLabel("cost_of_help", self)
        self._undo, self._redo, self._hint, self._retry = tools = [
            PillButton(name, getattr(actions, name), self)
            for name in ("undo", "redo", "hint", "retry")
        ]
        for tool in tools:
            tool.drawing = tool.objectName()
        self._for_watching = [
            PillButton(it, getattr(actions, it), self) for it in ("pause", "step")
        ]
        for tool, drawing in zip(self._for_watching, ("pause", "step_forward"), strict=True):
            tool.drawing = drawing
        self._line = PillButton("step_through_line", looking.line, self)
        self._line.setText(self.tr("Show the Line"))
        self._from_here = PillButton("play_from_here", looking.play_from_here, self)
        self._next = PillButton("next_mistake", looking.next_mistake, self)
        self._delete = PillButton("delete_variation", analysis.delete, self)
        self._promote = PillButton("make_main_line", analysis.promote, self)
        self._delete.setText(self.tr("Delete"))
        self._promote.setText(self.tr("Main Line"))
        self._for_set_up = [
            PillButton(f"set_up_{name}", getattr(analysis, name), self)
            for name in ("pass_turn", "clear", "done")
        ]
        self._buttons = self.findChildren(PillButton)
        self._shown: list[PillButton] = []
        for button in self._buttons:
            button.losing_focus.connect(self.losing_focus)
        self._is_card = False
        self._follow_table()
        model.settings_changed.connect(self._follow_table)

    def words_place(self) -> QRect:
        return self._advice.geometry().translated(self.pos())

    def _lay_out(self) -> None:
        zoom, gap, inside = self._zoom, round(6 * self._zoom), self.rect()
        self._hint.alternates = [self._retry.text()]
        self._retry.alternates = [] if self._is_card else [self._hint.text()]
        pixels = min(max(14 * zoom, self.width() / LINE_EMS), 16 * zoom)
        if self._is_card:
            edge = min(self.height() // 24, 2 * gap)
            inside.adjust(2 * gap, edge, -2 * gap, -edge)
            self._line_up(self._shown, pixels * 0.85, inside)
            half = inside.width() // 2
            for label, left in ((self._move, inside.left()), (self._grade, inside.left() + half)):
                label.set_text_size(pixels * 0.95)
                label.setGeometry(left, inside.top(), half, label.height())
            inside.adjust(0, self._move.height(), 0, 0)
        elif self._shown == self._for_watching:
            self._line_up(self._shown, 14 * zoom, inside)
        else:  # Retry takes Hint's place once the game is over, and at the same size
            self._line_up([self._undo, self._redo, self._hint], 14 * zoom, inside)
            self._retry.setFont(self._hint.font())
            self._retry.setGeometry(self._hint.geometry())
        self._advice.set_side(Align.AlignLeft if self._is_card else Align.AlignHCenter)
        self._advice.set_text_size(pixels, inside.height())
        self._advice.setGeometry(inside)
        self._cost.set_text_size(11 * zoom)
        self._cost.setGeometry(inside.adjusted(0, inside.height() - self._cost.height(), 0, 0))
        self._make_room_for_cost()

    def _line_up(self, buttons: list[PillButton], pixels: float, room: QRect) -> None:
        """At the foot of the room, which loses what they take. Two rows beat smaller text."""
        gap, rows = round(6 * self._zoom), [buttons]
        fit_text(buttons, pixels, room.width() - gap * (len(buttons) - 1))
        has_shrunk = buttons[0].font().pixelSize() < round(pixels) - 1
        if has_shrunk and len(buttons) > 2 and self.height() >= TWO_ROWS_FROM * self._zoom:
            rows = [buttons[2:], buttons[:2]]
            for row in (*rows, rows[0]):  # both end at the size that the longer one allows
                fit_text(row, pixels, room.width() - gap)
                pixels = row[0].font().pixelSize()
        for row in rows:
            height = row[0].sizeHint().height()
            line_up(row, room.adjusted(0, room.height() - height, 0, 0), gap, self._is_card)
            room.adjust(0, 0, 0, -height - (len(rows) - 1) * gap // 2)

    def _make_room_for_cost(self) -> None:
        self._advice.keep_clear(QMargins(0, 0, 0, self._cost.height() * bool(self._cost.text())))

    def _follow_table(self) -> None:
        review, note = self._table.review, self._table.review.card.note
        turn = self.tr("Let {mark} Move").format(mark=OTHER[review.game.turn])
        self._for_set_up[0].setText(turn)
        shown = self._buttons_wanted()
        if (self._is_card, self._shown) != (review.card.is_shown, shown):
            self._is_card, self._shown = review.card.is_shown, shown
            set_style_property(self._advice, "reviewing", "yes" if self._is_card else "")
            self._lay_out()
            self.update()
        self._advice.setText(coach_line.line(self._table))
        self._cost.setText("" if self._is_card else training.cost_of_help(self._table.playing))
        self._cost.setVisible(bool(self._cost.text()))
        self._make_room_for_cost()
        for label in (self._move, self._grade):
            label.setVisible(self._is_card)
        self._move.setText(coach_line.viewed_move(self._table))
        self._grade.setText(
            review_notes.grade(note) if note and review_notes.finds_fault(note) else ""
        )
        for widget in self._buttons:
            if widget.hasFocus() and widget not in shown:
                self.losing_focus.emit()
            widget.setVisible(widget in shown)

    def _buttons_wanted(self) -> list[PillButton]:
        review = self._table.review
        if self._table.set_up:
            return self._for_set_up
        if self._table.match.watched and not review.card.is_shown:
            return self._for_watching
        if not review.card.is_shown:
            can_retry = review.card.mistake_to_retry is not None
            return [self._undo, self._redo, self._retry if can_retry else self._hint]
        if review.in_variation:
            return [
                self._delete,
                self._line,
                self._from_here,
                *[self._promote] * review.can_promote,
            ]
        return (
            [self._retry, self._line, self._from_here, self._next]
            if review.possible
            else [self._from_here]
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_card:
            with smooth_painter(self) as painter:
                paint_plate(painter, QRectF(self.rect()), 12 * self._zoom, self.plate, self.outline)
