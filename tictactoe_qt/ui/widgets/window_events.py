"""The window's events that Qt gives no handler of their own."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tictactoe_qt.ui.widgets.input_device import MODIFIER_KEYS, note_keyboard
from tictactoe_qt.ui.widgets.physical_keys import square_of


class WindowEvents(QObject):
    """It follows the first frame, because a plain QEvent makes PySide build every event class."""

    activated = Signal()
    state_changed = Signal()
    font_changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        assert isinstance(window, QWidget)
        match event.type():
            case QEvent.Type.ShortcutOverride if isinstance(event, QKeyEvent):
                return _claim_key(window, event)
            case QEvent.Type.ActivationChange:
                self.activated.emit()
            case QEvent.Type.WindowStateChange:
                self.state_changed.emit()
            case QEvent.Type.FontChange if window.isVisible():
                self.font_changed.emit()
        return False


def _claim_key(window: QWidget, event: QKeyEvent) -> bool:
    """Qt offers every key here before it looks for a shortcut."""
    if event.key() not in MODIFIER_KEYS:
        note_keyboard(window, in_use=True)
    if square_of(event) is None:
        return False
    event.accept()  # the keypad's Home plays a cell, and is not the shortcut
    return True
