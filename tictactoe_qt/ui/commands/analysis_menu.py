"""The actions of the analysis board, and of setting up a position on it."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.play.modes.set_up import SetUp
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.widgets.actions import as_text, check, new_action, new_choices
from tictactoe_qt.ui.widgets.menu_items import add_action, add_switch


class AnalysisMenu(QObject):
    comment_wanted = Signal()

    def __init__(self, menu: QMenu, model: Model) -> None:
        super().__init__(menu)
        self._table = table = model.table
        add_action(menu, self.tr("&Empty Board"), self._analyse_empty_board, "Ctrl+Shift+N")
        self.set_up = add_switch(menu, self.tr("&Set Up Position"), table.switch_set_up, "Ctrl+U")
        menu.addSeparator()
        self._best_moves = add_switch(
            menu, self.tr("Show &Best Moves"), lambda on: table.settings.update(best_moves=on), "L"
        )
        self._advisers = menu.addMenu(self.tr("Whose &Opinion"))
        self._advisers.aboutToShow.connect(self._list_advisers)
        self._comment = add_action(menu, self.tr("Write a &Comment"), self._ask_for_comment, "C")
        menu.addSeparator()
        self._other = add_action(
            menu, self.tr("Next &Variation"), lambda: table.review.view_other(), "V"
        )
        self.delete = add_action(
            menu, self.tr("&Delete Variation"), lambda: table.review.delete_variation(), "Del"
        )
        self.promote = add_action(
            menu, self.tr("Make &Main Line"), lambda: table.review.promote(), "Ctrl+M"
        )
        self.pass_turn = new_action(self, "", lambda: SetUp(table.review).pass_turn())
        self.clear = new_action(self, self.tr("Clear"), lambda: SetUp(table.review).clear())
        self.done = new_action(self, self.tr("Analyse"), lambda: table.switch_set_up(False))
        self._follow_model()
        model.updated.connect(self._follow_model)
        model.settings_changed.connect(self._follow_model)

    def _analyse_empty_board(self) -> None:
        self._table.analyse(Game(self._table.match.game.variant))

    def _list_advisers(self) -> None:
        table, menu = self._table, self._advisers
        able = table.engines.advisers(table.match.game.variant)
        texts = {"": self.tr("The Built-in Engine")} | {
            level: it.name for level, it in able.items()
        }
        menu.clear()
        group = new_choices(menu, texts, table.choose_adviser)
        menu.addActions(list(map(as_text, group.actions())))
        check(group, table.settings.values.adviser if table.review.opinion else "")

    def _ask_for_comment(self) -> None:
        self._table.review.stay_open()
        self.comment_wanted.emit()

    def _follow_model(self) -> None:
        table, review = self._table, self._table.review
        self.set_up.setEnabled(review.game.position.can_set_up)
        self.set_up.setChecked(bool(table.set_up))
        self._best_moves.setChecked(table.settings.values.best_moves)
        self._advisers.menuAction().setVisible(bool(table.engines.advisers(review.game.variant)))
        self._comment.setEnabled(review.possible)
        self._other.setEnabled(bool(review.others))
        self.delete.setEnabled(review.in_variation)
        self.promote.setEnabled(review.can_promote)
