"""Reads keys by where they lie, for layouts on which Qt's names for them would not do."""

import sys
from string import ascii_uppercase

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

Key, Modifier = Qt.Key, Qt.KeyboardModifier

# The keys of a US keyboard, each at the index of the code that the system gives its place.
_PC_KEYS = "  123456789     QWERTYUIOP    ASDFGHJKL     ZXCVBNM"
_MAC_KEYS = "ASDFHGZXCV BQWERYT123465 97 8  OU IP LJ K    NM"
_X11_OFFSET = 8  # which Wayland has too
_FIRST_BEYOND_LATIN = 0x370
_KEYPAD_WITHOUT_NUM_LOCK: list[int] = [  # 1 to 9
    *(Key.Key_End, Key.Key_Down, Key.Key_PageDown),
    *(Key.Key_Left, Key.Key_Clear, Key.Key_Right),
    *(Key.Key_Home, Key.Key_Up, Key.Key_PageUp),
]


def square_of(event: QKeyEvent) -> int | None:
    """Which of nine squares a digit key is: the row in reading order, the keypad by its shape."""
    if event.modifiers() & ~(Modifier.KeypadModifier | Modifier.ShiftModifier):
        return None
    digit = event.key() - Key.Key_0
    if not event.modifiers() & Modifier.KeypadModifier:
        digit = _digit_row(event) or digit
        return digit - 1 if 1 <= digit <= 9 else None
    # A Mac has no Num Lock, and calls its separate arrows keypad keys.
    if event.key() in _KEYPAD_WITHOUT_NUM_LOCK and sys.platform != "darwin":
        digit = _KEYPAD_WITHOUT_NUM_LOCK.index(event.key()) + 1
    row, column = divmod(digit - 1, 3)
    return (2 - row) * 3 + column if 1 <= digit <= 9 else None


def retype_as_us_key(widget: QWidget, event: QKeyEvent) -> bool:
    """Give a key that no shortcut knew another try, if its layout lacks our letters or digits."""
    place = _us_key(event)
    is_foreign_letter = place.isalpha() and _FIRST_BEYOND_LATIN <= event.key() < Key.Key_Escape
    if not (is_foreign_letter or _digit_row(event)) or event.key() == ord(place):
        return False
    again = QKeyEvent(QEvent.Type.KeyPress, ord(place), event.modifiers(), "", event.isAutoRepeat())
    QApplication.sendEvent(widget.focusWidget() or widget, again)
    return True


def _digit_row(event: QKeyEvent) -> int:
    place = _us_key(event)
    # A plain letter or a control key there means a remote desktop with key codes of its own.
    is_plausible = event.key() < Key.Key_Escape and chr(event.key()) not in ascii_uppercase
    return int(place) if place.isdigit() and is_plausible else 0


def _us_key(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        keys, code = _MAC_KEYS, event.nativeVirtualKey()
    else:
        offset = 0 if sys.platform == "win32" else _X11_OFFSET
        keys, code = _PC_KEYS, event.nativeScanCode() - offset
    return keys[code] if 0 <= code < len(keys) else " "
