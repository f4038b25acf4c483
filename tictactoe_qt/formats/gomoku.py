"""Chooses among the Gomokus for another program's record: by its size, its rule and its play."""

import re

from tictactoe_qt.formats.record_error import Cause, RecordError, Remedy
from tictactoe_qt.formats.replay import Draft, replay_first_that_fits
from tictactoe_qt.game.basis import Basis, Why
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.exact import Exact
from tictactoe_qt.rules.position import Refusal
from tictactoe_qt.rules.variants import VARIANTS

FREESTYLE, STANDARD = "Freestyle", "Standard"  # five or more, and exactly five
RULES = {
    name: STANDARD if row.rules is Exact else FREESTYLE
    for name, row in VARIANTS.items()
    if row.grid.line == 5
}
USUAL_SIDE = min(VARIANTS[name].grid.side for name in RULES)
RULE_HEADER = "Rule"
_OTHER = "other"
_WORDS_FOR = {
    _OTHER: r"renju|\b(caro|pente|omok|rif)(?![a-z])|connect ?6|soosyrv|(tara|yama)guchi|[连連]珠",
    STANDARD: "standard|exact",
    FREESTYLE: "free",
}


def rule_in(text: str) -> str | None:
    """None for words that name no rule of Gomoku, as a Go editor's do."""
    return next((it for it, words in _WORDS_FOR.items() if re.search(words, text.lower())), None)


def variants_for(side: int, stated: str) -> list[str]:
    """The likeliest first. Under a rule that we lack, it is safer that six should not win."""
    wanted = FREESTYLE if rule_in(stated) in (None, FREESTYLE) else STANDARD
    fitting = [name for name in RULES if VARIANTS[name].grid.side == side]
    return sorted(fitting, key=lambda name: RULES[name] != wanted)


def is_lacking(side: int, stated: str) -> bool:
    return rule_in(stated) not in (None, *(RULES[it] for it in variants_for(side, stated)))


def side_of(size: str, line: int) -> int:
    """From "15", "15:15" or "15x15"."""
    sides = sorted({VARIANTS[name].grid.side for name in RULES})
    for side in sides:
        if re.fullmatch(rf"\s*{side}(\s*[:x]\s*{side})?\s*", size):
            return side
    raise RecordError(Cause.OTHER_SIZE, line, text=size, choices=", ".join(map(str, sides)))


def play(draft: Draft, side: int, stated: str) -> Game:
    variants, lacking = variants_for(side, stated), is_lacking(side, stated)
    try:
        game = replay_first_that_fits(draft, variants)
    except RecordError as error:
        if lacking:
            error.add(Remedy.RULE_IS_LACKING, rule=stated)
        elif error.sentences == [Refusal.OVER]:
            error.add(Remedy.NEEDS_ANOTHER_RULE)
        raise
    if lacking:
        game.headers += ((RULE_HEADER, stated),)
        game.basis = Basis(Why.IN_SPITE_OF, f"{RULE_HEADER}: {stated}")
    elif game.variant != variants[0]:
        game.basis = Basis(Why.SHOWN_BY_PLAY)
    else:
        game.basis = Basis(Why.STATED if rule_in(stated) else Why.ASSUMED)
    return game
