"""The glass card: the controls, the board and the scores, from top to bottom."""

from itertools import pairwise

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from tictactoe_qt.ui.board.board import Board
from tictactoe_qt.ui.board.ultimate_board import UltimateBoard
from tictactoe_qt.ui.commands.menu_bar import MenuBar
from tictactoe_qt.ui.events import Change, Hinted, Remark, Replaced
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.score_line import ScoreLine
from tictactoe_qt.ui.settings import Settings
from tictactoe_qt.ui.text import advice, status
from tictactoe_qt.ui.widgets.labels import FittedLabel, set_pixel_size
from tictactoe_qt.ui.widgets.pills import PillButton, PillCombo

Align = Qt.AlignmentFlag


class Card(QFrame):
    cell_chosen = Signal(str)
    board_replaced = Signal()

    def __init__(self, model: Model, settings: Settings, actions: MenuBar) -> None:
        super().__init__()
        self._model = model
        self._settings = settings
        self.title = FittedLabel("title", self)
        self.title.setText(self.tr("Tic-Tac-Toe"))
        self._difficulty = PillCombo("difficulty", actions.opponent, self, slim=False)
        self._difficulty.setAccessibleName(self.tr("Difficulty"))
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
        self._status = FittedLabel("status", self)
        self._ending = FittedLabel("ending", self)
        self._ending.set_side(Align.AlignLeft)
        self.board = self._new_board()
        self._advice = FittedLabel("advice", self)
        self._tools = [
            PillButton(name, getattr(actions, name), self)
            for name in ("undo", "redo", "hint", "retry")
        ]
        # Retry takes Hint's place once the game is over, and at the same size.
        self._hint, self._retry = self._tools[2:]
        self._hint.alternates, self._retry.alternates = [self._retry.text()], [self._hint.text()]
        for button in (*self._marks, *self._tools):
            button.losing_focus.connect(self.focus_board)
        self._scores = ScoreLine(model, self)
        self._lay_out()
        self._follow_model()
        model.changed.connect(self._on_change)
        model.advised.connect(self._on_remark)
        settings.changed.connect(self._follow_model)

    def _lay_out(self) -> None:
        self._pill_rows = [
            _centred(self._difficulty, self._new_game),
            _centred(self._variant, self._play_as, *self._marks),
            _centred(*self._tools),
        ]
        status_row = QHBoxLayout()
        status_row.setSpacing(10)
        status_row.addWidget(self._status, 1)
        status_row.addWidget(self._ending, 2)
        self._column = QVBoxLayout(self)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._column.addWidget(self.title)
        self._column.addLayout(self._pill_rows[0])
        self._column.addLayout(self._pill_rows[1])
        self._column.addLayout(status_row)
        self._column.addWidget(self.board, 0, Align.AlignHCenter)
        self._column.addWidget(self._advice)
        self._column.addLayout(self._pill_rows[2])
        self._column.addWidget(self._scores)
        self._set_tab_order()

    def _new_board(self) -> Board:
        match = self._model.match
        board = (UltimateBoard if match.game.position.boards() else Board)(match, self)
        board.chosen.connect(self.cell_chosen)
        return board

    def _replace_board(self) -> None:
        old, self.board = self.board, self._new_board()
        self._column.replaceWidget(old, self.board)
        self._set_tab_order()
        self.board.show()
        if old.isAncestorOf(self.window().focusWidget()):
            self.focus_centre()
        old.setParent(None)  # at once, as its cells have the same names as the new ones
        old.deleteLater()
        self.board_replaced.emit()

    def focus_board(self) -> None:
        self.board.current.setFocus()

    def focus_centre(self) -> None:
        self.board.focus_centre()

    def _set_tab_order(self) -> None:
        order = [
            self._difficulty,
            self._new_game,
            self._variant,
            *self._marks,
            *self.board.cells,
            *self._tools,
        ]
        for first, second in pairwise(order):
            QWidget.setTabOrder(first, second)

    def set_scale(self, zoom: float, air: float) -> None:
        """Scale the text by `zoom` and the space around it by `air`. Both are 1 by default."""
        self.title.set_text_size(36 * zoom)
        self._status.set_text_size(19 * zoom)
        self._ending.set_text_size(14 * zoom)
        self._advice.set_text_size(14 * zoom)
        self._scores.set_scale(zoom, spacing=round(8 * air))
        for pill in (self._difficulty, self._new_game):
            set_pixel_size(pill, 14 * zoom)
        for quiet in (self._variant, self._play_as, *self._marks, *self._tools):
            set_pixel_size(quiet, 13 * zoom)
        for row, spacing in zip(self._pill_rows, (13, 8, 8), strict=True):
            row.setSpacing(round(spacing * zoom))
        # The board brings half a gap of its own, which makes the padding 30.
        side = round(24 * air)
        self._column.setContentsMargins(side, round(19 * air), side, round(21 * air))
        self._column.setSpacing(round(8 * air))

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
        self.board.animate(event)
        if isinstance(event, Replaced) and event.by_new_game:
            self.focus_centre()

    def _on_remark(self, event: Remark) -> None:
        self._follow_model()
        if isinstance(event, Hinted):
            self.board.lead_keyboard_to(event.best.move)

    def _follow_model(self) -> None:
        match, found = self._model.match, self._model.advice
        if match.game.position.grid != self.board.grid:
            self._replace_board()
        self.board.show_match(match, found, self._settings.values.show_outcomes)
        self._status.setText(status.status(match))
        self._ending.setText(ending := status.ending(match))
        self._ending.setVisible(bool(ending))
        self._status.set_side(Align.AlignRight if ending else Align.AlignHCenter)
        self._advice.setText(advice.line(match, found))
        gone, shown = (self._hint, self._retry) if found.lesson else (self._retry, self._hint)
        gone.hide()
        shown.show()


def _centred(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.addStretch()
    for widget in widgets:
        row.addWidget(widget)
    row.addStretch()
    return row
