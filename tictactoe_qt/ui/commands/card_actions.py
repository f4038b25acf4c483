"""The actions behind the card's controls. The menus add their keys, after the first frame."""

from PySide6.QtCore import QObject

from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.progress import TOP
from tictactoe_qt.ui.controller import Controller
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.widgets.actions import check, new_action, new_choices


class CardActions(QObject):
    def __init__(self, parent: QObject, model: Model, controller: Controller) -> None:
        super().__init__(parent)
        self._model = model
        marks = {mark: self.tr("Play as {mark}").format(mark=mark) for mark in Mark}
        self.opponent = new_choices(self, names.opponents(), lambda it: model.choose(opponent=it))
        self.variant = new_choices(self, names.variants(), lambda it: model.choose(variant=it))
        self.play_as = new_choices(self, marks, lambda it: model.choose(play_as=it))
        self.new_game = new_action(self, self.tr("&New Game"), model.new_game)
        self.review = new_action(self, self.tr("&Review"), model.review)
        self.lower_rung = new_action(self, self.tr("&Lower Rung"), lambda: self._climb(-1))
        self.higher_rung = new_action(self, self.tr("H&igher Rung"), lambda: self._climb(1))
        self.undo = new_action(self, self.tr("&Undo"), model.undo)
        self.redo = new_action(self, self.tr("&Redo"), model.redo)
        self.hint = new_action(self, self.tr("&Hint"), controller.hint)
        self.retry = new_action(self, self.tr("Re&try"), model.retry)
        self._follow_setup()
        self._follow_position()
        model.changed.connect(self._follow_setup)
        model.changed.connect(self._follow_position)
        model.advised.connect(self._follow_position)
        model.scores_changed.connect(self._follow_position)  # Undo's game may have been deleted

    def _climb(self, rungs: int) -> None:
        self._model.choose_rung(self._model.match.rung + rungs)

    def _follow_setup(self) -> None:
        setup = self._model.match.setup
        check(self.opponent, setup.opponent)
        check(self.variant, setup.variant)
        check(self.play_as, None if self._model.match.two_players else setup.play_as)

    def _follow_position(self) -> None:
        model = self._model
        rung = model.match.rung
        self.lower_rung.setEnabled(rung > 1)
        self.higher_rung.setEnabled(0 < rung < TOP and rung < model.library.progress().reached)
        self.play_as.setEnabled(not model.match.mark_locked)
        self.review.setEnabled(model.can_review)
        self.undo.setEnabled(model.library.can_undo and not model.looking_back)
        self.redo.setEnabled(model.library.can_redo and not model.looking_back)
        self.hint.setEnabled(model.match.person_to_move and not model.looking_back)
        self.retry.setEnabled(model.mistake_to_retry is not None)
