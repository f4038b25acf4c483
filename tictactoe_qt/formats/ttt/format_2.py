"""Reads Format 2, which guesses nothing. docs/records.md defines it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tictactoe_qt.formats.record_error import Cause, RecordError
from tictactoe_qt.formats.replay import Draft, Entry, check_tree, replay
from tictactoe_qt.formats.ttt import unfollowed
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.names import header_key
from tictactoe_qt.game.tree import Ending, How
from tictactoe_qt.rules.choice import one_of
from tictactoe_qt.rules.position import DRAW, Mark, Refusal
from tictactoe_qt.rules.variants import VARIANTS

MAX_HEADERS, MAX_TOKENS = 1_000, 200_000

_FORMAT = r"[^\S\n]*+format[^\S\n]*+:[^\S\n]*+2[^\S\n]*+$"
_TOP = re.compile(rf"\s*+(?:(.++)\s++)?{_FORMAT}", re.IGNORECASE | re.MULTILINE)
_HEADER = re.compile(r"\s*+([^\W\d][^:\n{}\[\]]*+):(.*+)")
_OPTIONS = {"Format": ["2"], "Variant": VARIANTS, "First": [*Mark], "Result": [*Mark, DRAW]}
_KINDS = {
    "move": r"[a-z]\d++(?!\w)",
    "number": r"\d{1,9}\.(?:\.\.)?",
    "comment": r"\{(?>(?:[^\\}]++|\\.)*)\}",
    "open": r"\(",
    "close": r"\)",
    "set_up": r"\[[xo]:[\w\s]*+\]",
    "ending": r"\[(?:draw|[xo] wins(?: by (?:resignation|time|forfeit))?)\]",
    "unknown": r"\[[^\]\n]*+\]|\S+",
}
_TOKEN = re.compile(
    "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()), re.I | re.DOTALL
)


class _Token(NamedTuple):
    kind: str
    text: str
    line: int


def recognises(text: str) -> bool:
    return bool(_TOP.match(text))


def starts(text: str) -> Iterator[int]:
    yield 0


def read(text: str, line: int, on_screen: str | None) -> Game:
    top = _TOP.match(text)
    assert top
    draft, place = Draft(line, title=(top[1] or "").strip()), top.end()
    line += text.count("\n", 0, place)
    given = {"Format": ("2", line)}
    while header := _HEADER.match(text, place):
        line, place = line + header[0].count("\n"), header.end()
        _take_header(header[1].strip(), header[2].strip(), line, given, draft)
    for name in ("Variant", "First"):
        if name not in given:
            raise RecordError(Cause.MISSING_HEADER, given["Format"][1], header=name)
    draft.first = Mark(given["First"][0])
    _take_body(_tokens(text, place, line), draft)
    game = replay(draft, given["Variant"][0])
    result, line = given.get("Result", (game.result, line))
    if result != game.result:
        cause = Cause.OTHER_RESULT if game.result else Cause.UNFINISHED
        raise RecordError(cause, line, text=result, result=game.result)
    game.basis = unfollowed.basis_of(game)
    return game


def _take_header(
    name: str, value: str, line: int, given: dict[str, tuple[str, int]], draft: Draft
) -> None:
    own = header_key(name).title()
    if own not in _OPTIONS:
        draft.headers.append((name, value))
        if len(draft.headers) > MAX_HEADERS:
            raise RecordError(Cause.TOO_MANY_HEADERS, line, limit=MAX_HEADERS)
    elif own in given:
        raise RecordError(Cause.SECOND_HEADER, line, header=own)
    else:
        try:
            given[own] = one_of(_OPTIONS[own], value), line
        except ValueError:
            details = {"header": own, "text": value, "choices": ", ".join(_OPTIONS[own])}
            raise RecordError(Cause.UNKNOWN_VALUE, line, None, **details) from None


def _tokens(text: str, place: int, line: int) -> Iterator[_Token]:
    for count, found in enumerate(_TOKEN.finditer(text, place), 1):
        if count > MAX_TOKENS:
            raise RecordError(Cause.TOO_MANY_WORDS, line, limit=MAX_TOKENS)
        line, place = line + text.count("\n", place, found.start()), found.start()
        yield _Token(str(found.lastgroup), found[0], line)


def _take_body(tokens: Iterator[_Token], draft: Draft) -> None:
    """A variation stands in for the move or the ending before it, which resumes after it."""
    ply = moves = 0
    latest: Entry | None = None
    replaced: list[Entry] = []
    for kind, text, line in tokens:
        if kind == "comment":
            draft.entries.append(Entry(line, ply, comment=re.sub(r"\\([\\}])", r"\1", text[1:-1])))
        elif kind == "number":
            if text != number_at(ply):
                raise RecordError(Cause.WRONG_NUMBER, line, text=text, number=number_at(ply))
        elif kind == "set_up" and not (latest or replaced):
            _set_up(text, line, draft)
        elif kind == "open" and latest:
            replaced.append(latest)
            ply, latest = latest.ply, None
        elif kind == "close" and latest and replaced:
            latest = replaced.pop()
            draft.entries.append(latest)
            ply = latest.ply + bool(latest.move)
        elif kind not in ("move", "ending"):
            raise RecordError(Cause.NOT_UNDERSTOOD, line, text=text)
        elif latest and latest.ending:
            raise RecordError(Refusal.OVER, line, move=text)
        elif kind == "move":
            draft.entries.append(latest := Entry(line, ply, text.lower()))
            ply, moves = ply + 1, moves + 1
        elif latest or not replaced:
            draft.entries.append(latest := Entry(line, ply, ending=_ending(text)))
        else:
            raise RecordError(Cause.NOT_UNDERSTOOD, line, text=text)
        check_tree(moves, len(replaced), line)
    if replaced:
        raise RecordError(Cause.CUT_SHORT, line)


def number_at(ply: int) -> str:
    """Of the move that follows so many."""
    return f"{ply // 2 + 1}{'...' if ply % 2 else '.'}"


def _set_up(text: str, line: int, draft: Draft) -> None:
    draft.line = line
    for cell in text[3:-1].lower().split():
        if cell in draft.start:
            raise RecordError(Refusal.TAKEN, line, move=cell)
        draft.start[cell] = Mark(text[1])


def _ending(text: str) -> Ending:
    result, *words = text[1:-1].lower().split()
    how = How(words[-1]) if "by" in words else How.STATED
    return Ending(DRAW if result == DRAW else Mark(result), how)
