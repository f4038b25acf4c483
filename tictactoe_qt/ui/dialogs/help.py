"""The dialogs of the Help menu."""

from collections.abc import Iterator
from itertools import zip_longest

from PySide6.QtCore import qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from tictactoe_qt import __version__
from tictactoe_qt.ui.dialogs.base import Dialog, Page, Table
from tictactoe_qt.ui.text import names


class HowToPlayDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        sections = {name: names.rules(variant) for variant, name in names.variants().items()}
        sections[self.tr("The coach")] = self.tr(
            "Cells are named by column and row: a1 is top left. Hint shows the best move and says "
            "why. A fork makes two threats at once, so only one can be blocked. Show Outcomes "
            "marks each cell ▲ win, = draw or ▼ loss, with the moves that both sides have left. "
            "On the larger boards it marks only the best few, and ~ is an estimated chance in 100."
        )
        sections[self.tr("Looking back")] = self.tr(
            "Page Up and Page Down step through the game and change nothing. When a game ends, "
            "Review grades every move and shows where it turned: a red dotted cell is a mistake, a "
            "gold one is the better move, and a faint mark is the reply. Game > History has all "
            "your games. Helped ones had a hint, outcomes or Undo, and still count. Practice and "
            "Opened ones do not count."
        )
        sections[self.tr("Changing your mind")] = self.tr(
            "New Game and a change of opponent or variant clear the board, but Undo brings the "
            "last game back. A finished game keeps its result: Undo, Retry or Play From Here "
            "starts a practice game, which does not count. To play on from any position, paste "
            "its moves, such as: a1 b2 c3. For another variant, put a line such as "
            "Variant: ultimate above them."
        )
        self.lay_out(self.tr("How to Play"), Page(sections))


class KeysDialog(Dialog):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        keys = [
            (self.tr("Arrows"), self.tr("Move across the board")),
            (self.tr("Enter, Space"), self.tr("Play the cell")),
            (self.tr("1 to 9"), self.tr("Play a cell; 1 is top left")),
            (self.tr("Keypad 1 to 9"), self.tr("Play a cell; 7 is top left")),
            (self.tr("Esc"), self.tr("Dismiss a notice")),
        ]
        for action in _leaves(window.menuBar()):
            if key := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
                keys.append((key, action.iconText()))
        table = Table(self.tr("Keys"), [self.tr("Key"), self.tr("What it does")] * 2)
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
