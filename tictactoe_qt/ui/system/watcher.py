"""Notices when another window touches a file."""

from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from tictactoe_qt.ui.system import paths


class Watcher(QFileSystemWatcher):
    """Qt drops a path that is deleted or replaced. Its folder tells when it is back."""

    touched = Signal()

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._path = path
        self.renew()
        self.fileChanged.connect(self._on_change)
        self.directoryChanged.connect(self._on_change)

    def renew(self) -> None:
        for path, watched in ((self._path.parent, self.directories()), (self._path, self.files())):
            if not watched and (name := paths.for_qt(path)):
                self.addPath(name)

    def _on_change(self) -> None:
        self.renew()
        self.touched.emit()
