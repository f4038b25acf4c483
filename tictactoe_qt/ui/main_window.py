"""The main window, which joins the stage, the menus, sound and speech to the model."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from tictactoe_qt import assets
from tictactoe_qt.play.events import Change, Replaced
from tictactoe_qt.storage.settings import Language
from tictactoe_qt.ui.commands.files import Files
from tictactoe_qt.ui.commands.menu_bar import MenuBar
from tictactoe_qt.ui.controller import Controller
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.stage import Stage
from tictactoe_qt.ui.panels.window_size import WindowSize
from tictactoe_qt.ui.sound.listener import Sounds
from tictactoe_qt.ui.speech.announcer import Announcer
from tictactoe_qt.ui.style.theme import Styler
from tictactoe_qt.ui.system.language import Translator
from tictactoe_qt.ui.system.paths import file_in, for_qt
from tictactoe_qt.ui.text.notices import Notices
from tictactoe_qt.ui.widgets.actions import check
from tictactoe_qt.ui.widgets.input_device import MODIFIER_KEYS, note_keyboard
from tictactoe_qt.ui.widgets.physical_keys import retype_as_us_key, square_of


class MainWindow(QMainWindow):
    def __init__(
        self,
        model: Model,
        controller: Controller,
        notices: Notices,
        translator: Translator,
        muted: bool,
    ) -> None:
        super().__init__()
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.setWindowIcon(QIcon(for_qt(assets.FOLDER / "icon.png")))
        self.model, self._controller, self._settings = model, controller, model.settings
        self._notices, self._translator = notices, translator
        for part in (model, controller, notices, translator):
            part.setParent(self)
        self.files = Files(self, model, notices)
        self._sounds = Sounds(self, model, muted or self._settings.values.muted)
        self._sizer = WindowSize(self, self._settings)
        self._build_widgets()
        # Last, so that each widget is styled once.
        self.styler = Styler(self, self._settings.values.theme, self._settings.values.motion)
        model.settings_changed.connect(self._restyle)
        model.review_opened.connect(self._sizer.show_moves_for_review)
        model.changed.connect(self._follow_game)

    def _build_widgets(self) -> None:
        """All that have words on them."""
        self.setWindowTitle(self.tr("Tic-Tac-Toe"))
        self._menus = menus = MenuBar(self, self.model, self._controller, self.files)
        self.setMenuBar(menus)
        self.stage = stage = Stage(self.model, menus, self._notices)
        self.setCentralWidget(stage)
        self._sizer.take(stage)
        # After the stage, so that a screen reader finds the board as it is announced.
        self._announcer = Announcer(self, self.model, self._notices)
        menus.mute.setChecked(self._sounds.muted)
        menus.full_screen.setChecked(self.isFullScreen())
        check(menus.language, self._translator.choice)

        area = stage.board_area
        area.cell_chosen.connect(self._controller.play)
        area.reshaped.connect(self._sizer.suit_board)
        stage.notice.dismiss.triggered.connect(area.focus_board)
        stage.moves_shown.connect(menus.move_list.setChecked)
        menus.reading_wanted.connect(self._announcer.read_board)
        menus.cell_wanted.connect(area.ask_for_cell)
        menus.moves_wanted.connect(self._sizer.show_moves)
        menus.muting_wanted.connect(self._mute)
        # Queued, because it deletes the menu that asks for it.
        menus.language_wanted.connect(self._change_language, Qt.ConnectionType.QueuedConnection)

    def _change_language(self, code: str) -> None:
        """It builds the widgets again. The table has the whole game, so nothing is lost."""
        self._settings.update(language=Language(code))
        self._translator.choose(Language(code))
        self._notices.reword()
        old, cursor = (self.stage, self._menus), self.stage.board_area.board.current.name
        self._announcer.deleteLater()
        self._build_widgets()
        for part in old:
            part.setParent(None)  # at once, as its widgets have the same names as the new ones
            part.deleteLater()
        self._menus.show()  # now, as a click may already be waiting for it
        self.stage.show()
        self._sizer.set_smallest()
        self.stage.board_area.board.cell_named(cursor).setFocus()

    def _follow_game(self, event: Change) -> None:
        """The next game gets the calm window back."""
        if isinstance(event, Replaced) and not self.model.table.review.is_open:
            self._sizer.end_review()

    def _mute(self, on: bool) -> None:
        self._sounds.set_muted(on)
        self._settings.update(muted=on)

    def show_at_saved_size(self) -> None:
        self._sizer.restore()
        self.stage.board_area.board.focus_centre()
        self.show()
        if self.model.table.review.is_open:
            self._sizer.show_moves_for_review()

    def event(self, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.ShortcutOverride if isinstance(event, QKeyEvent):
                if event.key() not in MODIFIER_KEYS:
                    note_keyboard(self, in_use=True)
                if square_of(event) is not None:
                    event.accept()  # the keypad's Home plays a cell, and is not the shortcut
                    return True
            case QEvent.Type.ActivationChange:
                self._announcer.announce_notice_soon()
            case QEvent.Type.WindowStateChange:
                self._menus.full_screen.setChecked(self.isFullScreen())
                self._sizer.follow_window()
            case QEvent.Type.FontChange if self.isVisible():
                self._sizer.set_smallest()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Digits play wherever the focus is."""
        if (square := square_of(event)) is not None:
            if not event.isAutoRepeat():
                self.stage.board_area.board.press_square(square)
        elif event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif not retype_as_us_key(self, event):
            super().keyPressEvent(event)

    def _escape(self) -> None:
        table = self.model.table
        if table.set_up:
            table.switch_set_up(False)
        elif table.review.is_shown and not table.match.study:
            table.review.close()
            self._sizer.end_review()
        else:
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self._sizer.follow_window()
            self._sizer.leave_cramped_size()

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
        self._sounds.stop()
        self._sizer.save()
        self.model.close()
        self._translator.remove()
        super().closeEvent(event)

    def _restyle(self) -> None:
        self.styler.choose(self._settings.values.theme, self._settings.values.motion)
