"""Everything that the user can ask for, as the entries and the keys of the menus."""

import sys

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QMenu, QMenuBar, QWidget

from tictactoe_qt.game.setup import OPPONENTS, First
from tictactoe_qt.storage.settings import Language, Motion, Theme
from tictactoe_qt.ui.commands.analysis_menu import AnalysisMenu
from tictactoe_qt.ui.commands.card_actions import CardActions
from tictactoe_qt.ui.commands.files import Files
from tictactoe_qt.ui.commands.review_menu import ReviewMenu
from tictactoe_qt.ui.controller import Controller
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.widgets.actions import check
from tictactoe_qt.ui.widgets.menu_items import (
    add_action,
    add_choices,
    add_switch,
    put,
    put_choices,
)
from tictactoe_qt.ui.widgets.popups import RoundedCorners

Standard = QKeySequence.StandardKey
# A Mac keeps Cmd+H, F1 and F11 for itself. There, Qt's Ctrl is Cmd and its Meta is Control.
IS_MAC = sys.platform == "darwin"
HISTORY_KEY = "Ctrl+Y" if IS_MAC else "Ctrl+H"
HELP_KEY = "Ctrl+?" if IS_MAC else "F1"
FULL_SCREEN_KEY = "Ctrl+Meta+F" if IS_MAC else "F11"
DELAYS_MS = (0, 250, 500, 1000, 2000)
# Each in its own words, for someone who cannot read the language that is on screen.
LANGUAGES = {
    Language.ENGLISH: "English",
    Language.GERMAN: "Deutsch",
    Language.SPANISH: "Español",
    Language.CHINESE: "简体中文",
}


class MenuBar(QMenuBar):
    reading_wanted = Signal()
    cell_wanted = Signal()
    moves_wanted = Signal(bool)
    muting_wanted = Signal(bool)
    language_wanted = Signal(str)

    def __init__(self, window: QWidget, model: Model, controller: Controller, files: Files) -> None:
        super().__init__(window)
        self._window, self._model, self._controller = window, model, controller
        self._table, self._settings = model.table, model.settings
        self._history: QDialog | None = None
        self.card_actions = actions = CardActions(self, model)
        self._fill_game_menu(self.addMenu(self.tr("&Game")), actions)
        self._fill_file_menu(self.addMenu(self.tr("&File")), files)
        self._fill_edit_menu(self.addMenu(self.tr("&Edit")), actions, files)
        self._fill_view_menu(self.addMenu(self.tr("&View")), actions)
        self._fill_help_menu(self.addMenu(self.tr("&Help")))
        for menu in self.findChildren(QMenu):
            RoundedCorners(menu)
        self._follow_settings()
        files.history_wanted.connect(self._show_history)
        model.settings_changed.connect(self._follow_settings)

    def _fill_game_menu(self, menu: QMenu, actions: CardActions) -> None:
        put(menu, actions.new_game, "Ctrl+N")
        put(menu, actions.resign)
        menu.addSeparator()
        self._add_game_choices(menu, actions)
        menu.addSeparator()
        add_action(menu, self.tr("&History…"), self._show_history, HISTORY_KEY)
        add_action(menu, self.tr("&Statistics…"), self._show_statistics, "Ctrl+I")

    def _fill_file_menu(self, menu: QMenu, files: Files) -> None:
        add_action(menu, self.tr("&Open…"), files.ask_to_open, Standard.Open)
        add_action(menu, self.tr("Save &As…"), files.ask_to_save, Standard.Save, Standard.SaveAs)
        add_action(menu, self.tr("Save &Picture…"), files.ask_to_save_picture)
        add_action(menu, self.tr("&Export Web Page…"), files.ask_to_export, "Ctrl+E")
        add_action(menu, self.tr("Export &Worksheet…"), files.ask_to_export_worksheet)
        menu.addSeparator()
        leave = add_action(menu, self.tr("&Quit"), self._window.close, "Ctrl+Q", Standard.Quit)
        leave.setMenuRole(QAction.MenuRole.QuitRole)

    def _add_game_choices(self, menu: QMenu, actions: CardActions) -> None:
        digits = range(1, 10)
        keys = [f"Ctrl+{n}" for n in digits[: len(OPPONENTS)]]
        opponents = put_choices(menu, self.tr("O&pponent"), actions.opponent, keys)
        end = opponents.addSeparator()
        add_action(opponents, self.tr("&Engines…"), self._show_engines)
        actions.engines_changed.connect(lambda: opponents.insertActions(end, actions.engines))
        self._fill_options_menu(menu.addMenu(self.tr("Opponent &Options")), actions)
        put_choices(menu, self.tr("&Variant"), actions.variant, [f"Alt+{n}" for n in digits])
        seats = put_choices(
            menu, self.tr("Pla&yers"), actions.play_as, ["Ctrl+Shift+X", "Ctrl+Shift+O"]
        )
        seats.addSeparator()
        put(seats, actions.choose_player, "Ctrl+P")
        put(seats, actions.choose_second_player, "Ctrl+Shift+P")
        put(seats, actions.swap_sides, "Ctrl+Shift+W")
        add_action(seats, self.tr("&Reset Scores"), self._table.reset_scores)
        self._first = add_choices(
            menu,
            self.tr("&First Move"),
            {First.X: "&X", First.O: "&O", First.ALTERNATE: self.tr("&Alternate")},
            lambda first: self._table.choose(first=first),
        )
        for action in self._first.actions():
            action.setObjectName(f"first_{action.data().lower()}")

    def _fill_options_menu(self, menu: QMenu, actions: CardActions) -> None:
        seconds = self.tr("{number} s")
        self._delay = add_choices(
            menu,
            self.tr("&Thinking Delay"),
            {ms: seconds.format(number=QLocale().toString(ms / 1000)) for ms in DELAYS_MS},
            self._controller.set_delay,
        )
        put_choices(menu, self.tr("&Puzzle Length"), actions.length)
        menu.addSeparator()
        put(menu, actions.lower_rung, "Ctrl+Down")
        put(menu, actions.higher_rung, "Ctrl+Up")
        menu.addSeparator()
        put(menu, actions.pause, "K")
        put(menu, actions.step, "J")

    def _fill_edit_menu(self, menu: QMenu, actions: CardActions, files: Files) -> None:
        put(menu, actions.undo, "Ctrl+Z", Standard.Undo)
        put(menu, actions.redo, "Ctrl+Shift+Z", *([] if IS_MAC else [Standard.Redo]))
        menu.addSeparator()
        put(menu, actions.hint, "H")
        put(menu, actions.retry, "R")
        add_action(menu, self.tr("Play a Cell by &Name"), self.cell_wanted.emit, "/")
        menu.addSeparator()
        add_action(menu, self.tr("&Copy Game"), files.copy, Standard.Copy)
        add_action(menu, self.tr("Copy P&icture"), files.copy_picture, "Ctrl+Shift+C")
        add_action(menu, self.tr("&Paste Game"), files.paste, Standard.Paste)

    def _fill_view_menu(self, menu: QMenu, actions: CardActions) -> None:
        self._fill_board_menu(menu.addMenu(self.tr("&Board")))
        self.move_list = add_switch(menu, self.tr("Move &List"), self.moves_wanted.emit, "Ctrl+L")
        looking_back = menu.addMenu(self.tr("Loo&k Back"))
        put(looking_back, actions.review, "Ctrl+R")
        looking_back.addSeparator()
        self.looking_back = ReviewMenu(looking_back, self._model)
        self.analysis = AnalysisMenu(menu.addMenu(self.tr("A&nalysis")), self._model)
        menu.addSeparator()
        self._add_looks(menu)
        self.mute = add_switch(menu, self.tr("M&ute"), self.muting_wanted.emit, "M")
        self.full_screen = add_switch(
            menu,
            self.tr("&Full Screen"),
            self._set_full_screen,
            FULL_SCREEN_KEY,
            Standard.FullScreen,
        )

    def _fill_board_menu(self, menu: QMenu) -> None:
        update = self._settings.update
        self._outcomes = add_switch(
            menu, self.tr("Show &Outcomes"), lambda on: update(show_outcomes=on), "Ctrl+T"
        )
        self._numbers = add_switch(
            menu, self.tr("&Number the Marks"), lambda on: update(number_marks=on)
        )
        self._flip = add_switch(
            menu, self.tr("&Row 1 at the Bottom"), lambda on: update(flip_rows=on)
        )
        add_action(menu, self.tr("Read &Board to Screen Reader"), self.reading_wanted.emit, "B")

    def _add_looks(self, menu: QMenu) -> None:
        update = self._settings.update
        themes = {
            Theme.NEON: self.tr("&Neon"),
            Theme.LIGHT: self.tr("&Light"),
            Theme.HIGH_CONTRAST: self.tr("&High Contrast"),
            Theme.SYSTEM: self.tr("Follow &System"),
        }
        self._theme = add_choices(menu, self.tr("&Theme"), themes, lambda it: update(theme=it))
        amounts = {
            Motion.SYSTEM: self.tr("&System Setting"),
            Motion.REDUCED: self.tr("&Reduced Motion"),
            Motion.FULL: self.tr("&Full Motion"),
        }
        self._motion = add_choices(menu, self.tr("&Motion"), amounts, lambda it: update(motion=it))
        languages = {Language.SYSTEM: self.tr("System Language"), **LANGUAGES}
        self.language = add_choices(
            menu, self.tr("L&anguage"), languages, self.language_wanted.emit
        )

    def _fill_help_menu(self, menu: QMenu) -> None:
        add_action(menu, self.tr("&How to Play"), self._show_how_to_play, HELP_KEY)
        add_action(menu, self.tr("&Keys"), self._show_keys, "Ctrl+K")
        about = add_action(menu, self.tr("&About"), self._show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _show_how_to_play(self) -> None:
        from tictactoe_qt.ui.dialogs.how_to_play import HowToPlayDialog

        HowToPlayDialog(self._window, self._table.match.setup.variant).open()

    def _show_keys(self) -> None:
        from tictactoe_qt.ui.dialogs.help import KeysDialog

        KeysDialog(self._window, self).open()

    def _show_about(self) -> None:
        from tictactoe_qt.ui.dialogs.help import AboutDialog

        AboutDialog(self._window).open()

    def _show_history(self) -> None:
        from tictactoe_qt.ui.dialogs.history.dialog import HistoryDialog

        if not self._history:
            self._history = HistoryDialog(self._window, self._model)
            self.destroyed.connect(self._history.deleteLater)  # by a change of language
        self._history.open()

    def _show_engines(self) -> None:
        from tictactoe_qt.ui.dialogs.engines.dialog import EnginesDialog

        EnginesDialog(self._window, self._model).open()

    def _show_statistics(self) -> None:
        from tictactoe_qt.ui.dialogs.statistics import StatisticsDialog

        StatisticsDialog(self._window, self._model).open()

    def _set_full_screen(self, on: bool) -> None:
        state, full = self._window.windowState(), Qt.WindowState.WindowFullScreen
        self._window.setWindowState(state | full if on else state & ~full)

    def _follow_settings(self) -> None:
        values = self._settings.values
        self._outcomes.setChecked(values.show_outcomes)
        self._numbers.setChecked(values.number_marks)
        self._flip.setChecked(values.flip_rows)
        check(self._first, values.first)
        check(self._theme, values.theme)
        check(self._motion, values.motion)
        check(self._delay, self._controller.delay_ms)
