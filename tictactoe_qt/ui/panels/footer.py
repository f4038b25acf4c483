"""The coach's line, the buttons that help, and the scores."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tictactoe_qt.ui.commands.card_actions import CardActions
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.score_line import ScoreLine
from tictactoe_qt.ui.widgets.labels import FittedLabel, set_pixel_size
from tictactoe_qt.ui.widgets.pills import PillButton, centred_row


class Footer(QWidget):
    def __init__(self, model: Model, actions: CardActions, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self.advice = FittedLabel("advice", self, lines=2)
        self.buttons = [
            PillButton(name, getattr(actions, name), self)
            for name in ("undo", "redo", "hint", "retry")
        ]
        # Retry takes Hint's place once the game is over, and at the same size.
        self._hint, self._retry = self.buttons[2:]
        self._hint.alternates, self._retry.alternates = [self._retry.text()], [self._hint.text()]
        self.scores = ScoreLine(model, self)
        self._row = centred_row(*self.buttons)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._column.addWidget(self.advice)
        self._column.addLayout(self._row)
        self._column.addWidget(self.scores)
        self._follow_model()
        model.changed.connect(self._follow_model)
        model.advised.connect(self._follow_model)

    def set_scale(self, zoom: float, gap: int) -> None:
        self.advice.set_text_size(14 * zoom)
        self.scores.set_scale(zoom, gap)
        for tool in self.buttons:
            set_pixel_size(tool, 13 * zoom)
        self._row.setSpacing(round(8 * zoom))
        self._column.setSpacing(gap)

    def _follow_model(self) -> None:
        gone, shown = self._retry, self._hint
        if self._model.table.review.mistake_to_retry:
            gone, shown = shown, gone
        gone.hide()
        shown.show()
