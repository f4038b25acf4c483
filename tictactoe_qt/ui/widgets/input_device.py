"""Whether the player is using the keyboard, which needs a focus ring, or a finger."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputDevice, QMouseEvent
from PySide6.QtWidgets import QWidget

MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


def note_keyboard(widget: QWidget, in_use: bool) -> None:
    window = widget.window()
    if in_use != keyboard_in_use(window):
        window.setProperty("keyboard_in_use", in_use)
        if focus := window.focusWidget():
            focus.update()


def keyboard_in_use(widget: QWidget) -> bool:
    return bool(widget.window().property("keyboard_in_use"))


def is_touch(event: QMouseEvent) -> bool:
    """Qt turns a touch into mouse events, but then never says that the pointer has left."""
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen
