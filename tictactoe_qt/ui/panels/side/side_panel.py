"""The glass beside the card: the move list, the graph, and the buttons that look back."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from tictactoe_qt.ui.commands.review_menu import ReviewMenu
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.side.chance_graph import ChanceGraph
from tictactoe_qt.ui.panels.side.move_list import MoveList
from tictactoe_qt.ui.text import coach_line
from tictactoe_qt.ui.widgets.labels import FittedLabel, set_pixel_size
from tictactoe_qt.ui.widgets.pills import PillButton

USUAL_WIDTH = 236
GRAPHS_TALL = 3.8  # a lower panel leaves the graph out, so that the list keeps a few rows


class SidePanel(QFrame):
    losing_focus = Signal()

    def __init__(self, model: Model, actions: ReviewMenu) -> None:
        super().__init__()
        self._table = model.table
        self._heading = FittedLabel("moves_heading", self)
        self._heading.setText(self.tr("Moves"))
        self.moves = MoveList(model, self)
        self._graph = ChanceGraph(model, self)
        self._ahead = FittedLabel("who_is_ahead", self)
        self._steps = QHBoxLayout()
        self._line = PillButton("step_through_line", actions.line, self)
        self._line.losing_focus.connect(self.moves.setFocus)
        self._buttons = []
        for name, action, text in (
            ("step_back", actions.back, self.tr("Back")),
            ("replay", actions.replay, actions.replay.iconText()),
            ("step_forward", actions.forward, self.tr("Next")),
        ):
            self._buttons.append(button := PillButton(name, action, self))
            button.setText(text)
            button.setAccessibleName(action.iconText())
            button.losing_focus.connect(self.moves.setFocus)
            self._steps.addWidget(button)
        self._buttons.append(PillButton("play_from_here", actions.play_from_here, self))
        self._buttons[-1].losing_focus.connect(self.losing_focus)
        self._column = QVBoxLayout(self)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        for widget in (self._heading, self.moves, self._graph, self._ahead, self._line):
            self._column.addWidget(widget)
        self._column.addLayout(self._steps)
        self._column.addWidget(self._buttons[-1])
        self._follow_model()
        model.changed.connect(self._follow_model)
        model.advised.connect(self._follow_model)

    def set_scale(self, zoom: float) -> None:
        self._heading.set_text_size(15 * zoom)
        self._ahead.set_text_size(13 * zoom)
        set_pixel_size(self.moves, 14 * zoom)
        for widget in (self._graph, self._line, *self._buttons):
            set_pixel_size(widget, 13 * zoom)
        self._graph.setFixedHeight(round(104 * zoom))
        margin, gap = round(14 * zoom), round(7 * zoom)
        self._column.setContentsMargins(margin, margin, margin, margin + gap // 2)
        self._column.setSpacing(gap)
        self._steps.setSpacing(gap)
        needed = self._steps.sizeHint().width() + 2 * margin + 2
        self.setFixedWidth(max(round(USUAL_WIDTH * zoom), needed))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow_model()

    def _follow_model(self) -> None:
        finished = self._table.review.possible
        self._graph.setVisible(finished and self.height() >= GRAPHS_TALL * self._graph.height())
        for widget in (self._ahead, self._line):
            widget.setVisible(finished)
        if finished:
            self._graph.follow_model()
            self._ahead.setText(coach_line.who_is_ahead(self._table))
            self._graph.setAccessibleDescription(self._ahead.text())
