"""The sheet of keys, and About."""

from collections.abc import Iterator
from itertools import zip_longest

from PySide6.QtCore import qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from tictactoe_qt import __version__
from tictactoe_qt.ui.dialogs.base import Dialog, Page, Sheet


class KeysDialog(Dialog):
    def __init__(self, window: QWidget, menus: QMenuBar) -> None:
        super().__init__(window)
        keys = [
            (self.tr("Arrows"), self.tr("Move across the board")),
            (self.tr("Enter, Space"), self.tr("Play the cell")),
            (self.tr("1 to 9"), self.tr("Play a cell; 1 is top left")),
            (self.tr("Keypad 1 to 9"), self.tr("Play a cell; 7 is top left")),
            (self.tr("Esc"), self.tr("Dismiss a notice, or leave Review")),
        ]
        for action in _leaves(menus):
            if key := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
                keys.append((key, action.iconText()))
        table = Sheet(self.tr("Keys"), [self.tr("Key"), self.tr("What it does")] * 2)
        half = (len(keys) + 1) // 2
        for left, right in zip_longest(keys[:half], keys[half:], fillvalue=("", "")):
            table.add_row(*left, *right)
        self.lay_out(self.tr("Keys"), table)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        game = self.tr("Tic-Tac-Toe {version}").format(version=__version__)
        qt = self.tr("Qt {version} and PySide6").format(version=qVersion())
        sections = {
            game: self.tr("This game is free software under the MIT licence."),
            qt: self.tr(
                "Copyright The Qt Company Ltd. and other contributors. They are used under the GNU "
                "Lesser General Public License, version 3, and you may replace them with your own "
                "build. The licence comes with the packaged game, and the source is at "
                "download.qt.io."
            ),
        }
        self.lay_out(self.tr("About"), Page(sections))


def _leaves(menu: QWidget) -> Iterator[QAction]:
    submenus = {each.menuAction(): each for each in menu.findChildren(QMenu)}
    for action in menu.actions():
        yield from _leaves(submenus[action]) if action in submenus else [action]
