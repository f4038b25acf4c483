"""Sorts a record's lines into its title, its headers and its moves."""

import re
from bisect import bisect
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from tictactoe_qt.formats.ttt import record_layout
from tictactoe_qt.formats.ttt.record_headers import Claim, claim_in, misspelt_name_in, unclear
from tictactoe_qt.formats.ttt.record_moves import (
    CELL,
    MOVE_WORD,
    NOT_UNDERSTOOD,
    TIME,
    Move,
    Token,
    cells_in,
    is_cell,
    is_count,
    name_in,
    tokens_in,
)
from tictactoe_qt.formats.ttt.record_text import Line
from tictactoe_qt.rules.grid import cells_by_name
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.rules.variants import VARIANTS

_DECORATION = re.compile(r'[\s,;.:"|=+>\[\]\u2500-\u257f-]*')
_CODE_FENCE = re.compile(r"```(text|txt|ttt|pgn|csv)", re.IGNORECASE)
_PICTURE = re.compile(r"(?=.*[xo])(?>(?:[xo](?!\s?\d)|\d|[^\w:])*)")
_ABOUT_MOVES = re.compile(rf"\b({MOVE_WORD})\b")
_COLUMN_HEAD = re.compile(rf"{MOVE_WORD}|[xo#]|n[or]?|number|player|mark|cell|square|time")
_DIVIDER = re.compile(r"[,;|\t]")
_YEAR = re.compile(r"\b(19|20)\d\d\b")
_NOTE = r"notes?|comments?|title|event|site|date|white|black"
# An unknown header as PGN, a spreadsheet and Markdown write it.
_DRESSED_HEADERS = [
    re.compile(r'\[(\w[\w ]{0,40}?) *+["“](.*)["”]\]'),
    re.compile(rf'[\s"|]*+({_NOTE}|player [xo])"? *+[,;|=\t][\s"]*+(.*[^\s",;|])[\s",;|]*', re.I),
    re.compile(r'[\s"*_`>•|-]++(\w[^:*_`]*+)[*_`]*+:[\s*_`]*+(.*[^\s"*_`,;|])[\s"*_`,;|]*'),
]


@dataclass
class Sorted:
    claims: list[Claim]
    title: Line | None = None
    headers: list[tuple[Line, str, str]] = field(default_factory=list)
    columns: Line | None = None  # the heads of a table of moves
    moves: list[list[Token]] = field(default_factory=list)  # and every line of no other kind

    @property
    def tokens(self) -> list[Token]:
        return [token for row in self.moves for token in row]


def claims_in(lines: list[Line], own_layout: bool) -> tuple[list[Claim], list[Line]]:
    """What the game's own headers say, and the other lines that hold anything."""
    claims: list[Claim] = []
    others: list[Line] = []
    for line in lines:
        if own_layout and _kept_by_the_writer(line, at_top=not claims):
            others.append(line)
        elif not line.typed.isspace() and (claim := claim_in(line)):
            claims.append(claim)
        elif not _is_decoration(line) or (_is_column_heads(line) and not own_layout):
            others.append(line)
    return claims, others


def sort(lines: list[Line], claims: list[Claim], variant: str, own_layout: bool) -> Sorted:
    """Each line is of the first kind that fits. What fits none must be moves, or is refused."""
    found = Sorted(claims)
    cells = cells_by_name(VARIANTS[variant].grid)
    rows = [(line, tokens_in(line, cells)) for line in lines]
    plain_moves = {line.number for line, tokens in rows if _is_only_moves(tokens, cells)}
    labels = {_label_of(line) for line in lines if line.number in plain_moves}
    chat = any(it.kind == "label" for line, row in rows if line.number in plain_moves for it in row)

    for line, tokens in rows:
        at_top = line is lines[0] and not (claims and claims[0].line.number < line.number)
        among_moves, header = bool(found.moves), _header_in(line)
        if own_layout and at_top:
            found.title = line
        elif own_layout and header and record_layout.is_header(line.whole):
            # The writer puts no header down here, and "Round 2: c3" must not be passed over.
            is_numbered = _ABOUT_MOVES.match(line.plain) or any(map(is_count, tokens))
            if among_moves and line.number in plain_moves and is_numbered:
                found.moves.append(tokens)
            else:
                found.headers.append((line, *header))
        elif line.number in plain_moves:
            found.moves.append(tokens)
        elif not among_moves and _is_column_heads(line):
            found.columns = line
        elif misspelt := misspelt_name_in(line):
            raise unclear(misspelt)
        elif not header and at_top and _is_title(line, cells):
            found.title = line
        elif (
            header
            and not _is_a_failed_move(line, labels, among_moves)
            and (not _names_a_cell(line, cells) or _is_a_remark(line, among_moves or chat))
        ):
            found.headers.append((line, *header))
        else:
            found.moves.append(tokens)
    return found


def is_picture(line: Line) -> bool:
    return bool(_PICTURE.fullmatch(line.plain))


def marked_by_column(moves: list[Move], columns: Line) -> Iterator[Move]:
    """In a table, a move belongs to the mark at the head of its column."""
    heads = [Mark(head) if head in ("x", "o") else None for head in _column_heads(columns)]
    leftmost = next(filter(None, heads), None)
    for _, group in groupby(moves, lambda move: move.token.line.number):
        row = list(group)
        dividers = [it.start() for it in _DIVIDER.finditer(row[0].token.line.typed)]
        for move in row:
            if len(dividers) + 1 == len(heads):
                mark = heads[bisect(dividers, move.token.place)]
            else:
                mark = leftmost if move is moves[0] else None
            yield move._replace(mark=move.mark or mark)


def _column_heads(line: Line) -> list[str]:
    """As many as the row has columns, so some may be empty."""
    columns = _DIVIDER.split(line.whole) if _DIVIDER.search(line.whole) else line.whole.split()
    return [column.strip(' "*_`.').lower().removeprefix("player ") for column in columns]


def _kept_by_the_writer(line: Line, at_top: bool) -> bool:
    return record_layout.is_header(line.whole) or (at_top and record_layout.is_title(line.whole))


def _is_column_heads(line: Line) -> bool:
    heads = [head for head in _column_heads(line) if head]
    if line.typed.isspace() and not _DIVIDER.search(line.whole):
        return False
    return 1 < len(heads) == len(set(heads)) and all(map(_COLUMN_HEAD.fullmatch, heads))


def _is_decoration(line: Line) -> bool:
    return bool(_DECORATION.fullmatch(line.plain) or _CODE_FENCE.fullmatch(line.whole))


def _is_only_moves(tokens: list[Token], cells: Collection[str]) -> bool:
    is_understood = all(token.kind not in NOT_UNDERSTOOD for token in tokens)
    return is_understood and any(is_cell(it, cells) for it in cells_in(tokens))


def _header_in(line: Line) -> tuple[str, str] | None:
    if record_layout.is_header(line.whole):
        name, _, value = line.whole.partition(":")
        return name.strip(), value.strip()
    for pattern in _DRESSED_HEADERS:
        if (it := pattern.fullmatch(line.whole)) and record_layout.is_header(f"{it[1]}: {it[2]}"):
            return it[1].strip(), it[2].strip()
    return None


def _label_of(line: Line) -> str:
    """The same for "Round 1" and "Round 2", and for X and O."""
    label, colon, _ = TIME.sub("", line.plain).partition(":")
    return re.sub(r"\bo\b", "x", name_in(re.sub(r"\d", "", label))) if colon else ""


def _is_a_failed_move(line: Line, labels: Collection[str], among_moves: bool) -> bool:
    """Whether a header's name shows that a move was meant, though no cell follows it."""
    label, value = _label_of(line), line.plain.partition(":")[2].strip()
    scraps = bool(re.search(r"\d", value)) and not re.search(r"\w{4}|[^\W\d]{3}", value)
    if "x" in label.split():  # above the moves, "X: Anna" names a player
        return (among_moves and (label in labels or not value)) or (label == "x" and scraps)
    if label and label in labels:
        return True
    return scraps and not value.isdigit() and bool(_ABOUT_MOVES.search(label))


def _names_a_cell(line: Line, cells: Collection[str]) -> bool:
    return any(cell in cells or record_layout.CELL.match(cell) for cell in CELL.findall(line.plain))


def _is_a_remark(line: Line, moves_are_near: bool) -> bool:
    """Whether a header only speaks of a cell, as in "Note: b2 is the best start"."""
    label, _, value = line.plain.partition(":" if ":" in line.plain else '"')
    if re.match(rf"\W*+({_NOTE})\b", label):
        return True
    is_prose = len(re.findall(r"\w+", value)) > 2 * len(CELL.findall(value))
    return is_prose and not (moves_are_near or _ABOUT_MOVES.search(label))


def _is_title(line: Line, cells: Collection[str]) -> bool:
    only_numbers = re.search(r"\d", line.plain) and not re.search(r"[^\W\d]", line.plain)
    if only_numbers and not (TIME.search(line.plain) or _YEAR.search(line.plain)):
        return False
    if not record_layout.is_title(line.whole) or _names_a_cell(line, cells):
        return False
    return not (is_picture(line) and re.search(r"[|._\u2500-\u257f]", line.typed))
