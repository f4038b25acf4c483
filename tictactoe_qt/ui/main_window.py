"""The main window: it joins the widgets to the model and the controller."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from tictactoe_qt import assets
from tictactoe_qt.ui.commands.files import Files, file_in
from tictactoe_qt.ui.commands.menu_bar import MenuBar
from tictactoe_qt.ui.controller import Controller
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.card import Card
from tictactoe_qt.ui.panels.notice_bar import NoticeBar
from tictactoe_qt.ui.panels.scaling import ScalingFrame
from tictactoe_qt.ui.panels.side.side_panel import SidePanel
from tictactoe_qt.ui.panels.window_size import WindowSize
from tictactoe_qt.ui.settings import Settings
from tictactoe_qt.ui.sound.listener import Sounds
from tictactoe_qt.ui.speech.announcer import Announcer
from tictactoe_qt.ui.style.theme import Styler
from tictactoe_qt.ui.system import paths
from tictactoe_qt.ui.text.notices import Notices
from tictactoe_qt.ui.widgets.input_device import MODIFIER_KEYS, note_keyboard
from tictactoe_qt.ui.widgets.physical_keys import retype_as_us_key, square_of


class MainWindow(QMainWindow):
    def __init__(
        self, model: Model, controller: Controller, settings: Settings, notices: Notices
    ) -> None:
        super().__init__()
        self.setWindowTitle(self.tr("Tic-Tac-Toe"))
        self.setWindowIcon(QIcon(paths.for_qt(assets.FOLDER / "icon.png")))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self._model, self._controller, self._settings = model, controller, settings
        for part in (model, controller, settings, notices):
            part.setParent(self)

        self.files = Files(self, model, notices)
        self._menus = MenuBar(self, model, controller, settings, self.files)
        self.sounds = Sounds(self, model, self._menus.mute)
        self._card = Card(model, settings, self._menus)
        notice_bar = NoticeBar(notices)
        self._panel = SidePanel(model, self._menus.looking_back)
        frame = ScalingFrame(self._card, self._panel, notice_bar)
        self.setCentralWidget(frame)
        self._size = WindowSize(self, frame, settings)
        # Last, so that each widget is styled once.
        self.styler = Styler(self, settings.values.theme, settings.values.motion)
        settings.changed.connect(self._restyle)
        # After the card, so that a screen reader finds the board as it is announced.
        self._announcer = Announcer(self, model, notices)
        self._menus.reading_wanted.connect(self._announcer.read_board)
        self._card.cell_chosen.connect(controller.play_for_person)
        self._card.reshaped.connect(self._size.suit_board)
        notice_bar.dismiss.triggered.connect(self._card.focus_board)
        self._panel.losing_focus.connect(self._card.focus_board)
        self._menus.panel_wanted.connect(self._size.show_panel)
        frame.panel_shown.connect(self._menus.panel.setChecked)
        model.review_opened.connect(self._size.show_panel_for_review)
        model.changed.connect(self._size.end_review)

    def show_at_saved_size(self) -> None:
        self._size.restore()
        self._card.focus_centre()
        self.show()

    def event(self, event: QEvent) -> bool:
        is_offer = event.type() == QEvent.Type.ShortcutOverride
        if is_offer and isinstance(event, QKeyEvent) and event.key() not in MODIFIER_KEYS:
            note_keyboard(self, in_use=True)
        if is_offer and isinstance(event, QKeyEvent) and square_of(event) is not None:
            event.accept()  # the keypad's Home plays a cell, and is not the shortcut
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Digits play wherever the focus is."""
        if (square := square_of(event)) is not None:
            if not event.isAutoRepeat():
                self._card.board.press_square(square)
        elif event.key() == Qt.Key.Key_Escape:
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
        elif not retype_as_us_key(self, event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self._size.leave_cramped_size()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._size.set_smallest()
        elif event.type() == QEvent.Type.WindowStateChange:
            self._menus.full_screen.setChecked(self.isFullScreen())
        elif event.type() == QEvent.Type.ActivationChange:
            self._announcer.announce_notice_soon()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if file_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source deletes it
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := file_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.files.open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._controller.stop()
        self.sounds.stop()
        self._size.save()
        self._model.close()
        super().closeEvent(event)

    def _restyle(self) -> None:
        self.styler.choose(self._settings.values.theme, self._settings.values.motion)
