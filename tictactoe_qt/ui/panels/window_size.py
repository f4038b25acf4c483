"""How large the window is: at first, at least, and with the list of moves open."""

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtWidgets import QMainWindow

from tictactoe_qt.storage.settings import Settings
from tictactoe_qt.ui.panels.stage import Least, Stage

SMALLEST = QSize(360, 520)
DECORATIONS = QSize(16, 48)  # a window's frame cannot be measured before it is shown
LOW_SCREEN = 0.8  # of the usual height; below that, the window opens wide
WIDE_ON_A_LOW_SCREEN = 1.7
NEAR_ENOUGH = 30  # pixels; earlier releases saved a usual size that was a little different


class WindowSize(QObject):
    def __init__(self, window: QMainWindow, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._moves_wanted: bool | None = None
        self._lent = 0  # width that was added for the list, and goes when it does
        self._for_review = False
        self._least = Least(QSize(), QSize())
        self._usual = QSize()  # for the board that was last on screen
        self._normal = QSize()  # to go back to, while it is maximised or fills the screen
        self._maximized = False

    def take(self, stage: Stage) -> None:
        self._stage = stage
        stage.want_moves(self._moves_wanted)

    def restore(self) -> None:
        values = self._settings.values
        saved = QSize(values.width, values.height)
        usual = self._usual = self._usual_size()
        self.set_smallest()
        self._window.resize((usual if saved.isEmpty() else saved).boundedTo(self._screen_size()))
        self._normal = self._window.size()
        if values.maximized:
            self._window.setWindowState(Qt.WindowState.WindowMaximized)

    def save(self) -> None:
        window = self._window
        self.follow_window()
        size = self._normal if window.isMaximized() or window.isFullScreen() else window.size()
        width = max(size.width() - self._lent, 0)
        self._settings.update(width=width, height=size.height(), maximized=self._maximized)

    def follow_window(self) -> None:
        """Full screen makes Qt forget that a window was maximised, and its size before that."""
        window = self._window
        if not window.isFullScreen():
            self._maximized = window.isMaximized()
        # A window manager may tell of the size first, and of the state that explains it later.
        spans_screen = window.width() >= window.screen().availableSize().width()
        if not (self._maximized or window.isFullScreen() or spans_screen):
            self._normal = window.size()

    def set_smallest(self) -> None:
        """Qt takes one smallest size, so it gets the narrowest width and the lowest height."""
        upright, wide = (size + self._menu_bar_size() for size in self._stage.least_sizes())
        self._least = Least(upright.expandedTo(SMALLEST).boundedTo(self._screen_size()), wide)
        self._window.setMinimumSize(self._least.upright.boundedTo(wide))
        self.leave_cramped_size()

    def leave_cramped_size(self) -> None:
        """A window that is both narrow and low has room for neither arrangement."""
        window, least = self._window, self._least
        if window.width() < least.wide.width() and window.height() < least.upright.height():
            window.resize(window.width(), least.upright.height())

    def suit_board(self) -> None:
        """A window whose size nobody has chosen takes the usual one for each board."""
        window, lent = self._window, QSize(self._lent, 0)
        old, self._usual = self._usual, self._usual_size()
        off = window.size() - lent - old
        was_usual = max(abs(off.width()), abs(off.height())) <= NEAR_ENOUGH
        self.set_smallest()
        if was_usual and window.windowState() == Qt.WindowState.WindowNoState:
            window.resize((self._usual + lent).boundedTo(self._screen_size()))
            self._keep_on_screen()

    def show_moves(self, wanted: bool | None) -> None:
        window, width = self._window, self._window.width()
        self._for_review, self._moves_wanted = False, wanted
        extra = self._stage.want_moves(wanted)
        self.set_smallest()
        if not (window.isMaximized() or window.isFullScreen()):
            new_width = width + extra if wanted else width - self._lent
            window.resize(min(new_width, max(width, self._screen_size().width())), window.height())
            self._lent = max(self._lent + window.width() - width, 0) if wanted else 0
            self._keep_on_screen()

    def show_moves_for_review(self) -> None:
        if self._window.isVisible() and not self._stage.has_moves:
            self.show_moves(True)
            self._for_review = True

    def end_review(self) -> None:
        if self._for_review:
            self.show_moves(None)

    def _usual_size(self) -> QSize:
        usual, screen = self._stage.sizeHint() + self._menu_bar_size(), self._screen_size()
        if screen.height() < usual.height() * LOW_SCREEN:
            usual.setWidth(max(usual.width(), round(screen.height() * WIDE_ON_A_LOW_SCREEN)))
        return usual.boundedTo(screen)

    def _keep_on_screen(self) -> None:
        frame, screen = self._window.frameGeometry(), self._window.screen().availableGeometry()
        x = max(screen.left(), min(frame.left(), screen.right() + 1 - frame.width()))
        y = max(screen.top(), min(frame.top(), screen.bottom() + 1 - frame.height()))
        if (x, y) != (frame.left(), frame.top()):
            self._window.move(x, y)

    def _screen_size(self) -> QSize:
        return self._window.screen().availableSize() - DECORATIONS

    def _menu_bar_size(self) -> QSize:
        return QSize(0, self._window.menuBar().sizeHint().height())
