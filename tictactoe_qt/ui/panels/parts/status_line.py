"""Whose turn it is or who has won, between a word about the game and the Review button."""

from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtWidgets import QWidget

from tictactoe_qt.ui.commands.card_actions import CardActions
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.parts.part import Part
from tictactoe_qt.ui.style.properties import set_style_property
from tictactoe_qt.ui.text import analysis, status
from tictactoe_qt.ui.widgets.labels import FittedLabel
from tictactoe_qt.ui.widgets.pills import PillButton, fit_text, line_up

AT_EACH_SIDE = 0.26  # of the width


class StatusLine(Part):
    def __init__(self, model: Model, actions: CardActions, parent: QWidget) -> None:
        super().__init__(model, parent)
        self._actions = actions
        self._kind, self._ending = (
            FittedLabel("game_kind", self),
            FittedLabel("ending", self, lines=2),
        )
        self._status = FittedLabel("status", self)
        self._review = PillButton("review", actions.review, self)
        self._review.drawing = "review"
        self._review.losing_focus.connect(self.losing_focus)
        for label in (self._kind, self._ending):
            label.set_side(Qt.AlignmentFlag.AlignLeft)
        self._follow_table()

    def _lay_out(self) -> None:
        aside, height = round(self.width() * AT_EACH_SIDE), self.height()
        for label, pixels, left, width in (
            (self._kind, 12 * self._zoom, 3, aside - 3),
            (self._ending, min(12 * self._zoom, height / 2.7), 3, aside - 3),
            (self._status, min(20 * self._zoom, height / 1.45), 0, self.width()),
        ):
            label.set_text_size(pixels)
            label.setGeometry(left, (height - label.height()) // 2, width, label.height())
        fit_text([self._review], 13 * self._zoom, aside)
        width = self._review.sizeHint().width()
        line_up([self._review], QRect(self.width() - width, 0, width, height), gap=0)
        self._share_row()

    def _share_row(self) -> None:
        """The status stays in the middle, and has the whole row while it is alone."""
        is_shared = self._kind.text() or self._ending.text() or self._table.review.possible
        taken = round(self.width() * AT_EACH_SIDE) if is_shared else 0
        self._status.keep_clear(QMargins(taken, 0, taken, 0))

    def _follow_table(self) -> None:
        table, match = self._table, self._table.match
        is_over = table.playing.over and not table.review.looking_back
        self._status.setText(status.status(match, table.mode.status))
        set_style_property(self._status, "winner", (is_over and match.game.result) or "")
        self._ending.setText(status.ending(match) if is_over else "")
        self._ending.setVisible(bool(self._ending.text()))
        self._kind.setText(
            analysis.variation() if table.review.in_variation else status.kind(match)
        )
        self._kind.setVisible(bool(self._kind.text()) and not self._ending.text())
        self._review.setVisible(self._actions.review.isEnabled())
        self._share_row()
