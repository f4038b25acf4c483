"""How large the window is: at first, at least, and with the side panel open."""

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtWidgets import QMainWindow

from tictactoe_qt.ui.events import Change, Replaced
from tictactoe_qt.ui.panels.scaling import ScalingFrame
from tictactoe_qt.ui.settings import Settings

SMALLEST = QSize(360, 520)
DECORATIONS = QSize(16, 48)  # a window's frame cannot be measured before it is shown


class WindowSize(QObject):
    def __init__(self, window: QMainWindow, frame: ScalingFrame, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._frame, self._settings = window, frame, settings
        self._lent = 0  # width that was added for the panel, and goes when it does
        self._for_review = False

    def restore(self) -> None:
        values = self._settings.values
        saved = QSize(values.width, values.height)
        usual = self._frame.sizeHint() + self._menu_bar_size()
        self.set_smallest()
        self._window.resize((usual if saved.isEmpty() else saved).boundedTo(self._screen_size()))
        if values.maximized:
            self._window.setWindowState(Qt.WindowState.WindowMaximized)

    def save(self) -> None:
        size = (self._window.normalGeometry().size() - QSize(self._lent, 0)).expandedTo(QSize(0, 0))
        maximized = self._window.isMaximized()
        self._settings.update(width=size.width(), height=size.height(), maximized=maximized)

    def set_smallest(self) -> None:
        needed = self._frame.least_size() + self._menu_bar_size()
        self._window.setMinimumSize(needed.expandedTo(SMALLEST).boundedTo(self._screen_size()))

    def show_panel(self, wanted: bool | None) -> None:
        window, width = self._window, self._window.width()
        self._for_review = False
        extra = self._frame.want_panel(wanted)
        self.set_smallest()
        if not (window.isMaximized() or window.isFullScreen()):
            new_width = width + extra if wanted else width - self._lent
            window.resize(min(new_width, max(width, self._screen_size().width())), window.height())
            self._lent = max(self._lent + window.width() - width, 0) if wanted else 0

    def show_panel_for_review(self) -> None:
        if not self._frame.has_panel:
            self.show_panel(True)
            self._for_review = True

    def end_review(self, event: Change) -> None:
        """The next game gets the calm window back."""
        if self._for_review and isinstance(event, Replaced):
            self.show_panel(None)

    def _screen_size(self) -> QSize:
        return self._window.screen().availableSize() - DECORATIONS

    def _menu_bar_size(self) -> QSize:
        return QSize(0, self._window.menuBar().sizeHint().height())
