"""Lets a command that opens no window draw a worksheet or a board."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QApplication

from tictactoe_qt.cli.flags import COMMAND
from tictactoe_qt.storage.settings import Language
from tictactoe_qt.ui.system.language import Translator

# Windows has a desktop anyway, and its offscreen platform knows no fonts. Elsewhere, a desktop's
# own theme would look for a display.
NO_DISPLAY = [] if sys.platform == "win32" else ["-platform", "offscreen", "-platformtheme", "none"]


@contextmanager
def fonts_and_words(language: Language) -> Iterator[None]:
    application = QApplication([COMMAND, *NO_DISPLAY])
    translator = Translator(language)
    try:
        yield
    finally:
        translator.remove()
        application.shutdown()
