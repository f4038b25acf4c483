"""Writes a game of Gomoku as SGF."""

import re
from string import ascii_lowercase

from sgfmill import sgf_grammar

from tictactoe_qt.formats import gomoku
from tictactoe_qt.formats.sgf.properties import (
    COLOURS,
    HEADERS,
    REASONS,
    VARIATION_RESULT,
    Properties,
)
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.names import header_key
from tictactoe_qt.game.tree import Ending, How, Node
from tictactoe_qt.rules.position import DRAW, OTHER, Mark


def dumps(game: Game) -> str:
    """Of a game whose cursor is at the end of its main line."""

    def properties_of(node: Node | None) -> Properties:
        if not node:
            return {}
        found = _about(game) if node is game.line[0] else _move(node)
        found["C"] = [node.comment]
        if node.ending and node is not game.node:
            found[VARIATION_RESULT] = [_result(node.ending)]
        escaped = {
            key: [sgf_grammar.escape_text(it.encode()) for it in found[key]] for key in found
        }
        return {key: values for key, values in escaped.items() if any(values)}

    tree = sgf_grammar.make_coarse_game_tree(game.line[0], _children_of, properties_of)
    return str(sgf_grammar.serialise_game_tree(tree).decode())


def _children_of(node: Node | None) -> list[Node | None]:
    """An empty node stands for an ending, or the first move tried after it would be the game's."""
    if not node:
        return []
    return [None, *node.children] if node.ending and node.children else [*node.children]


def _about(game: Game) -> dict[str, list[str]]:
    given = {header_key(name): value for name, value in game.headers}
    values = {key: given.get(header_key(name), "") for key, name in HEADERS.items()}
    values["DT"] = re.sub(r"^(\d{4}-\d\d-\d\d) \d\d:\d\d(:\d\d)?$", r"\1", values["DT"])
    values |= {"FF": "4", "GM": "4", "CA": "UTF-8", "SZ": str(game.position.grid.side)}
    values |= {"GN": game.title, "RU": _rule(game, given.get(header_key(gomoku.RULE_HEADER), ""))}
    if game.result:
        values["RE"] = _result(game.node.ending or Ending(game.result, How.STATED))
    if (start := game.start) or game.first is Mark.O:
        values["PL"] = COLOURS[game.first]
    stones = {
        f"A{COLOURS[mark]}": [_point(it) for it in start if start[it] is mark] for mark in Mark
    }
    return {key: [value] for key, value in values.items()} | stones


def _rule(game: Game, stated: str) -> str:
    """One that we lack stays, if the game will be read as the same variant again."""
    side = game.position.grid.side
    stays = gomoku.is_lacking(side, stated) and gomoku.variants_for(side, stated)[0] == game.variant
    return stated if stays else gomoku.RULES[game.variant]


def _move(node: Node) -> dict[str, list[str]]:
    return {COLOURS[OTHER[node.position.turn]]: [_point(node.move)]}


def _point(cell: str) -> str:
    return cell[0] + ascii_lowercase[int(cell[1:]) - 1]


def _result(ending: Ending) -> str:
    return "0" if ending.result == DRAW else f"{COLOURS[ending.result]}+{REASONS[ending.how]}"
