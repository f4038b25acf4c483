"""Lets code that imports no Qt hold sentences for the window to translate."""


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Does nothing. Qt's lupdate finds the text by this function's name."""
    return text
