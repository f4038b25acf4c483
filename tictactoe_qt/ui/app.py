"""Starts Qt, puts the parts together and runs them."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QSettings

from tictactoe_qt.cli import flags
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.setup import First
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.files.safe_files import OLD_DRAFTS, remove_lost_drafts
from tictactoe_qt.storage.settings import Settings
from tictactoe_qt.ui.controller import Controller
from tictactoe_qt.ui.dialogs.crash_report import CrashReporter
from tictactoe_qt.ui.main_window import MainWindow
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.system import paths
from tictactoe_qt.ui.system.application import MacApplication, start
from tictactoe_qt.ui.system.language import Translator
from tictactoe_qt.ui.text.notices import Notices

# A search holds Python's lock, and by default makes each paint call wait 5 ms for it.
SWITCH_SECONDS = 0.0002


def open_window(arguments: Sequence[str] = ()) -> MainWindow:
    """Show the game in a QApplication that already exists, and leave the rest of it alone."""
    return _show_window(flags.parse(arguments), follow_language_setting=False)


def run(options: Namespace) -> int:
    """Play in a process that is ours."""
    sys.setswitchinterval(SWITCH_SECONDS)
    application = start()
    reporter = CrashReporter(paths.games_file(options.data_dir).with_name("errors.log"))
    sys.excepthook = reporter.report
    try:
        _redirect_qt_settings(options)
        window = _show_window(options, follow_language_setting=True)
        application.setPalette(window.styler.palette)
        window.styler.palette_changed.connect(application.setPalette)
        if isinstance(application, MacApplication):
            application.open_files_with(window.files.open)
    except Exception as error:
        reporter.report(type(error), error, error.__traceback__)
        application.exec()  # until the report is closed
        return 1
    status = application.exec()
    window.close()
    return status


def _show_window(options: Namespace, follow_language_setting: bool) -> MainWindow:
    games, ini = paths.games_file(options.data_dir), paths.settings_file(options.data_dir)
    for folder in (games.parent, ini.parent):
        remove_lost_drafts(folder, also=OLD_DRAFTS)
    notices = Notices()
    settings = Settings(ini, notices.report)
    language = settings.values.language if follow_language_setting else None
    translator = Translator(options.language or language)
    notices.reword()
    model = Model(Database(games, notices.report, paths.may_be_on_network(games)), settings)
    notices.follow(model)
    model.table.choose(**options.choices)
    if options.player:
        model.table.roster.choose(model.table.roster.named(options.player).id)
    controller = Controller(model, options.seed, options.delay)
    window = MainWindow(model, controller, notices, translator, options.mute)
    if options.engine:
        from tictactoe_qt.ui.commands.lent_engine import LentEngine

        LentEngine(window, model.table, notices).lend(options.engine)
    if options.file:
        window.files.open(options.file, play_on=not options.analyse)
    elif options.analyse:
        setup = settings.values.setup
        model.table.analyse(Game(setup.variant, Mark.O if setup.first is First.O else Mark.X))
    controller.start()
    window.show_at_saved_size()
    return window


def _redirect_qt_settings(options: Namespace) -> None:
    """Qt's file dialog has settings too, which must not stray or land in a misspelt folder."""
    folder = paths.settings_file(options.data_dir).parent
    if options.data_dir or not paths.qt_can_spell(folder):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        where = QSettings.Format.NativeFormat, QSettings.Scope.UserScope
        QSettings.setPath(*where, paths.for_qt(folder))
