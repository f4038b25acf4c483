"""The board that suits the game, with what lies around it: its letters, a bar and a prompt."""

from itertools import pairwise

from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtWidgets import QWidget

from tictactoe_qt.play.events import Change, Hinted, Remark, Replaced, Viewed
from tictactoe_qt.ui.board import board_for
from tictactoe_qt.ui.board.board import Board
from tictactoe_qt.ui.board.coordinates import Coordinates
from tictactoe_qt.ui.board.name_prompt import NamePrompt
from tictactoe_qt.ui.board.scene import Scene, scene_of
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.review.lead_bar import LeadBar
from tictactoe_qt.ui.text import coach_line
from tictactoe_qt.ui.widgets.labels import set_pixel_size


class BoardArea(QObject):
    cell_chosen = Signal(str)
    reshaped = Signal()  # by another kind of board

    def __init__(self, model: Model, status: QWidget, stage: QWidget) -> None:
        super().__init__(stage)
        self._table, self._status, self._stage = model.table, status, stage
        self._zoom, self._moves_listed = 1.0, False
        self._prompt = NamePrompt(lambda name: self.board.play_named(name), stage)
        self._prompt.hide()
        self.board = self._new_board(scene_of(model.table))
        self._coordinates, self._bar = Coordinates(stage), LeadBar(model, stage)
        self._follow_table()
        self._prompt.given_up.connect(self.focus_board)
        self._prompt.closed.connect(self._show_coordinates)
        model.changed.connect(self._on_change)
        model.advised.connect(self._on_remark)
        model.review_opened.connect(self._follow_table)
        model.settings_changed.connect(self._follow_table)
        model.settings_changed.connect(self._coordinates.update)  # the rows may have turned over

    def focus_board(self) -> None:
        self.board.current.setFocus()

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom

    def least_pad(self, zoom: float) -> int:
        """The room that it needs on each side of the board."""
        return round((21 if self.board.needs_coordinates else 11) * zoom)

    def place(self, square: QRect) -> None:
        self.board.setGeometry(square)
        set_pixel_size(self._coordinates, 11 * self._zoom)
        self._coordinates.surround(self.board)
        self._bar.stand_beside(square, self._zoom)
        # Over the status, so that nothing moves and a refusal can be read in the coach's line.
        inset = self._status.width() // 8
        self._prompt.setGeometry(self._status.geometry().adjusted(inset, 0, -inset, 0))
        set_pixel_size(self._prompt, self._prompt.height() * 0.46)

    def note_move_list(self, shown: bool) -> None:
        self._moves_listed = shown
        self._show_coordinates()

    def ask_for_cell(self) -> None:
        self._prompt.raise_()
        self._prompt.ask(example=self.board.current.name)
        self._show_coordinates()

    def _show_coordinates(self) -> None:
        in_use = self._moves_listed or not self._prompt.isHidden() or self.board.needs_coordinates
        self._coordinates.setVisible(
            in_use or coach_line.names_cells(self._table, coach_line.line(self._table))
        )

    def _new_board(self, scene: Scene) -> Board:
        board = board_for(scene, self._stage)
        board.chosen.connect(self.cell_chosen)
        return board

    def _replace_board(self, scene: Scene) -> None:
        old, self.board = self.board, self._new_board(scene)
        for first, second in pairwise([self._prompt, *self.board.cells]):
            QWidget.setTabOrder(first, second)
        self.board.setGeometry(old.geometry())
        self.board.show()
        if old.isAncestorOf(self._stage.window().focusWidget()):
            self.board.focus_centre()
        old.setParent(None)  # at once, as its cells have the same names as the new ones
        old.deleteLater()
        self.reshaped.emit()

    def _on_change(self, event: Change) -> None:
        self._follow_table()
        if isinstance(event, Viewed) or not self._table.review.looking_back:
            self.board.animate(event)
        if isinstance(event, Replaced) and event.by_new_game:
            self.board.focus_centre()

    def _on_remark(self, event: Remark) -> None:
        self._follow_table()
        is_shown = self._table.coach.shows_cell and not self._table.review.looking_back
        if isinstance(event, Hinted) and is_shown:
            self.board.lead_keyboard_to(event.best.move)

    def _follow_table(self) -> None:
        scene = scene_of(self._table)
        if scene.game.position.grid != self.board.grid:
            self._replace_board(scene)
        self.board.show_scene(scene)
        self._show_coordinates()
