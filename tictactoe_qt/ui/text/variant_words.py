"""Each variant's words. They are translated where they are used."""

from typing import NamedTuple

from tictactoe_qt.translatable import QT_TRANSLATE_NOOP
from tictactoe_qt.ui.text.translate import Context

Variants = Context("Variants")


class Example(NamedTuple):
    moves: str
    caption: str


class VariantWords(NamedTuple):
    name: str
    rules: str
    rung_tips: tuple[str, ...] = ()  # the one thing that each animal of the ladder teaches
    examples: tuple[Example, ...] = ()  # for How to Play


VARIANT_WORDS = {
    "classic": VariantWords(
        QT_TRANSLATE_NOOP("Variants", "Classic"),
        QT_TRANSLATE_NOOP(
            "Variants",
            "Take turns to mark a cell. Three in a row wins: across, down or diagonally.",
        ),
        rung_tips=(
            QT_TRANSLATE_NOOP("Variants", "Put three in a row to win."),
            QT_TRANSLATE_NOOP("Variants", "I block your lines. Make two at once!"),
            QT_TRANSLATE_NOOP("Variants", "I make two lines at once. Stop me!"),
            QT_TRANSLATE_NOOP("Variants", "Start in a corner to trap me!"),
            QT_TRANSLATE_NOOP("Variants", "No one can beat me. Get three draws in a row!"),
        ),
        examples=(
            Example(
                "a1 a2 b2 a3 c3", QT_TRANSLATE_NOOP("Variants", "X has three in a row, and wins.")
            ),
            Example(
                "a1 b2 b1",
                QT_TRANSLATE_NOOP("Variants", "X threatens the top row. O must block it at c1."),
            ),
            Example(
                "a1 b1 b2 c3 a3",
                QT_TRANSLATE_NOOP(
                    "Variants", "A fork: X threatens a2 and c1 at once, and O can block only one."
                ),
            ),
        ),
    ),
    "ultimate": VariantWords(
        QT_TRANSLATE_NOOP("Variants", "Ultimate"),
        QT_TRANSLATE_NOOP(
            "Variants",
            "Win three small boards in a row. The square that you play sends your opponent "
            "to the matching board. If that board is won or full, they may choose any open "
            "one.",
        ),
        rung_tips=(
            QT_TRANSLATE_NOOP("Variants", "Win small boards, three in a row."),
            QT_TRANSLATE_NOOP("Variants", "Get two in a row in many boards."),
            QT_TRANSLATE_NOOP("Variants", "Look where your move will send me!"),
            QT_TRANSLATE_NOOP("Variants", "Never send me to a board that is done!"),
            QT_TRANSLATE_NOOP("Variants", "I think far ahead. Take your time!"),
        ),
        examples=(
            Example(
                "f4",
                QT_TRANSLATE_NOOP(
                    "Variants", "X took a top right square, so O must play in the top right board."
                ),
            ),
            Example(
                "b1 d1 c1 g1 a1",
                QT_TRANSLATE_NOOP(
                    "Variants", "X has won a board. O was sent there, and so may choose any other."
                ),
            ),
        ),
    ),
    "vanishing": VariantWords(
        QT_TRANSLATE_NOOP("Variants", "Vanishing"),
        QT_TRANSLATE_NOOP(
            "Variants",
            "Three in a row wins, but you keep only three marks: the dimmed one goes next. "
            "A third repetition is a draw.",
        ),
        rung_tips=(
            QT_TRANSLATE_NOOP("Variants", "Line up your two newest marks."),
            QT_TRANSLATE_NOOP("Variants", "My old marks fade. Aim at their line!"),
            QT_TRANSLATE_NOOP("Variants", "Do not block with a mark that will fade!"),
            QT_TRANSLATE_NOOP("Variants", "Make me block until my block fades."),
            QT_TRANSLATE_NOOP("Variants", "To beat me, go first and start on an edge."),
        ),
        examples=(
            Example(
                "a1 b1 c1 a2 b3 c3",
                QT_TRANSLATE_NOOP(
                    "Variants", "X has three marks. The dimmed one on a1 is the oldest."
                ),
            ),
            Example(
                "a1 b1 c1 a2 b3 c3 c2",
                QT_TRANSLATE_NOOP("Variants", "X played c2, and a1 vanished. O's b1 goes next."),
            ),
        ),
    ),
    "misere": VariantWords(
        QT_TRANSLATE_NOOP("Variants", "Misère"),
        QT_TRANSLATE_NOOP(
            "Variants", "Three in a row loses. Make your opponent complete a line of their own."
        ),
        rung_tips=(
            QT_TRANSLATE_NOOP("Variants", "Do not make three in a row!"),
            QT_TRANSLATE_NOOP("Variants", "Always keep one safe cell for yourself."),
            QT_TRANSLATE_NOOP("Variants", "Count the safe cells before you move."),
            QT_TRANSLATE_NOOP("Variants", "Start in the middle, then mirror my moves."),
            QT_TRANSLATE_NOOP("Variants", "No one can beat me. Get three draws in a row!"),
        ),
        examples=(
            Example(
                "a1 a2 b1 b2 c1",
                QT_TRANSLATE_NOOP("Variants", "X has made three in a row, and loses."),
            ),
            Example(
                "b2 a1 c3 b1 b3 a2 c2",
                QT_TRANSLATE_NOOP(
                    "Variants",
                    "Start in the centre and play opposite each move. You can never lose.",
                ),
            ),
        ),
    ),
    "5x5": VariantWords(
        QT_TRANSLATE_NOOP("Variants", "5×5"),  # noqa: RUF001
        QT_TRANSLATE_NOOP("Variants", "Four in a row wins: across, down or diagonally."),
        rung_tips=(
            QT_TRANSLATE_NOOP("Variants", "Put four in a row to win."),
            QT_TRANSLATE_NOOP("Variants", "Make three in a row with both ends free."),
            QT_TRANSLATE_NOOP("Variants", "Block my two in a row if both ends are free."),
            QT_TRANSLATE_NOOP("Variants", "Make two lines with one move!"),
            QT_TRANSLATE_NOOP("Variants", "I am hard to beat. Get three draws in a row!"),
        ),
        examples=(
            Example(
                "a1 a2 b2 a3 c3 e1 d4",
                QT_TRANSLATE_NOOP("Variants", "X has four in a row, and wins."),
            ),
            Example(
                "b3 a1 c3 e1 d3",
                QT_TRANSLATE_NOOP(
                    "Variants", "A fork: X can finish at either end, and O can block only one."
                ),
            ),
        ),
    ),
    "gomoku": VariantWords(
        QT_TRANSLATE_NOOP("Variants", "Gomoku"),
        QT_TRANSLATE_NOOP(
            "Variants",
            "Five or more in a row wins. Watch out for three in a row with both ends open.",
        ),
        rung_tips=(
            QT_TRANSLATE_NOOP("Variants", "Put five in a row to win."),
            QT_TRANSLATE_NOOP("Variants", "Make four in a row with both ends free."),
            QT_TRANSLATE_NOOP("Variants", "Block my three in a row if both ends are free."),
            QT_TRANSLATE_NOOP("Variants", "Make two lines with one move!"),
            QT_TRANSLATE_NOOP("Variants", "Go first, and keep making me block!"),
        ),
        examples=(
            Example(
                "g8 g7 h8 h7 i8",
                QT_TRANSLATE_NOOP(
                    "Variants", "An open three. O must block it now, or X makes an open four."
                ),
            ),
            Example(
                "g8 g6 h8 f10 i6 k5 i7 k10 i8",
                QT_TRANSLATE_NOOP(
                    "Variants", "A fork: two open threes at once. O can stop only one."
                ),
            ),
        ),
    ),
}
_GOMOKU = VARIANT_WORDS["gomoku"]
VARIANT_WORDS["gomoku-exact"] = VariantWords(
    QT_TRANSLATE_NOOP("Variants", "Exact five"),
    QT_TRANSLATE_NOOP(
        "Variants", "Exactly five in a row wins. Six or more do not, and the game goes on."
    ),
    rung_tips=(
        QT_TRANSLATE_NOOP("Variants", "Put five in a row to win. Six are too many!"),
        *_GOMOKU.rung_tips[1:],
    ),
    examples=(
        Example(
            "e8 e6 f8 g10 g8 i6 i8 k10 j8 k6 h8",
            QT_TRANSLATE_NOOP("Variants", "X has six in a row, and has not won."),
        ),
        Example(
            "e8 e6 g8 g10 h8 i6 i8 k10 j8",
            QT_TRANSLATE_NOOP("Variants", "O need only block k8, because f8 would give X six."),
        ),
    ),
)
VARIANT_WORDS["gomoku-20"] = _GOMOKU._replace(
    name=QT_TRANSLATE_NOOP("Variants", "Gomoku 20×20")  # noqa: RUF001
)
