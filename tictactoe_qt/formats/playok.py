"""Reads PlayOK's text. Its Black and White are seats, whose colours the opening decides."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from tictactoe_qt.formats import gomoku
from tictactoe_qt.formats.record_error import Cause, RecordError
from tictactoe_qt.formats.replay import Draft, Entry, check_tree
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.names import tidy
from tictactoe_qt.game.opening import prescribe
from tictactoe_qt.game.tree import Ending, How
from tictactoe_qt.rules.position import DRAW, OTHER, Mark, Result

_SWAP = r"\b1\.\s*+(?>(?:[a-z]\d++\s++|[2-4]\.\s*+|--\s++){4,9})(black|white)\b"
_SIGN = re.compile(rf'\[GameType "\d|\[Site "PlayOK"|{_SWAP}', re.IGNORECASE)
_TAG = re.compile(r'\[(\w++)\s*+["“](.*)["”]\]')
_TAGS = re.compile(r"^[^\S\n]*+\[.*+(?>(?:\s++\[.*+)*)", re.MULTILINE)
_WORD = re.compile(r"\d++\.|(\S+)")  # a move's number says nothing
_STONE = re.compile(r"[a-z]\d\d?")
_PASS, _SWAP2 = "--", "61"
_SCORES = ("1-0", "0-1", "1/2-1/2", "*")
# The colour of the seat called Black, by how many stones were down and the colour then taken.
_BLACK_PLAYS = {
    (3, "white"): Mark.X,
    (3, "black"): Mark.O,
    (5, "black"): Mark.X,
    (5, "white"): Mark.O,
}


class _Word(NamedTuple):
    line: int
    text: str


def recognises(text: str) -> bool:
    return bool(_SIGN.search(text)) and "[variant " not in text.lower()


def starts(text: str) -> Iterator[int]:
    """Moves may also come without their tags."""
    first = _TAGS.search(text)
    if _SIGN.search(text, 0, first.start() if first else len(text)) or not first:
        yield 0
    yield from (found.start() for found in _TAGS.finditer(text))


def read(text: str, line: int, on_screen: str | None) -> Game:
    tags, words = _tags_and_words(text, line)
    kind, size, *_ = *tags.get("gametype", "60").split(","), str(gomoku.USUAL_SIDE)
    if not re.fullmatch(r"6\d", kind):
        raise RecordError(Cause.OTHER_GAME, line, text=f"GameType {kind}")
    side, last_line = gomoku.side_of(size, line), words[-1].line if words else line
    score = words.pop().text if words and words[-1].text in _SCORES else tags.get("result", "*")
    if tags.get("result", "*") not in (score, "*"):
        raise RecordError(Cause.REPEATED, last_line, header="Result")
    entries, black = _moves_and_colour(words, swap2=kind == _SWAP2)
    if result := _result(score, black):
        entries.append(Entry(last_line, len(entries), ending=Ending(result, How.STATED)))
    draft = Draft(line, entries, headers=_headers(tags, black))
    game = gomoku.play(draft, side, gomoku.STANDARD if kind == _SWAP2 else "")
    prescribe(game, _opening(words, swap2=kind == _SWAP2))
    return game


def _tags_and_words(text: str, line: int) -> tuple[dict[str, str], list[_Word]]:
    tags: dict[str, str] = {}
    words: list[_Word] = []
    for number, row in enumerate(text.split("\n"), line):
        if tag := _TAG.fullmatch(row.strip()):
            if tags.setdefault(tag[1].lower(), tidy(tag[2])) != tidy(tag[2]):
                raise RecordError(Cause.REPEATED, number, header=tag[1])
        else:
            words += [_Word(number, it) for it in _WORD.findall(row.lower()) if it]
            check_tree(len(words), 0, number)
    return {name: value for name, value in tags.items() if value not in ("", "?", "-")}, words


def _moves_and_colour(words: list[_Word], swap2: bool) -> tuple[list[Entry], Mark | None]:
    """The colour is that of the seat called Black, and None if it cannot be known."""
    entries: list[Entry] = []
    choices, turn = [], Mark.X
    for index, (line, text) in enumerate(words):
        if _STONE.fullmatch(text):
            entries.append(Entry(line, len(entries), text, turn))
            turn = OTHER[turn]
        elif text in ("black", "white"):
            choices.append((len(entries), text))
            turn = Mark.O if len(entries) % 2 else Mark.X  # a "--" before a choice is no pass
        elif text != _PASS:
            raise RecordError(Cause.NOT_A_MOVE, line, text=text)
        elif words[index - 1].text != "white":  # nor is the one that hands White its move
            turn = OTHER[turn]
    if choices:
        return entries, _BLACK_PLAYS.get(choices[0]) if len(choices) == 1 else None
    return entries, None if swap2 and len(entries) <= 5 else Mark.X


def _opening(words: list[_Word], swap2: bool) -> int:
    """The stones that were placed for both sides, before anybody had a colour."""
    placing = list(takewhile(lambda it: it.text not in ("black", "white"), words))
    stones = sum(bool(_STONE.fullmatch(it.text)) for it in placing)
    return stones if len(placing) < len(words) or (swap2 and stones <= 5) else 0


def _result(score: str, black: Mark | None) -> Result | None:
    results: dict[str, Result] = {"1-0": black, "0-1": OTHER[black]} if black else {}
    return DRAW if score == "1/2-1/2" else results.get(score)


def _headers(tags: dict[str, str], black: Mark | None) -> list[tuple[str, str]]:
    names = {it.lower(): it for it in ("Event", "Site", "Round", "TimeControl")}
    if black:
        for mark in Mark:
            seat = "black" if mark is black else "white"
            names |= {seat: f"Player {mark}", f"{seat}elo": f"Rank {mark}"}
    headers = [(name, tags.get(tag, "")) for tag, name in names.items()]
    if not black:
        headers += [("Players", ", ".join(tags[it] for it in ("black", "white") if it in tags))]
    headers += [
        ("Date", f"{tags.get('date', '').replace('.', '-')} {tags.get('time', '')}".strip())
    ]
    return [(name, value) for name, value in headers if value]
