"""What variants, opponents, players and the parts of a board are called."""

from unicodedata import bidirectional

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics

from tictactoe_qt.game.match import Seat
from tictactoe_qt.game.names import Names
from tictactoe_qt.game.setup import LADDER, MISTAKES, PUZZLES, TWO_PLAYERS, WATCH
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.play.table import Table
from tictactoe_qt.rules.grid import Grid
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.ui.text.translate import Context
from tictactoe_qt.ui.text.variant_words import VARIANT_WORDS, Variants

Terms = Context("Terms")

SYMBOLS = {Outcome.WIN: "▲", Outcome.DRAW: "=", Outcome.LOSS: "▼"}
WIDEST_NAME = 8  # times the font's size; a wider one is too small to read in its seat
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
        MISTAKES: Terms.tr("Your mistakes"),
        WATCH: Terms.tr("Watch"),
    }


def opponent(name: str) -> str:
    """Of an entry in that list, an engine, or any level that a seat can hold."""
    seat = Seat(name)
    return in_sentence(seat.engine) or (animal(seat.rung) if seat.rung else opponents()[name])


def about_opponents() -> dict[str, str]:
    return {
        "easy": Terms.tr("Plays at random. Good for a first game."),
        "medium": Terms.tr("Plays well, but slips now and then."),
        "hard": Terms.tr("Plays its best. Can you hold it?"),
        TWO_PLAYERS: Terms.tr("Play a friend at this screen."),
        LADDER: Terms.tr("Learn by beating five animals in turn."),
        PUZZLES: Terms.tr("Find the winning move."),
        MISTAKES: Terms.tr("Try again where you went wrong."),
        WATCH: Terms.tr("See two programs play each other."),
    }


def animal(rung: int) -> str:
    return [
        Terms.tr("Mouse"),
        Terms.tr("Cat"),
        Terms.tr("Fox"),
        Terms.tr("Owl"),
        Terms.tr("Dragon"),
    ][rung - 1]


def faces() -> dict[str, str]:
    """The drawings that a player can choose."""
    return {
        "person": Terms.tr("Plain face"),
        "cap": Terms.tr("Cap"),
        "pigtails": Terms.tr("Pigtails"),
        "curls": Terms.tr("Curls"),
        "glasses": Terms.tr("Glasses"),
        "bear": Terms.tr("Bear"),
        "rabbit": Terms.tr("Rabbit"),
        "frog": Terms.tr("Frog"),
        "alien": Terms.tr("Alien"),
        "ghost": Terms.tr("Ghost"),
    }


def face_of(stored: str) -> str:
    return stored if stored in faces() else "person"


def you() -> str:
    return Terms.tr("You")


def guest() -> str:
    return Terms.tr("Guest")


def unnamed() -> str:
    """The first player, where "You" would mean someone else."""
    return Terms.tr("Unnamed player")


def seated(table: Table, mark: Mark) -> str:
    """Whoever sits there. Empty for a person who is known only by their mark."""
    match, seat = table.match, table.match.seats[mark]
    if match.two_players:
        is_guest = any(match.names) and not (seat.name or match.opened)
        return guest() if is_guest else in_sentence(match.names.telling(mark))
    if not seat.level:
        return in_sentence(seat.name) or you()
    if not table.playing.graded:
        return Terms.tr("Puzzle")
    return opponent(seat.level)


def called(names: Names, mark: Mark) -> str:
    """The name, or else the mark."""
    return in_sentence(names.telling(mark)) or mark


def in_sentence(name: str) -> str:
    name = fitted(name)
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
