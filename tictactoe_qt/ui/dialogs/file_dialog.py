"""Asks for a file to open, or for one to write."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QHeaderView, QLineEdit, QListView, QTreeView, QWidget

from tictactoe_qt.ui.system import paths


class FileDialog(QFileDialog):
    chosen = Signal(Path)

    def __init__(
        self, parent: QWidget, title: str, folder: Path | None, kinds: str, new_name: str
    ) -> None:
        """With a `new_name`, it asks where to write."""
        if folder is None and not paths.qt_can_spell(Path()):
            folder = Path()  # where Qt would start, under a wrong name
        super().__init__(parent, title, paths.for_qt(folder) if folder else "", kinds)
        if new_name:
            self.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            self.setDefaultSuffix(Path(new_name).suffix)
            self.selectFile(new_name)
        else:
            self.setFileMode(QFileDialog.FileMode.ExistingFile)
        self.accepted.connect(lambda: self.chosen.emit(paths.from_qt(self.selectedUrls()[0])))
        self.finished.connect(self.deleteLater)

    def showEvent(self, event: QShowEvent) -> None:
        """Qt's own dialog has columns that are too narrow for most languages."""
        if files := self.findChild(QTreeView):
            files.header().setStretchLastSection(False)
            files.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
            files.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        if places := self.findChild(QListView, "sidebar"):
            places.setMinimumWidth(self.fontMetrics().averageCharWidth() * 18)
        super().showEvent(event)

    def ask_for_folder(self) -> None:
        self.setFileMode(QFileDialog.FileMode.Directory)
        self.setOption(QFileDialog.Option.ShowDirsOnly)

    def accept(self) -> None:
        typed = self.findChild(QLineEdit)  # the system's own dialog has none
        if typed and (path := self._hidden_from_qt(typed.text())):
            self.reject()
            self.chosen.emit(path)
        else:
            super().accept()

    def _hidden_from_qt(self, typed: str) -> Path | None:
        """A name that is not UTF-8 on the disk is missing from the list, but can be typed."""
        with suppress(OSError, ValueError):
            path = paths.from_qt(QUrl.fromLocalFile(self.directory().path())) / typed
            if self.fileMode() == QFileDialog.FileMode.Directory:
                return path if path.is_dir() and not paths.qt_can_spell(path) else None
            if self.acceptMode() == QFileDialog.AcceptMode.AcceptOpen:
                return path if path.is_file() and not paths.qt_can_spell(path) else None
            path = path if path.suffix else path.with_suffix(f".{self.defaultSuffix()}")
            is_hidden = path.parent.is_dir() and not paths.qt_can_spell(path.parent)
            return path if is_hidden and not path.exists() else None  # nobody would be asked first
        return None
