"""Reads Format 1, and forgives how it was typed. parse() lists the steps."""

import re
from bisect import bisect

from tictactoe_qt.formats.record_error import Cause, RecordError, Remedy
from tictactoe_qt.formats.ttt import (
    record_headers,
    record_lines,
    record_moves,
    record_text,
    unfollowed,
)
from tictactoe_qt.formats.ttt.record_headers import OPENER_LOST, OPENER_WON, Claim
from tictactoe_qt.formats.ttt.record_lines import Sorted
from tictactoe_qt.formats.ttt.record_moves import Move
from tictactoe_qt.formats.ttt.record_text import Line
from tictactoe_qt.game.basis import Basis, Why
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.grid import cells_by_name
from tictactoe_qt.rules.position import OTHER, IllegalMoveError, Mark, Refusal
from tictactoe_qt.rules.variants import DEFAULT_VARIANT, VARIANTS

_MOVE_LIKE = re.compile(rf"{record_moves.CELL.pattern}|^\W*+([xo]\W++)?\d")


def loads(record: str | bytes, on_screen: str | None = None) -> Game:
    return parse(record_text.as_text(record), limited=True, on_screen=on_screen)


def parse(text: str, limited: bool = False, on_screen: str | None = None) -> Game:
    """With no limits unless asked, as whatever a store already holds must open."""
    lines, own_layout = record_text.split(text)
    claims, others = record_lines.claims_in(lines, own_layout)
    given = record_headers.settle(claims)
    variant = given.get("Variant", DEFAULT_VARIANT)
    found = record_lines.sort(others, claims, variant, own_layout)
    basis = None
    if on_screen and "Variant" not in given and _needs_a_larger_board(found, on_screen):
        variant, basis = on_screen, Basis(Why.ON_SCREEN)
        found = record_lines.sort(others, claims, variant, own_layout)
    if not own_layout:
        _refuse_what_cannot_be_followed(found, variant)
    if limited:
        record_text.limit(Cause.TOO_MANY_HEADERS, [*claims, *found.headers])
        record_text.limit(Cause.TOO_MANY_MOVES, record_moves.cells_in(found.tokens))
    try:
        moves = _moves_of(found, own_layout)
        game = Game(variant, given.get("First") or (moves[0].mark if moves else None) or Mark.X)
        _check_hints(game, found, given)
        _replay(game, moves)
    except RecordError as error:
        _advise(error, variant, found)
        raise
    _check_results(game, found)
    game.title = found.title.whole if found.title else ""
    game.headers = tuple((name, value) for _, name, value in found.headers)
    game.basis = unfollowed.basis_of(game) or basis
    for ply, comment in _comments(lines, found, moves):
        game.line[ply].comments += (comment,)
    return game


def _needs_a_larger_board(found: Sorted, on_screen: str) -> bool:
    cells = set(record_moves.cells_in(found.tokens))
    small, large = (cells_by_name(VARIANTS[it].grid).keys() for it in (DEFAULT_VARIANT, on_screen))
    return cells <= large and not cells <= small


def _refuse_what_cannot_be_followed(found: Sorted, variant: str) -> None:
    lines = [line for line, _, _ in found.headers] + [row[0].line for row in found.moves if row]
    lines += [found.title] if found.title else []
    for line in sorted(lines):
        if cause := unfollowed.objection_to(line.plain, variant):
            raise RecordError(cause, line.number, text=line.typed.strip(), variant=variant)


def _moves_of(found: Sorted, own_layout: bool) -> list[Move]:
    _refuse_other_kinds_of_text(found)
    rows = record_moves.with_counts_as_numbers(found.moves)
    moves = [move for row in rows for move in record_moves.moves_in(row)]
    record_moves.check_numbers([token for row in rows for token in row], in_order=not own_layout)
    record_moves.check_labels(moves)
    if not moves and not found.claims:
        raise RecordError(Cause.NOT_A_GAME, 1)
    return list(record_lines.marked_by_column(moves, found.columns)) if found.columns else moves


def _refuse_other_kinds_of_text(found: Sorted) -> None:
    """Say what the text is, where that helps more than its first wrong word."""
    lines = [row[0].line for row in found.moves if row]
    for line in lines or filter(None, [found.columns]):
        if record_lines.is_picture(line):
            raise RecordError(Cause.PICTURE, line.number)
    if not found.claims and not any(_MOVE_LIKE.search(line.plain) for line in lines):
        raise RecordError(Cause.NOT_A_GAME, 1)


def _check_hints(game: Game, found: Sorted, given: dict[str, str]) -> None:
    """What was passed over must not speak against a value that was only assumed."""
    assumed = {"Variant": game.variant, "First": game.first}
    lines = [found.title] if found.title else []
    lines += [line for line, _, _ in found.headers]
    worded = (*record_moves.LABELS, "aside")
    lines += [row[0].line for row in found.moves if any(it.kind in worded for it in row)]
    for line in lines if assumed.keys() - given.keys() else []:
        for hint in record_headers.hints_in(line):
            if hint.header not in given and hint.value != assumed[hint.header]:
                raise record_headers.unclear(hint)


def _replay(game: Game, moves: list[Move]) -> None:
    for move in moves:
        line, turn = move.token.line.number, game.turn
        try:
            game.play(move.cell)
        except IllegalMoveError as error:
            raise RecordError(error.refusal, line, move=move.cell) from None
        if move.mark and move.mark != turn:
            raise RecordError(Cause.WRONG_TURN, line, move=move.cell, player=move.mark, turn=turn)


def _advise(error: RecordError, variant: str, found: Sorted) -> None:
    """Most wrong cells come from another board, or from another program's names for them."""
    cause = error.sentences[0]
    if cause not in (*Refusal, Cause.NOT_A_MOVE, Cause.DIGITS):
        return
    cells = set(record_moves.cells_in(found.tokens))
    fitting = [name for name, row in VARIANTS.items() if cells <= cells_by_name(row.grid).keys()]
    start = VARIANTS[variant].start(Mark.X)
    is_large = start.grid.side > VARIANTS[DEFAULT_VARIANT].grid.side
    if fitting and variant not in fitting:
        first_on = {VARIANTS[name].grid: name for name in reversed(fitting)}  # one for each board
        names = ", ".join(name.capitalize() for name in fitting if name in first_on.values())
        error.add(Remedy.NAME_THE_VARIANT, variants=names, variant=fitting[0])
    elif start.boards() or is_large or cause == Refusal.UNKNOWN:
        error.add(Remedy.CELL_NAMES, last=start.name_of(start.grid.cells[-1]))


def _check_results(game: Game, found: Sorted) -> None:
    claims = [claim for claim in found.claims if claim.header == "Result" and claim.value]
    claims += [
        Claim("Result", token.text.strip("()").split()[0], token.line)
        for token in found.tokens
        if token.kind == "result"
    ]
    winners: dict[str, str] = {OPENER_WON: game.first, OPENER_LOST: OTHER[game.first]}
    for claim in claims:
        value = record_headers.value_of(claim)
        if winners.get(value, value) != game.result:
            cause = Cause.OTHER_RESULT if game.result else Cause.UNFINISHED
            raise RecordError(cause, claim.line.number, text=value, result=game.result)


def _comments(lines: list[Line], found: Sorted, moves: list[Move]) -> list[tuple[int, str]]:
    """Each goes with the move before it. A title or a header keeps its own in its text."""
    kept_whole = {line.number for line, _, _ in found.headers}
    kept_whole |= {line.number for line in (found.title, found.columns) if line}
    comments = [
        (line.number, place, text)
        for line in lines
        if line.number not in kept_whole
        for place, text in line.comments
    ]
    comments += [
        (token.line.number, token.place, f"{{{token.typed[1:-1]}}}")
        for token in found.tokens
        if token.kind == "aside"
    ]
    places = [(move.token.line.number, move.token.place) for move in moves] if comments else []
    return [(bisect(places, (number, place)), text) for number, place, text in sorted(comments)]
