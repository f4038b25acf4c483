"""How long the largest and oddest records take to open, and how long they hold up the window."""

from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random
from time import perf_counter

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.harness import Row, at_most, close, parts_of, wait_until
from tictactoe_qt import Game, dumps
from tictactoe_qt.ui.app import open_window
from tictactoe_qt.ui.commands.opening import Opening

MOVES = 2_000
GAMES = 5_000
REFUSED = {
    "lines of {": "{\n" * 495_000,
    "headers": "Note: 1\n" * 124_000,
    "moves": "Variant: vanishing\n" + "b2 " * 19_000,
    "a line of comments": "{}" * 495_000,
    "a line of digits": "1" * 990_000,
    "nested SGF": "(;B[hh]" * 280_000,
    "SGF variations": "(;GM[4]" + "(;B[hh])" * 240_000 + ")",
    "nested Format 2": "Format: 2\nVariant: gomoku\nFirst: X\n" + "h8 (" * 490_000,
    "joined moves": "h8i9" * 490_000,
}


def measure(folder: Path) -> list[Row]:
    opened = {
        "moves": dumps(_endless_game()),
        "headers": f"Note: {'z' * 1_900}\n" * 500 + "b2",
        "comments": "b2\n" + f"# {'z' * 190}\n" * 4_999,
        "one line": "b2" + " " * 990_000,
    }
    _seconds("b2", folder / "first", opens=True)  # pays for the imports
    rows = []
    for verb, records in (("Refusing", REFUSED), ("Opening", opened)):
        for name, text in records.items():
            seconds = _seconds(text, folder / f"{verb} {name}", opens=records is opened)
            rows.append(at_most(f"{verb} a huge record: {name}", 1, "s", seconds))
    return rows + _collection(folder / "collection")


def _collection(folder: Path) -> list[Row]:
    """Games of 20 to 60 moves, which is how long people's are."""
    folder.mkdir()
    random, file = Random(1), folder / "games.sgf"
    file.write_text("".join(_sgf_game(random) for _ in range(GAMES)))
    window, ticks = open_window(["--data-dir", str(folder)]), []
    clock = QTimer(window, interval=10)
    clock.timeout.connect(lambda: ticks.append(perf_counter()))
    clock.start()
    rows = []
    for what in (f"Opening a file of {GAMES:,} games", "Opening it again"):
        ticks[:] = [perf_counter()]
        window.files.open(file)
        wait_until(lambda: not window.findChild(Opening))
        pause = max(later - earlier for earlier, later in pairwise(ticks))
        seconds = perf_counter() - ticks[0]
        rows.append(at_most(what, 20, "s", seconds, f"longest pause {pause * 1000:.0f} ms"))
        assert window.model.table.database.read("SELECT sum(opened) FROM games") == [(GAMES,)]
    close(window)
    return rows


def _sgf_game(random: Random) -> str:
    game = Game("gomoku")
    game.headers = tuple((f"Player {it}", f"Player {random.randrange(999)}") for it in "XO")
    for move in random.sample(game.legal_moves(), random.randint(20, 60)):
        if not game.result:
            game.play(move)
    if not game.result:
        game.resign(game.turn)
    return dumps(game, format="sgf")


def _endless_game() -> Game:
    """A Vanishing game that nobody wins, and in which no position comes up three times."""
    random, game, tries = Random(1), Game("vanishing"), Counter[object]()
    while game.ply < MOVES:
        position = game.position
        options = [
            (tries[after], random.random(), cell, after)
            for cell, after in position.successors()
            if not after.result()
        ]
        if options:
            *_, cell, after = min(options)
            tries[after] += 1
            game.play(position.name_of(cell))
        if game.result or not options:
            for _ in range(random.randint(1, 6)):
                game.undo()
    return game


def _seconds(text: str, folder: Path, opens: bool) -> float:
    """To open a window on the record."""
    folder.mkdir()
    file = folder / "huge.ttt"
    file.write_text(text)
    started = perf_counter()
    window = open_window(["--data-dir", str(folder), "--two-players", str(file)])
    QApplication.processEvents()
    seconds = perf_counter() - started
    assert bool(parts_of(window)[0].match.game.moves) == opens
    close(window)
    return seconds
