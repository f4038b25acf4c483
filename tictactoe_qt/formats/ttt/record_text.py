"""From bytes to numbered lines, with their comments set apart."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from string import ascii_uppercase
from typing import NamedTuple

from tictactoe_qt.formats.decoding import decode
from tictactoe_qt.formats.record_error import Cause, RecordError
from tictactoe_qt.formats.ttt import record_layout

MAX_BYTES = 1_000_000
# Far above any real game, and low enough that reading never holds up the window.
LIMITS = {
    Cause.TOO_MANY_LINES: 5_000,
    Cause.TOO_MANY_WORDS: 20_000,
    Cause.TOO_MANY_HEADERS: 500,
    Cause.TOO_MANY_MOVES: 2_000,
}

_LINE = re.compile(r"[^\r\n]++(?:\r\n?|\n|)|\r\n?|\n")
_WORD_OR_SIGN = re.compile(r"[^\W_]+|\S")

# How Word's, LibreOffice's and TextEdit's files begin, and PDF and web pages.
_DOCUMENTS = (
    "PK\x03\x04",
    "ÐÏ\x11à",
    "{\\rtf",
    "%PDF-",
    "<?xml",
    "<!DOCTYPE",
    "<!doctype",
    "<html",
)
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f\ud800-\udfff]")
_NUMBER_SIGN = r"(?:(?<=move )|(?<=turn )|(?<=round )|(?<=game ))#\d"
_COMMENT_OR_BREAK = re.compile(
    rf"(\n|\{{[^{{}}]*\}}|(?=[#/])(?!{_NUMBER_SIGN})(?:#|//).*)", re.IGNORECASE
)
# What editors, chats and other keyboards put in place of plain characters. It is one for one, so
# that a place in the plain text is the same place in what was typed.
_LOOKALIKES = {
    " ": "*_`•◦·\ufe0f",
    '"': "'“”„«»\u2018\u2019",
    "-": "\u2010\u2011\u2013\u2014\u2212→",
    ",": "、",
    ".": "…。",
    "x": "\u00d7✕✖✗❌",
    "o": "○◯⭕",
}
_PLAIN = {ord(typed): plain for plain, alike in _LOOKALIKES.items() for typed in alike}
_PLAIN |= {ord(letter): letter.lower() for letter in ascii_uppercase}
_PLAIN |= {code + 0xFEE0: chr(code).translate(_PLAIN) for code in range(0x21, 0x7F)}  # full width


class Line(NamedTuple):
    number: int
    whole: str
    typed: str  # without its comments
    plain: str  # and in lower case, with no lookalikes and no emphasis
    comments: list[tuple[int, str]]  # each with its place in `typed`


def as_text(record: str | bytes) -> str:
    start = record[: MAX_BYTES + 1]
    size = len(start.encode(errors="replace") if isinstance(start, str) else start)
    text = start if isinstance(start, str) else decode(start)
    if size > MAX_BYTES or _CONTROL_CHARACTER.search(text):
        _refuse_a_document(text)
        raise RecordError(Cause.TOO_LARGE if size > MAX_BYTES else Cause.NOT_TEXT)
    limit(Cause.TOO_MANY_LINES, _LINE.finditer(text))
    limit(Cause.TOO_MANY_WORDS, _WORD_OR_SIGN.finditer(text))
    return text


def is_within_limits(text: str) -> bool:
    try:
        as_text(text)
    except RecordError:
        return False
    return True


def limit(cause: Cause, things: Iterable[object]) -> None:
    """Counts no further than it must."""
    if any(islice(things, LIMITS[cause], None)):
        raise RecordError(cause, limit=LIMITS[cause])


def split(text: str) -> tuple[list[Line], bool]:
    """The lines that are not empty, and whether they are in the writer's own layout."""
    raw = re.split(r"\r\n|[\r\n]", text.replace("\ufeff", ""))
    head = record_layout.head_length(raw)
    if not head:
        _refuse_a_document(text)
    # A brace in a title or a header that the writer kept opens no comment.
    blocks = [*raw[:head], "\n".join(raw[head:])]
    lines = [line for first, block in enumerate(blocks, 1) for line in _lines_in(block, first)]
    return lines, bool(head)


def _refuse_a_document(text: str) -> None:
    if text.lstrip("\ufeff \r\n").startswith(_DOCUMENTS):
        raise RecordError(Cause.DOCUMENT)


def _lines_in(block: str, number: int) -> Iterator[Line]:
    """A comment over several lines is joined up, and belongs to the first of them."""
    parts: list[str] = []
    pieces = _COMMENT_OR_BREAK.split(block + "\n")
    for text, after in zip(pieces[::2], pieces[1::2], strict=False):
        breaks = after.count("\n")
        parts += [text, " ".join(after.split()) if breaks else after]
        if breaks:
            if any(parts):
                yield _line(number, parts)
            number, parts = number + breaks, []


def _line(number: int, parts: list[str]) -> Line:
    """From text and comments in turn."""
    texts = [record_layout.INVISIBLE.sub("", text) + " " for text in parts[::2]]
    comments, place = [], 0
    for text, comment in zip(texts, parts[1::2], strict=True):
        place += len(text)
        comments += [(place - 1, comment.rstrip())] if comment else []
    typed = "".join(texts)
    return Line(number, "".join(parts).strip(), typed, typed.translate(_PLAIN), comments)
