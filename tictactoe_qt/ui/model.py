"""Turns what happens at the table into Qt's signals."""

from PySide6.QtCore import QObject, Signal

from tictactoe_qt.play import events
from tictactoe_qt.play.table import Table
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.settings import Settings
from tictactoe_qt.ui.system.watcher import Watcher


class Model(QObject):
    changing = Signal()  # before anything follows a change
    changed = Signal(object)  # an events.Change
    advised = Signal(object)  # an events.Remark
    updated = Signal()  # with either of those, or when Review opens
    scores_changed = Signal()
    settings_changed = Signal()
    review_opened = Signal()
    variant_met = Signal(str)
    suggested = Signal(str)
    failed = Signal(object)  # an events.Failed

    def __init__(self, database: Database, settings: Settings) -> None:
        super().__init__()
        self.table = Table(database, settings, self._emit)
        self.settings = settings
        settings.on_change = self.settings_changed.emit
        for signal in (self.changed, self.advised, self.review_opened):
            signal.connect(self.updated)
        self._other_windows = Watcher(database.path, self)
        self._other_windows.touched.connect(self._follow_other_windows)

    def close(self) -> None:
        self._other_windows.blockSignals(True)  # or a late signal would open the file again
        self.table.close()

    def _emit(self, event: events.Event) -> None:
        match event:
            case events.Counted():
                self._other_windows.renew()  # its folder may have been made only now
                self.scores_changed.emit()
            case events.ReviewOpened():
                self.review_opened.emit()
            case events.VariantMet(variant):
                self.variant_met.emit(variant)
            case events.Suggested(opponent):
                self.suggested.emit(opponent)
            case events.Failed():
                self.failed.emit(event)
            case _ if isinstance(event, events.Change):
                self.changing.emit()
                self.changed.emit(event)
            case _:
                self.advised.emit(event)

    def _follow_other_windows(self) -> None:
        if self.table.database.changed_elsewhere():
            self.scores_changed.emit()
