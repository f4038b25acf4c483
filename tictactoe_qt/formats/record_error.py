"""What can be wrong with a record, and how to put it right."""

from enum import StrEnum

from tictactoe_qt.translatable import QT_TRANSLATE_NOOP


class Cause(StrEnum):
    TOO_LARGE = QT_TRANSLATE_NOOP("Problems", "this is not a game, as it is larger than 1 MB")
    TOO_MANY_LINES = QT_TRANSLATE_NOOP("Problems", "a record may have at most {limit} lines")
    TOO_MANY_WORDS = QT_TRANSLATE_NOOP(
        "Problems", "a record may have at most {limit} words and signs, its comments included"
    )
    TOO_MANY_HEADERS = QT_TRANSLATE_NOOP("Problems", "a record may have at most {limit} headers")
    TOO_MANY_MOVES = QT_TRANSLATE_NOOP("Problems", "a record may have at most {limit} moves")
    NOT_TEXT = QT_TRANSLATE_NOOP("Problems", "this is not a game, as it is not a text file")
    NOT_A_GAME = QT_TRANSLATE_NOOP(
        "Problems", "this is not a game, as it has no move and no game header"
    )
    DOCUMENT = QT_TRANSLATE_NOOP(
        "Problems", "this is a word processor's or another program's file; save it as plain text"
    )
    PICTURE = QT_TRANSLATE_NOOP(
        "Problems",
        "this is a picture of a board; list the moves in the order of play, such as b2 a1",
    )
    DIGITS = QT_TRANSLATE_NOOP(
        "Problems",
        "'{text}' is not a move; a cell is a column's letter and a row's number, such as b2",
    )
    NOT_A_MOVE = QT_TRANSLATE_NOOP(
        "Problems", "'{text}' is not a move; a move is a cell, such as b2"
    )
    UNCLEAR_LABEL = QT_TRANSLATE_NOOP(
        "Problems", "'{text}' may or may not be a move; remove its label, or put # before the line"
    )
    OUT_OF_ORDER = QT_TRANSLATE_NOOP(
        "Problems", "move {number} comes after move {before}; list one game, in the order of play"
    )
    WRONG_TURN = QT_TRANSLATE_NOOP(
        "Problems", "{move} is given to {player}, but it is {turn}'s turn"
    )
    TWICE = QT_TRANSLATE_NOOP(
        "Problems", "{player} moves twice in a row; list the moves turn by turn"
    )
    UNCLEAR_HEADER = QT_TRANSLATE_NOOP(
        "Problems", "'{text}' seems to be a header; say it in a line such as '{header}: {value}'"
    )
    UNKNOWN_VALUE = QT_TRANSLATE_NOOP("Problems", "{header} '{text}' is unknown; use {choices}")
    REPEATED = QT_TRANSLATE_NOOP("Problems", "{header} is given twice, with different values")
    NEWER = QT_TRANSLATE_NOOP("Problems", "Format {text} needs a newer version of this game")
    UNFINISHED = QT_TRANSLATE_NOOP(
        "Problems", "Result is {text}, but the moves do not finish the game"
    )
    OTHER_RESULT = QT_TRANSLATE_NOOP("Problems", "Result is {text}, but the moves give {result}")


class Remedy(StrEnum):
    NAME_THE_VARIANT = QT_TRANSLATE_NOOP(
        "Problems",
        "the cells fit {variants}, so name the variant in a line such as 'Variant: {variant}'",
    )
    CELL_NAMES = QT_TRANSLATE_NOOP(
        "Problems",
        "columns and rows count across the whole board, from a1 at the top left to {last}",
    )


class RecordError(ValueError):
    """Text that is not a correct game. The message gives the line and the cause."""

    def __init__(self, cause: str, line: int | None = None, **details: object) -> None:
        self.line = line
        self.sentences: list[str] = []
        self.details: dict[str, str] = {}
        self.add(cause, **details)

    def add(self, sentence: str, **details: object) -> None:
        self.sentences.append(sentence)
        self.details |= {name: shortened(str(value)) for name, value in details.items()}

    def __str__(self) -> str:
        cause = "; ".join(self.sentences).format(**self.details)
        return f"line {self.line}: {cause}" if self.line else cause


def shortened(text: str) -> str:
    """Someone's text, at a length that fits in a message."""
    return text if len(text) <= 40 else f"{text[:24]}…{text[-12:]}"
