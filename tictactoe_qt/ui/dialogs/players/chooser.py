"""Asks who is playing, and lets players be added, renamed and removed."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QWidget

from tictactoe_qt.game.match import GUEST
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.people.players import Player
from tictactoe_qt.ui.dialogs.base import Dialog
from tictactoe_qt.ui.dialogs.players.editor import PlayerEditor
from tictactoe_qt.ui.dialogs.players.face_grid import FaceGrid, Tile
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.text import names


class PlayerChooser(Dialog):
    def __init__(self, parent: QWidget, model: Model, mark: Mark) -> None:
        """Between two people, it fills that mark's seat."""
        super().__init__(parent)
        self._window = parent
        self._roster = roster = model.table.roster
        self._mark, self._for_pair = mark, roster.pair_plays
        self._players: list[Player] = []
        self._grid = FaceGrid(mark, shows_names=True)
        self._grid.setAccessibleName(self.tr("Players"))
        title = self.tr("Who is playing {mark}?") if self._for_pair else self.tr("Who is playing?")
        self.lay_out(title.format(mark=mark), self._grid)
        self._add_button(self.tr("Add…"), self._ask_to_add)
        self._rename = self._add_button(self.tr("Rename…"), self._ask_to_rename)
        self._remove = self._add_button(self.tr("Remove…"), self._ask_to_remove)
        self._grid.currentRowChanged.connect(self._follow_selection)
        self._grid.clicked.connect(self._choose_selected)
        self._grid.entered_with_key.connect(self._choose_selected)
        self._follow_roster()
        model.scores_changed.connect(self._follow_roster)  # which another window may change

    def open(self) -> None:
        super().open()
        self._grid.setFocus()

    @property
    def _selected(self) -> Player:
        return self._players[self._grid.currentRow()]

    def _add_button(self, text: str, slot: Callable[[], None]) -> QPushButton:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.clicked.connect(slot)
        return button

    def _follow_roster(self) -> None:
        roster, players = self._roster, self._roster.everyone()
        if self._for_pair:  # where whoever has no name is a guest
            players = [Player(GUEST), *(it for it in players if it.name)]
        if players == self._players:
            return
        present = roster.pair[self._mark] if self._for_pair else roster.current
        wanted = (self._selected.id, present) if self._players else (present,)
        ids, self._players = [it.id for it in players], players
        nameless = names.guest() if self._for_pair else names.you()
        self._grid.show_tiles(
            (Tile(names.face_of(it.face), names.fitted(it.name) or nameless) for it in players),
            selected=next((ids.index(it) for it in wanted if it in ids), 0),
        )

    def _follow_selection(self, row: int) -> None:
        is_player = row >= 0 and self._selected.id != GUEST
        self._rename.setEnabled(is_player)
        self._remove.setEnabled(is_player and len(self._roster.everyone()) > 1)

    def _choose_selected(self) -> None:
        self._choose(self._selected)

    def _choose(self, player: Player) -> None:
        self.accept()
        # After Add two dialogs close at once, and a window manager may give this one the focus.
        self._window.activateWindow()
        if self._for_pair:
            self._roster.seat(self._mark, player.id)
        else:
            self._roster.choose(player.id)

    def _ask_to_add(self) -> None:
        editor = PlayerEditor(self, self._roster, None, self._mark)
        editor.saved.connect(lambda name, face: self._choose(self._roster.named(name, face)))
        editor.open()

    def _ask_to_rename(self) -> None:
        player = self._selected
        self._grid.setFocus()  # where it returns, so that the new name is read out
        editor = PlayerEditor(self, self._roster, player, self._mark)
        editor.saved.connect(lambda name, face: self._roster.edit(Player(player.id, name, face)))
        editor.open()

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self._roster.remove(player.id)
            self._follow_roster()

        player = self._selected
        self._grid.setFocus()  # as the button may be switched off
        warning = self.tr(
            "{name} will leave the list, and lose their progress on the ladder and in the puzzles. "
            "Their games are kept in History, under Everyone."
        ).format(name=names.in_sentence(player.name) or names.unnamed())
        self.ask(self.tr("Remove this player?"), warning, self.tr("Remove"), remove)
