"""The title, or in its place the ladder's path or the puzzles' streak."""

from PySide6.QtWidgets import QWidget

from tictactoe_qt.play.events import Celebration, Change, Ended
from tictactoe_qt.play.modes.mode import Rung
from tictactoe_qt.storage.statistics import Streak
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.parts.ladder_path import LadderPath
from tictactoe_qt.ui.panels.parts.part import Part
from tictactoe_qt.ui.text import training
from tictactoe_qt.ui.widgets.labels import FittedLabel


class Banner(Part):
    def __init__(self, model: Model, parent: QWidget) -> None:
        super().__init__(model, parent)
        self._title, self._streak = FittedLabel("title", self), FittedLabel("puzzle_streak", self)
        self._title.setText(self.tr("Tic-Tac-Toe"))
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
        self._path.setGeometry(self.rect())

    def _follow_table(self) -> None:
        standing, match = self._table.playing.standing, self._table.match
        self._path.show_rung(standing if isinstance(standing, Rung) else None, match.side)
        self._streak.setText(training.streak(standing) if isinstance(standing, Streak) else "")
        self._streak.setVisible(isinstance(standing, Streak))
        self._title.setVisible(standing is None)

    def _cheer(self, event: Change) -> None:
        if isinstance(event, Ended) and event.celebration is Celebration.FEAT:
            self._path.climb()
