"""The programs that can take a seat in a game that is watched."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from tictactoe_qt.ai.levels import DIFFICULTIES, RUNGS
from tictactoe_qt.play.table import Table
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.widgets.actions import as_text, check, new_choices
from tictactoe_qt.ui.widgets.popups import RoundedCorners


class SeatMenu(QMenu):
    def __init__(self, seat: QWidget, table: Table, mark: Mark) -> None:
        super().__init__(seat)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        RoundedCorners(self)
        for levels in (DIFFICULTIES, RUNGS, table.engines.for_variant(table.match.game.variant)):
            texts = {it: names.opponent(it) for it in levels}
            group = new_choices(self, texts, partial(table.choose_watched, mark))
            check(group, table.match.seats[mark].level)
            self.addSeparator()
            self.addActions(list(map(as_text, group.actions())))
        self.popup(seat.mapToGlobal(seat.rect().bottomLeft()))
