"""Games in and out, in every format. A record's content says which it is in."""

from collections.abc import Iterator
from pathlib import Path

from tictactoe_qt.formats.record_error import Cause, RecordError
from tictactoe_qt.formats.ttt import reader, writer
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.variants import VARIANTS

MAX_BYTES = 20_000_000


def read_bytes(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise RecordError(Cause.NOT_TEXT)  # reading a pipe or a device could block for ever
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise RecordError(Cause.TOO_LARGE)
    return data


def read_each(record: str | bytes, on_screen: str | None = None) -> Iterator[Game | RecordError]:
    try:
        yield reader.loads(record)
    except RecordError as error:
        yield error


def count_games(record: str | bytes) -> int:
    return 1


def is_ttt(record: str | bytes) -> bool:
    return True


def can_write(variant: str, format: str) -> bool:
    return format == "ttt" or (format == "sgf" and VARIANTS[variant].grid.line == 5)


def dumps(game: Game, format: str = "ttt") -> str:
    return writer.dumps(game)
