"""The main window: it joins the widgets to the model and the controller."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from tictactoe_qt import assets
from tictactoe_qt.ui import paths
from tictactoe_qt.ui.commands.files import Files, file_in
from tictactoe_qt.ui.commands.menu_bar import MenuBar
from tictactoe_qt.ui.controller import Controller
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.card import Card
from tictactoe_qt.ui.panels.notice_bar import NoticeBar
from tictactoe_qt.ui.panels.scaling import ScalingFrame
from tictactoe_qt.ui.settings import Settings
from tictactoe_qt.ui.style.theme import Styler
from tictactoe_qt.ui.text.announcer import Announcer
from tictactoe_qt.ui.text.notices import Notices
from tictactoe_qt.ui.widgets.physical_keys import retype_as_us_key, square_of

SMALLEST = QSize(360, 520)
DECORATIONS = QSize(16, 48)  # a window's frame cannot be measured before it is shown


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
        self._card = Card(model, settings, self._menus)
        notice_bar = NoticeBar(notices)
        self._frame = ScalingFrame(self._card, notice_bar)
        self.setCentralWidget(self._frame)
        # Last, so that each widget is styled once.
        self.styler = Styler(self, settings.values.theme, settings.values.motion)
        settings.changed.connect(self._restyle)
        # After the card, so that a screen reader finds the board as it is announced.
        self._announcer = Announcer(self, model, notices)
        self._menus.reading_wanted.connect(self._announcer.read_board)
        self._card.cell_chosen.connect(controller.play_for_person)
        self._card.board_replaced.connect(self._set_smallest_size)
        notice_bar.dismiss.triggered.connect(self._card.focus_board)

    def show_at_saved_size(self) -> None:
        values = self._settings.values
        saved = QSize(values.width, values.height)
        usual = self._frame.sizeHint() + self._menu_bar_size()
        self._set_smallest_size()
        self.resize((usual if saved.isEmpty() else saved).boundedTo(self._screen_size()))
        if values.maximized:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self._card.focus_centre()
        self.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Digits play wherever the focus is."""
        if (square := square_of(event)) is not None:
            if not event.isAutoRepeat():
                self._card.board.press_square(square)
        elif event.key() == Qt.Key.Key_Escape:
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
        elif not retype_as_us_key(self, event):
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._set_smallest_size()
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
        size = self.normalGeometry().size().expandedTo(QSize(0, 0))
        self._settings.update(
            width=size.width(), height=size.height(), maximized=self.isMaximized()
        )
        self._model.close()
        super().closeEvent(event)

    def _restyle(self) -> None:
        self.styler.choose(self._settings.values.theme, self._settings.values.motion)

    def _screen_size(self) -> QSize:
        return self.screen().availableSize() - DECORATIONS

    def _menu_bar_size(self) -> QSize:
        return QSize(0, self.menuBar().sizeHint().height())

    def _set_smallest_size(self) -> None:
        needed = self._frame.least_size() + self._menu_bar_size()
        self.setMinimumSize(needed.expandedTo(SMALLEST).boundedTo(self._screen_size()))
