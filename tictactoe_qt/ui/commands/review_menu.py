"""The actions that look back through a game."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMenu

from tictactoe_qt.play.events import Change, Ended, Moved
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.widgets.menu_items import add_action, add_switch

REPLAY_MS = 900


class ReviewMenu(QObject):
    def __init__(self, menu: QMenu, model: Model) -> None:
        super().__init__(menu)
        self._table = table = model.table
        self.first = add_action(
            menu, self.tr("&Start of Game"), lambda: table.review.view(0), "Home"
        )
        self.back = add_action(menu, self.tr("Step &Back"), lambda: self._step(-1), "PgUp")
        self.forward = add_action(menu, self.tr("Step &Forward"), lambda: self._step(1), "PgDown")
        self.last = add_action(menu, self.tr("&Latest Move"), self._go_to_end, "End")
        self.replay = add_switch(menu, self.tr("Re&play"), self._switch_replay, "P")
        self.line = add_action(
            menu, self.tr("Step &Through the Line"), lambda: table.review.step_through_line(), "S"
        )
        self.next_mistake = add_action(menu, self.tr("&Next Mistake"), self._go_to_mistake, "N")
        menu.addSeparator()
        self.play_from_here = add_action(
            menu, self.tr("Play From &Here"), table.play_from_here, "F"
        )
        self._next_move = QTimer(self, singleShot=True, interval=REPLAY_MS)
        self._next_move.timeout.connect(self._replay_one_move)
        self._follow_model()
        model.changed.connect(self._end_replay)
        model.updated.connect(self._follow_model)

    def _step(self, moves: int) -> None:
        self._table.review.step(moves)

    def _go_to_mistake(self) -> None:
        if note := self._table.review.card.next_mistake:
            self._table.review.view(note.ply + 1)

    def _go_to_end(self) -> None:
        self._table.review.view(self._table.match.game.ply)

    def _switch_replay(self, on: bool) -> None:
        if on and not self._table.review.looking_back:
            self._table.review.view(0)
        self._set_replaying(on)

    def _replay_one_move(self) -> None:
        self._step(1)
        self._set_replaying(self._table.review.can_step_on)

    def _set_replaying(self, on: bool) -> None:
        self.replay.setChecked(on)
        self._next_move.stop()
        if on:
            self._next_move.start()

    def _end_replay(self, event: Change) -> None:
        if not isinstance(event, Moved | Ended):  # the AI may move meanwhile
            self._set_replaying(False)

    def _follow_model(self) -> None:
        table, review = self._table, self._table.review
        self.line.setEnabled(bool(review.card.forced_win.line))
        self.next_mistake.setEnabled(review.card.next_mistake is not None)
        self.replay.setEnabled(table.match.game.ply > 0)
        for action in (self.first, self.back):
            action.setEnabled(review.ply > 0)
        self.forward.setEnabled(review.can_step_on)
        self.last.setEnabled(review.looking_back)
        self.play_from_here.setEnabled(table.can_play_from_here)
