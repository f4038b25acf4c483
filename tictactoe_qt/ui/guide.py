"""Suggests a better opponent, once for each reason."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QObject

from tictactoe_qt.ai.levels import DIFFICULTIES
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.match import LADDER, Setup
from tictactoe_qt.storage.statistics import latest_outcomes
from tictactoe_qt.ui.events import Change, Ended
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.settings import Settings
from tictactoe_qt.ui.text import training
from tictactoe_qt.ui.text.notices import Notices, Offer

GAMES_BEFORE_LADDER = 2
WINS_BEFORE_NEXT_LEVEL = 3


class Guide(QObject):
    def __init__(self, model: Model, settings: Settings, notices: Notices) -> None:
        super().__init__(model)
        self._model, self._settings, self._notices = model, settings, notices
        model.changed.connect(self._on_change)

    def _on_change(self, event: Change) -> None:
        if isinstance(event, Ended) and event.first_time and self._model.match.counts:
            opponent, offered = self._better_opponent(), self._settings.values.offered
            if opponent and opponent not in offered.split():
                self._settings.update(offered=f"{offered} {opponent}".strip())
                text, button = training.offer(opponent)
                self._notices.post(
                    text, Offer(button, lambda: self._model.choose(opponent=opponent))
                )

    def _better_opponent(self) -> str | None:
        setup = self._model.match.setup
        latest = partial(latest_outcomes, self._model.library.database, setup)
        if (setup.variant, setup.opponent) == (Setup().variant, Setup().opponent):
            # The game that a newcomer starts with, and which nobody can win.
            return LADDER if len(latest(GAMES_BEFORE_LADDER)) == GAMES_BEFORE_LADDER else None
        harder = dict(pairwise(DIFFICULTIES)).get(setup.opponent)
        on_a_run = latest(WINS_BEFORE_NEXT_LEVEL) == [Outcome.WIN] * WINS_BEFORE_NEXT_LEVEL
        return harder if on_a_run else None
