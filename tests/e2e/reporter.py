"""The real game, which also prints its state after each change."""

import sys

from PySide6.QtWidgets import QMenu

from tictactoe_qt.__main__ import main
from tictactoe_qt.ui.main_window import MainWindow
from tictactoe_qt.ui.model import Model


def on_shown(window, _):
    model = window.findChild(Model)

    def report():
        print(model.table.match.setup.variant, *model.table.match.game.moves, flush=True)

    model.changed.connect(report)
    model.advised.connect(lambda event: print(type(event).__name__, flush=True))
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.connect(lambda menu=menu: print(menu.title(), flush=True))
    report()


if __name__ == "__main__":
    MainWindow.showEvent = on_shown
    sys.exit(main())
