"""The real game in a process of its own. It takes orders on stdin and reports on stdout."""

import json
import os
import resource
import sys
from random import Random

from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from tictactoe_qt.storage.people import statistics
from tictactoe_qt.ui.app import open_window
from tictactoe_qt.ui.system import paths


def finished():
    return statistics.scores(table.database, table.match).total()


def report():
    state = {
        "moves": table.match.game.moves,
        "finished": finished(),
        "scores": window.findChild(QLabel, "score_player").text(),
        "notice": window.findChild(QLabel, "notice").text(),
    }
    print(json.dumps(state), flush=True)


def click(name):
    window.findChild(QPushButton, f"cell_{name}" if len(name) == 2 else name).click()


def play_until_killed():
    random = Random(finished())
    for _ in range(100_000):
        click(random.choice(table.match.game.legal_moves() or ["new_game"]))
        report()


if __name__ == "__main__":
    # The test chooses the journal. In a chroot the game cannot name its disk, and keeps no log.
    paths.may_be_on_network = lambda _: os.environ["DISK"] == "network"
    application = QApplication([])
    window = open_window(["--two-players", *sys.argv[1:]])
    table = window.model.table
    report()
    for line in sys.stdin:
        for order in line.split():
            if order == "for_ever":
                play_until_killed()
            elif order == "fill_the_disk":
                resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
            else:
                click(order)
        application.processEvents()
        report()
    window.close()
