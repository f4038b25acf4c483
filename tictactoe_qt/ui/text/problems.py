"""Says what went wrong with a move, a record or a file."""

from tictactoe_qt.formats.record_reader import RecordError, shortened
from tictactoe_qt.rules.position import IllegalMoveError
from tictactoe_qt.storage.safe_files import Trouble
from tictactoe_qt.ui.text.translate import tr


def refusal(error: IllegalMoveError) -> str:
    return tr(error.refusal).format(move=error.move)


def cause(error: RecordError | OSError) -> str:
    if isinstance(error, OSError):
        return error.strerror or str(error)
    text = "; ".join(map(tr, error.sentences)).format(**error.details)
    return tr("line {line}: {cause}").format(line=error.line, cause=text) if error.line else text


def trouble(kind: Trouble, detail: str) -> str:
    return {
        Trouble.DAMAGED: tr("A saved file was damaged. It is kept as {detail}."),
        Trouble.NEWER: tr("A saved file is from a newer version. It is kept as {detail}."),
        Trouble.BAD_SETTINGS: tr(
            "In settings.ini, the value of {detail} was not understood, so the default is used."
        ),
        Trouble.BAD_GAME: tr("A game in {detail} cannot be read. It is kept, and so are the rest."),
        Trouble.UNSAVED: tr("You can play on, but saving has failed ({detail})."),
    }[kind].format(detail=detail)


def not_saved(file: str, error: OSError) -> str:
    return tr("{file} was not saved ({cause}).").format(file=shortened(file), cause=cause(error))
