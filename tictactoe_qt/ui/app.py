"""Starts Qt, puts the parts together and runs them."""

import gc
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from PySide6 import QtCore  # PySide builds a class when it is named, so not at launch
from PySide6.QtCore import (
    QEventLoop,
    QTimer,
)

from tictactoe_qt.cli import flags
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.library import Library
from tictactoe_qt.storage.safe_files import OLD_DRAFTS, remove_lost_drafts
from tictactoe_qt.ui.controller import Controller
from tictactoe_qt.ui.dialogs.crash_report import CrashReporter
from tictactoe_qt.ui.main_window import MainWindow
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.settings import Settings
from tictactoe_qt.ui.system import paths
from tictactoe_qt.ui.system.application import MacApplication, start
from tictactoe_qt.ui.system.language import Translator
from tictactoe_qt.ui.system.lazy_import import load_on_first_use
from tictactoe_qt.ui.text.notices import Notices

# A search holds Python's lock, and by default makes each paint call wait 5 ms for it.
SWITCH_SECONDS = 0.0002
FIRST_FRAME_PATIENCE_MS = 500  # a window that opens minimised is never painted


def open_window(arguments: Sequence[str] = ()) -> MainWindow:
    """Show the game in a QApplication that already exists, and leave the rest of it alone."""
    options = flags.parse(arguments)
    window = _build_window(options, follow_language_setting=False)
    _complete(window, options, at_once=True)
    window.show_at_saved_size()
    return window


def run(options: Namespace) -> int:
    """Play in a process that is ours, and may therefore be tuned."""
    sys.setswitchinterval(SWITCH_SECONDS)
    application = start()
    reporter = CrashReporter(paths.games_file(options.data_dir).with_name("errors.log"))
    sys.excepthook = reporter.report
    try:
        window = _build_window(options, follow_language_setting=True)
        application.setPalette(window.styler.palette)
        window.styler.palette_changed.connect(application.setPalette)
        if not options.file:  # which may need another board
            _show_first_frame(window)
            if not window.isVisible():  # it has been closed already
                return 0
        gc.collect()  # the little garbage so far makes room for what follows
        _redirect_qt_settings(options)
        load_on_first_use("urllib.request")  # 2 MiB that miniaudio imports for internet radio
        _complete(window, options, at_once=False)
        if isinstance(application, MacApplication):
            application.open_files_with(window.file_given.emit)
        if options.file:
            window.show_at_saved_size()
    except Exception as error:
        reporter.report(type(error), error, error.__traceback__)
        application.exec()  # until the report is closed
        return 1
    gc.freeze()  # what is here now stays, so later collections need not look at it
    gc.enable()
    status = application.exec()
    window.close()
    return status


def _build_window(options: Namespace, follow_language_setting: bool) -> MainWindow:
    notices = Notices()
    settings = Settings(paths.settings_file(options.data_dir), notices.report)
    language = settings.values.language if follow_language_setting else None
    translator = Translator(options.language or language)
    notices.reword()
    games = paths.games_file(options.data_dir)
    for file in (games, paths.settings_file(options.data_dir)):
        remove_lost_drafts(file.parent, also=OLD_DRAFTS)
    database = Database(games, notices.report, paths.may_be_on_network(games))
    model = Model(Library(database, settings.values.setup, settings.values.names))
    model.changed.connect(notices.drop_outdated)  # before the controller can bring new ones
    controller = Controller(model, settings, options.seed, options.delay)
    controller.variant_met.connect(notices.explain)
    model.choose(**options.choices)
    return MainWindow(model, controller, settings, notices, translator)


def _show_first_frame(window: MainWindow) -> None:
    """Clicks and keys wait in Qt's queue meanwhile, until there are menus to take them."""
    loop, patience = QEventLoop(), QTimer(singleShot=True)
    window.painted.connect(loop.quit)
    patience.timeout.connect(loop.quit)
    window.show_at_saved_size()
    patience.start(FIRST_FRAME_PATIENCE_MS)
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def _complete(window: MainWindow, options: Namespace, at_once: bool) -> None:
    from tictactoe_qt.ui.extras import Extras

    extras = Extras(window, options.mute, at_once)
    if options.file:
        extras.files.open(options.file)
    window.controller.start()


def _redirect_qt_settings(options: Namespace) -> None:
    """Qt's file dialog has settings too, which must not stray or land in a misspelt folder."""
    folder = paths.settings_file(options.data_dir).parent
    if options.data_dir or not paths.qt_can_spell(folder):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        settings = QtCore.QSettings
        where = settings.Format.NativeFormat, settings.Scope.UserScope
        settings.setPath(*where, paths.for_qt(folder))
