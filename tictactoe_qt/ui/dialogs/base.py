"""What the game's dialogs have in common."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QLabel,
    QScrollArea,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from tictactoe_qt.ui.widgets.labels import set_pixel_size


class Dialog(QDialog):
    """A heading, some content and a Close button. It deletes itself once it is closed."""

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def lay_out(self, title: str, *content: QWidget) -> None:
        self.setWindowTitle(title)
        heading = _heading(title, 1.6)
        self.buttons = QDialogButtonBox()
        self.buttons.rejected.connect(self.reject)
        self.close_button = self.buttons.addButton(
            self.tr("Close"), QDialogButtonBox.ButtonRole.RejectRole
        )
        self.close_button.setDefault(True)
        column = QVBoxLayout(self)
        column.setContentsMargins(24, 20, 24, 20)
        column.setSpacing(14)
        for widget in (heading, *content, self.buttons):
            column.addWidget(widget)

    def scale_text(self, factor: float) -> None:
        """Under a stylesheet, a widget does not take its parent's font."""
        widgets = self.findChildren(QWidget)
        for widget, pixels in [(it, it.fontInfo().pixelSize()) for it in widgets]:
            set_pixel_size(widget, pixels * factor)
        for widget in widgets:
            widget.updateGeometry()  # until it is shown, a change does not travel upwards

    def open(self) -> None:
        self.resize(self.sizeHint().boundedTo(self.screen().availableSize() * 0.9))
        self.close_button.setFocus()
        super().open()

    def ask(self, title: str, warning: str, yes: str, go_ahead: Callable[[], object]) -> None:
        question = Dialog(self)
        question.lay_out(title, paragraph(warning))
        question.close_button.setText(self.tr("Cancel"))
        question.buttons.addButton(yes, QDialogButtonBox.ButtonRole.AcceptRole)
        question.buttons.accepted.connect(question.accept)
        question.accepted.connect(go_ahead)
        question.open()


class Sheet(QTableWidget):
    """Read-only, and as large as its content while the screen has room."""

    def __init__(self, name: str, headings: list[str]) -> None:
        super().__init__(0, len(headings))
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels(headings)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setSizeAdjustPolicy(QTableWidget.SizeAdjustPolicy.AdjustToContents)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 1.9))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)

    def add_row(self, *texts: str) -> None:
        row = self.rowCount()
        self.insertRow(row)
        for column, text in enumerate(texts):
            self.setItem(row, column, QTableWidgetItem(text))


class Page(QScrollArea):
    """Paragraphs under their headings. It scrolls only if the screen is too small."""

    def __init__(self, sections: dict[str, str], *more: QWidget) -> None:
        super().__init__()
        self._content = QWidget()
        column = QVBoxLayout(self._content)
        column.setContentsMargins(0, 0, 8, 0)
        for heading, text in sections.items():
            column.addWidget(_heading(heading, 1.1))
            column.addWidget(paragraph(text))
            column.addSpacing(8)
        for widget in more:
            column.addWidget(widget)
        column.addStretch()
        self.setAccessibleName(" ".join(it.text() for it in self._content.findChildren(QLabel)))
        self.setWidget(self._content)
        self.setWidgetResizable(True)

    def sizeHint(self) -> QSize:
        width = max(
            self.fontMetrics().averageCharWidth() * 64, self._content.minimumSizeHint().width()
        )
        return QSize(width, self._content.heightForWidth(width) + self.fontMetrics().height())


def paragraph(text: str) -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setMinimumWidth(label.fontMetrics().averageCharWidth() * 36)
    return label


def _heading(text: str, scale: float) -> QLabel:
    label = QLabel(text)
    label.setProperty("heading", True)
    set_pixel_size(label, label.fontInfo().pixelSize() * scale)
    return label
