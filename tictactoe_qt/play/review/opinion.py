"""What an outside engine thinks of the positions of a game."""

from collections.abc import Callable, Sequence
from functools import partial

from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.bots.players import Player
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.tree import Node
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.play.modes.mode import Chance, Job
from tictactoe_qt.rules.position import Mark

SECONDS_A_POSITION = 0.1


class Opinion:
    def __init__(self, player: Player, on_news: Callable[[], object]) -> None:
        self.player, self._on_news = player, on_news
        self.chances: dict[Node, Chance | None] = {}  # None where it has given none

    def job(self, game: Game) -> Job | None:
        """From the last position back."""
        for ply in range(game.ply - bool(game.result_on_board), -1, -1):
            if game.line[ply] not in self.chances:
                at = game.at(ply)
                return Job(partial(self._rank, at.snapshot()), partial(self._take, at))
        return None

    def _rank(self, game: Game, checkpoint: Callable[[], None]) -> Sequence[Verdict]:
        return self.player.rank(game, 1, Limits(SECONDS_A_POSITION, checkpoint))

    def _take(self, at: Game, verdicts: Sequence[Verdict]) -> None:
        self.chances[at.node] = chance_by(verdicts, at.turn)
        self._on_news()


def chance_by(verdicts: Sequence[Verdict], mover: Mark) -> Chance | None:
    for best in verdicts:
        return Chance(best.chance if mover is Mark.X else 1 - best.chance, best.certain)
    return None
