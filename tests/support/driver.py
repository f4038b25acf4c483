"""Plays the real window as a person would: by clicks and keys, reading names and labels."""

from threading import Event

import shiboken6
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton

from tictactoe_qt import loads
from tictactoe_qt.ui.app import open_window
from tictactoe_qt.ui.controller import Controller
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.worker import Worker

PATIENCE_MS = 20_000
DIALOGS = ["Who Is Playing…", "History…", "Statistics…", "How to Play", "Keys", "About"]
USUAL = ["--delay", "0", "--seed", "1"]


class Driver:
    def __init__(self, qtbot, data_dir, *arguments):
        self.qtbot = qtbot
        self.window = open_window([*map(str, [*USUAL, "--data-dir", data_dir, *arguments])])
        self.model = self.window.findChild(Model)
        self.table = self.model.table
        self.controller = self.window.findChild(Controller)
        self.worker = self.window.findChild(Worker)
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.wait_until(self.window.isActiveWindow)

    def close(self):
        if shiboken6.isValid(self.window):
            self.window.close()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def __getitem__(self, name):
        found = self.window.findChild(QObject, name)
        assert found is not None, f"nothing is named {name}"
        return found

    def click(self, name):
        widget = self[f"cell_{name}" if name[1:].isdigit() else name]
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    def press(self, *keys):
        for key in keys:
            pressed = QKeySequence(key)[0]
            QTest.keyClick(self.window.windowHandle(), pressed.key(), pressed.keyboardModifiers())

    def pick(self, combo, text):
        assert self[combo].findText(text) >= 0
        self[combo].setCurrentText(text)

    def action(self, text):
        text = text.removesuffix("…")
        (action,) = [each for each in self.window.findChildren(QAction) if each.iconText() == text]
        return action

    def menu(self, text):
        self.action(text).trigger()

    def turns(self, moves):
        for move in moves.split():
            before = self.table.match.game.moves
            self.click(move)
            assert self.table.match.game.moves == (*before, move)
            self.wait_for_worker_to_finish()

    def lose(self):
        """Against Hard with the default seed, as X."""
        self.turns("a1 b1 c3")
        assert self.status() == "AI wins!"

    def wait_until(self, condition):
        QApplication.processEvents()
        self.qtbot.waitUntil(condition, timeout=PATIENCE_MS)

    def wait_for_answer_to_be_queued(self):
        """Blocks until the worker is idle, without delivering what it has sent."""
        idle = Event()
        self.worker.ask(lambda _: idle.set(), lambda _: None)
        assert idle.wait(PATIENCE_MS / 1000)

    def wait_for_worker_to_finish(self):
        """And for any job that an answer starts."""
        for _ in range(1000):
            self.wait_for_answer_to_be_queued()
            QApplication.processEvents()
            if not self.worker.busy:
                return
        raise AssertionError("the worker never rests")

    def cells(self):
        buttons = self.window.findChildren(QPushButton)
        return {b.objectName()[5:]: b for b in buttons if b.objectName().startswith("cell_")}

    def marks(self):
        names = (cell.accessibleName().split(", ") for cell in self.cells().values())
        return {name: mark for name, mark, *_ in names if mark != "empty"}

    def status(self):
        return self["status"].text()

    def scores(self):
        return [self[f"score_{name}"].text() for name in ("player", "opponent", "draws")]

    def moves(self):
        return " ".join(self.table.match.game.moves)

    def notice(self):
        return self["notice"].text() if self["notice"].isVisible() else ""

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.menu("Paste Game")

    def open_game(self, text):
        """To play on from it, as a .ttt on the command line is."""
        self.table.open(loads(text))

    def dialog(self):
        self.wait_until(lambda: QApplication.activeModalWidget() is not None)
        return QApplication.activeModalWidget()

    def choose_file(self, action, path):
        self.menu(action)
        self.dialog().findChild(QLineEdit).setText(str(path))
        self.dialog().accept()
        self.activate()

    def answer(self, text):
        buttons = self.dialog().findChildren(QPushButton)
        (button,) = [button for button in buttons if button.text() == text]
        button.click()

    def focus(self):
        return self.window.focusWidget().objectName()
