"""Games in and out, in every format. A record's content says which it is in."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path
from typing import Protocol

from tictactoe_qt.formats import gomoku, joined, playok, psq, replay
from tictactoe_qt.formats.decoding import decode
from tictactoe_qt.formats.record_error import Cause, RecordError
from tictactoe_qt.formats.sgf import reader as sgf
from tictactoe_qt.formats.sgf import writer as sgf_writer
from tictactoe_qt.formats.ttt import format_2, record_layout
from tictactoe_qt.formats.ttt import reader as format_1
from tictactoe_qt.formats.ttt import writer as ttt_writer
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.choice import one_of

MAX_BYTES, MAX_GAMES = 20_000_000, 50_000

_TELLING_BYTES = 10_000  # at a record's start, which show its format
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff\ufeff]")
_WRITERS = {"ttt": ttt_writer.dumps, "sgf": sgf_writer.dumps}


class Reader(Protocol):
    """A module that reads one format by its definition."""

    def recognises(self, text: str) -> bool: ...

    def starts(self, text: str) -> Iterator[int]:
        """Where each game begins."""

    def read(self, text: str, line: int, on_screen: str | None) -> Game:
        """One game, whose text begins on that line of its file."""


_READERS: list[Reader] = [format_2, sgf, psq, playok, joined]


def read_bytes(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise RecordError(Cause.NOT_TEXT)  # reading a pipe or a device could block for ever
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    _check_size(data)
    return data


def read_each(record: str | bytes, on_screen: str | None = None) -> Iterator[Game | RecordError]:
    """Each game in turn, or what is wrong with it. There is always at least one.

    Moves that name no variant, and do not fit the default one, are read for `on_screen`.
    """
    try:
        if not (reader := _reader_for(record)):
            yield format_1.loads(record, on_screen)
            return
        games = _games_in(record, reader)
    except RecordError as error:
        yield error
        return
    for text, line in games:
        try:
            replay.check_length(text, line)
            yield reader.read(text, line, on_screen)
        except RecordError as error:
            yield error


def count_games(record: str | bytes) -> int:
    """As many as read_each() yields, without reading them."""
    try:
        return len(_games_in(record, reader)) if (reader := _reader_for(record)) else 1
    except RecordError:
        return 1


def loads_all(record: str | bytes) -> list[Game]:
    games = []
    for game in read_each(record):
        if isinstance(game, RecordError):
            raise game
        games.append(game)
    return games


def loads(record: str | bytes) -> Game:
    if (count := count_games(record)) > 1:
        raise RecordError(Cause.SEVERAL, count=count)
    return loads_all(record)[0]


def is_ttt(record: str | bytes) -> bool:
    return _reader_for(record) in (None, format_2)


def can_write(variant: str, format: str) -> bool:
    return format == "ttt" or (format == "sgf" and variant in gomoku.RULES)


def dumps(game: Game, format: str = "ttt") -> str:
    """A game with variations is written whole, and any other up to its current move."""
    format = one_of(_WRITERS, format)
    if not can_write(game.variant, format):
        raise ValueError(f"SGF is for {', '.join(gomoku.RULES)}, and not for {game.variant}")
    main_line = game.line[0].main_line()
    if any(len(node.children) > (not node.ending) for node in main_line):
        written = game.along(())
        written.go(len(main_line))
    else:
        written = game.snapshot()
        written.node.ending = game.node.ending
    return _UNPRINTABLE.sub("", _WRITERS[format](written))


def _reader_for(record: str | bytes) -> Reader | None:
    """None for a .ttt in Format 1, which is also what any other text is taken for."""
    text = _text_of(record[:_TELLING_BYTES])
    if not format_2.recognises(text) and record_layout.head_length(text.split("\n")):
        return None  # its title and comments may look like anything
    return next((reader for reader in _READERS if reader.recognises(text)), None)


def _games_in(record: str | bytes, reader: Reader) -> list[tuple[str, int]]:
    """The text of each, and the line that it begins on."""
    _check_size(record)
    charset = sgf.charset_in(_text_of(record[:_TELLING_BYTES])) if reader is sgf else ""
    text = _text_of(record, charset)
    starts = list(islice(reader.starts(text), MAX_GAMES + 1))
    if len(starts) > MAX_GAMES:
        raise RecordError(Cause.TOO_MANY_GAMES, limit=MAX_GAMES)
    if not starts or not reader.recognises(text[:_TELLING_BYTES]):
        raise RecordError(Cause.NOT_TEXT)  # the whole is in another encoding than its start
    games, line = [], 1 + text.count("\n", 0, starts[0])
    for start, end in pairwise([*starts, len(text)]):
        games.append((text[start:end], line))
        line += text.count("\n", start, end)
    return games


def _text_of(record: str | bytes, charset: str = "") -> str:
    text = record if isinstance(record, str) else decode(record, charset)
    return _UNPRINTABLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def _check_size(record: str | bytes) -> None:
    if len(record) > MAX_BYTES:
        raise RecordError(Cause.FILE_TOO_LARGE, limit=MAX_BYTES // 1_000_000)
