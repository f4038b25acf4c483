"""What the first frame can do without: menus, the side panel's contents, sound and speech."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QImage, QPixmap

from tictactoe_qt import assets
from tictactoe_qt.translatable import Language
from tictactoe_qt.ui.commands.files import Files
from tictactoe_qt.ui.commands.menu_bar import MenuBar
from tictactoe_qt.ui.guide import Guide
from tictactoe_qt.ui.main_window import MainWindow
from tictactoe_qt.ui.sound.listener import Sounds
from tictactoe_qt.ui.speech.announcer import Announcer
from tictactoe_qt.ui.system import paths
from tictactoe_qt.ui.widgets.actions import check
from tictactoe_qt.ui.widgets.window_events import WindowEvents

ICON_PIXELS = 96  # enough for a task bar at 200%; at full size, Qt keeps 1 MB of copies


class Extras(QObject):
    def __init__(self, window: MainWindow, muted: bool, at_once: bool) -> None:
        """The side panel is filled when it first shows, or else `at_once`."""
        super().__init__(window)
        self._window, self._at_once = window, at_once
        window.setWindowIcon(_icon())
        Guide(window.model, window.settings, window.notices)
        self.files = Files(window, window.model, window.settings, window.notices)
        self._sounds = Sounds(window, window.model, muted or window.settings.values.muted)
        self._events = WindowEvents(window)
        self._attach()
        window.file_given.connect(self.files.open)
        self._events.state_changed.connect(self._follow_window)
        self._events.state_changed.connect(window.sizer.follow_window)
        self._events.font_changed.connect(window.sizer.set_smallest)
        window.closing.connect(self._sounds.stop)

    def _attach(self) -> None:
        """To the window's widgets, which a change of language replaces."""
        window, model = self._window, self._window.model
        self._menus = menus = MenuBar(window, model, window.controller, window.settings)
        menus.fill(window.menus, window.card_actions, self.files)
        window.notice_bar.dismiss.setShortcut("Esc")
        menus.mute.setChecked(self._sounds.muted)
        check(menus.language, window.translator.choice)
        self._follow_window()

        window.frame.panel_shown.connect(self._follow_panel)
        self._follow_panel(window.frame.has_panel)

        # After the card, so that a screen reader finds the board as it is announced.
        self._announcer = announcer = Announcer(window, model, window.notices)
        announcer.announce_notice_soon()
        self._events.activated.connect(announcer.announce_notice_soon)

        menus.reading_wanted.connect(announcer.read_board)
        menus.cell_wanted.connect(window.card.ask_for_cell)
        menus.panel_wanted.connect(window.sizer.show_panel)
        menus.muting_wanted.connect(self._mute)
        # Queued, because it deletes the menu that asks for it.
        menus.language_wanted.connect(self._change_language, Qt.ConnectionType.QueuedConnection)

    def _follow_panel(self, shown: bool) -> None:
        self._menus.panel.setChecked(shown)
        if (shown or self._at_once) and self._window.panel.is_empty:
            from tictactoe_qt.ui.panels.side.review_pane import ReviewPane

            pane = ReviewPane(self._window.model, self._menus.looking_back)
            pane.losing_focus.connect(self._window.card.focus_board)
            self._window.frame.fill_panel(pane)

    def _follow_window(self) -> None:
        self._menus.full_screen.setChecked(self._window.isFullScreen())

    def _mute(self, on: bool) -> None:
        self._sounds.set_muted(on)
        self._window.settings.update(muted=on)

    def _change_language(self, code: str) -> None:
        window = self._window
        window.settings.update(language=Language(code))
        window.translator.choose(Language(code))
        window.notices.reword()
        self._announcer.deleteLater()
        window.rebuild()
        self._attach()


def _icon() -> QPixmap:
    image = QImage(paths.for_qt(assets.FOLDER / "icon.png"))
    smoothly = Qt.TransformationMode.SmoothTransformation
    return QPixmap.fromImage(image.scaledToWidth(ICON_PIXELS, smoothly))
