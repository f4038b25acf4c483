"""The list of moves, the graph of who was ahead, and the buttons that step through them."""

from PySide6.QtCore import QRect, Signal
from PySide6.QtWidgets import QWidget

from tictactoe_qt.ui.commands.review_menu import ReviewMenu
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.parts.part import Part
from tictactoe_qt.ui.panels.review.chance_graph import ChanceGraph
from tictactoe_qt.ui.panels.review.move_list import MoveList
from tictactoe_qt.ui.text import coach_line
from tictactoe_qt.ui.widgets.labels import FittedLabel, set_pixel_size
from tictactoe_qt.ui.widgets.pills import IconButton, fit_text, line_up

LEAST_HEIGHT, USUAL_HEIGHT = 116, 260  # the least has three rows and the buttons
GRAPH_SHARE, LEAST_GRAPH, TALLEST_GRAPH = 0.24, 44, 110


class MovesPane(Part):
    list_resized = Signal()

    def __init__(self, model: Model, actions: ReviewMenu, parent: QWidget) -> None:
        super().__init__(model, parent)
        self._moves = MoveList(model, self)
        self._graph = ChanceGraph(model, self)
        self._ahead = FittedLabel("who_is_ahead", self)
        self._buttons = [
            IconButton("go_to_start", actions.first, self),
            IconButton("step_back", actions.back, self),
            IconButton("replay", actions.replay, self),
            IconButton("step_forward", actions.forward, self),
            IconButton("go_to_end", actions.last, self),
        ]
        self._buttons[1].setText(self.tr("Back"))
        self._buttons[3].setText(self.tr("Next"))
        for button in self._buttons:
            button.losing_focus.connect(self._moves.setFocus)
        self._is_graded = False
        self._follow_table()

    def least_height(self) -> int:
        return round(LEAST_HEIGHT * self._zoom)

    def usual_height(self) -> int:
        return round(USUAL_HEIGHT * self._zoom)

    def list_place(self) -> QRect:
        return self._moves.geometry().translated(self.pos())

    def _lay_out(self) -> None:
        zoom, width = self._zoom, self.width()
        fit_text(self._buttons, 13 * zoom, width)
        top = self.height() - self._buttons[0].sizeHint().height()
        line_up(
            self._buttons, QRect(0, top, width, self.height() - top), round(4 * zoom), stretch=True
        )
        graph = round(min(self.height() * GRAPH_SHARE, TALLEST_GRAPH * zoom))
        has_graph = self._is_graded and graph >= LEAST_GRAPH * zoom
        set_pixel_size(self._moves, 14 * zoom)
        set_pixel_size(self._graph, 11 * zoom)
        self._ahead.set_text_size(12 * zoom)
        for widget, height in ((self._ahead, self._ahead.height()), (self._graph, graph)):
            widget.setVisible(has_graph)
            top -= (height + 3) * has_graph
            widget.setGeometry(0, top, width, height)
        self._moves.setGeometry(0, 0, width, top - 3 - (top - 3) % self._moves.row_height())

    def _follow_table(self) -> None:
        review = self._table.review
        for button in self._buttons:
            button.setVisible(self._table.match.game.ply > 0)
        if self._is_graded != (review.possible and review.is_shown):
            self._is_graded = not self._is_graded
            self._lay_out()
            self.list_resized.emit()
        if review.possible:
            self._graph.follow_model()
            self._ahead.setText(coach_line.who_is_ahead(self._table))
            self._graph.setAccessibleDescription(self._ahead.text())
