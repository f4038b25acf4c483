"""The glass card: the controls, the board and the scores, from top to bottom."""

from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from tictactoe_qt.ui.board import board_for
from tictactoe_qt.ui.board.board import Board
from tictactoe_qt.ui.board.coordinates import Coordinates
from tictactoe_qt.ui.board.scene import Scene, scene_of
from tictactoe_qt.ui.commands.menu_bar import MenuBar
from tictactoe_qt.ui.events import Change, Hinted, Remark, Replaced, Viewed
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.score_line import ScoreLine
from tictactoe_qt.ui.panels.status_line import StatusLine
from tictactoe_qt.ui.panels.training_line import TrainingLine
from tictactoe_qt.ui.settings import Settings
from tictactoe_qt.ui.text import coach_line
from tictactoe_qt.ui.widgets.labels import FittedLabel, set_pixel_size
from tictactoe_qt.ui.widgets.pills import PillButton, PillCombo

if TYPE_CHECKING:
    from tictactoe_qt.ui.board.name_prompt import NamePrompt

Align = Qt.AlignmentFlag


class Card(QFrame):
    cell_chosen = Signal(str)
    reshaped = Signal()  # by another board, or a line more or less

    def __init__(self, model: Model, settings: Settings, actions: MenuBar) -> None:
        super().__init__()
        self._model = model
        self._settings = settings
        self.title = FittedLabel("title", self)
        self.title.setText(self.tr("Tic-Tac-Toe"))
        self._difficulty = PillCombo("difficulty", actions.opponent, self, slim=False)
        self._difficulty.setAccessibleName(self.tr("Difficulty"))
        self._review = PillButton("review", actions.looking_back.review, self, slim=False)
        self._new_game = PillButton("new_game", actions.new_game, self, slim=False)
        self._variant = PillCombo("variant", actions.variant, self)
        self._variant.setAccessibleName(self.tr("Variant"))
        self._play_as = QLabel(self.tr("Play as"), self)
        self._play_as.setIndent(8)
        self._marks = []
        for action in actions.play_as.actions():
            button = PillButton(f"play_as_{action.data().lower()}", action, self)
            button.setText(action.data())
            button.setAccessibleName(action.iconText())
            self._marks.append(button)
        self.training = TrainingLine(model, actions, self)
        self.training.switched.connect(self.reshaped)
        self._status = StatusLine(model, self)
        self.board = self._new_board(scene_of(model, show_outcomes=False))
        self._coordinates = Coordinates(self)
        self._moves_listed = False
        self._prompt: NamePrompt | None = None
        self._advice = FittedLabel("advice", self, lines=2)
        self._tools = [
            PillButton(name, getattr(actions, name), self)
            for name in ("undo", "redo", "hint", "retry")
        ]
        # Retry takes Hint's place once the game is over, and at the same size.
        self._hint, self._retry = self._tools[2:]
        self._hint.alternates, self._retry.alternates = [self._retry.text()], [self._hint.text()]
        for button in (self._review, *self._marks, *self.training.buttons, *self._tools):
            button.losing_focus.connect(self.focus_board)
        self._scores = ScoreLine(model, self)
        self._lay_out()
        self._follow_model()
        model.changed.connect(self._on_change)
        model.advised.connect(self._on_remark)
        settings.changed.connect(self._follow_model)
        actions.cell_wanted.connect(self.ask_for_cell)

    def _lay_out(self) -> None:
        self._pill_rows = [
            _centred(self._difficulty, self._review, self._new_game),
            _centred(self._variant, self._play_as, *self._marks),
            _centred(*self._tools),
        ]
        self._column = QVBoxLayout(self)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._column.addWidget(self.title)
        self._column.addLayout(self._pill_rows[0])
        self._column.addLayout(self._pill_rows[1])
        self._column.addWidget(self.training)
        self._column.addWidget(self._status)
        self._column.addWidget(self.board, 0, Align.AlignHCenter)
        self._column.addWidget(self._advice)
        self._column.addLayout(self._pill_rows[2])
        self._column.addWidget(self._scores)
        self._set_tab_order()

    def _new_board(self, scene: Scene) -> Board:
        board = board_for(scene, self)
        board.chosen.connect(self.cell_chosen)
        return board

    def _replace_board(self, scene: Scene) -> None:
        old, self.board = self.board, self._new_board(scene)
        self._column.replaceWidget(old, self.board)
        self._set_tab_order()
        self.board.show()
        if old.isAncestorOf(self.window().focusWidget()):
            self.focus_centre()
        old.setParent(None)  # at once, as its cells have the same names as the new ones
        old.deleteLater()
        self.reshaped.emit()

    def focus_board(self) -> None:
        self.board.current.setFocus()

    def focus_centre(self) -> None:
        self.board.focus_centre()

    def _set_tab_order(self) -> None:
        order = [
            self._difficulty,
            self._review,
            self._new_game,
            self._variant,
            *self._marks,
            *self.training.buttons,
            *self.board.cells,
            *self._tools,
        ]
        for first, second in pairwise(order):
            QWidget.setTabOrder(first, second)

    def set_scale(self, zoom: float, air: float) -> None:
        """Scale the text by `zoom` and the space around it by `air`. Both are 1 by default."""
        self.title.set_text_size(36 * zoom)
        self.training.set_scale(zoom)
        self._status.set_scale(zoom)
        set_pixel_size(
            self._coordinates, 11 * (zoom if self.board.needs_coordinates else min(zoom, air * 2.4))
        )
        self._advice.set_text_size(14 * zoom)
        self._scores.set_scale(zoom, spacing=round(8 * air))
        for pill in (self._difficulty, self._review, self._new_game):
            set_pixel_size(pill, 14 * zoom)
        for quiet in (self._variant, self._play_as, *self._marks, *self._tools):
            set_pixel_size(quiet, 13 * zoom)
        for row in self._pill_rows:
            row.setSpacing(round(8 * zoom))
        self._share_top_row()
        # The board brings half a gap of its own, which makes the padding 30.
        side = round(max(24 * air, 18 * zoom if self.board.needs_coordinates else 0))
        self._column.setContentsMargins(side, round(19 * air), side, round(21 * air))
        self._column.setSpacing(round(8 * air))

    def _share_top_row(self) -> None:
        """Review takes its room from the combo box, so that New Game never moves."""
        room = self._review.sizeHint().width() + self._pill_rows[0].spacing()
        spare = room if self._review.isHidden() else 0
        self._difficulty.setFixedWidth(self._difficulty.sizeHint().width() + spare)

    def place_coordinates(self, moves_listed: bool) -> None:
        self._moves_listed = moves_listed
        self._column.activate()
        self._coordinates.surround(self.board)
        self._show_coordinates()
        if self._prompt:
            self._prompt.setGeometry(self._prompt_place())

    def _show_coordinates(self) -> None:
        prompting = self._prompt and not self._prompt.isHidden()
        named = coach_line.names_cells(self._model, self._advice.text())
        in_use = self._moves_listed or prompting or named
        self._coordinates.setVisible(bool(in_use or self.board.needs_coordinates))

    def ask_for_cell(self) -> None:
        from tictactoe_qt.ui.board.name_prompt import NamePrompt  # not worth building at launch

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

    def frame_size(self) -> QSize:
        """What the card needs on top of the board's own width and height."""
        margins = self._column.contentsMargins() + self.contentsMargins()
        height = self.sizeHint().height() - self.board.minimumHeight()
        return QSize(margins.left() + margins.right(), height)

    def controls_top(self) -> int:
        """How far below the card's top edge the first control is."""
        title = 0 if self.title.isHidden() else self.title.minimumHeight() + self._column.spacing()
        return self._column.contentsMargins().top() + title

    def least_width(self) -> int:
        rows = max(row.sizeHint().width() for row in self._pill_rows)
        return max(rows, self._scores.least_width()) + self.frame_size().width()

    def _on_change(self, event: Change) -> None:
        self._follow_model()
        if isinstance(event, Viewed) or not self._model.looking_back:
            self.board.animate(event)
        if isinstance(event, Replaced) and event.by_new_game:
            self.focus_centre()

    def _on_remark(self, event: Remark) -> None:
        self._follow_model()
        if isinstance(event, Hinted) and not (event.veiled or self._model.looking_back):
            self.board.lead_keyboard_to(event.best.move)

    def _follow_model(self) -> None:
        model, show_outcomes = self._model, self._settings.values.show_outcomes
        scene = scene_of(model, show_outcomes)
        if scene.game.position.grid != self.board.grid:
            self._replace_board(scene)
        self.board.show_scene(scene)
        self._advice.setText(coach_line.line(model, show_outcomes))
        self._show_coordinates()
        self._review.setVisible(model.can_review)
        self._share_top_row()
        gone, shown = self._retry, self._hint
        if model.mistake_to_retry:
            gone, shown = shown, gone
        gone.hide()
        shown.show()


def _centred(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.addStretch()
    for widget in widgets:
        row.addWidget(widget)
    row.addStretch()
    return row
