"""Asks two players for their names."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from tictactoe_qt.game.names import Flaw, Names, are_alike, flaw_in, tidy
from tictactoe_qt.rules.position import OTHER, Mark
from tictactoe_qt.ui.dialogs.base import Dialog, paragraph
from tictactoe_qt.ui.text.names import fitted


class PlayerNamesDialog(Dialog):
    chosen = Signal(object)  # Names

    def __init__(self, parent: QWidget, names: Names) -> None:
        super().__init__(parent)
        form = QWidget()
        rows = QFormLayout(form)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(10)
        self._fields = {mark: QLineEdit(names.of(mark)) for mark in Mark}
        for mark, field in self._fields.items():
            label = self.tr("Player {mark}").format(mark=mark)
            field.setAccessibleName(label)
            field.setPlaceholderText(self.tr("No name"))
            rows.addRow(label, field)
        self._reason = paragraph("")
        self._reason.setProperty("refusal", True)
        self._reason.setMinimumHeight(2 * self.fontMetrics().lineSpacing())  # so nothing jumps
        scope = self.tr("For games between two players. Finished games keep their names.")
        self.lay_out(self.tr("Player Names"), paragraph(scope), form, self._reason)
        self.close_button.setText(self.tr("Cancel"))
        self.close_button.setAutoDefault(False)
        save = self.buttons.addButton(self.tr("Save"), QDialogButtonBox.ButtonRole.AcceptRole)
        save.setDefault(True)
        self.buttons.accepted.connect(self.accept)
        for field in self._fields.values():
            field.textChanged.connect(self._reason.clear)

    def open(self) -> None:
        super().open()
        self._fields[Mark.X].setFocus()
        self._fields[Mark.X].selectAll()

    def accept(self) -> None:
        names = Names(*(tidy(field.text()) for field in self._fields.values()))
        for mark, field in self._fields.items():
            if reason := self._objection(names, mark).format(mark=mark):
                field.setFocus()
                self._reason.setText(reason)
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, reason))
                return
        super().accept()
        self.chosen.emit(names)

    def _objection(self, names: Names, mark: Mark) -> str:
        name = names.of(mark)
        flaw = flaw_in(name)
        if flaw is Flaw.UNPRINTABLE:
            return self.tr("{mark}'s name has a character that cannot be shown. Try typing it.")
        if flaw is Flaw.RESERVED:
            return self.tr("{mark}'s name is what records call a player who has none.")
        if flaw is Flaw.TOO_LONG or fitted(name) != name:
            return self.tr("{mark}'s name is too long for a seat. About 12 letters fit.")
        if are_alike(name, OTHER[mark]):
            return self.tr("{mark}'s name is the other side's mark.")
        if name and mark is Mark.O and are_alike(name, names.x):
            return self.tr("The two players need different names.")
        return ""
