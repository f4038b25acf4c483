"""Which of nine squares a digit key stands for."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

Modifier = Qt.KeyboardModifier


def square_for(event: QKeyEvent) -> int | None:
    """The row of digits counts in reading order, and the keypad by its own shape."""
    harmless = Modifier.KeypadModifier | Modifier.ShiftModifier
    is_digit = Qt.Key.Key_1 <= event.key() <= Qt.Key.Key_9
    if not is_digit or event.modifiers() & ~harmless or event.isAutoRepeat():
        return None
    row, column = divmod(event.key() - Qt.Key.Key_1, 3)
    return (2 - row if event.modifiers() & Modifier.KeypadModifier else row) * 3 + column
