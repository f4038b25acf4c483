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
    rung_tips: tuple[str, ...] = ()  # how to beat each rung of the ladder
    examples: tuple[Example, ...] = ()  # for How to Play


VARIANT_WORDS = {
    "classic": VariantWords(
        QT_TRANSLATE_NOOP("Variants", "Classic"),
        QT_TRANSLATE_NOOP(
            "Variants",
            "Take turns to mark a cell. Three in a row wins: across, down or diagonally.",
        ),
        rung_tips=(
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} takes a win, but does not block on purpose. Make a line, and block its "
                "lines.",
            ),
            QT_TRANSLATE_NOOP("Variants", "{name} blocks one threat. Make two threats at once."),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} makes two threats at once, too. See that coming, and make yours first.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} stops double threats, but can be trapped early. Start in a corner, and "
                "plan.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} is perfect, and cannot be beaten. Hold it to three draws in a row.",
            ),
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
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} never thinks of your reply. Let it send you to boards that you can win.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} sees your next move, and no further. Get two in a row in several boards.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} plans one move ahead. Check where each move sends it, and what it does "
                "next.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants", "{name} sees two turns ahead. Plan three, and give it no free choice."
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} plays as Hard. It can be beaten, but only by planning a long way ahead.",
            ),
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
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} takes a win, but does not block on purpose. Line up your two newest marks.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} blocks what it can. Aim at a line where its mark is about to vanish.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} uses your vanishing mark against you. Never rely on it as a block.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} sees two turns ahead. Keep making it block, until its block must vanish.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} is perfect. You can win only if you move first, and start on an edge.",
            ),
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
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} only avoids finishing a line. Take the safe cells, and leave it the rest.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} sees when it can leave you no safe cell. Always keep one for yourself.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} keeps a safe cell for its next turn. Count the safe cells two turns ahead.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} sees two turns ahead. Start in the centre, and play opposite its moves.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} is perfect, and cannot be beaten. Hold it to three draws in a row.",
            ),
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
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} takes a win, but often misses yours. Make four, and block its lines.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants", "{name} blocks one threat. Make three in a row with both ends free."
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} makes three with both ends free. Stop its open twos, and make yours first.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants", "{name} stops open lines. Make two of them with one move."
            ),
            QT_TRANSLATE_NOOP(
                "Variants",
                "Best play is a draw, and {name} is Hard. Hold it to three draws in a row.",
            ),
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
            QT_TRANSLATE_NOOP(
                "Variants",
                "{name} takes a win, but often misses yours. Make five, and block its fours.",
            ),
            QT_TRANSLATE_NOOP(
                "Variants", "{name} blocks a four. Make four in a row with both ends free."
            ),
            QT_TRANSLATE_NOOP(
                "Variants", "{name} turns an open three into a win. Block those, and make your own."
            ),
            QT_TRANSLATE_NOOP(
                "Variants", "{name} stops an open three. Make two at once, or a four and a three."
            ),
            QT_TRANSLATE_NOOP(
                "Variants", "{name} plays as Hard. Move first, and never stop making threats."
            ),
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
