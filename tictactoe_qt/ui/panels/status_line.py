"""Whose turn it is or who has won, above the board."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.style.properties import set_style_property
from tictactoe_qt.ui.text import status
from tictactoe_qt.ui.widgets.labels import FittedLabel

Align = Qt.AlignmentFlag


class StatusLine(QWidget):
    def __init__(self, model: Model, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self._kind, self._status, self._ending = (
            FittedLabel(name, self) for name in ("game_kind", "status", "ending")
        )
        self._kind.set_side(Align.AlignLeft)
        self._ending.set_side(Align.AlignLeft)
        self._row = QHBoxLayout(self)
        self._row.setSpacing(10)
        for label in (self._kind, self._status, self._ending):
            self._row.addWidget(label)
        self._follow_model()
        model.changed.connect(self._follow_model)

    def set_scale(self, zoom: float) -> None:
        self._kind.set_text_size(12 * zoom)
        self._status.set_text_size(19 * zoom)
        self._ending.set_text_size(14 * zoom)
        below = round(8 * zoom)  # room for the board's letters
        self._row.setContentsMargins(round(5 * zoom), 0, round(5 * zoom), below)
        self.setFixedHeight(self._status.height() + below)

    def _follow_model(self) -> None:
        table, match = self._model.table, self._model.table.match
        is_over = table.playing.over and not table.review.looking_back
        text, ending = (
            status.status(match, table.mode.status),
            status.ending(match) if is_over else "",
        )
        self._status.setText(text)
        winner = match.game.result if is_over else None
        set_style_property(self._status, "winner", winner or "")
        self._ending.setText(ending)
        self._kind.setText(status.kind(match))
        self._kind.setHidden(bool(ending))
        self._status.set_side(Align.AlignRight if ending else Align.AlignHCenter)
        shares = (0, len(text) * 3, len(ending) * 2) if ending else (1, 3, 1)
        for index, share in enumerate(shares):
            self._row.setStretch(index, share)
