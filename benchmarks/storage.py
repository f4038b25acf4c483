"""What 100,000 kept games cost: to migrate, to launch, to finish one more and to look through."""

import os
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QComboBox, QTableView

from benchmarks.harness import MIB, Row, at_most, close, parts_of, resident_bytes
from tictactoe_qt.ai.review import review
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.setup import OPPONENTS, Setup
from tictactoe_qt.rules.variants import DEFAULT_VARIANT, VARIANTS
from tictactoe_qt.storage import notes
from tictactoe_qt.storage.database import Database
from tictactoe_qt.ui.app import open_window
from tictactoe_qt.ui.main_window import MainWindow

GAMES = 100_000
FEW = 1000
ROUNDS = 21
STORED = Path(__file__).parents[1] / "tests/stored"
# For each old format, how it adds a finished game: its variant, opponent, outcome and moves.
INSERTS = {
    1: "INSERT INTO finished VALUES (NULL, hex(random()), ?, ?, ?, 1, 'X', 'X', ?)",
    2: """INSERT INTO games (id, variant, opponent, outcome, moves, play_as, first, opener, date,
                             counted, on_score_line)
          VALUES (random(), ?, ?, ?, ?, 'X', 'X', 'X', 1800000000, 1, 1)""",
}
GRADE = """REPLACE INTO notes (game, ply, mover, grade, fault, cost, details)
           SELECT games.id, key, iif(key % 2, 'O', 'X'), ?, ?, ?, ?
           FROM games, json_each('["' || replace(moves, ' ', '","') || '"]') ORDER BY games.id"""


def measure(folder: Path) -> list[Row]:
    empty, few, full = (folder / f"{name} games" for name in ("no", "few", "many"))
    _migrate(few, FEW, version=2)
    migrations = {1: _migrate(folder / "old games", GAMES, 1), 2: _migrate(full, GAMES, 2)}
    pairs = [(_launch_and_finish(full), _launch_and_finish(empty)) for _ in range(ROUNDS)]
    added = [median(many[step] - none[step] for many, none in pairs) * 1000 for step in (0, 1)]
    history, statistics = (_open_dialog(full, name) for name in ("History", "Statistics"))
    _browse(few)
    before = _browse(few)
    growth = (_browse(full) - before) / MIB
    _grade(full)
    graded = _open_dialog(full, "Statistics")
    alike = folder / "games of one variant"
    _migrate(alike, GAMES, 2, [DEFAULT_VARIANT])
    _grade(alike)
    graded_alike = _open_dialog(alike, "Statistics")
    return [
        *(
            at_most(f"Migrating {GAMES:,} games from format {version}", 10, "s", seconds)
            for version, seconds in migrations.items()
        ),
        at_most("They add to a launch", 10, "ms", added[0]),
        at_most("They add to the end of a game", 10, "ms", added[1]),
        at_most("History opens, the first time", 200, "ms", history),
        at_most("Statistics open, the first time", 200, "ms", statistics),
        at_most("Statistics open, when every move has a note", 200, "ms", graded),
        at_most("Statistics open, when all are of that variant too", 200, "ms", graded_alike),
        at_most(f"Memory in History, beyond that for {FEW:,} games", 5, "MiB", growth),
    ]


def _migrate(
    folder: Path, count: int, version: int, variants: Sequence[str] = (*VARIANTS,)
) -> float:
    folder.mkdir()
    shutil.copy(STORED / f"format-{version}/games.sqlite", folder)
    random = Random(1)
    games = [_random_game(random, variants) for _ in range(500)]
    with closing(sqlite3.connect(folder / "games.sqlite")) as db, db:
        db.executemany(INSERTS[version], islice(cycle(games), count))
    started = perf_counter()
    with closing(Database(folder / "games.sqlite", print)) as database:
        ((migrated,),) = database.read("SELECT count(*) FROM games")
    assert migrated >= count
    return perf_counter() - started


def _grade(folder: Path) -> None:
    """Every move gets a copy of a real note, as grading them would take days."""
    game = Game()
    for move in ("a1", "b2", "b1", "c3"):
        game.play(move)
    match = Match(Setup(), game, {})
    with closing(Database(folder / "games.sqlite", print)) as database:
        ((match.id,),) = database.read("SELECT id FROM games LIMIT 1")
        notes.save(database, match, review(game)[-1:])
        query = "SELECT grade, fault, cost, details FROM notes WHERE game = ? AND ply = 3"
        (note,) = database.read(query, match.id)
        database.execute(GRADE, *note)


def _random_game(random: Random, variants: Sequence[str]) -> tuple[str, ...]:
    game, opponent = Game(random.choice(variants)), random.choice(list(OPPONENTS))
    while moves := game.legal_moves():
        game.play(random.choice(moves))
    outcome = {"X": "win", "O": "loss", "draw": "draw"}[game.result]
    return game.variant, opponent, outcome, " ".join(game.moves)


def _open(folder: Path) -> MainWindow:
    window = open_window(["--two-players", "--data-dir", str(folder)])
    QApplication.processEvents()
    return window


def _launch_and_finish(folder: Path) -> tuple[float, float]:
    started = perf_counter()
    window = _open(folder)
    launch = perf_counter() - started
    table, cells = parts_of(window)
    table.new_game()
    for move in ("a1", "a2", "b1", "b2"):
        cells[move].click()
    started = perf_counter()
    cells["c1"].click()
    ending = perf_counter() - started
    table.delete([table.match.id])  # so that every round finds the same games
    close(window)
    return launch, ending


def _show(window: MainWindow, name: str) -> None:
    (action,) = [it for it in window.findChildren(QAction) if it.iconText() == name]
    action.trigger()
    dialog = QApplication.activeModalWidget()
    while not dialog.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()


def _open_dialog(folder: Path, name: str) -> float:
    window = _open(folder)
    started = perf_counter()
    _show(window, name)
    taken = perf_counter() - started
    QApplication.activeModalWidget().close()
    close(window)
    return taken * 1000


def _browse(folder: Path) -> int:
    """The memory in use after going from end to end under each filter, and Select All."""
    window = _open(folder)
    _show(window, "History")
    games, results = (
        window.findChild(QTableView, "history"),
        window.findChild(QComboBox, "history_result"),
    )
    for choice in (1, 2, 3, 0):
        results.setCurrentIndex(choice)
        for step in range(51):
            games.verticalScrollBar().setValue(games.model().rowCount() * step // 50)
            games.viewport().repaint()
        games.selectAll()
        QApplication.processEvents()
    used = resident_bytes(os.getpid())
    QApplication.activeModalWidget().close()
    close(window)
    return used
