"""Whether the time for a record grows in step with its length, up to the largest that is read."""

from collections import Counter
from pathlib import Path
from random import Random
from time import perf_counter

from PySide6.QtWidgets import QApplication

from benchmarks.harness import Row, at_most, close, parts_of
from tictactoe_qt import Game, dumps, loads
from tictactoe_qt.ui.app import open_window

SHORT, LONG = 14_000, 140_000  # moves; the longer record is just under 1 MB
STEPS = ("writing", "reading", "opening in the window", "the next launch")


def measure(folder: Path) -> list[Row]:
    game = _endless_game()
    short, long = (_times(game.at(ply), folder / f"{ply} moves") for ply in (SHORT, LONG))
    return [
        at_most(f"Ten times the moves: {step}", 15, "x", slow / quick, f"{slow:.2f} s")
        for step, quick, slow in zip(STEPS, short, long, strict=True)
    ]


def _endless_game() -> Game:
    """A Vanishing game that nobody wins, and in which no position comes up three times."""
    random, game, tries = Random(1), Game("vanishing"), Counter[object]()
    while game.ply < LONG:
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


def _times(game: Game, folder: Path) -> list[float]:
    folder.mkdir()
    file = folder / "long.ttt"
    started = perf_counter()
    file.write_text(dumps(game))
    written = perf_counter()
    loads(file.read_bytes())
    times = [written - started, perf_counter() - written]
    for arguments in (["--two-players", str(file)], []):
        started = perf_counter()
        window = open_window(["--data-dir", str(folder), *arguments])
        QApplication.processEvents()
        times.append(perf_counter() - started)
        assert parts_of(window)[0].match.game.moves == game.moves
        close(window)
    return times
