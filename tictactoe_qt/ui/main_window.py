"""The main window, with only what its first frame shows. `extras.py` adds the rest."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QMenuBar

from tictactoe_qt.ui.commands.card_actions import CardActions
from tictactoe_qt.ui.controller import Controller
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.card import Card
from tictactoe_qt.ui.panels.notice_bar import NoticeBar
from tictactoe_qt.ui.panels.scaling import ScalingFrame
from tictactoe_qt.ui.panels.side.side_panel import SidePanel
from tictactoe_qt.ui.panels.window_size import WindowSize
from tictactoe_qt.ui.settings import Settings
from tictactoe_qt.ui.style.theme import Styler
from tictactoe_qt.ui.system.language import Translator
from tictactoe_qt.ui.system.paths import file_in
from tictactoe_qt.ui.text.notices import Notices
from tictactoe_qt.ui.widgets.physical_keys import retype_as_us_key, square_of


class MainWindow(QMainWindow):
    painted = Signal()
    file_given = Signal(Path)
    closing = Signal()

    def __init__(
        self,
        model: Model,
        controller: Controller,
        settings: Settings,
        notices: Notices,
        translator: Translator,
    ) -> None:
        super().__init__()
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.model, self.controller, self.settings = model, controller, settings
        self.notices, self.translator = notices, translator
        for part in (model, controller, settings, notices, translator):
            part.setParent(self)
        self.sizer = WindowSize(self, settings)
        self._build_widgets()
        # Last, so that each widget is styled once.
        self.styler = Styler(self, settings.values.theme, settings.values.motion)
        settings.changed.connect(self._restyle)
        model.review_opened.connect(self.sizer.show_panel_for_review)
        model.changed.connect(self.sizer.end_review)

    def _build_widgets(self) -> None:
        """Build everything that has words on it."""
        self.setWindowTitle(self.tr("Tic-Tac-Toe"))
        self.setMenuBar(bar := QMenuBar(self))
        titles = self.tr("&Game"), self.tr("&Edit"), self.tr("&View"), self.tr("&Help")
        self.menus = [bar.addMenu(title) for title in titles]
        self.card_actions = CardActions(bar, self.model, self.controller)
        self.card = Card(self.model, self.settings, self.card_actions)
        self.panel, self.notice_bar = SidePanel(), NoticeBar(self.notices)
        self.frame = ScalingFrame(self.card, self.panel, self.notice_bar)
        self.setCentralWidget(self.frame)
        self.sizer.take(self.frame)
        self.card.cell_chosen.connect(self.controller.play_for_person)
        self.card.reshaped.connect(self.sizer.suit_board)
        self.notice_bar.dismiss.triggered.connect(self.card.focus_board)

    def rebuild(self) -> None:
        """In another language. The model has the whole game, so nothing is lost."""
        old, cursor = (self.frame, self.menuBar()), self.card.board.current.name
        self._build_widgets()
        for part in old:
            part.setParent(None)  # at once, as its widgets have the same names as the new ones
            part.deleteLater()
        self.menuBar().show()  # now, as a click may already be waiting for it
        self.frame.show()
        self.sizer.set_smallest()
        self.card.board.cell_named(cursor).setFocus()

    def show_at_saved_size(self) -> None:
        self.sizer.restore()
        self.card.focus_centre()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Digits play wherever the focus is."""
        if (square := square_of(event)) is not None:
            if not event.isAutoRepeat():
                self.card.board.press_square(square)
        elif event.key() == Qt.Key.Key_Escape:
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
        elif not retype_as_us_key(self, event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self.sizer.follow_window()
            self.sizer.leave_cramped_size()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if file_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source deletes it
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := file_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.file_given.emit(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.controller.stop()
        self.closing.emit()
        self.sizer.save()
        self.model.close()
        self.translator.remove()
        super().closeEvent(event)

    def _restyle(self) -> None:
        self.styler.choose(self.settings.values.theme, self.settings.values.motion)
