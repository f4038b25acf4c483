"""The actions behind the card's controls. The menus add their keys."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from tictactoe_qt.game.match import Seat
from tictactoe_qt.play.modes.mode import Phase, Rung
from tictactoe_qt.play.progress import MOST_TURNS, TOP, longest_posed
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.widgets.actions import as_text, check, new_action, new_choice, new_choices


class CardActions(QObject):
    engines_changed = Signal()

    def __init__(self, parent: QWidget, model: Model) -> None:
        super().__init__(parent)
        self._menus, self._model = parent, model
        self._table = table = model.table
        marks = {mark: self.tr("Play as {mark}").format(mark=mark) for mark in Mark}
        self.opponent = new_choices(self, names.opponents(), self._choose_opponent)
        self.engines: list[QAction] = []  # the last in that group
        self.variant = new_choices(self, names.variants(), lambda it: table.choose(variant=it))
        self.play_as = new_choices(self, marks, lambda it: table.choose_seats(play_as=it))
        lengths = {it: self.tr("Win in {turns}").format(turns=it) for it in range(MOST_TURNS + 1)}
        self.length = new_choices(self, lengths | {0: self.tr("Any length")}, table.choose_length)
        self.new_game = new_action(self, self.tr("&New Game"), table.new_game)
        self.choose_player = new_action(self, self.tr("&Who Is Playing…"), self._ask_for_player)
        self.choose_second_player = new_action(
            self, self.tr("S&econd Player…"), lambda: self._ask_for_player(Mark.O)
        )
        self.swap_sides = new_action(self, self.tr("&Swap Sides"), table.roster.swap)
        self.review = new_action(self, self.tr("&Review"), lambda: table.review.open())
        self.lower_rung = new_action(self, self.tr("&Lower Rung"), lambda: self._climb(-1))
        self.higher_rung = new_action(self, self.tr("H&igher Rung"), lambda: self._climb(1))
        self.undo = new_action(self, self.tr("&Undo"), table.undo)
        self.redo = new_action(self, self.tr("&Redo"), table.redo)
        self.hint = new_action(self, self.tr("&Hint"), lambda: table.coach.ask_for_hint())
        self.retry = new_action(self, self.tr("Re&try"), table.retry)
        self.resign = new_action(self, self.tr("&Resign"), table.resign)
        self.resign.setObjectName("resign")
        self.pause = new_action(
            self, self.tr("P&ause"), lambda: table.pause(self.pause.isChecked())
        )
        self.pause.setCheckable(True)
        self.step = new_action(self, self.tr("&One Move"), table.step)
        self._follow_setup()
        self._follow_position()
        model.settings_changed.connect(self._list_engines)
        model.changed.connect(self._follow_setup)
        model.updated.connect(self._follow_position)
        model.scores_changed.connect(self._follow_position)  # Undo's game may have been deleted

    def _ask_for_player(self, mark: Mark | None = None) -> None:
        from tictactoe_qt.ui.dialogs.players.chooser import PlayerChooser

        first = Mark.X if self._table.roster.pair_plays else self._table.match.side
        PlayerChooser(self._menus.window(), self._model, mark or first).open()

    def _choose_opponent(self, opponent: str) -> None:
        self._table.choose_seats(opponent=opponent)

    def _list_engines(self) -> None:
        """Those for this board, and one that has a seat though it has been removed."""
        setup = self._table.match.setup
        levels = [*self._table.engines.for_variant(setup.variant)]
        levels += [setup.level] if Seat(setup.level).engine and setup.level not in levels else []
        if levels != [it.data() for it in self.engines]:
            for action in self.engines:
                self.opponent.removeAction(action)
                action.deleteLater()
            self.engines = [
                as_text(new_choice(self.opponent, it, Seat(it).engine, self._choose_opponent))
                for it in levels
            ]
            self.engines_changed.emit()
            check(self.opponent, setup.opponent)

    def _climb(self, rungs: int) -> None:
        self._table.choose_rung(self._table.match.opponent.rung + rungs)

    def _follow_setup(self) -> None:
        match = self._table.match
        self._list_engines()
        check(self.opponent, match.setup.opponent)
        check(self.variant, match.setup.variant)
        check(self.length, self._table.playing.length)
        for turns, action in enumerate(self.length.actions()):
            action.setVisible(turns <= longest_posed(match.setup.variant))
            action.setEnabled(turns in self._table.playing.lengths)
        check(self.play_as, None if match.two_players or match.watched else match.side)

    def _follow_position(self) -> None:
        table, playing = self._table, self._table.playing
        rung, reached = playing.standing if isinstance(playing.standing, Rung) else (0, 0)
        self.lower_rung.setEnabled(rung > 1)
        self.higher_rung.setEnabled(rung < min(reached, TOP))
        self.play_as.setEnabled(playing.can_change_mark)
        self.choose_second_player.setEnabled(table.roster.pair_plays)
        self.swap_sides.setEnabled(any(table.match.names) and not table.match.visited)
        self.review.setEnabled(table.review.possible and bool(table.match.game.result))
        for action in (self.pause, self.step):
            action.setEnabled(table.match.watched and not playing.over)
        self.pause.setChecked(playing.status is Phase.PAUSED)
        self.resign.setEnabled(playing.can_resign)
        self.undo.setEnabled(table.can_undo)
        self.redo.setEnabled(table.can_redo)
        self.hint.setEnabled(table.mode.person_to_move)
        self.retry.setEnabled(table.review.card.mistake_to_retry is not None)
