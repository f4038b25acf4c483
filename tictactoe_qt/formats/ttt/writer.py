"""Writes a game as text: in Format 1 if that can hold it, so that older releases read it too."""

import re
from collections.abc import Iterator
from textwrap import wrap

from tictactoe_qt.formats.ttt import record_layout, record_text
from tictactoe_qt.formats.ttt.format_2 import number_at
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.tree import Ending, How, Node
from tictactoe_qt.rules.position import DRAW, Mark

_MOVES_A_LINE = 12
_WIDTH = 80
_DEEPEST_INDENT = 8


def dumps(game: Game) -> str:
    """Of a game whose cursor is at the end of its main line."""
    if _fits_format_1(game):
        text = _record(1, game, [*game.line[0].comments, *_lines_of_moves(game)])
        if record_text.is_within_limits(text):
            return text
    return _record(2, game, [*_lines_of_set_up(game), *_lines_of_tree(game.line[0])])


def _fits_format_1(game: Game) -> bool:
    if game.start or game.node.ending or any(len(node.children) > 1 for node in game.line):
        return False
    has_headers_for_it = all(record_layout.is_header(": ".join(it)) for it in game.headers)
    return has_headers_for_it and (not game.title or record_layout.is_title(game.title))


def _record(version: int, game: Game, body: list[str]) -> str:
    headers = [("Format", version), ("Variant", game.variant), ("First", game.first)]
    headers += [("Result", game.result)] if game.result else []
    lines = [game.title] if game.title else []
    for name, value in (*headers, *game.headers):
        # In Format 1, a name may hold a comment. Format 2 would take that for a move's.
        plain = name if version == 1 else re.sub(r"^[\W\d]+|[{}\[\]]", "", name).strip() or "Note"
        lines.append(f"{plain}: {value}".rstrip())
    return "\n".join([*lines, "", *body] if body else lines) + "\n"


def _lines_of_moves(game: Game) -> Iterator[str]:
    words: list[str] = []
    for ply, move in enumerate(game.moves, start=1):
        words.append(f" {ply // 2 + 1}. {move}" if ply % 2 else move)
        for comment in game.line[ply].comments:
            words.append(comment)
            if not comment.startswith("{"):  # it runs to the end of its line
                yield " ".join(words).lstrip()
                words = []
        if words and (ply % _MOVES_A_LINE == 0 or ply == game.ply):
            yield " ".join(words).lstrip()
            words = []


def _lines_of_set_up(game: Game) -> Iterator[str]:
    start = game.start
    for mark in Mark:
        if cells := [cell for cell in start if start[cell] is mark]:
            yield from wrap(f"[{mark}: {' '.join(cells)}]", _WIDTH)


def _lines_of_tree(root: Node) -> list[str]:
    """Each variation starts a line, and so does what follows it. No recursion, for a deep tree."""
    lines = [_comment(root)] if root.comment else []
    open_lines, fresh, bracket = [_words_after(root, 0)], True, ""
    while open_lines:
        item = next(open_lines[-1], None)
        if isinstance(item, tuple):
            number, word = item
            fresh = fresh or len(lines[-1]) + len(word) > _WIDTH
            word = f"{number} {word}".lstrip() if fresh or not number.endswith("...") else word
            if fresh:
                lines.append("  " * min(len(open_lines) - 1, _DEEPEST_INDENT) + bracket + word)
            else:
                lines[-1] += f" {word}"
            fresh, bracket = False, ""
        elif item:
            open_lines.append(item)
            fresh, bracket = True, "("
        else:
            open_lines.pop()
            if open_lines:
                lines[-1] += ")"
            fresh = True
    return lines


_Words = Iterator["tuple[str, str] | _Words"]  # a move's number and its text, or a variation


def _words_after(start: Node, ply: int) -> _Words:
    for number, node in enumerate(start.main_line(), ply):
        if node.ending:
            yield "", _ending(node.ending)
        elif node.children:
            yield _move(node.children[0], number)
        for child in node.children[0 if node.ending else 1 :]:
            yield _variation(child, number)


def _variation(node: Node, ply: int) -> _Words:
    yield _move(node, ply)
    yield from _words_after(node, ply + 1)


def _move(node: Node, ply: int) -> tuple[str, str]:
    return number_at(ply), f"{node.move} {_comment(node)}" if node.comment else node.move


def _comment(node: Node) -> str:
    return "{" + re.sub(r"[\\}]", r"\\\g<0>", node.comment) + "}"


def _ending(ending: Ending) -> str:
    if ending.result == DRAW:
        return "[draw]"
    return f"[{ending.result} wins{'' if ending.how is How.STATED else f' by {ending.how}'}]"
