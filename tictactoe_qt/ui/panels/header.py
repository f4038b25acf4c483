"""The title, and the controls that choose a game."""

from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from tictactoe_qt.ui.commands.card_actions import CardActions
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.training_line import TrainingLine
from tictactoe_qt.ui.style.properties import set_style_property
from tictactoe_qt.ui.widgets.labels import FittedLabel, set_pixel_size
from tictactoe_qt.ui.widgets.pills import PillButton, PillCombo, centred_row


class Header(QWidget):
    def __init__(self, model: Model, actions: CardActions, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self.title = FittedLabel("title", self)
        self.title.setText(self.tr("Tic-Tac-Toe"))
        self._difficulty = PillCombo("difficulty", actions.opponent, self, slim=False)
        self._difficulty.setAccessibleName(self.tr("Difficulty"))
        self._review = PillButton("review", actions.review, self, slim=False)
        self._review.hide()
        self._new_game = PillButton("new_game", actions.new_game, self, slim=False)
        variant = PillCombo("variant", actions.variant, self)
        variant.setAccessibleName(self.tr("Variant"))
        play_as = QLabel(self.tr("Play as"), self)
        play_as.setIndent(8)
        self._second_row: list[QWidget] = [variant, play_as]
        self.buttons = [self._review, self._new_game]
        for action in actions.play_as.actions():
            button = PillButton(f"play_as_{action.data().lower()}", action, self)
            button.setText(action.data())
            button.setAccessibleName(action.iconText())
            self._second_row.append(button)
            self.buttons.append(button)
        self.training = TrainingLine(model, actions, self)
        self.buttons += self.training.buttons
        self._first_row: list[QWidget] = [self._difficulty, self._review, self._new_game]
        self._rows = [centred_row(*self._first_row), centred_row(*self._second_row)]
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._column.addWidget(self.title)
        for row in self._rows:
            self._column.addLayout(row)
        self._column.addWidget(self.training)
        self._follow_model()
        model.changed.connect(self._follow_model)

    def last_control(self) -> QWidget:
        return self.training.buttons[-1]

    def set_scale(self, zoom: float, gap: int) -> None:
        self.title.set_text_size(36 * zoom)
        self.training.set_scale(zoom)
        for widgets, pixels, row in zip(
            (self._first_row, self._second_row), (14, 13), self._rows, strict=True
        ):
            row.setSpacing(round(8 * zoom))
            for widget in widgets:
                set_pixel_size(widget, pixels * zoom)
        self._column.setSpacing(gap)
        self._share_first_row()

    def title_height(self) -> int:
        return 0 if self.title.isHidden() else self.title.minimumHeight() + self._column.spacing()

    def _share_first_row(self) -> None:
        """Review takes its room from the combo box, so that New Game never moves."""
        room = self._review.sizeHint().width() + self._rows[0].spacing()
        spare = room if self._review.isHidden() else 0
        self._difficulty.setFixedWidth(self._difficulty.sizeHint().width() + spare)

    def _follow_model(self) -> None:
        if self._review.isHidden() == self._model.table.review.possible:
            self._review.setVisible(self._model.table.review.possible)
            self._share_first_row()
        set_style_property(
            self._new_game, "prominent", "yes" if self._model.table.playing.over else ""
        )
