"""Reads a game of Gomoku from SGF."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product, takewhile
from string import ascii_lowercase

from sgfmill import sgf_grammar

from tictactoe_qt.formats import gomoku
from tictactoe_qt.formats.record_error import Cause, RecordError
from tictactoe_qt.formats.replay import Draft, Entry
from tictactoe_qt.formats.sgf.properties import (
    COLOURS,
    HEADERS,
    REASONS,
    VARIATION_RESULT,
    Properties,
)
from tictactoe_qt.formats.sgf.syntax import SgfNode, nodes_in
from tictactoe_qt.formats.sgf.syntax import starts as starts
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.names import tidy
from tictactoe_qt.game.tree import Ending, How
from tictactoe_qt.rules.position import DRAW, Mark, Refusal

_SIGN = re.compile(r'^[^\S\n]*+"?\(\s*+;[\s;(]*+[A-Za-z]++\s*+\[', re.MULTILINE)
_CHARSET = re.compile(r"\bCA\[([\w-]{1,20})\]")
_WIN = re.compile(r"([BW])(?:LACK|HITE)?(?: ?\+ ?(.?).*)?")
_GAMES = ("", "4", "1", "5")  # Gomoku is 4, but its programs also write 1 and 5
_MARKS = {colour: mark for mark, colour in COLOURS.items()}
_SET_UP = {"AE": None, "AB": Mark.X, "AW": Mark.O}
# c-gomoku-cli gives the rule as Gomocup's number, and the reason for a result in words.
_RULES = {"0": gomoku.FREESTYLE, "1": gomoku.STANDARD, "4": "Renju", "8": "Caro", "9": "Caro"}
_REASONS = {"resign": How.RESIGNATION, "time": How.TIME, "illegal|crash|forfeit": How.FORFEIT}


def recognises(text: str) -> bool:
    return bool(_SIGN.search(text))


def charset_in(text: str) -> str:
    return found[1] if (found := _CHARSET.search(text)) else ""


def read(text: str, line: int, on_screen: str | None) -> Game:
    nodes = nodes_in(text, line)
    main_line = nodes[: next((n for n, it in enumerate(nodes) if it.parent != n - 1), None)]
    # What describes the game may stand anywhere on its main line.
    about = {name: values for node in main_line[::-1] for name, values in node.properties.items()}
    if _simple(about, "GM") not in _GAMES:
        raise RecordError(Cause.OTHER_GAME, line, text=f"GM[{_simple(about, 'GM')}]")
    side = gomoku.side_of(_simple(about, "SZ") or str(gomoku.USUAL_SIDE), line)
    before_play = list(takewhile(lambda it: not it.properties.keys() & _MARKS, main_line))
    for node in nodes[len(before_play) :]:
        if node.properties.keys() & _SET_UP and node is not nodes[0]:
            raise RecordError(Cause.LATE_SET_UP, node.line)
    entries, start = list(_entries(nodes, side)), _start(before_play or nodes[:1], side)
    last = len(main_line) - 1
    entries[last] = entries[last]._replace(ending=_ending(about, "RE"))
    draft = Draft(line, entries, _first(entries, about, start), start, _simple(about, "GN"))
    draft.headers = [(name, it) for key, name in HEADERS.items() if (it := _header(about, key))]
    rule = _simple(about, "RU")
    return gomoku.play(draft, side, _RULES.get(rule, rule))


def _entries(nodes: list[SgfNode], side: int) -> Iterator[Entry]:
    plies = {-1: 0}
    for index, (properties, line, parent) in enumerate(nodes):
        black, white = properties.get("B", []), properties.get("W", [])
        if len(points := black + white) > 1:
            raise RecordError(Cause.TWO_MOVES, line, plies[parent] + 1)
        point = points[0].decode().strip() if points else ""
        is_pass = not point or (point == "tt" and side < 20)
        move = "" if is_pass else _cell(point, side, line)
        ply, plies[index] = plies[parent], plies[parent] + bool(move)
        texts = properties.get("GC", []) + properties.get("C", [])
        comment = b"\n".join(map(sgf_grammar.text_value, texts)).decode()
        ending = _ending(properties, VARIATION_RESULT)
        yield Entry(line, ply, move, Mark.X if black else Mark.O, comment, ending)


def _start(nodes: list[SgfNode], side: int) -> dict[str, Mark]:
    marks: dict[str, Mark | None] = {}
    for properties, line, _ in nodes:
        here: dict[str, Mark | None] = {}
        for key, mark in _SET_UP.items():
            for value in dict.fromkeys(properties.get(key, ())):
                for cell in _rectangle(value.decode().strip(), side, line):
                    if here.get(cell) not in (None, mark):
                        raise RecordError(Refusal.TAKEN, line, move=cell)
                    here[cell] = mark
        marks |= here
    return {cell: mark for cell, mark in marks.items() if mark}


def _first(entries: list[Entry], about: Properties, start: dict[str, Mark]) -> Mark:
    mover = next((entry.mark for entry in entries if entry.move), None)
    has_fewer = Mark.O if 2 * list(start.values()).count(Mark.X) > len(start) else Mark.X
    return mover or _MARKS.get(_simple(about, "PL").upper(), has_fewer)


def _rectangle(value: str, side: int, line: int) -> list[str]:
    """One point, or two corners as in aa:bc."""
    corners = [_cell(it, side, line) for it in value.split(":", 1)] if value else []
    if len(corners) < 2:
        return corners
    left, right = sorted(ord(it[0]) for it in corners)
    top, bottom = sorted(int(it[1:]) for it in corners)
    return [f"{chr(x)}{y}" for x, y in product(range(left, right + 1), range(top, bottom + 1))]


def _cell(point: str, side: int, line: int) -> str:
    if not (cell := _cells_by_point(side).get(point.lower())):
        raise RecordError(Cause.OFF_THE_BOARD, line, text=point, side=side)
    return cell


@cache
def _cells_by_point(side: int) -> dict[str, str]:
    letters = ascii_lowercase[:side]
    return {x + y: f"{x}{row}" for x in letters for row, y in enumerate(letters, 1)}


def _ending(properties: Properties, key: str) -> Ending | None:
    if key not in properties:
        return None
    text = _simple(properties, key).upper()
    if text in ("0", "DRAW", "JIGO"):
        return Ending(DRAW, How.STATED)
    if not (win := _WIN.fullmatch(text)):
        return None
    reasons = [how for how, letter in REASONS.items() if letter and letter == win[2]]
    in_words = _simple(properties, "TE").lower()
    reasons += [how for words, how in _REASONS.items() if re.search(words, in_words)]
    return Ending(_MARKS[win[1]], reasons[0] if reasons else How.STATED)


def _header(about: Properties, key: str) -> str:
    text = _simple(about, key)
    return re.sub(r"^(\d{4})\.(\d\d)\.(\d\d)", r"\1-\2-\3", text) if key == "DT" else text


def _simple(properties: Properties, key: str) -> str:
    """On one line, and empty if it is not given."""
    return (
        tidy(sgf_grammar.simpletext_value(properties[key][0]).decode()) if key in properties else ""
    )
