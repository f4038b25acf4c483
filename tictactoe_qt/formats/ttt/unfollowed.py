"""Finds a header that asks for another game than the one that is read: a size, a rule, a set-up."""

import re

from tictactoe_qt.formats import gomoku
from tictactoe_qt.formats.record_error import Cause
from tictactoe_qt.game.basis import Basis, Why
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.variants import VARIANTS

# However the name is dressed, and whatever sets it apart from its value.
_NAMED = re.compile(
    r"\W*+(?:(?P<size>(?:board ?|grid ?)?size|board(?=\W++\d+ ?[x\u00d7]))"
    r"|(?P<rule>rules?|rule ?set)|(?P<set_up>set[ -]?up(?: [xo])?))\b\W*+(.*)"
)


def objection_to(header: str, variant: str) -> Cause | None:
    if not (named := _NAMED.match(header.lower())):
        return None
    value, side = named[4], VARIANTS[variant].grid.side
    if named["size"]:
        size = re.match(r"(\d+)(?: ?[x\u00d7:] ?(\d+))?", value)
        return Cause.SIZE_DIFFERS if size and {*size.groups(size[1])} != {str(side)} else None
    if named["set_up"]:
        return Cause.SET_UP_HEADER if re.search(r"\b[xo]?[a-z]\d\d?\b", value) else None
    # On another board, "standard" and "free" are only words.
    agreeing = [gomoku.RULES[variant]] if variant in gomoku.RULES else gomoku.RULES.values()
    return Cause.RULE_DIFFERS if gomoku.rule_in(value) not in (None, *agreeing) else None


def basis_of(game: Game) -> Basis | None:
    """For a record that the game wrote itself, which must open whatever its headers say."""
    headers = (f"{name}: {value}" for name, value in game.headers)
    found = next((it for it in headers if objection_to(it, game.variant)), None)
    return Basis(Why.IN_SPITE_OF, found) if found else None
