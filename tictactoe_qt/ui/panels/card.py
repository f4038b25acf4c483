"""The glass card: the board, with the controls above and below it or else beside it."""

from itertools import pairwise

from PySide6.QtCore import QMargins, QRect, QSize, Signal
from PySide6.QtWidgets import QFrame, QWidget

from tictactoe_qt.play.events import Change, Hinted, Remark, Replaced, Viewed
from tictactoe_qt.ui.board import board_for
from tictactoe_qt.ui.board.board import Board
from tictactoe_qt.ui.board.coordinates import Coordinates
from tictactoe_qt.ui.board.name_prompt import NamePrompt
from tictactoe_qt.ui.board.scene import Scene, scene_of
from tictactoe_qt.ui.commands.card_actions import CardActions
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.footer import Footer
from tictactoe_qt.ui.panels.header import Header
from tictactoe_qt.ui.panels.status_line import StatusLine
from tictactoe_qt.ui.text import coach_line
from tictactoe_qt.ui.widgets.labels import set_pixel_size


class Card(QFrame):
    cell_chosen = Signal(str)
    reshaped = Signal()  # by another board, or a line more or less

    def __init__(self, model: Model, actions: CardActions) -> None:
        super().__init__()
        self._table = model.table
        self.header = Header(model, actions, self)
        self._status = StatusLine(model, self)
        self.board = self._new_board(scene_of(model.table))
        self._footer = Footer(model, actions, self)
        self._coordinates = Coordinates(self)
        self._moves_listed = False
        self._prompt: NamePrompt | None = None
        self._follow_model()
        for button in (*self.header.buttons, *self._footer.buttons):
            button.losing_focus.connect(self.focus_board)
        self.header.training.switched.connect(self.reshaped)
        model.changed.connect(self._on_change)
        model.advised.connect(self._on_remark)
        model.settings_changed.connect(self._follow_model)

    def focus_board(self) -> None:
        self.board.current.setFocus()

    def focus_centre(self) -> None:
        self.board.focus_centre()

    def set_scale(self, zoom: float, air: float) -> None:
        """Scale the text by `zoom` and the space around it by `air`. Both are 1 by default."""
        self._gap, self._band = round(8 * air), round(15 * zoom)  # the second is for coordinates
        self.header.set_scale(zoom, self._gap)
        self._status.set_scale(zoom)
        self._footer.set_scale(zoom, self._gap)
        always = self.board.needs_coordinates
        set_pixel_size(self._coordinates, 11 * (zoom if always else min(zoom, air * 2.4)))
        # The board brings half a gap of its own, which makes the padding 30.
        side = round(max(25 * air, 19 * zoom if always else 0))
        self._padding = QMargins(side, round(20 * air), side, round(10 * air) - 3)

    def around_board(self, wide: bool) -> QSize:
        """What the card needs on top of the board's own width and height."""
        padding, controls = self._padding, self.controls_size()
        if wide:
            across = controls.width() + 2 * self._band
            return QSize(across + 2 * padding.left(), self._band + self._gap + padding.top())
        return QSize(0, controls.height() + self._gap).grownBy(padding)

    def controls_size(self) -> QSize:
        width = max(self.header.sizeHint().width(), self._footer.scores.least_width())
        return QSize(width, sum(map(_height, self._controls())) + 2 * self._gap)

    def size_for(self, side: int, wide: bool) -> QSize:
        least = self.controls_size().grownBy(self._padding)
        return (QSize(side, side) + self.around_board(wide)).expandedTo(least)

    def arrange(self, side: int, wide: bool, headroom: int = 0) -> QRect:
        """Returns the place above the first control. Beside the board, that can be made taller."""
        self.resize(self.size_for(side, wide))
        column = self.rect().marginsRemoved(self._padding)
        y = column.top()
        if wide:
            top = (
                self._band
                + self._gap
                + (self.height() - side - self.around_board(wide).height()) // 2
            )
            self.board.setGeometry(column.right() + 1 - side, top, side, side)
            column.setWidth(self.controls_size().width())
            spare = column.height() - self.controls_size().height()
            y += min(max(spare // 2, headroom - y - self.header.title_height()), spare)
        above = QRect(0, 0, column.right() + column.left(), y + self.header.title_height())
        for part in self._controls():
            if part is self._footer and not wide:
                self.board.setGeometry((self.width() - side) // 2, y, side, side)
                y += side + self._gap
            part.setGeometry(column.left(), y, column.width(), _height(part))
            y += part.height() + self._gap
        self._coordinates.surround(self.board)
        if self._prompt:
            self._prompt.setGeometry(self._prompt_place())
        return above

    def note_move_list(self, shown: bool) -> None:
        self._moves_listed = shown
        self._show_coordinates()

    def _show_coordinates(self) -> None:
        prompting = self._prompt and not self._prompt.isHidden()
        named = coach_line.names_cells(self._table, self._footer.advice.text())
        in_use = self._moves_listed or prompting or named
        self._coordinates.setVisible(bool(in_use or self.board.needs_coordinates))

    def ask_for_cell(self) -> None:
        if not self._prompt:
            self._prompt = NamePrompt(lambda name: self.board.play_named(name), self)
            self._prompt.given_up.connect(self.focus_board)
            self._prompt.closed.connect(self._show_coordinates)
        self._prompt.setGeometry(self._prompt_place())
        set_pixel_size(self._prompt, self._prompt.height() * 0.52)
        self._prompt.ask(example=self.board.current.name)
        self._show_coordinates()

    def _prompt_place(self) -> QRect:
        """Over the status, so that nothing moves and a refusal can be read below the board."""
        place = self._status.geometry()
        inset = place.width() // 8
        return place.adjusted(inset, 0, -inset, -place.height() // 5)

    def _controls(self) -> tuple[QWidget, ...]:
        return self.header, self._status, self._footer

    def _new_board(self, scene: Scene) -> Board:
        board = board_for(scene, self)
        board.chosen.connect(self.cell_chosen)
        return board

    def _replace_board(self, scene: Scene) -> None:
        old, self.board = self.board, self._new_board(scene)
        for first, second in pairwise([self.header.last_control(), *self.board.cells]):
            QWidget.setTabOrder(first, second)
        self.board.setGeometry(old.geometry())
        self.board.show()
        if old.isAncestorOf(self.window().focusWidget()):
            self.focus_centre()
        old.setParent(None)  # at once, as its cells have the same names as the new ones
        old.deleteLater()
        self.reshaped.emit()

    def _on_change(self, event: Change) -> None:
        self._follow_model()
        if isinstance(event, Viewed) or not self._table.review.looking_back:
            self.board.animate(event)
        if isinstance(event, Replaced) and event.by_new_game:
            self.focus_centre()

    def _on_remark(self, event: Remark) -> None:
        self._follow_model()
        is_shown = self._table.coach.shows_cell and not self._table.review.looking_back
        if isinstance(event, Hinted) and is_shown:
            self.board.lead_keyboard_to(event.best.move)

    def _follow_model(self) -> None:
        scene = scene_of(self._table)
        if scene.game.position.grid != self.board.grid:
            self._replace_board(scene)
        self.board.show_scene(scene)
        self._footer.advice.setText(coach_line.line(self._table))
        self._show_coordinates()


def _height(part: QWidget) -> int:
    return part.minimumHeight() or part.sizeHint().height()
