"""Reads moves that are joined up, such as h8i9j8, as Gomoku programs copy them."""

import re
from collections.abc import Iterator

from tictactoe_qt.formats import gomoku
from tictactoe_qt.formats.record_error import Cause, RecordError
from tictactoe_qt.formats.replay import Draft, Entry, check_tree, replay, replay_first_that_fits
from tictactoe_qt.game.basis import Basis, Why
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.grid import cells_by_name
from tictactoe_qt.rules.variants import DEFAULT_VARIANT, VARIANTS

_START = re.compile(r'[\s"]*+[a-z]\d\d?[a-z]\d\d?(?:[a-z]\d|[\s".]*+$|\s++[a-z]\d)', re.IGNORECASE)
_MOVE = re.compile(r'([a-z]\d++)|([^\s".]+)')


def recognises(text: str) -> bool:
    return bool(_START.match(text)) and ":" not in text


def starts(text: str) -> Iterator[int]:
    """It is one game, however its lines are wrapped."""
    yield 0


def read(text: str, line: int, on_screen: str | None) -> Game:
    draft = Draft(line)
    for number, row in enumerate(text.lower().split("\n"), line):
        for found in _MOVE.finditer(row):
            if found[2]:
                raise RecordError(Cause.NOT_A_MOVE, number, len(draft.entries) + 1, text=found[2])
            draft.entries.append(Entry(number, len(draft.entries), found[1]))
            check_tree(len(draft.entries), 0, number)
    cells = {entry.move for entry in draft.entries}
    fitting = [name for name, row in VARIANTS.items() if cells <= cells_by_name(row.grid).keys()]
    if DEFAULT_VARIANT in fitting:
        return replay(draft, DEFAULT_VARIANT)
    side = next((VARIANTS[it].grid.side for it in gomoku.RULES if it in fitting), gomoku.USUAL_SIDE)
    if not on_screen or on_screen not in fitting:
        return gomoku.play(draft, side, "")
    others = gomoku.variants_for(VARIANTS[on_screen].grid.side, "")
    game = replay_first_that_fits(draft, [on_screen, *others])
    game.basis = Basis(Why.ON_SCREEN if game.variant == on_screen else Why.SHOWN_BY_PLAY)
    return game
