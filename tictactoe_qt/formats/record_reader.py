"""Reads a game from text, and forgives how it was typed."""

import codecs
import re
from collections.abc import Collection, Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tictactoe_qt.choice import one_of
from tictactoe_qt.formats.record_writer import FORMAT
from tictactoe_qt.game import Game
from tictactoe_qt.rules.grid import cells_by_name
from tictactoe_qt.rules.position import DRAW, IllegalMoveError, Mark
from tictactoe_qt.rules.variants import DEFAULT_VARIANT, VARIANTS
from tictactoe_qt.translatable import QT_TRANSLATE_NOOP

MAX_BYTES = 1_000_000

_TOO_LARGE = QT_TRANSLATE_NOOP("", "this is not a game, as it is larger than 1 MB")
_NOT_TEXT = QT_TRANSLATE_NOOP("", "this is not a game, as it is not a text file")
_NOT_A_GAME = QT_TRANSLATE_NOOP("", "this is not a game, as it has no move and no game header")
_NOT_A_MOVE = QT_TRANSLATE_NOOP("", "'{text}' is not a move; a move is a cell, such as b2")
_UNKNOWN_VALUE = QT_TRANSLATE_NOOP("", "{header} '{text}' is unknown; use {choices}")
_REPEATED = QT_TRANSLATE_NOOP("", "{header} is given twice, with different values")
_NEWER = QT_TRANSLATE_NOOP("", "Format {text} needs a newer version of this game")
_UNFINISHED = QT_TRANSLATE_NOOP("", "Result is {text}, but the moves do not finish the game")
_OTHER_RESULT = QT_TRANSLATE_NOOP("", "Result is {text}, but the moves give {result}")

_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f\ud800-\udfff]")
_INVISIBLE = re.compile("[\x1a\u200b-\u200f\u2060\ufeff]")
_COMMENT = re.compile(r"\{[^{}]*\}|(#|//).*")
_GAME_HEADER = re.compile(r"(format|variant|first|result)\s*[:=](.*)", re.IGNORECASE)
_OTHER_HEADER = re.compile(r"([^\W\d][^:]*):(.*)")
_MOVES_LABEL = re.compile(r"moves?\s*:|(move|turn)\s*(?=\d)", re.IGNORECASE)
_CELL = re.compile(r"(?<![^\W\d])[a-z]\d+", re.IGNORECASE)
_NUMBER = re.compile(r"[(\[]?\d+(\s?[.):\]…]+|\s?[-\u2013](?!\S))")
_WORD = re.compile(rf"{_NUMBER.pattern}|[^\s,;.\"]+")


class RecordError(ValueError):
    """Text that is not a correct game. The message gives the line and the cause."""

    def __init__(self, cause: str, line: int | None = None, **details: object) -> None:
        self.cause = cause
        self.line = line
        self.details = {name: shortened(str(value)) for name, value in details.items()}

    def __str__(self) -> str:
        cause = self.cause.format(**self.details)
        return f"line {self.line}: {cause}" if self.line else cause


class _Text(NamedTuple):
    line: int
    text: str


def loads(record: str | bytes) -> Game:
    """Read a record and replay it in full. Raises RecordError if anything in it is wrong."""
    return parse(_as_text(record))


def parse(text: str) -> Game:
    """Like loads(), with no limit on size: writing a record out again can make it longer."""
    title, ours, others, move_lines = _sort_lines(text)
    _check_format(ours.get("Format"))
    if not ours and not any(_names_a_cell(text) or _NUMBER.match(text) for _, text in move_lines):
        raise RecordError(_NOT_A_GAME, 1)
    game = Game(
        _header_value(ours, "Variant", VARIANTS) or DEFAULT_VARIANT,
        _header_value(ours, "First", list(Mark)) or Mark.X,
    )
    game.title, game.headers = title, tuple(others)
    for line, move in _moves_in(move_lines):
        try:
            game.play(move)
        except IllegalMoveError as error:
            raise RecordError(error.refusal, line, move=move) from None
    if not ours and not game.moves:
        raise RecordError(_NOT_A_GAME, 1)
    claimed = _header_value(ours, "Result", [*Mark, DRAW])
    if claimed and claimed != game.result:
        cause = _OTHER_RESULT if game.result else _UNFINISHED
        raise RecordError(cause, ours["Result"].line, text=claimed, result=game.result)
    return game


def read(path: Path) -> Game:
    if path.exists() and not path.is_file():
        raise RecordError(_NOT_TEXT)  # reading a pipe or a device could block for ever
    with path.open("rb") as file:
        return loads(file.read(MAX_BYTES + 1))


def shortened(text: str) -> str:
    """Someone's text, at a length that fits in a message."""
    return text if len(text) <= 40 else f"{text[:24]}…{text[-12:]}"


def _as_text(record: str | bytes) -> str:
    size = len(
        record[: MAX_BYTES + 1].encode(errors="replace") if isinstance(record, str) else record
    )
    if size > MAX_BYTES:
        raise RecordError(_TOO_LARGE)
    text = record if isinstance(record, str) else _decode(record)
    if _CONTROL_CHARACTER.search(text):
        raise RecordError(_NOT_TEXT)
    return text


def _decode(data: bytes) -> str:
    """Tell Notepad's encodings apart: UTF-16 in either order, UTF-8 and "ANSI"."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        encoding = "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def _sort_lines(text: str) -> tuple[str, dict[str, _Text], list[tuple[str, str]], list[_Text]]:
    """The title, the game's own headers, other headers, and the lines that must be moves."""
    title = ""
    ours: dict[str, _Text] = {}
    others: list[tuple[str, str]] = []
    move_lines: list[_Text] = []
    for number, whole_line in enumerate(re.split(r"\r\n|[\r\n]", text), start=1):
        line = _COMMENT.sub(" ", _INVISIBLE.sub("", whole_line)).strip()
        whole_line = whole_line.replace("\ufeff", "").strip()
        if not line.strip(",;-=_*` \t"):
            continue
        if header := _GAME_HEADER.fullmatch(line):
            name, value = header[1].title(), header[2].strip().strip(",;\t ")
            if ours.setdefault(name, _Text(number, value)).text.lower() != value.lower():
                raise RecordError(_REPEATED, number, header=name)
        elif label := _MOVES_LABEL.match(line):
            move_lines.append(_Text(number, line[label.end() :]))
        elif _is_other_header(line, among_moves=bool(move_lines)):
            name, _, value = whole_line.partition(":")
            others.append((name.strip(), value.strip()))
        elif not (title or ours or others or move_lines) and _is_title(line):
            title = whole_line
        else:
            move_lines.append(_Text(number, line))
    return title, ours, others, move_lines


def _is_cell(word: str) -> bool:
    return any(word.lower() in cells_by_name(variant.grid) for variant in VARIANTS.values())


def _names_a_cell(text: str) -> bool:
    return any(map(_is_cell, _CELL.findall(text)))


def _is_other_header(line: str, among_moves: bool) -> bool:
    header = _OTHER_HEADER.fullmatch(line)
    if not header or _names_a_cell(header[1]) or _is_cell(line.replace(":", "")):
        return False
    # "X: Anna" is a header, but "X: b2" is meant as a move and must not be passed over.
    return not ((among_moves or len(header[1].strip()) == 1) and _names_a_cell(header[2]))


def _is_title(line: str) -> bool:
    """Words with no cell name among them, unless they look more like a slip of the finger."""
    if _names_a_cell(line):
        return False
    words = [word[0] for word in _WORD.finditer(line) if not _NUMBER.fullmatch(word[0])]
    if _NUMBER.match(line) and len(words) <= 2:
        return False
    if re.search(r"\d", line):
        return any(len(word) > 3 for word in words) or bool(re.search(r"[^\W\d]{3}", line))
    return len(line) > 2 or not line.isascii()


def _moves_in(lines: list[_Text]) -> Iterator[_Text]:
    words = [_Text(line, word[0]) for line, text in lines for word in _WORD.finditer(text)]
    next_number = 1
    for index, (word, following) in enumerate(pairwise([*words, _Text(0, "")])):
        if re.fullmatch(r"[A-Za-z]\d+", word.text):
            yield word
            continue
        # A bare digit may be half a move, so it passes only where the count calls for it.
        counts_on = word.text.lstrip("0") == str(next_number) and (next_number > 1 or index == 0)
        if not (_NUMBER.fullmatch(word.text) or (counts_on and following.text[:1].isalpha())):
            raise RecordError(_NOT_A_MOVE, word.line, text=word.text)
        next_number += counts_on


def _check_format(header: _Text | None) -> None:
    if header and not re.fullmatch(rf"0*{FORMAT}(\.0*)?", header.text):
        cause = _NEWER if re.fullmatch(r"[1-9][\d.]*", header.text) else _UNKNOWN_VALUE
        raise RecordError(cause, header.line, header="Format", text=header.text, choices=FORMAT)


def _header_value(headers: dict[str, _Text], name: str, options: Collection[str]) -> str | None:
    line, text = headers.get(name, (0, ""))
    if text in ("", "*"):
        return None
    try:
        return one_of(options, text)
    except ValueError:
        choices = ", ".join(options)
        raise RecordError(_UNKNOWN_VALUE, line, header=name, text=text, choices=choices) from None
