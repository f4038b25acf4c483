"""The row of filters above History's list."""

from collections.abc import Mapping

from PySide6.QtWidgets import QHBoxLayout, QWidget

from tictactoe_qt.game.setup import MISTAKES, PUZZLES
from tictactoe_qt.play.table import Table
from tictactoe_qt.storage.people import players
from tictactoe_qt.ui.dialogs.history import words
from tictactoe_qt.ui.dialogs.history.game_list import GameList
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.widgets.actions import Value, check, new_choices
from tictactoe_qt.ui.widgets.pills import PillCombo


class Filters(QWidget):
    def __init__(self, table: Table, games: GameList, parent: QWidget) -> None:
        super().__init__(parent)
        self._table, self._games = table, games
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._for_player: PillCombo | None = None
        self._offered: tuple[int, dict[int, str]] | None = None
        opponents = names.opponents()
        del opponents[PUZZLES], opponents[MISTAKES]
        filters: list[tuple[str, str, str, Mapping[str, str]]] = [
            ("variant", self.tr("Variant"), self.tr("All variants"), names.variants()),
            ("opponent", self.tr("Opponent"), self.tr("All opponents"), opponents),
            ("result", self.tr("Result"), self.tr("All results"), words.results()),
        ]
        combos = [
            self._make(it, name, {"": all_, **texts}, "") for it, name, all_, texts in filters
        ]
        for combo in combos:
            self._row.addWidget(combo, 1)
        self._for_variant, self.last = combos[0], combos[-1]

    def follow_roster(self) -> None:
        """After any change to the players, History starts from the games of whoever is playing."""
        roster = self._table.roster
        playing, everyone = roster.at_board, roster.everyone()
        nameless = names.you() if not roster.player(playing).name else names.unnamed()
        texts = {it.id: names.fitted(it.name) or nameless for it in everyone}
        if len(everyone) == 1 and not players.removed_have_games(self._table.database):
            texts = {}
        if (playing, texts) == self._offered:
            return
        self._offered = playing, texts
        if self._for_player:
            self._for_player.setParent(None)  # at once, as the next has the same name
            self._for_player.deleteLater()
            self._for_player = None
        if texts:
            texts = {0: self.tr("Everyone"), **texts}
            self._for_player = self._make("player", self.tr("Player"), texts, playing)
            self._row.insertWidget(0, self._for_player, 1)
            # Tab reaches it just before the next filter, and not after all else.
            self.setTabOrder(self._for_variant, self._for_player)
            self.setTabOrder(self._for_player, self._for_variant)
        self._games.start_with(playing)

    def _make(self, field: str, name: str, texts: Mapping[Value, str], chosen: Value) -> PillCombo:
        group = new_choices(self, texts, lambda it: self._games.filter(**{field: it}))
        for action, text in zip(group.actions(), texts.values(), strict=True):
            action.setIconText(text)  # or a name would lose its &
        check(group, chosen)
        combo = PillCombo(f"history_{field}", group, self, slim=False)
        combo.setAccessibleName(name)
        group.setParent(combo)
        return combo
