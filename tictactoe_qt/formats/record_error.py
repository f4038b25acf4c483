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
    FILE_TOO_LARGE = QT_TRANSLATE_NOOP("Problems", "a file may have at most {limit} MB")
    GAME_TOO_LARGE = QT_TRANSLATE_NOOP("Problems", "one game may have at most {limit} MB")
    TOO_MANY_GAMES = QT_TRANSLATE_NOOP("Problems", "a file may have at most {limit} games")
    TOO_DEEP = QT_TRANSLATE_NOOP("Problems", "variations may be nested at most {limit} deep")
    SEVERAL = QT_TRANSLATE_NOOP("Problems", "there are {count} games here, and not one")
    NOT_UNDERSTOOD = QT_TRANSLATE_NOOP("Problems", "'{text}' does not belong here")
    CUT_SHORT = QT_TRANSLATE_NOOP("Problems", "the game is cut short, as a bracket is never closed")
    BROKEN_SGF = QT_TRANSLATE_NOOP(
        "Problems", "the SGF that starts here has a value, a property or a bracket out of place"
    )
    TWO_MOVES = QT_TRANSLATE_NOOP(
        "Problems", "moves have no semicolon between them, so their order is lost"
    )
    OFF_THE_BOARD = QT_TRANSLATE_NOOP(
        "Problems", "'{text}' is not a cell of a board of {side} by {side}"
    )
    OTHER_SIZE = QT_TRANSLATE_NOOP(
        "Problems", "the board's size is {text}, and Gomoku is played here only in sizes {choices}"
    )
    OTHER_GAME = QT_TRANSLATE_NOOP("Problems", "{text} is another game than Gomoku")
    SET_UP_OVER = QT_TRANSLATE_NOOP("Problems", "the game is already over in the set-up position")
    NO_SET_UP = QT_TRANSLATE_NOOP("Problems", "a position cannot be set up in this variant")
    LATE_SET_UP = QT_TRANSLATE_NOOP(
        "Problems", "marks can be set up only before the first move, and not in a variation"
    )
    MISSING_HEADER = QT_TRANSLATE_NOOP("Problems", "Format 2 needs the header {header}")
    SECOND_HEADER = QT_TRANSLATE_NOOP("Problems", "{header} is given twice")
    WRONG_NUMBER = QT_TRANSLATE_NOOP(
        "Problems", "this move is numbered '{text}', but it is '{number}'"
    )
    NOT_AT_THE_TOP = QT_TRANSLATE_NOOP(
        "Problems",
        "Format 2 must be said in a plain line 'Format: 2', with at most a title above it",
    )
    SIZE_DIFFERS = QT_TRANSLATE_NOOP(
        "Problems",
        "'{text}' is not the size of {variant}; name a variant of that size, or remove the line",
    )
    RULE_DIFFERS = QT_TRANSLATE_NOOP(
        "Problems",
        "'{text}' is not the rule of {variant}; name a variant with that rule, or remove the line",
    )
    SET_UP_HEADER = QT_TRANSLATE_NOOP(
        "Problems",
        "'{text}' seems to be a set-up; that needs Format 2, and a line such as '[X: a1] [O: b2]'",
    )


class Remedy(StrEnum):
    NO_PASSES = QT_TRANSLATE_NOOP("Problems", "the sides take turns here, and neither may pass")
    RULE_IS_LACKING = QT_TRANSLATE_NOOP(
        "Problems", "the record's rule is {rule}, which this game does not have"
    )
    NEEDS_ANOTHER_RULE = QT_TRANSLATE_NOOP(
        "Problems", "this game has no rule on this board under which play goes on"
    )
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

    def __init__(
        self, cause: str, line: int | None = None, move_number: int | None = None, **details: object
    ) -> None:
        self.line = line
        self.move_number = move_number  # counting both sides, as one line may hold a whole game
        self.sentences: list[str] = []
        self.details: dict[str, str] = {}
        self.add(cause, **details)

    def add(self, sentence: str, **details: object) -> None:
        self.sentences.append(sentence)
        self.details |= {name: shortened(str(value)) for name, value in details.items()}

    def __str__(self) -> str:
        cause = "; ".join(self.sentences).format(**self.details)
        if self.move_number:
            return f"line {self.line}, move {self.move_number}: {cause}"
        return f"line {self.line}: {cause}" if self.line else cause


def shortened(text: str) -> str:
    """Someone's text, at a length that fits in a message."""
    return text if len(text) <= 40 else f"{text[:24]}…{text[-12:]}"
