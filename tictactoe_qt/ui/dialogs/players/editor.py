"""Asks for a player's name and face."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from tictactoe_qt.game.names import Flaw, are_alike, flaw_in, tidy
from tictactoe_qt.play.roster import Roster
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.people.players import Player
from tictactoe_qt.ui.dialogs.base import Dialog, paragraph
from tictactoe_qt.ui.dialogs.players.face_grid import FaceGrid, Tile
from tictactoe_qt.ui.text import names


class PlayerEditor(Dialog):
    saved = Signal(str, str)  # the name and the face

    def __init__(self, parent: QWidget, roster: Roster, player: Player | None, mark: Mark) -> None:
        """For a new player, if none is given."""
        super().__init__(parent)
        self._roster, self._player = roster, player
        self._name = QLineEdit(player.name if player else "")
        self._name.setAccessibleName(self.tr("Name"))
        self._name.setPlaceholderText(self.tr("Name"))
        faces = names.faces()
        face = names.face_of(player.face) if player else _rarest_face(roster)
        self._faces = FaceGrid(mark, shows_names=False)
        self._faces.setAccessibleName(self.tr("Face"))
        self._faces.show_tiles(map(Tile._make, faces.items()), list(faces).index(face))
        self._reason = paragraph("")
        self._reason.setProperty("refusal", True)
        self._reason.setMinimumHeight(2 * self.fontMetrics().lineSpacing())  # so nothing jumps
        title = self.tr("Name and Face") if player else self.tr("New Player")
        self.lay_out(title, self._name, self._faces, self._reason)
        self.close_button.setText(self.tr("Cancel"))
        self.close_button.setAutoDefault(False)
        save = self.buttons.addButton(self.tr("Save"), QDialogButtonBox.ButtonRole.AcceptRole)
        save.setDefault(True)
        self.buttons.accepted.connect(self.accept)
        self._faces.entered_with_key.connect(self.accept)
        self._name.textChanged.connect(self._reason.clear)

    def open(self) -> None:
        super().open()
        self._name.setFocus()
        self._name.selectAll()

    def accept(self) -> None:
        name = tidy(self._name.text())
        if reason := self._objection(name):
            self._name.setFocus()
            self._reason.setText(reason)
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, reason))
            return
        super().accept()
        self.saved.emit(name, list(names.faces())[self._faces.currentRow()])

    def _objection(self, name: str) -> str:
        if self._player and name == self._player.name:  # so the first player may go without one
            return ""
        flaw, namesake = flaw_in(name), self._roster.find(name)
        if not name:
            return self.tr("Type a name first.")
        if flaw is Flaw.UNPRINTABLE:
            return self.tr("This name has a character that cannot be shown. Try typing it again.")
        if flaw is Flaw.TOO_LONG or names.fitted(name) != name:
            return self.tr("This name is too long. About 12 letters fit.")
        if flaw is Flaw.RESERVED or any(are_alike(name, it) for it in (names.you(), names.guest())):
            return self.tr("The game uses this word for someone without a name. Choose another.")
        if any(are_alike(name, mark) for mark in Mark):
            return self.tr("X and O are the marks on the board. Add another letter.")
        if namesake and not (self._player and namesake.id == self._player.id):
            return self.tr("Someone already has this name. Add a letter of the surname, perhaps.")
        return ""


def _rarest_face(roster: Roster) -> str:
    """So that players look different even if nobody chooses."""
    worn = [names.face_of(it.face) for it in roster.everyone()]
    return min(names.faces(), key=worn.count)
