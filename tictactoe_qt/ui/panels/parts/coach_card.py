"""The coach's words and the buttons that help. In Review it is one card about the move."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from tictactoe_qt.ui.commands.card_actions import CardActions
from tictactoe_qt.ui.commands.review_menu import ReviewMenu
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.parts.part import Part
from tictactoe_qt.ui.style.properties import set_style_property, styled_colour
from tictactoe_qt.ui.style.shapes import paint_plate, smooth_painter
from tictactoe_qt.ui.text import coach_line, review_notes
from tictactoe_qt.ui.widgets.labels import FittedLabel
from tictactoe_qt.ui.widgets.pills import PillButton, fit_text, line_up

Align = Qt.AlignmentFlag
HEADING_FROM = 50  # pixels of height, above the buttons


class CoachCard(Part):
    plate = styled_colour("plate")
    outline = styled_colour("outline")

    def __init__(
        self, model: Model, actions: CardActions, looking: ReviewMenu, parent: QWidget
    ) -> None:
        super().__init__(model, parent)
        self._move, self._grade = FittedLabel("reviewed_move", self), FittedLabel("grade", self)
        self._move.set_side(Align.AlignLeft)
        self._grade.set_side(Align.AlignRight)
        self._advice = FittedLabel("advice", self, lines=3)
        self._undo, self._redo, self._hint, self._retry = tools = [
            PillButton(name, getattr(actions, name), self)
            for name in ("undo", "redo", "hint", "retry")
        ]
        for tool in tools:
            tool.drawing = tool.objectName()
        self._line = PillButton("step_through_line", looking.line, self)
        self._line.setText(self.tr("Show the Line"))
        self._from_here = PillButton("play_from_here", looking.play_from_here, self)
        self._buttons = [*tools, self._line, self._from_here]
        for button in self._buttons:
            button.losing_focus.connect(self.losing_focus)
        self._is_card = False
        self._follow_table()
        model.settings_changed.connect(self._follow_table)

    def _lay_out(self) -> None:
        zoom, gap = self._zoom, round(6 * self._zoom)
        inside = self.rect()
        if self._is_card:
            row = [self._retry, self._line, self._from_here]
            inside.adjust(2 * gap, gap - 2, -2 * gap, 2 - gap)
        else:  # Retry takes Hint's place once the game is over, and at the same size
            row = [self._undo, self._redo, self._hint]
        self._hint.alternates = [self._retry.text()]
        self._retry.alternates = [] if self._is_card else [self._hint.text()]
        fit_text(row, (12 if self._is_card else 14) * zoom, inside.width() - 2 * gap)
        height = row[0].sizeHint().height()
        line_up(
            row,
            QRect(inside.left(), inside.bottom() + 1 - height, inside.width(), height),
            gap,
            self._is_card,
        )
        inside.adjust(0, 0, 0, -height)
        if not self._is_card:
            self._retry.setFont(self._hint.font())
            self._retry.setGeometry(self._hint.geometry())
        # A cramped card leaves the move to the status and the badge, and keeps its words legible.
        has_heading = self._is_card and inside.height() >= HEADING_FROM * zoom
        half = inside.width() // 2
        for label, left in ((self._move, inside.left()), (self._grade, inside.left() + half)):
            label.set_text_size(13 * zoom)
            label.setGeometry(left, inside.top(), half, label.height())
            label.setVisible(has_heading)
        inside.adjust(0, self._move.height() * has_heading, 0, 0)
        self._advice.set_side(Align.AlignLeft if self._is_card else Align.AlignHCenter)
        self._advice.set_text_size((13 if self._is_card else 14) * zoom, inside.height())
        self._advice.setGeometry(inside)

    def _follow_table(self) -> None:
        review, note = self._table.review, self._table.review.note
        if self._is_card != review.looking_back:
            self._is_card = review.looking_back
            set_style_property(self._advice, "reviewing", "yes" if self._is_card else "")
            self._lay_out()
            self.update()
        self._advice.setText(coach_line.line(self._table))
        self._move.setText(coach_line.viewed_move(self._table))
        self._grade.setText(
            review_notes.grade(note) if note and review_notes.finds_fault(note) else ""
        )
        if self._is_card:
            shown = [self._from_here, *((self._retry, self._line) if review.possible else ())]
        else:
            shown = [self._undo, self._redo, self._retry if review.mistake_to_retry else self._hint]
        for widget in self._buttons:
            if widget.hasFocus() and widget not in shown:
                self.losing_focus.emit()
            widget.setVisible(widget in shown)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_card:
            with smooth_painter(self) as painter:
                paint_plate(painter, QRectF(self.rect()), 12 * self._zoom, self.plate, self.outline)
