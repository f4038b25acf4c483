"""The table of variants. Their words are in ui/text/variant_words.py; nothing else lists them."""

from enum import Enum, auto
from typing import NamedTuple

from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.exact import Exact
from tictactoe_qt.rules.grid import Grid
from tictactoe_qt.rules.misere import Misere
from tictactoe_qt.rules.position import Mark, Position
from tictactoe_qt.rules.ultimate import Ultimate
from tictactoe_qt.rules.vanishing import Vanishing


class EngineKind(Enum):
    """Only a label here, because the rules know nothing of the AI."""

    SOLVER = auto()
    ULTIMATE_SEARCH = auto()
    LINES_SEARCH = auto()


class Protocol(Enum):
    """What other people's programs speak."""

    GOMOCUP = "Gomocup"
    CODINGAME = "CodinGame"


class Variant(NamedTuple):
    rules: type[Position]
    grid: Grid
    engine: EngineKind
    drawn: bool = False  # by perfect play, so that Hard is not there to be beaten
    longest_puzzle: int = 1  # in turns: the longest that exists, or that can be proved promptly
    protocol: Protocol | None = None

    def start(self, first: Mark) -> Position:
        return self.rules(self.grid, first)


_SOLVER, _ULTIMATE, _LINES = EngineKind
_GOMOKU = Variant(Classic, Grid(15, 5), _LINES, longest_puzzle=6, protocol=Protocol.GOMOCUP)
# In the order of the combo box, which tests rely on: a new row goes last.
VARIANTS = {
    "classic": Variant(
        Classic, Grid(3, 3), _SOLVER, drawn=True, longest_puzzle=3, protocol=Protocol.CODINGAME
    ),
    "ultimate": Variant(
        Ultimate, Grid(9, 3), _ULTIMATE, longest_puzzle=3, protocol=Protocol.CODINGAME
    ),
    "vanishing": Variant(Vanishing, Grid(3, 3), _SOLVER, longest_puzzle=9),
    "misere": Variant(Misere, Grid(3, 3), _SOLVER, drawn=True, longest_puzzle=3),
    "5x5": Variant(Classic, Grid(5, 4), _LINES, drawn=True, longest_puzzle=4),
    "gomoku": _GOMOKU,
    "gomoku-exact": _GOMOKU._replace(rules=Exact),
    "gomoku-20": _GOMOKU._replace(grid=Grid(20, 5)),
}
DEFAULT_VARIANT = next(iter(VARIANTS))
