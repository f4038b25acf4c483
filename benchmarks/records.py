"""How long the largest and oddest records hold up the window."""

from collections import Counter
from pathlib import Path
from random import Random
from time import perf_counter

from PySide6.QtWidgets import QApplication

from benchmarks.harness import Row, at_most, close, parts_of
from tictactoe_qt import Game, dumps
from tictactoe_qt.ui.app import open_window

MOVES = 2_000
REFUSED = {
    "lines of {": "{\n" * 495_000,
    "headers": "Note: 1\n" * 124_000,
    "moves": "Variant: vanishing\n" + "b2 " * 19_000,
    "a line of comments": "{}" * 495_000,
    "a line of digits": "1" * 990_000,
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
    return rows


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
