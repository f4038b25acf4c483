"""The Statistics dialog."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from tictactoe_qt.game.setup import LADDER, TWO_PLAYERS
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.play.progress import Progress
from tictactoe_qt.storage.progress import Logbook
from tictactoe_qt.storage.statistics import Streak, outcomes, tallies
from tictactoe_qt.ui.dialogs.base import Dialog, Sheet, paragraph
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.style.properties import styled_colour
from tictactoe_qt.ui.style.shapes import rounded, smooth_painter
from tictactoe_qt.ui.text import names, training

BAR_COLUMN = 1


class Bar(QWidget):
    """Wins, draws and losses side by side, each with its symbol."""

    win = styled_colour("win")
    draw = styled_colour("draw")
    loss = styled_colour("loss")
    ink = styled_colour("ink")

    def __init__(self, counts: Counter[Outcome]) -> None:
        super().__init__()
        self._counts = counts

    def sizeHint(self) -> QSize:
        return QSize(12, 1) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self.fontMetrics().height() + 2
        part = QRectF(0, (self.height() - height) // 2, 0, height)
        with smooth_painter(self) as painter:
            for outcome in Outcome:
                part.setLeft(part.right())
                part.setWidth(self.width() * self._counts[outcome] / self._counts.total())
                if part.width():
                    inset = min(1, part.width() / 4)
                    painter.fillPath(rounded(part, 5, inset), getattr(self, outcome))
                if part.width() > height:
                    painter.setPen(self.ink)
                    painter.drawText(part, Qt.AlignmentFlag.AlignCenter, names.SYMBOLS[outcome])


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, model: Model) -> None:
        super().__init__(parent)
        self._database, self._player = model.table.database, model.table.roster.current
        self._clear_all = partial(model.table.clear_statistics, self._player)
        words = self.tr("Won"), self.tr("Drawn"), self.tr("Lost")
        headings = [" ".join(pair) for pair in zip(names.SYMBOLS.values(), words, strict=True)]
        self._table = Sheet(
            self.tr("Statistics"),
            [self.tr("Game"), "", *headings, self.tr("Win streak"), self.tr("Unbeaten")],
        )
        self._nothing_yet = paragraph(self.tr("Finish a game, and it will be counted here."))
        self._training = Sheet(
            self.tr("Training"), [self.tr("Game"), self.tr("Ladder"), self.tr("Puzzle streak")]
        )
        about = paragraph(
            self.tr("The seats' score adds up every variant and level since you last reset it.")
        )
        self.lay_out(self.tr("Statistics"), self._table, self._nothing_yet, self._training, about)
        self._clear = self.buttons.addButton(
            self.tr("Clear…"), QDialogButtonBox.ButtonRole.ResetRole
        )
        self._clear.clicked.connect(self._ask_to_clear)
        self._fill()
        model.scores_changed.connect(self._fill)

    def _fill(self) -> None:
        rows = tallies(outcomes(self._database, self._player))
        self._table.setRowCount(0)
        for row, ((variant, opponent), tally) in enumerate(rows.items()):
            two_players = opponent == TWO_PLAYERS
            who = self.tr("Two players, for X") if two_players else names.opponents()[opponent]
            counts = (str(tally.counts[outcome]) for outcome in Outcome)
            streaks = map(self._streak_text, (tally.winning, tally.unbeaten))
            game = self.tr("{variant}, {opponent}").format(
                variant=names.variants()[variant], opponent=who
            )
            self._table.add_row(game, "", *counts, *streaks)
            self._table.setCellWidget(row, BAR_COLUMN, Bar(tally.counts))
        self._table.setVisible(bool(rows))
        self._nothing_yet.setVisible(not rows)
        self._clear.setEnabled(bool(rows))
        self._training.setRowCount(0)
        for variant, name in names.variants().items():
            progress = Progress.read(Logbook(self._database, self._player, variant))
            if progress.reached > 1 or progress.best_streak or (variant, LADDER) in rows:
                streak = self._streak_text(Streak(progress.streak, progress.best_streak))
                self._training.add_row(name, training.ladder_so_far(progress), streak)
        self._training.setVisible(self._training.rowCount() > 0)

    def _streak_text(self, streak: Streak) -> str:
        return self.tr("{now} (best {best})").format(now=streak.now, best=streak.best)

    def _ask_to_clear(self) -> None:
        warning = self.tr(
            "The statistics and the scores start again from zero. Your games stay in History, "
            "and you keep your rungs and puzzle streaks."
        )
        title = self.tr("Clear the statistics?")
        self.ask(title, warning, self.tr("Clear"), self._clear_all)
