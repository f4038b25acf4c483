"""Finds a collection's games and each node's line, of which sgfmill tells nothing."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from sgfmill import sgf_grammar

from tictactoe_qt.formats.record_error import Cause, RecordError
from tictactoe_qt.formats.replay import MAX_MOVES, check_tree
from tictactoe_qt.formats.sgf.properties import Properties

_VALUE = r"\[(?>(?:[^\\\]]++|\\.)*)(?:\]|\\?\Z)"
_BRACKET = re.compile(rf"(?>(?:[^()\[]++|{_VALUE})*)([()])", re.DOTALL)
_DELIMITER = re.compile(rf"(?>(?:[^();\[]++|{_VALUE})*)([();])", re.DOTALL)
_TREE = re.compile(r"\(\s*+;")
_ROOT = re.compile(r"\(\s*+;\s*+(?:FF|GM|SZ|CA|AP)\[[\w:. -]*+\]")
_PROPERTY = re.compile(rb"[A-Z]\[")


class SgfNode(NamedTuple):
    properties: Properties
    line: int
    parent: int  # its index, or -1 for the root


def starts(text: str) -> Iterator[int]:
    """A root's properties start a game even if the one before was cut short."""
    roots = (found.start() for found in _ROOT.finditer(text))
    for place, end in pairwise(chain([0], roots, [len(text)])):
        while tree := _TREE.search(text, place, end):
            yield tree.start()
            place = _end_of_tree(text, tree.start(), end)


def nodes_in(text: str, line: int) -> list[SgfNode]:
    """Of one game, in the order of the file. So the main line comes first."""
    lines, data = _lines_of_nodes(text, line), text.encode()
    try:
        tree = sgf_grammar.parse_sgf_game(data)
    except ValueError:
        raise _broken(data, line) from None
    if _PROPERTY.search(text[_end_of_tree(text, 0, len(text)) :].encode()):
        raise _broken(data, line)  # a bracket too many has closed the game early
    nodes: list[SgfNode] = []
    waiting = [(tree, -1)]
    while waiting:
        tree, parent = waiting.pop()
        for properties in tree.sequence:
            nodes.append(SgfNode(properties, lines[len(nodes)], parent))
            parent = len(nodes) - 1
        waiting += [(child, parent) for child in reversed(tree.children)]
    return nodes


def _end_of_tree(text: str, place: int, end: int) -> int:
    depth = 0
    for _ in range(2 * MAX_MOVES + 2):
        if not (bracket := _BRACKET.match(text, place, end)):
            break
        place, depth = bracket.end(), depth + (1 if bracket[1] == "(" else -1)
        if not depth:
            return place
    return end


def _lines_of_nodes(text: str, line: int) -> list[int]:
    """It also applies the limits, before anything is built."""
    lines: list[int] = []
    place, depth = 0, -1
    while found := _DELIMITER.match(text, place):
        line += text.count("\n", place, found.end())
        place = found.end()
        if found[1] == ";":
            lines.append(line)
        else:
            depth += 1 if found[1] == "(" else -1
        if depth < 0:
            break
        check_tree(len(lines) - 1, depth, line)
    return lines


def _broken(data: bytes, line: int) -> RecordError:
    tokens, stop = sgf_grammar.tokenise(data)
    rest = data[stop:].lstrip()
    if _PROPERTY.search(rest) or tokens.count(("D", b"(")) != tokens.count(("D", b")")):
        line += data.count(b"\n", 0, len(data) - len(rest) if rest else stop)
        if not rest or rest.startswith(b"["):
            return RecordError(Cause.CUT_SHORT, line)
        return RecordError(Cause.NOT_UNDERSTOOD, line, text=rest.decode().split("\n")[0])
    return RecordError(Cause.BROKEN_SGF, line)
