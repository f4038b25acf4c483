"""Says what went wrong with a move, a record or a file."""

from functools import reduce

from tictactoe_qt.bots.failure import EngineError
from tictactoe_qt.formats.record_error import RecordError, shortened
from tictactoe_qt.game.basis import Why
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.position import IllegalMoveError
from tictactoe_qt.storage.files.safe_files import Trouble
from tictactoe_qt.translatable import QT_TRANSLATE_NOOP
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.text.translate import Context

Problems = Context("Problems")

# What the system and SQLite usually say. Rarer causes are shown in their own words.
COMMON_CAUSES = (
    QT_TRANSLATE_NOOP("Problems", "No such file or directory"),
    QT_TRANSLATE_NOOP("Problems", "Permission denied"),
    QT_TRANSLATE_NOOP("Problems", "Is a directory"),
    QT_TRANSLATE_NOOP("Problems", "Not a directory"),
    QT_TRANSLATE_NOOP("Problems", "Read-only file system"),
    QT_TRANSLATE_NOOP("Problems", "No space left on device"),
    QT_TRANSLATE_NOOP("Problems", "database or disk is full"),
    QT_TRANSLATE_NOOP("Problems", "database is locked"),
    QT_TRANSLATE_NOOP("Problems", "unable to open database file"),
    QT_TRANSLATE_NOOP("Problems", "attempt to write a readonly database"),
    QT_TRANSLATE_NOOP("Problems", "disk I/O error"),
    QT_TRANSLATE_NOOP("Problems", "the settings file cannot be written"),
)


def refusal(error: IllegalMoveError) -> str:
    return Problems.tr(error.refusal).format(move=error.move)


def cause(error: RecordError | OSError) -> str:
    if isinstance(error, OSError):
        return Problems.tr(error.strerror or str(error))
    text = reduce(_both, map(Problems.tr, error.sentences)).format(**error.details)
    if error.move_number:
        place = Problems.tr("line {line}, move {number}: {cause}")
        return place.format(line=error.line, number=error.move_number, cause=text)
    return (
        Problems.tr("line {line}: {cause}").format(line=error.line, cause=text)
        if error.line
        else text
    )


def _both(cause: str, advice: str) -> str:
    return Problems.tr("{cause}; {advice}").format(cause=cause, advice=advice)


def basis(game: Game) -> str:
    """Which rule an opened record was read under, and why. Empty if there was no doubt."""
    if not game.basis:
        return ""
    return {
        Why.STATED: Problems.tr("Read as {variant}, as the record says."),
        Why.SHOWN_BY_PLAY: Problems.tr("Read as {variant}, as six in a row did not win."),
        Why.ASSUMED: Problems.tr("Read as {variant}, as the record names no rule."),
        Why.ON_SCREEN: Problems.tr("Read as {variant}, which was on screen."),
        Why.IN_SPITE_OF: Problems.tr("Read as {variant}, though the record says “{header}”."),
    }[game.basis.why].format(
        variant=names.variants()[game.variant], header=shortened(game.basis.header)
    )


def trouble(kind: Trouble, detail: str) -> str:
    return {
        Trouble.DAMAGED: Problems.tr("A saved file was damaged. It is kept as {detail}."),
        Trouble.NEWER: Problems.tr("A saved file is from a newer version. It is kept as {detail}."),
        Trouble.BAD_SETTINGS: Problems.tr(
            "In settings.ini, the value of {detail} was not understood, so the default is used."
        ),
        Trouble.BAD_GAME: Problems.tr(
            "A game in {detail} cannot be read. It is kept, and so are the rest."
        ),
        Trouble.UNSAVED: Problems.tr("You can play on, but saving has failed ({detail})."),
    }[kind].format(detail=Problems.tr(detail) if kind is Trouble.UNSAVED else detail)


def not_saved(file: str, error: OSError) -> str:
    return Problems.tr("{file} was not saved ({cause}).").format(
        file=shortened(file), cause=cause(error)
    )


def of_engine(error: EngineError) -> str:
    return Problems.tr(error.cause).format(name=error.name, detail=error.detail)
