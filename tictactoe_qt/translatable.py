"""Lets code that imports no Qt name a language, and hold sentences for the window to translate."""

from tictactoe_qt.rules.choice import Choice


class Language(Choice):
    SYSTEM = "system"
    ENGLISH = "en"
    GERMAN = "de"
    SPANISH = "es"
    CHINESE = "zh"


TRANSLATED = [language for language in Language if language is not Language.SYSTEM]


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Does nothing. Qt's lupdate finds the text by this function's name."""
    return text
