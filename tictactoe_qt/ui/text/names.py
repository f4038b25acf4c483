"""What variants, opponents, players and the parts of a board are called."""

from unicodedata import bidirectional

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics

from tictactoe_qt.game.names import Names
from tictactoe_qt.game.setup import LADDER, PUZZLES, TWO_PLAYERS
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.rules.grid import Grid
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.ui.text.translate import Context
from tictactoe_qt.ui.text.variant_words import VARIANT_WORDS, Variants

Terms = Context("Terms")

SYMBOLS = {Outcome.WIN: "▲", Outcome.DRAW: "=", Outcome.LOSS: "▼"}
WIDEST_NAME = 8  # times the font's size; a wider one leaves the score line too small to read
_MEASURING_PIXELS = 100


def variants() -> dict[str, str]:
    return {variant: Variants.tr(VARIANT_WORDS[variant].name) for variant in VARIANTS}


def rules(variant: str) -> str:
    return Variants.tr(VARIANT_WORDS[variant].rules)


def rung_tip(variant: str, rung: int) -> str:
    tips = VARIANT_WORDS[variant].rung_tips
    return Variants.tr(tips[rung - 1]) if tips else ""


def opponents() -> dict[str, str]:
    return {
        "easy": Terms.tr("Easy"),
        "medium": Terms.tr("Medium"),
        "hard": Terms.tr("Hard"),
        TWO_PLAYERS: Terms.tr("Two players"),
        LADDER: Terms.tr("Ladder"),
        PUZZLES: Terms.tr("Puzzles"),
    }


def called(names: Names, mark: Mark) -> str:
    """The name, or else the mark."""
    if not (name := fitted(names.telling(mark))):
        return mark
    if any(bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        # Or it would turn the sentence round, and draw a score to its other side.
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


def fitted(name: str) -> str:
    """Cut short if it is too wide, as one from a file or from another system's font may be."""
    if not name:
        return name
    font = QFont()
    font.setPixelSize(_MEASURING_PIXELS)
    room = WIDEST_NAME * _MEASURING_PIXELS
    return QFontMetrics(font).elidedText(name, Qt.TextElideMode.ElideRight, room)


def full_line(grid: Grid) -> str:
    names = {
        3: Terms.tr("three in a row"),
        4: Terms.tr("four in a row"),
        5: Terms.tr("five in a row"),
    }
    return names.get(grid.line, Terms.tr("in the line"))
