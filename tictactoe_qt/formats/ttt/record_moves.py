"""Finds the moves in a line, among their numbers, labels, marks and annotations."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from tictactoe_qt.formats.record_error import Cause, RecordError
from tictactoe_qt.formats.ttt.record_headers import SCORE
from tictactoe_qt.formats.ttt.record_text import Line
from tictactoe_qt.rules.grid import Grid, cells_by_name
from tictactoe_qt.rules.position import Mark

CELL = re.compile(r"(?<![^\W\d])[xo]?([a-z]\d+)")  # so o1 is a cell, and oo1 is O's move there
MOVE_WORD = r"moves?|turns?|rounds?|ply|plies|steps?"
TIME = re.compile(
    r"(?<!\w)(\d\d?:\d\d(:\d\d)?(\s?[ap]m)?|\d{4}([-./]\d\d?){2}|(\d\d?[-./]){2}\d{2,4})(?!\w)"
)
# One word with a number, as in "Runde 2" and "第2回合". A lone letter is no word: P2 is a player.
_COUNT = re.compile(r"(?![a-z]\b|[xo]?[a-z]\d)([^\W\d]++) ?(\d{1,9})( ?[^\W\da-z]++|)")
# What else is numbered, in the game's own languages.
_NO_MOVES = re.compile(
    "player|team|game|spieler(in)?|spiel|partie|jugadora?|equipo|juego|partida|玩家|第[局盘]"
)

# The first kind that fits is taken.
_KINDS = {
    "result": rf"\(?(?:{SCORE}|[xo] (?:wins|won)|draw)(?![\w:])\)?",
    "move": r"[xo]?[a-z]\d++(?![\w:])",
    "number": r"[(\[]?\d++(?:\s?[.):\]]+|\s?-(?![\d-]))",
    "digits": r"\d++(?!\w)",
    "mark": r"\([xo]\)|[xo](?!\w)(?:[\s\"]*+:)?",
    "filler": rf"(?:{MOVE_WORD}|play(?:s|ed)|list|so far|at|game(?![\s#]*+\d))(?![^\W\d])\s*+:?",
    "annotation": r"(?<=\w)[!?]+|\$\d+",
    "gap": r"\s++|[,;.\"|\[\]>=@#+-]",
    "aside": r"\([^\W\d][^\d(){}]{1,80}\)",
    "label": r"[^\W\d][^:,;|]{0,40}:|<[^<>]{1,40}>",
    "count": rf"{_COUNT.pattern}(?!\w)\)?",  # refused, unless it proves to be a move number
    "unknown": r"\S+",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))
LABELS = ("label", "count")
NOT_UNDERSTOOD = ("count", "unknown")
_WIDEST_GUESS = Grid(15, 5)


class Token(NamedTuple):
    kind: str
    text: str
    line: Line
    place: int

    @property
    def typed(self) -> str:
        return self.line.typed[self.place : self.place + len(self.text)]


class Move(NamedTuple):
    cell: str
    mark: Mark | None
    label: Token | None
    token: Token


def is_cell(name: str, cells: Collection[str]) -> bool:
    """On the record's own board, or on one of up to 15 by 15. Beyond that, P1 is a player."""
    return name in cells or name in cells_by_name(_WIDEST_GUESS)


def cells_in(tokens: Iterable[Token]) -> Iterator[str]:
    return (_cell_of(token) for token in tokens if token.kind == "move")


def tokens_in(line: Line, cells: Collection[str]) -> list[Token]:
    """All that means something, up to the first thing that is not understood."""
    plain = line.plain
    if CELL.search(plain):
        plain = TIME.sub(lambda time: " " * len(time[0]), plain)
    tokens = []
    for found in _TOKEN.finditer(plain):
        kind = str(found.lastgroup)
        if kind == "label" and any(is_cell(it, cells) for it in CELL.findall(found[0])):
            kind = "unknown"
        if kind not in ("filler", "annotation", "gap"):
            tokens.append(Token(kind, found[0], line, found.start()))
        if kind == "unknown":
            break
    return tokens


def is_count(token: Token) -> bool:
    return token.kind == "label" and bool(_count_in(token.text))


def with_counts_as_numbers(rows: list[list[Token]]) -> list[list[Token]]:
    """If all labels are one word with a new number each time, they are move numbers."""
    tokens = [token for row in rows for token in row]
    counts = [
        _count_in(token.text) or (before.kind == "number" and _count_in(token.text + before.text))
        for before, token in pairwise(tokens[:1] + tokens)  # for "2. Zug:"
        if token.kind in LABELS
    ]
    words, numbers = ({count[part] for count in counts if count} for part in (0, 1))
    first = next((token for token in tokens if token.kind in (*LABELS, "move")), None)
    if not first or first.kind == "move" or len(words) > 1 or not 1 < len(numbers) == len(counts):
        return rows
    return [
        [
            token._replace(kind="number") if token.kind in LABELS else token
            for token in row
            if token.kind != "label" or is_count(token)
        ]
        for row in rows
    ]


def moves_in(tokens: list[Token]) -> Iterator[Move]:
    """Of one line."""
    _refuse_what_is_left_over(tokens)
    label = waiting = side = None
    for token in _with_marks_first(tokens):
        if token.kind == "label":
            label, side = token, _mark_in(token.text)
        elif token.kind == "mark":
            if waiting:
                raise _not_a_move(waiting)
            waiting, side = token, _mark_in(token.text)
        elif token.kind == "digits" and waiting:
            raise _not_a_move(token)
        elif token.kind == "move":
            cell = _cell_of(token)
            mark = Mark(token.text[0]) if cell != token.text else None
            if mark and side and mark != side:
                raise _not_a_move(token)
            yield Move(cell, mark or side, label, token)
            if waiting and not waiting.text.endswith(":"):  # "X: a1 b1" gives both moves to X
                side = None
            waiting = None
    if waiting:
        raise _not_a_move(waiting)


def check_numbers(tokens: list[Token], in_order: bool) -> None:
    """Of a whole record."""
    count = latest = 0
    for index, token in enumerate(tokens):
        following = tokens[index + 1].kind if index + 1 < len(tokens) else ""
        leads_a_move = following in ("move", "mark", "label")
        if token.kind == "digits":
            # A bare digit may be half a move, so it passes only where the count calls for it.
            count += 1
            if token.text.lstrip("0") != str(count) or not leads_a_move or (count == 1 and index):
                raise _not_a_move(token)
        elif token.kind == "number" and in_order and leads_a_move:
            before, latest = latest, int(re.sub(r"\D", "", token.text)[-9:])
            if latest < before:
                line = token.line.number
                raise RecordError(Cause.OUT_OF_ORDER, line, number=latest, before=before)


def check_labels(moves: list[Move]) -> None:
    """Labels are players only if two of them take turns throughout: "Best move: c3" is no move."""
    labels = [move.label for move in moves if move.label]
    if labels and len(labels) < len(moves):
        raise _unclear(labels[0])
    if labels and labels[0] is not labels[-1]:
        names = [name_in(label.text) for label in labels]
        for ply, label in enumerate(labels[1:], start=1):
            if names[ply] == names[ply - 1]:
                raise RecordError(Cause.TWICE, label.line.number, player=name_in(label.typed))
            if names[ply] != names[ply % 2]:
                raise _unclear(label)


def name_in(label: str) -> str:
    return " ".join(re.findall(r"\w+", label))


def _count_in(label: str) -> tuple[str, str] | None:
    """Its word and its number."""
    count = _COUNT.fullmatch(name_in(label))
    word = count and count[1] + count[3].strip()
    return (word, count[2]) if count and word and not _NO_MOVES.fullmatch(word) else None


def _cell_of(move: Token) -> str:
    return move.text[1:] if move.text[1].isalpha() else move.text


def _unclear(label: Token) -> RecordError:
    return RecordError(Cause.UNCLEAR_LABEL, label.line.number, text=label.line.typed.strip())


def _not_a_move(token: Token) -> RecordError:
    words = re.finditer(r"(?:[^\s,;|]++|(?<=\b\d),(?=\d))+", token.line.typed)
    word = next((word[0] for word in words if word.end() > token.place), token.typed)
    digits = re.search(r"\d", word) and not re.search(r"[^\W\d]", word)
    return RecordError(Cause.DIGITS if digits else Cause.NOT_A_MOVE, token.line.number, text=word)


def _refuse_what_is_left_over(tokens: list[Token]) -> None:
    for token in tokens:
        if token.kind in NOT_UNDERSTOOD:
            raise _not_a_move(token)
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        if token.kind == "label" and not after:
            raise _not_a_move(token)
        if token.kind == "aside" and not (before and before.kind in ("move", "mark")):
            raise _not_a_move(token)


def _with_marks_first(tokens: list[Token]) -> list[Token]:
    """A line's marks stand either all before their moves, or all after them, as in "b2 (X)"."""
    sides = [token for token in tokens if token.kind in ("move", "mark")]
    if len(sides) < 2 or sides[0].kind == "mark":
        return tokens
    if sides[-1].kind == "move" and not sides[1].text.startswith("("):
        return tokens
    swapped = list(tokens)
    for index, (token, following) in enumerate(pairwise(tokens)):
        if (token.kind, following.kind) == ("move", "mark"):
            swapped[index : index + 2] = following, token
    return swapped


def _mark_in(text: str) -> Mark | None:
    marks = re.findall(r"\b[xo]\b", text)
    return Mark(marks[0]) if len(marks) == 1 else None
