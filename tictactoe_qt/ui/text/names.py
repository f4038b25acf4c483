"""What variants, opponents and the parts of a board are called."""

from typing import NamedTuple

from tictactoe_qt.ai.engines.protocol import Outcome
from tictactoe_qt.match import TWO_PLAYERS
from tictactoe_qt.rules.grid import Grid
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.translatable import QT_TRANSLATE_NOOP
from tictactoe_qt.ui.text.translate import tr

SYMBOLS = {Outcome.WIN: "▲", Outcome.DRAW: "=", Outcome.LOSS: "▼"}


class VariantWords(NamedTuple):
    name: str
    rules: str


VARIANT_WORDS = {
    "classic": VariantWords(
        QT_TRANSLATE_NOOP("", "Classic"),
        QT_TRANSLATE_NOOP(
            "", "Take turns to mark a cell. Three in a row wins: across, down or diagonally."
        ),
    ),
    "ultimate": VariantWords(
        QT_TRANSLATE_NOOP("", "Ultimate"),
        QT_TRANSLATE_NOOP(
            "",
            "Win three small boards in a row. The square that you play sends your opponent to the "
            "matching board. If that board is won or full, they may choose any open one.",
        ),
    ),
    "vanishing": VariantWords(
        QT_TRANSLATE_NOOP("", "Vanishing"),
        QT_TRANSLATE_NOOP(
            "",
            "Three in a row wins, but you keep only three marks: the dimmed one goes next. "
            "A third repetition is a draw.",
        ),
    ),
    "misere": VariantWords(
        QT_TRANSLATE_NOOP("", "Misère"),
        QT_TRANSLATE_NOOP(
            "", "Three in a row loses. Make your opponent complete a line of their own."
        ),
    ),
    "5x5": VariantWords(
        QT_TRANSLATE_NOOP("", "5×5"),  # noqa: RUF001
        QT_TRANSLATE_NOOP("", "Four in a row wins: across, down or diagonally."),
    ),
    "gomoku": VariantWords(
        QT_TRANSLATE_NOOP("", "Gomoku"),
        QT_TRANSLATE_NOOP(
            "", "Five or more in a row wins. Watch out for three in a row with both ends open."
        ),
    ),
}


def variants() -> dict[str, str]:
    return {variant: tr(VARIANT_WORDS[variant].name) for variant in VARIANTS}


def rules(variant: str) -> str:
    return tr(VARIANT_WORDS[variant].rules)


def opponents() -> dict[str, str]:
    return {
        "easy": tr("Easy"),
        "medium": tr("Medium"),
        "hard": tr("Hard"),
        TWO_PLAYERS: tr("Two players"),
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
