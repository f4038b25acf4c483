"""Everything that the user can ask for, as a menu bar."""

import sys

from PySide6.QtCore import QLocale, QObject, Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from tictactoe_qt.match import First
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.progress import TOP
from tictactoe_qt.ui.commands.files import Files
from tictactoe_qt.ui.commands.review_menu import ReviewMenu
from tictactoe_qt.ui.controller import Controller
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.settings import Settings
from tictactoe_qt.ui.style.motion import Motion
from tictactoe_qt.ui.style.theme import Theme
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.widgets.menu_items import add_action, add_choices, add_switch, check
from tictactoe_qt.ui.widgets.popups import RoundedCorners

Standard = QKeySequence.StandardKey
HISTORY_KEY = "Ctrl+Y" if sys.platform == "darwin" else "Ctrl+H"  # there, Cmd+H hides a program
DELAYS_MS = (0, 250, 500, 1000, 2000)


class MenuBar(QObject):
    reading_wanted = Signal()
    cell_wanted = Signal()
    panel_wanted = Signal(bool)

    def __init__(
        self,
        window: QMainWindow,
        model: Model,
        controller: Controller,
        settings: Settings,
        files: Files,
    ) -> None:
        super().__init__(window)
        self._window, self._model = window, model
        self._controller, self._settings = controller, settings
        bar = window.menuBar()
        self._fill_game_menu(bar.addMenu(self.tr("&Game")), files)
        self._fill_edit_menu(bar.addMenu(self.tr("&Edit")), files)
        self._fill_view_menu(bar.addMenu(self.tr("&View")))
        self._fill_help_menu(bar.addMenu(self.tr("&Help")))
        for menu in bar.findChildren(QMenu):
            RoundedCorners(menu)
        self._follow_setup()
        self._follow_position()
        self._follow_settings()
        model.changed.connect(self._follow_setup)
        model.changed.connect(self._follow_position)
        model.advised.connect(self._follow_position)
        model.scores_changed.connect(self._follow_position)  # Undo's game may have been deleted
        settings.changed.connect(self._follow_settings)

    def _fill_game_menu(self, menu: QMenu, files: Files) -> None:
        model, window = self._model, self._window
        self.new_game = add_action(menu, self.tr("&New Game"), model.new_game, "Ctrl+N")
        add_action(menu, self.tr("&Open…"), files.ask_to_open, Standard.Open)
        add_action(menu, self.tr("Save &As…"), files.ask_to_save, Standard.Save, Standard.SaveAs)
        add_action(menu, self.tr("&Export Web Page…"), files.ask_to_export, "Ctrl+E")
        menu.addSeparator()
        self._add_game_choices(menu)
        add_action(menu, self.tr("Pla&yer Names…"), self._ask_for_names)
        menu.addSeparator()
        add_action(menu, self.tr("&History…"), self._show_history, HISTORY_KEY)
        add_action(menu, self.tr("&Statistics…"), self._show_statistics, "Ctrl+I")
        add_action(menu, self.tr("&Reset Scores"), model.reset_scores)
        menu.addSeparator()
        add_action(menu, self.tr("&Quit"), window.close, "Ctrl+Q", Standard.Quit)

    def _add_game_choices(self, menu: QMenu) -> None:
        choose = self._model.choose
        self.opponent = add_choices(
            menu,
            self.tr("O&pponent"),
            names.opponents(),
            lambda opponent: choose(opponent=opponent),
            [f"Ctrl+{digit}" for digit in range(1, 10)],
        )
        self.lower_rung = add_action(
            menu, self.tr("&Lower Rung"), lambda: self._climb(-1), "Ctrl+Down"
        )
        self.higher_rung = add_action(
            menu, self.tr("H&igher Rung"), lambda: self._climb(1), "Ctrl+Up"
        )
        self.variant = add_choices(
            menu,
            self.tr("&Variant"),
            names.variants(),
            lambda variant: choose(variant=variant),
            [f"Alt+{digit}" for digit in range(1, 10)],
        )
        self.play_as = add_choices(
            menu,
            self.tr("Your &Mark"),
            {mark: self.tr("Play as {mark}").format(mark=mark) for mark in Mark},
            lambda mark: choose(play_as=mark),
            ["Ctrl+Shift+X", "Ctrl+Shift+O"],
        )
        self._first = add_choices(
            menu,
            self.tr("&First Move"),
            {First.X: "&X", First.O: "&O", First.ALTERNATE: self.tr("&Alternate")},
            lambda first: choose(first=first),
        )
        for action in self._first.actions():
            action.setObjectName(f"first_{action.data().lower()}")
        seconds = self.tr("{number} s")
        self._delay = add_choices(
            menu,
            self.tr("&Thinking Delay"),
            {ms: seconds.format(number=QLocale().toString(ms / 1000)) for ms in DELAYS_MS},
            self._controller.set_delay,
        )

    def _fill_edit_menu(self, menu: QMenu, files: Files) -> None:
        model = self._model
        self.undo = add_action(menu, self.tr("&Undo"), model.undo, "Ctrl+Z", Standard.Undo)
        self.redo = add_action(menu, self.tr("&Redo"), model.redo, "Ctrl+Shift+Z", Standard.Redo)
        self.retry = add_action(menu, self.tr("Re&try"), model.retry, "R")
        add_action(menu, self.tr("Play a Cell by &Name"), self.cell_wanted.emit, "/")
        menu.addSeparator()
        add_action(menu, self.tr("&Copy Game"), files.copy, Standard.Copy)
        add_action(menu, self.tr("&Paste Game"), files.paste, Standard.Paste)

    def _fill_view_menu(self, menu: QMenu) -> None:
        update = self._settings.update
        self.hint = add_action(menu, self.tr("&Hint"), self._controller.hint, "H")
        self._outcomes = add_switch(
            menu, self.tr("Show &Outcomes"), lambda on: update(show_outcomes=on), "Ctrl+T"
        )
        add_action(menu, self.tr("Read &Board to Screen Reader"), self.reading_wanted.emit, "B")
        menu.addSeparator()
        self.panel = add_switch(menu, self.tr("Move &List"), self.panel_wanted.emit, "Ctrl+L")
        self.looking_back = ReviewMenu(menu.addMenu(self.tr("Loo&k Back")), self._model)
        menu.addSeparator()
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
        self.mute = add_switch(menu, self.tr("M&ute"), lambda on: update(muted=on), "M")
        self.mute.setChecked(self._settings.values.muted)
        self.full_screen = add_action(
            menu, self.tr("&Full Screen"), self._switch_full_screen, "F11", Standard.FullScreen
        )
        self.full_screen.setCheckable(True)

    def _fill_help_menu(self, menu: QMenu) -> None:
        add_action(menu, self.tr("&How to Play"), self._show_how_to_play, "F1")
        add_action(menu, self.tr("&Keys"), self._show_keys, "Ctrl+K")
        add_action(menu, self.tr("&About"), self._show_about)

    def _show_how_to_play(self) -> None:
        from tictactoe_qt.ui.dialogs.how_to_play import HowToPlayDialog

        HowToPlayDialog(self._window, self._model.match.setup.variant).open()

    def _show_keys(self) -> None:
        from tictactoe_qt.ui.dialogs.help import KeysDialog

        KeysDialog(self._window).open()

    def _show_about(self) -> None:
        from tictactoe_qt.ui.dialogs.help import AboutDialog

        AboutDialog(self._window).open()

    def _ask_for_names(self) -> None:
        from tictactoe_qt.ui.dialogs.player_names import PlayerNamesDialog

        dialog = PlayerNamesDialog(self._window, self._model.library.names)
        dialog.chosen.connect(self._controller.rename)
        dialog.open()

    def _show_history(self) -> None:
        from tictactoe_qt.ui.dialogs.history.dialog import HistoryDialog

        HistoryDialog(self._window, self._model).open()

    def _show_statistics(self) -> None:
        from tictactoe_qt.ui.dialogs.statistics import StatisticsDialog

        StatisticsDialog(self._window, self._model).open()

    def _climb(self, rungs: int) -> None:
        self._model.choose_rung(self._model.match.rung + rungs)

    def _switch_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _follow_setup(self) -> None:
        setup = self._model.match.setup
        check(self.opponent, setup.opponent)
        check(self.variant, setup.variant)
        check(self.play_as, None if self._model.match.two_players else setup.play_as)
        check(self._first, setup.first)

    def _follow_position(self) -> None:
        model = self._model
        rung = model.match.rung
        self.lower_rung.setEnabled(rung > 1)
        self.higher_rung.setEnabled(0 < rung < TOP and rung < model.library.progress().reached)
        self.play_as.setEnabled(not model.match.mark_locked)
        self.undo.setEnabled(model.library.can_undo and not model.looking_back)
        self.redo.setEnabled(model.library.can_redo and not model.looking_back)
        self.hint.setEnabled(model.match.person_to_move and not model.looking_back)
        self.retry.setEnabled(model.mistake_to_retry is not None)

    def _follow_settings(self) -> None:
        values = self._settings.values
        self._outcomes.setChecked(values.show_outcomes)
        check(self._theme, values.theme)
        check(self._motion, values.motion)
        check(self._delay, self._controller.delay_ms)
