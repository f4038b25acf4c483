"""The rung on the ladder, or the streak in the puzzles. Other games do not have this line."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tictactoe_qt.play.modes.mode import Rung, Streak
from tictactoe_qt.ui.commands.card_actions import CardActions
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.text import training
from tictactoe_qt.ui.widgets.labels import FittedLabel, set_pixel_size
from tictactoe_qt.ui.widgets.pills import PillButton

USUAL_HEIGHT = 37  # with the gap below it


class TrainingLine(QWidget):
    switched = Signal()  # on or off

    def __init__(self, model: Model, actions: CardActions, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self._rung, self._streak = FittedLabel("rung", self), FittedLabel("puzzle_streak", self)
        self.buttons = []
        for name, action, arrow in (
            ("lower_rung", actions.lower_rung, "\N{BLACK DOWN-POINTING TRIANGLE}"),
            ("higher_rung", actions.higher_rung, "\N{BLACK UP-POINTING TRIANGLE}"),
        ):
            self.buttons.append(button := PillButton(name, action, self))
            button.setText(arrow)
            button.setAccessibleName(action.iconText())
        self._row = QHBoxLayout(self)
        for widget in (self.buttons[0], self._rung, self._streak, self.buttons[1]):
            self._row.addWidget(widget, isinstance(widget, FittedLabel))
        self.hide()
        self._follow_model()
        model.changed.connect(self._follow_model)
        model.advised.connect(self._follow_model)

    def set_scale(self, zoom: float) -> None:
        for label in (self._rung, self._streak):
            label.set_text_size(14 * zoom)
        for button in self.buttons:
            set_pixel_size(button, 13 * zoom)
        self._row.setContentsMargins(round(40 * zoom), 0, round(40 * zoom), 0)
        self.setFixedHeight(self.buttons[0].sizeHint().height())

    def _follow_model(self) -> None:
        standing = self._model.table.playing.standing
        self._rung.setText(training.rung(standing.number) if isinstance(standing, Rung) else "")
        self._streak.setText(training.streak(standing) if isinstance(standing, Streak) else "")
        for widget in (self._rung, *self.buttons):
            widget.setVisible(isinstance(standing, Rung))
        self._streak.setVisible(isinstance(standing, Streak))
        if bool(standing) == self.isHidden():
            self.setHidden(not self.isHidden())
            self.switched.emit()
