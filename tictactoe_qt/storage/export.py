"""Kept games as records, with their date and players."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from tictactoe_qt.game.match import Match
from tictactoe_qt.game.names import header_key
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.database import copy_in_memory
from tictactoe_qt.storage.files.sqlite_file import naming_damage
from tictactoe_qt.storage.game_rows import COLUMNS, match_from


def record_of(match: Match, format: str = "ttt") -> str:
    """A header that came with an opened record stands."""
    from tictactoe_qt.formats.records import dumps  # so that History opens without the formats

    game = match.game.at(match.game.ply)
    ours = [("Date", f"{match.date:%Y-%m-%d %H:%M}")] if match.date else []
    ours += [(f"Player {mark}", _player(match, mark)) for mark in Mark]
    brought = {header_key(name) for name, _ in game.headers}
    game.headers += tuple(header for header in ours if header_key(header[0]) not in brought)
    return dumps(game, format)


def record_for(match: Match, path: Path) -> str:
    """In the format that the file's name asks for."""
    return record_of(match, "sgf" if path.name.lower().endswith(".sgf") else "ttt")


def stem_for(match: Match) -> str:
    date = f"{match.date:%Y-%m-%d-%H%M}" if match.date else "undated"
    return f"{date}-{match.setup.variant}"


class RecordFolder:
    """Gives each game a file whose name is free."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._tried: Counter[str] = Counter()

    def add(self, match: Match) -> None:
        self.add_record(record_of(match), stem_for(match))

    def add_record(self, record: str, stem: str) -> None:
        text = record.encode()
        while True:
            self._tried[stem] += 1
            number = self._tried[stem]
            path = self._folder / (f"{stem}-{number}.ttt" if number > 1 else f"{stem}.ttt")
            try:
                file = path.open("xb")
            except FileExistsError:
                continue
            try:
                with file:
                    file.write(text)
            except BaseException:
                path.unlink()  # half a record can read as a shorter game
                raise
            return


def every_game(path: Path) -> Iterator[Match | None]:
    """Oldest first, with None for one that cannot be read. The file is neither made nor changed."""
    if path.exists():
        with closing(copy_in_memory(path)) as db, naming_damage():
            query = f"SELECT {COLUMNS} FROM games WHERE listed ORDER BY place"
            yield from map(match_from, db.execute(query))


def _player(match: Match, mark: Mark) -> str:
    seat = match.seats[mark]
    if seat.name:
        return seat.name
    if match.opened and match.game.result:
        return "Unknown"  # the opponent that was chosen here may have had no part in it
    level = f"Rung {seat.rung}" if seat.rung else seat.engine or seat.level.title()
    return f"AI ({level})" if level else "Human"
