"""What variants, opponents and the parts of a board are called."""

from tictactoe_qt.ai.engines.protocol import Outcome
from tictactoe_qt.match import LADDER, PUZZLES, TWO_PLAYERS
from tictactoe_qt.rules.grid import Grid
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.ui.text.translate import tr
from tictactoe_qt.ui.text.variant_words import VARIANT_WORDS

SYMBOLS = {Outcome.WIN: "▲", Outcome.DRAW: "=", Outcome.LOSS: "▼"}


def variants() -> dict[str, str]:
    return {variant: tr(VARIANT_WORDS[variant].name) for variant in VARIANTS}


def rules(variant: str) -> str:
    return tr(VARIANT_WORDS[variant].rules)


def rung_tip(variant: str, rung: int) -> str:
    tips = VARIANT_WORDS[variant].rung_tips
    return tr(tips[rung - 1]) if tips else ""


def opponents() -> dict[str, str]:
    return {
        "easy": tr("Easy"),
        "medium": tr("Medium"),
        "hard": tr("Hard"),
        TWO_PLAYERS: tr("Two players"),
        LADDER: tr("Ladder"),
        PUZZLES: tr("Puzzles"),
    }


def full_line(grid: Grid) -> str:
    names = {3: tr("three in a row"), 4: tr("four in a row"), 5: tr("five in a row")}
    return names.get(grid.line, tr("in the line"))


def small_board(index: int) -> str:
    return [
        tr("the top left board"),
        tr("the top middle board"),
        tr("the top right board"),
        tr("the middle left board"),
        tr("the centre board"),
        tr("the middle right board"),
        tr("the bottom left board"),
        tr("the bottom middle board"),
        tr("the bottom right board"),
    ][index]
