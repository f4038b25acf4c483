"""The title, or in its place the ladder's path or the puzzles' streak."""

from PySide6.QtCore import QMargins, QRect
from PySide6.QtWidgets import QWidget

from tictactoe_qt.play.events import Celebration, Change, Ended
from tictactoe_qt.play.modes.mode import Rung
from tictactoe_qt.ui.commands.card_actions import CardActions
from tictactoe_qt.ui.ladder_path import LadderPath
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.parts.part import Part
from tictactoe_qt.ui.text import training
from tictactoe_qt.ui.widgets.labels import FittedLabel
from tictactoe_qt.ui.widgets.pills import PillCombo, fit_text, line_up


class Banner(Part):
    def __init__(self, model: Model, actions: CardActions, parent: QWidget) -> None:
        super().__init__(model, parent)
        self._title, self._streak = FittedLabel("title", self), FittedLabel("puzzle_streak", self)
        self._title.setText(self.tr("Tic-Tac-Toe"))
        self._length = PillCombo("puzzle_length", actions.length, self)
        self._length.setAccessibleName(self.tr("Puzzle length"))
        self._path = LadderPath(self)
        self._path.chosen.connect(model.table.choose_rung)
        self._follow_table()
        model.changed.connect(self._cheer)

    def _lay_out(self) -> None:
        for label, share in ((self._title, 0.64), (self._streak, 0.46)):
            label.set_text_size(self.height() * share)
            label.setGeometry(
                0, (self.height() - label.height()) // 2, self.width(), label.height()
            )
        fit_text([self._length], 13 * self._zoom, self.width() * 2 // 5)
        width = self._length.sizeHint().width()
        line_up([self._length], QRect(self.width() - width, 0, width, self.height()), gap=0)
        self._make_room_for_length()
        self._path.setGeometry(self.rect())

    def _make_room_for_length(self) -> None:
        self._streak.keep_clear(
            QMargins(0, 0, 0 if self._length.isHidden() else self._length.width(), 0)
        )

    def _follow_table(self) -> None:
        standing, match = self._table.playing.standing, self._table.match
        self._path.show_rung(standing if isinstance(standing, Rung) else None, match.side)
        self._streak.setText(training.headline(standing))
        self._streak.setVisible(bool(self._streak.text()))
        self._length.setVisible(bool(self._table.playing.lengths))
        self._make_room_for_length()
        self._title.setVisible(standing is None)

    def _cheer(self, event: Change) -> None:
        if isinstance(event, Ended) and event.celebration is Celebration.FEAT:
            self._path.climb()
