import sys

from tests.support.processes import run

STATE = """
import builtins, gc, signal, sys
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

def state():
    return (
        sys.getswitchinterval(), sys.excepthook, gc.isenabled(), gc.get_freeze_count(),
        signal.getsignal(signal.SIGINT), application.palette(), application.styleSheet(),
        application.applicationName(),
    )
"""


def test_open_window_leaves_its_hosts_process_as_it_found_it(data):
    # PySide swaps its import hook for a moment in every import, and the AI's thread imports
    # its engine. So the hook is compared only when that thread is idle.
    script = """
application = QApplication([])
before, hook = state(), builtins.__import__
from tictactoe_qt.ui.app import open_window
from tictactoe_qt.ui.worker import Worker
window = open_window(["--first", "O", "--data-dir", sys.argv[1]])
print("thinking", state() == before)
while window.findChild(Worker).busy:
    application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
print("idle", state() == before, builtins.__import__ is hook)
window.close()
print("closed", state() == before, builtins.__import__ is hook)
"""
    said = run(sys.executable, "-c", STATE + script, data).stdout.splitlines()
    assert said == ["thinking True", "idle True True", "closed True True"]


def test_the_game_itself_shares_pythons_lock_and_takes_the_themes_palette(data):
    script = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from tictactoe_qt.__main__ import main
from tictactoe_qt.ui.controller import Controller

def report(window):
    base = QApplication.palette().base().color().name()
    print(sys.getswitchinterval() < 0.001, base)
    window.close()
Controller.start = lambda it: QTimer.singleShot(0, lambda: report(it.parent()))
sys.exit(main())
"""
    assert run(sys.executable, "-c", script, "--data-dir", data).stdout == "True #1e1e2f\n"
