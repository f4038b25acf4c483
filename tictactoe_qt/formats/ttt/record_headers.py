"""Knows the game's own four headers, however they are dressed or worded."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from tictactoe_qt.formats.record_error import Cause, RecordError
from tictactoe_qt.formats.ttt.record_text import Line
from tictactoe_qt.rules.position import DRAW, OTHER, Mark
from tictactoe_qt.rules.variants import DEFAULT_VARIANT, VARIANTS

FORMAT = 1
OPENER_WON, OPENER_LOST = "1-0", "0-1"
SCORE = r"1-0|0-1|1/2-1/2|½-½"

_WORDS_FOR = {
    "Format": "format",
    "Variant": "variant variante variation rules rule ruleset mode type version",
    "First": "first start starts started starter starting begin begins began opener opens opened",
    "Result": "result outcome winner wins win won",
}
_HEADER_FOR = {word: header for header, words in _WORDS_FOR.items() for word in words.split()}
_NAMES = [header.lower() for header in _WORDS_FOR]
_FILLERS = set(
    """a the is was by to who game play plays played player move moves turn go goes went final
    tic tac toe""".split()  # noqa: SIM905
)
_DRAWS = ("drawn", "tie", "tied", "1/2-1/2", "½-½")
_WORD = re.compile(rf"(?:{SCORE})(?!\d)|\w+")
_LIST_NUMBER = re.compile(r"^\s*+\d++[.)]\s")
_ACCENT = re.compile("[\u0300-\u036f]")
_DRESSING = ' \t\u00a0"[](){}|,;>+-'
_NAMED = re.compile(r'[\W\d]*+([^\W\d]++)(\s*+"?\s*+[:=;|,]|\s*+"|\t| -|)(.*)')


class Claim(NamedTuple):
    """What a line says about one header."""

    header: str
    value: str
    line: Line


def options(header: str) -> Collection[str]:
    return {
        "Format": [str(FORMAT)],
        "Variant": VARIANTS.keys(),
        "First": list(Mark),
        "Result": [*Mark, DRAW],
    }[header]


def claim_in(line: Line) -> Claim | None:
    """For a line that is one of our headers and nothing else. Its value may still be wrong."""
    name, separator, text = _name_and_value(line)
    if name == "format" and (separator or text[:1].isdigit()):
        return Claim("Format", re.sub(rf"^0*{FORMAT}(\.0*)?$", str(FORMAT), text), line)
    words = [word for word in _words(line.plain) if word not in _FILLERS]
    named = {_HEADER_FOR[word] for word in words if word in _HEADER_FOR}
    rest = [word for word in words if word not in _HEADER_FOR]
    if len(rest) == 1 and len(named) <= 1:
        for header in named or ("Variant", "Result"):
            value = _value(header, rest[0])
            if value and (named or value not in list(Mark)):
                return Claim(header, value, line)
    # "First game" is a title, but "Variant chess" is not.
    if name in _NAMES and (separator or (name != "first" and len(words) == 2)):
        return Claim(name.title(), text, line)
    return None


def settle(claims: list[Claim]) -> dict[str, str]:
    """The value of each header that is given one."""
    settled: dict[str, str] = {}
    # A newer format explains whatever else is wrong.
    for claim in sorted(claims, key=lambda claim: claim.header != "Format"):
        if claim.value or claim.header == "Format":
            value = value_of(claim)
            # The moves will judge each result, as 1-0 and X may mean the same.
            if settled.setdefault(claim.header, value) != value and claim.header != "Result":
                raise RecordError(Cause.REPEATED, claim.line.number, header=claim.header)
    return settled


def value_of(claim: Claim) -> str:
    header, text, line = claim
    if value := _value(header, text.lower()):
        return value
    if header == "Format" and text == "2":
        raise RecordError(Cause.NOT_AT_THE_TOP, line.number)
    newer = header == "Format" and re.fullmatch(r"[1-9][\d.]*", text)
    cause, choices = Cause.NEWER if newer else Cause.UNKNOWN_VALUE, ", ".join(options(header))
    raise RecordError(cause, line.number, header=header, text=text, choices=choices)


def misspelt_name_in(line: Line) -> Claim | None:
    name, separator, text = _name_and_value(line)
    for close in get_close_matches(name, _NAMES, cutoff=0.8):
        value = _value(close.title(), "".join(_words(text.lower())))
        if separator or value:
            return Claim(close.title(), value or "", line)
    return None


def hints_in(line: Line) -> Iterator[Claim]:
    """What a title, a label or another header seems to say in passing, as in "Misère night"."""
    words = _words(line.plain)
    name, separator, text = _name_and_value(line)
    if name in ("rules", "ruleset") and separator:
        yield Claim("Variant", "", line)
    for variant in get_close_matches(text.lower(), list(VARIANTS), cutoff=0.8):
        yield Claim("Variant", variant, line)
    for word in words:
        # On another grid the cells would give it away, so "The ultimate match" is only a title.
        if word in VARIANTS and VARIANTS[word].grid == VARIANTS[DEFAULT_VARIANT].grid:
            yield Claim("Variant", word, line)
    marks = [mark for mark in Mark if mark.lower() in words]
    if len(marks) == 1 and any(_HEADER_FOR.get(word) == "First" for word in words):
        yield Claim("First", marks[0], line)
    elif len(marks) == 1 and name == "second" and separator:
        yield Claim("First", OTHER[marks[0]], line)


def unclear(hint: Claim) -> RecordError:
    header, value, line = hint
    example = value or next(iter(options(header)))
    return RecordError(
        Cause.UNCLEAR_HEADER, line.number, text=line.typed.strip(), header=header, value=example
    )


def _name_and_value(line: Line) -> tuple[str, str, str]:
    """The first word, what sets it apart from the rest, and that rest as it was typed."""
    if not (named := _NAMED.match(line.plain)):
        return "", "", ""
    value = named[3].strip(_DRESSING).strip()
    start = line.plain.find(value, named.start(3))
    is_prose = named[2] == "," and named[3].startswith(" ") and " " in value
    return named[1], "" if is_prose else named[2], line.typed[start : start + len(value)]


def _words(plain: str) -> list[str]:
    plain = _LIST_NUMBER.sub("", plain)
    return _WORD.findall(_ACCENT.sub("", unicodedata.normalize("NFD", plain)))


def _value(header: str, word: str) -> str | None:
    if header == "Result" and word in (*_DRAWS, OPENER_WON, OPENER_LOST):
        return DRAW if word in _DRAWS else word
    return next((option for option in options(header) if option.lower() == word), None)
