"""Asks for a file to open, or for one to write."""

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from PySide6.QtCore import QStandardPaths, QUrl, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QHeaderView, QLineEdit, QListView, QTreeView, QWidget

from tictactoe_qt.storage.settings import Settings
from tictactoe_qt.ui.system import paths
from tictactoe_qt.ui.text.translate import Context

Kinds = Context("Kinds")

SUFFIX = re.compile(r"\*(\.\w+)")  # in a kind of file
OTHER_SUFFIXES = {".ttt": ".txt", ".html": ".htm"}  # which a person may type on purpose


def record_kinds(variant: str) -> str:
    """What a game can be saved as."""
    from tictactoe_qt.formats.records import can_write

    ours, sgf = Kinds.tr("Games (*.ttt)"), Kinds.tr("Smart Game Format (*.sgf)")
    return f"{ours};;{sgf}" if can_write(variant, "sgf") else ours


class FileDialog(QFileDialog):
    chosen = Signal(Path)

    def __init__(
        self, parent: QWidget, settings: Settings, title: str, kinds: str = "", new_name: str = ""
    ) -> None:
        """With a `new_name`, it asks where to write."""
        super().__init__(parent, title, paths.for_qt(_first_folder(settings)), kinds)
        self._settings, self._suffix = settings, Path(new_name).suffix
        if new_name:
            self.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            self.setDefaultSuffix(self._suffix)
            self.selectFile(new_name)
            self.filterSelected.connect(self._follow_kind)
        else:
            self.setFileMode(QFileDialog.FileMode.ExistingFile)
        self.accepted.connect(self._on_accepted)
        self.rejected.connect(self.deleteLater)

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
        if typed := self.findChild(QLineEdit):  # the system's own dialog has none
            here = paths.from_qt(QUrl.fromLocalFile(self.directory().path()))
            with suppress(OSError, ValueError):
                if not (here / typed.text()).is_dir():
                    typed.setText(self._with_suffix(typed.text()))
                if self._is_hidden_from_qt(path := here / typed.text()):
                    self.reject()
                    self._choose(path)
                    return
        super().accept()

    def _follow_kind(self, kind: str) -> None:
        """Qt itself changes the suffix of the name that is typed."""
        (self._suffix,) = SUFFIX.findall(kind)
        self.setDefaultSuffix(self._suffix)

    def _on_accepted(self) -> None:
        typed = paths.from_qt(self.selectedUrls()[0])
        path = Path(self._with_suffix(str(typed)))
        if path != typed and path.exists():  # the system's own dialog has not asked about this one
            self.selectFile(path.name)
            self.open()
        else:
            self.deleteLater()
            self._choose(path)

    def _choose(self, path: Path) -> None:
        folder = path if self.fileMode() == QFileDialog.FileMode.Directory else path.parent
        self._settings.update(folder=quote(os.fsencode(os.path.realpath(folder))))
        self.chosen.emit(path)

    def _with_suffix(self, name: str) -> str:
        """Qt adds none to a name with a dot in it, such as "round 1.5"."""
        offered = SUFFIX.findall(" ".join(self.nameFilters()))
        usual = *offered, OTHER_SUFFIXES.get(self._suffix, self._suffix)
        return name if name.lower().endswith(usual) else name + self._suffix

    def _is_hidden_from_qt(self, path: Path) -> bool:
        """A name that is not UTF-8 on the disk is missing from the list, but can be typed."""
        if self.fileMode() == QFileDialog.FileMode.Directory:
            return path.is_dir() and not paths.qt_can_spell(path)
        if self.acceptMode() == QFileDialog.AcceptMode.AcceptOpen:
            return path.is_file() and not paths.qt_can_spell(path)
        is_hidden = path.parent.is_dir() and not paths.qt_can_spell(path.parent)
        return is_hidden and not path.exists()  # nobody would be asked before it is replaced


def _first_folder(settings: Settings) -> Path:
    last = os.fsdecode(unquote_to_bytes(settings.values.folder))
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(next(filter(os.path.isdir, (last, documents)), None) or Path.home())
