"""The list of moves and its buttons. Review adds the best moves, a comment and a graph."""

from typing import NamedTuple

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtWidgets import QWidget

from tictactoe_qt.play.review.best_moves import SHOWN
from tictactoe_qt.ui.commands.menu_bar import MenuBar
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.parts.part import Part
from tictactoe_qt.ui.panels.review.best_lines import BestLines
from tictactoe_qt.ui.panels.review.chance_graph import ChanceGraph
from tictactoe_qt.ui.panels.review.comment_box import CommentBox
from tictactoe_qt.ui.panels.review.move_list import MoveList
from tictactoe_qt.ui.text import analysis, coach_line
from tictactoe_qt.ui.widgets.labels import FittedLabel, set_pixel_size
from tictactoe_qt.ui.widgets.pills import IconButton, fit_text, line_up

LEAST_HEIGHT, USUAL_HEIGHT = 116, 260  # the least has three rows and the buttons
LEAST_ROWS, USUAL_ROWS, GAP = 3, 5, 4
COMMENT_SHARE = 0.16  # of the height, in a game that has comments
GRAPH_SHARE, LEAST_GRAPH, TALLEST_GRAPH = 0.2, 40, 110


class Contents(NamedTuple):
    """It is the same at every move of a game, so that stepping moves nothing."""

    record: str = ""
    opinion: str = ""
    best_moves: bool = False
    comment_share: float | None = None
    graph: bool = False


class MovesPane(Part):
    list_resized = Signal()

    def __init__(self, model: Model, menus: MenuBar, parent: QWidget) -> None:
        super().__init__(model, parent)
        actions = menus.looking_back
        self._record = FittedLabel("record", self, lines=2)
        self._record.set_side(Qt.AlignmentFlag.AlignLeft)
        self._opinion = FittedLabel("opinion", self)
        self._opinion.set_side(Qt.AlignmentFlag.AlignLeft)
        self._lines = BestLines(model, self)
        self._moves = MoveList(model, self)
        self._comment = CommentBox(model, self)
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
        self._contents = Contents()
        self._follow_table()
        self._comment.left.connect(self.losing_focus)
        menus.analysis.comment_wanted.connect(self._comment.setFocus)
        model.settings_changed.connect(self._follow_table)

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
        for widget, pixels in (
            (self._moves, 14),
            (self._lines, 13),
            (self._comment, 13),
            (self._graph, 11),
        ):
            for part in (widget, *widget.findChildren(QWidget)):  # a viewport does not follow
                set_pixel_size(part, pixels * zoom)
        self._comment.document().setDefaultFont(self._comment.font())
        for label in (self._ahead, self._opinion):
            label.set_text_size(12 * zoom)
        self._record.set_text_size(
            12 * zoom, round(17 * zoom) * (1 + ("\n" in self._contents.record))
        )
        self._stack(self._heights(top - LEAST_ROWS * self._moves.row_height() - GAP), top)

    def _heights(self, spare: int) -> dict[QWidget, int]:
        """Of what there is room for besides the list, the most useful first."""
        wanted = self._contents
        graph = min(self.height() * GRAPH_SHARE, TALLEST_GRAPH * self._zoom)
        heights: dict[QWidget, int] = {}
        for widget, height in (
            (self._opinion, bool(wanted.opinion) * self._opinion.height()),
            (self._lines, wanted.best_moves * (SHOWN * self._lines.row_height() + 2)),
            (self._comment, self._comment_height()),
            (self._record, bool(wanted.record) * self._record.height()),
        ):
            if 0 < height < spare - GAP:
                heights[widget], spare = height, spare - height - GAP
        if wanted.graph and spare - GAP >= LEAST_GRAPH * self._zoom:
            more_rows = (USUAL_ROWS - LEAST_ROWS) * self._moves.row_height()
            left = spare - more_rows - self._ahead.height() - 2 * GAP
            heights[self._graph] = round(max(min(graph, left), LEAST_GRAPH * self._zoom))
            if spare - heights[self._graph] - 2 * GAP >= self._ahead.height():
                heights[self._ahead] = self._ahead.height()
        return heights

    def _comment_height(self) -> int:
        share = self._contents.comment_share
        return 0 if share is None else self._comment.height_within(self.height() * share)

    def _stack(self, heights: dict[QWidget, int], bottom: int) -> None:
        left = bottom - sum(height + GAP for height in heights.values()) - GAP
        heights[self._moves] = left - left % self._moves.row_height()
        top = 0
        for widget in (
            self._record,
            self._opinion,
            self._lines,
            self._moves,
            self._comment,
            self._graph,
            self._ahead,
        ):
            if widget.hasFocus() and widget not in heights:
                self.losing_focus.emit()
            widget.setVisible(widget in heights)
            if widget in heights:
                widget.setGeometry(0, top, self.width(), heights[widget])
                top += (left if widget is self._moves else heights[widget]) + GAP

    def _contents_wanted(self) -> Contents:
        table, review, game = self._table, self._table.review, self._table.match.game
        if not (review.possible and review.is_shown):
            return Contents()
        nodes = game.line[0], *(entry.node for entry in self._moves.entries)
        share = COMMENT_SHARE * any(node.comments for node in nodes)
        return Contents(
            analysis.about_record(game),
            analysis.whose_opinion(review),
            table.seeks_best_moves,
            share,
            not table.set_up,
        )

    def _follow_table(self) -> None:
        for button in self._buttons:
            button.setVisible(self._moves.count() > 0)
        if self._contents != (wanted := self._contents_wanted()):
            self._contents = wanted
            self._record.setText(wanted.record)
            self._opinion.setText(wanted.opinion)
            self._lines.setAccessibleDescription(wanted.opinion)
            self._lay_out()
            self.list_resized.emit()
        self._lines.follow_table()
        if self._table.review.possible:
            self._comment.follow_table()
            self._graph.follow_model()
            self._ahead.setText(coach_line.who_is_ahead(self._table))
            self._graph.setAccessibleDescription(self._ahead.text())
