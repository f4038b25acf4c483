"""One way to ask any program for a move or for its best lines, whether it is ours or not."""

from typing import NamedTuple, Protocol

from tictactoe_qt.ai.coach import ranked_lines
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.ai.levels import LEVELS, Level, pick_move
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.verdict import Verdict


class Player(Protocol):
    """Another person's program may raise EngineError."""

    @property
    def name(self) -> str: ...

    @property
    def seconds(self) -> float:
        """For a move."""

    def move(self, game: Game, limits: Limits) -> str: ...

    def rank(self, game: Game, count: int, limits: Limits) -> list[Verdict]:
        """The best moves, best first."""

    def leave(self) -> None:
        """The game is over. Any thread may say so."""


class BuiltIn(NamedTuple):
    name: str
    level: Level
    seed: int | None = None
    seconds: float = Limits().seconds

    def move(self, game: Game, limits: Limits) -> str:
        return pick_move(game, self.level, self.seed, limits)

    def rank(self, game: Game, count: int, limits: Limits) -> list[Verdict]:
        return ranked_lines(game, limits)[:count]

    def leave(self) -> None:
        """It holds nothing."""


HARD = BuiltIn("hard", LEVELS["hard"])
