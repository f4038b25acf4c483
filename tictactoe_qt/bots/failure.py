"""What can go wrong with a program."""

from enum import StrEnum

from tictactoe_qt.translatable import QT_TRANSLATE_NOOP


class Cause(StrEnum):
    HUNG = QT_TRANSLATE_NOOP("Problems", "{name} did not answer in time")
    DIED = QT_TRANSLATE_NOOP("Problems", "{name} stopped running, with exit status {detail}")
    FLOODED = QT_TRANSLATE_NOOP("Problems", "{name} flooded its output")
    ENDLESS_LINE = QT_TRANSLATE_NOOP("Problems", "{name} never ended its line")
    ILLEGAL = QT_TRANSLATE_NOOP("Problems", "{name} played an illegal move: {detail}")
    REFUSED = QT_TRANSLATE_NOOP("Problems", "{name} refused a command: {detail}")
    # These are no fault of its play.
    UNSTARTED = QT_TRANSLATE_NOOP("Problems", "{name} cannot be started: {detail}")
    MISSING = QT_TRANSLATE_NOOP("Problems", "{name} is not among your engines")
    UNTOLD = QT_TRANSLATE_NOOP("Problems", "{name} cannot take up a game from this position")


class EngineError(Exception):
    def __init__(self, cause: Cause, detail: object = "") -> None:
        super().__init__(cause, detail)
        self.cause, self.detail = cause, plain(str(detail), 60)
        self.name = ""  # of the engine
        self.last_lines: tuple[str, ...] = ()  # of what was said to it and by it

    @property
    def forfeits(self) -> bool:
        return self.cause not in (Cause.UNSTARTED, Cause.MISSING, Cause.UNTOLD)

    def __str__(self) -> str:
        return self.cause.format(name=self.name, detail=self.detail)


def plain(text: str, longest: int) -> str:
    """A stranger's words, cut short, and with nothing that could steer a terminal or a label."""
    shown = "".join(it if it.isprintable() else " " for it in text[:longest]).rstrip()
    return shown + "…" * (len(text) > longest)
