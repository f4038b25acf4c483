"""Lists the user's engines, and adds one once it has passed its trial."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QDoubleSpinBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QPushButton,
    QWidget,
)

from tictactoe_qt.bots.launch import quoted
from tictactoe_qt.bots.program import LONGEST_SECONDS, Program, name_for
from tictactoe_qt.bots.trial import Trial
from tictactoe_qt.ui.dialogs.base import Dialog, paragraph
from tictactoe_qt.ui.dialogs.engines import words
from tictactoe_qt.ui.dialogs.engines.last_lines import LastLinesDialog
from tictactoe_qt.ui.dialogs.file_dialog import FileDialog
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.style.properties import set_style_property
from tictactoe_qt.ui.worker import Worker


class EnginesDialog(Dialog):
    def __init__(self, parent: QWidget, model: Model) -> None:
        super().__init__(parent)
        self._engines, self._settings = model.table.engines, model.settings
        self._worker = Worker(self)
        self._worker.start()
        self.finished.connect(self._worker.stop)
        self._last_lines = ""
        self._list = QListWidget()
        self._list.setAccessibleName(self.tr("Your engines"))
        self._list.setFixedHeight(self.fontMetrics().lineSpacing() * 8)
        self._news = paragraph(
            self.tr(
                "Add a program that speaks Gomocup's or CodinGame's protocol. "
                "It runs with your rights, so add only one that you trust."
            )
        )
        self._news.setMinimumSize(
            self.fontMetrics().averageCharWidth() * 72, self.fontMetrics().lineSpacing() * 4
        )
        self.lay_out(self.tr("Engines"), self._list, self._make_form(), self._news)
        role = QDialogButtonBox.ButtonRole.ActionRole
        self._add, self._remove, self._details = (
            self.buttons.addButton(text, role)
            for text in (self.tr("Test and Add"), self.tr("Remove"), self.tr("Details"))
        )
        self.close_button.setAutoDefault(False)
        self._add.setDefault(True)
        self._add.clicked.connect(self._try_out)
        self._remove.clicked.connect(self._remove_selected)
        self._details.clicked.connect(lambda: LastLinesDialog(self, self._last_lines).open())
        self._program.textChanged.connect(self._enable_buttons)
        self._list.currentRowChanged.connect(self._enable_buttons)
        self._list_engines()

    def open(self) -> None:
        super().open()
        self._program.setFocus()

    def _make_form(self) -> QWidget:
        self._program, self._arguments, self._seconds = QLineEdit(), QLineEdit(), QDoubleSpinBox()
        self._seconds.setRange(0.01, LONGEST_SECONDS)
        self._seconds.setSingleStep(0.1)
        self._seconds.setValue(Program._field_defaults["seconds"])
        self._seconds.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        browse = QPushButton(self.tr("Browse…"), autoDefault=False)
        browse.clicked.connect(self._browse)
        form = QWidget()
        grid = QGridLayout(form)
        grid.setContentsMargins(0, 0, 0, 0)
        fields = {
            self.tr("Program"): self._program,
            self.tr("Arguments"): self._arguments,
            self.tr("Seconds a move"): self._seconds,
        }
        for row, (name, field) in enumerate(fields.items()):
            field.setAccessibleName(name)
            grid.addWidget(QLabel(name), row, 0)
            grid.addWidget(field, row, 1)
            if field is self._program:
                grid.addWidget(browse, row, 2)
        return form

    def _browse(self) -> None:
        dialog = FileDialog(self, self._settings, self.tr("Choose a Program"))
        dialog.chosen.connect(lambda path: self._program.setText(str(path)))
        dialog.open()

    def _try_out(self) -> None:
        """A program that is given by its path runs in its own folder, where it has its files."""
        typed = os.path.expanduser(self._program.text().strip().strip('"'))  # noqa: PTH111
        folder = str(Path(typed).absolute().parent) if Path(typed).name != typed else ""
        path = str(Path(folder, Path(typed).name))
        command = f"{quoted(path)} {self._arguments.text()}".strip()
        program = Program(name_for(command), command, folder, self._seconds.value())
        self._worker.cancel_all()
        self._worker.ask(partial(Trial, program), self._take)
        self._tell(self.tr("Testing {name}…").format(name=program.name))

    def _take(self, trial: Trial) -> None:
        if trial.program.variants:
            self._tell(words.boards(self._engines.add(trial.program)))
            self._program.clear()
            self._arguments.clear()
            self._list_engines()
        else:
            self._tell(words.why_it_failed(trial.errors), words.last_lines(trial.errors))
            set_style_property(self._news, "refusal", "true")

    def _remove_selected(self) -> None:
        self._list.setFocus()
        self._engines.remove(self._engines.kept[self._list.currentRow()])
        self._list_engines()

    def _tell(self, news: str, last_lines: str = "") -> None:
        self._last_lines = last_lines
        self._news.setText(news)
        set_style_property(self._news, "refusal", "")
        self._enable_buttons()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, news))

    def _list_engines(self) -> None:
        self._list.clear()
        self._list.addItems(list(map(words.boards, self._engines.kept)))
        self._list.setCurrentRow(self._list.count() - 1)
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        self._add.setEnabled(bool(self._program.text().strip()))
        self._remove.setEnabled(self._list.currentRow() >= 0)
        self._details.setEnabled(bool(self._last_lines))
