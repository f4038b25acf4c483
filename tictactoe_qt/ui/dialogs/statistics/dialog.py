"""The page: whose it is and for which variant, its tiles, and Clear."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from tictactoe_qt.play.progress import Progress
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.people import statistics
from tictactoe_qt.storage.people.progress import Logbook
from tictactoe_qt.ui.dialogs.base import Dialog
from tictactoe_qt.ui.dialogs.statistics import tiles, words
from tictactoe_qt.ui.dialogs.statistics.base import label, row
from tictactoe_qt.ui.dialogs.statistics.portrait import Portrait
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.text.translate import joined
from tictactoe_qt.ui.widgets.actions import check, new_choices
from tictactoe_qt.ui.widgets.labels import set_pixel_size
from tictactoe_qt.ui.widgets.pills import PillCombo

EMS = QSize(64, 38)
LEAST_EM = 14  # pixels, while the screen has room


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, model: Model) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Statistics"))
        self._table = model.table
        self._player, self._variant = model.table.roster.current, model.table.match.setup.variant
        room = self.screen().availableSize() * 0.9
        wanted = max(self.fontInfo().pixelSize(), LEAST_EM)
        self._em = em = min(wanted, room.width() // EMS.width(), room.height() // EMS.height())
        self._ladder, self._puzzles = tiles.LadderTile(em), tiles.PuzzleTile(em)
        self._mistake, self._accuracy = tiles.MistakeTile(em), tiles.AccuracyTile(em)
        self._results = tiles.ResultsTile(em)
        column = QVBoxLayout(self)
        column.setContentsMargins(em * 3 // 2, em, em * 3 // 2, em)
        column.setSpacing(em * 3 // 4)
        column.addLayout(self._make_head())
        column.addLayout(self._make_grid(), 1)
        column.addLayout(self._make_foot())
        self.close_button.setDefault(True)
        self._fill()
        model.scores_changed.connect(self._fill)

    def sizeHint(self) -> QSize:
        return EMS * self._em

    def _make_head(self) -> QHBoxLayout:
        self._portrait = Portrait(round(self._em * 3.7), Mark.X)
        self._name = label(self, self._em * 2, bold=True)
        self._name.setAlignment(self._name.alignment() | Qt.AlignmentFlag.AlignAbsolute)
        head = row({self._portrait: 0, self._name: 1})
        everyone = self._table.roster.everyone()
        people = {str(it.id): names.fitted(words.name_of(it)) for it in everyone}
        if len(people) > 1:
            head.addWidget(self._combo(self.tr("Player"), people, self._player, self._show_player))
        variants = names.variants()
        head.addWidget(self._combo(self.tr("Variant"), variants, self._variant, self._show_variant))
        return head

    def _make_grid(self) -> QGridLayout:
        grid = QGridLayout()
        widths = {self._ladder: 24, self._puzzles: 16, self._mistake: 22}
        for column, (tile, width) in enumerate(widths.items()):
            grid.addWidget(tile, 0, column)
            grid.setColumnStretch(column, width)
        grid.addWidget(self._results, 1, 0, 1, 2)
        grid.addWidget(self._accuracy, 1, 2)
        grid.setRowStretch(1, 1)
        return grid

    def _combo(
        self, name: str, texts: Mapping[str, str], chosen: object, show: Callable[[str], None]
    ) -> PillCombo:
        group = new_choices(self, dict.fromkeys(texts, ""), show)
        for action in group.actions():
            action.setIconText(texts[action.data()])  # as it is: a text would lose its &
        check(group, chosen)
        combo = PillCombo("", group, self, slim=False)
        combo.setAccessibleName(name)
        set_pixel_size(combo, self._em)
        return combo

    def _make_foot(self) -> QHBoxLayout:
        about = label(self, self._em * 0.86, "quiet", lines=2)
        about.setText(
            self.tr("The seats' score adds up every variant and level since you last reset it.")
        )
        self.setAccessibleDescription(about.text())
        # In a button box, Tab would come to Close first.
        self._clear = QPushButton(self.tr("Clear…"))
        self.close_button = QPushButton(self.tr("Close"))
        for button, slot in ((self._clear, self._ask_to_clear), (self.close_button, self.reject)):
            button.clicked.connect(slot)
            set_pixel_size(button, self._em)
        return row({about: 1, self._clear: 0, self.close_button: 0})

    def _show_player(self, player: str) -> None:
        self._player = int(player)
        self._fill()

    def _show_variant(self, variant: str) -> None:
        self._variant = variant
        self._fill()

    def _fill(self) -> None:
        database, roster = self._table.database, self._table.roster
        theirs, player = (database, self._player, self._variant), roster.player(self._player)
        progress, form = Progress.read(Logbook(*theirs)), statistics.recent_form(*theirs)
        self._portrait.show_player(player)
        self._name.setText(words.name_of(player))
        self._ladder.show_progress(progress)
        self._puzzles.show_progress(progress)
        self._mistake.show_form(form)
        self._accuracy.show_form(form)
        self._results.show_tallies(statistics.tallies(*theirs), roster.everyone())
        self._clear.setEnabled(statistics.has_games(database, self._player))

    def _ask_to_clear(self) -> None:
        roster = self._table.roster
        warning = self.tr(
            "The statistics and the scores start again from zero. Your games stay in History, "
            "and you keep your rungs and puzzle streaks."
        )
        if name := roster.player(self._player).name:
            whose = self.tr("This is for {name}. Games with another player are cleared for both.")
            warning = joined(whose.format(name=name), warning)
        clear = partial(self._table.clear_statistics, self._player)
        self.ask(self.tr("Clear the statistics?"), warning, self.tr("Clear"), clear)
