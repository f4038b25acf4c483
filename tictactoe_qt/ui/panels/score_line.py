"""The scores, and after a game the record against this opponent."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tictactoe_qt.storage import statistics
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.text import endings, status
from tictactoe_qt.ui.widgets.labels import FittedLabel


class ScoreLine(QWidget):
    def __init__(self, model: Model, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self._labels = [FittedLabel(f"score_{it}", self) for it in ("player", "draws", "opponent")]
        self._labels[0].set_side(Qt.AlignmentFlag.AlignLeft)
        self._labels[2].set_side(Qt.AlignmentFlag.AlignRight)
        self._record = FittedLabel("record", self)
        self._row = QHBoxLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(self._row)
        column.addWidget(self._record)
        for label, share in zip(self._labels, (6, 5, 6), strict=True):
            self._row.addWidget(label, share)
        self._show_scores()
        model.scores_changed.connect(self._show_scores)

    def set_scale(self, zoom: float, spacing: int) -> None:
        for label in self._labels:
            label.set_text_size(15 * zoom)
        self._record.set_text_size(11.5 * zoom)
        self.setFixedHeight(self._labels[0].height() + self._record.height())
        self._row.setSpacing(spacing)
        self._row.setContentsMargins(round(5 * zoom), 0, round(5 * zoom), 0)

    def least_width(self) -> int:
        """Room for all three, in proportion to their text."""
        return self._labels[0].height() * 14

    def _show_scores(self) -> None:
        table = self._model.table
        texts = status.score_line(
            table.match, statistics.scores(table.database, table.match.two_players)
        )
        for label, text in zip(self._labels, texts, strict=True):
            label.setText(text)
        record = endings.record(table.match, statistics.record(table.database, table.match.setup))
        self._record.setText(record if table.review.possible else "")
