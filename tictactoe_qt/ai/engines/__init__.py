"""The engines, and which one plays a variant."""

from tictactoe_qt.ai.engines import solver
from tictactoe_qt.ai.engines.protocol import Engine
from tictactoe_qt.ai.engines.ultimate import search as ultimate_search
from tictactoe_qt.rules.variants import VARIANTS, EngineKind

_ENGINES: dict[EngineKind, Engine] = {
    EngineKind.SOLVER: solver,
    EngineKind.ULTIMATE_SEARCH: ultimate_search,
}


def engine_for(variant: str) -> Engine:
    kind = VARIANTS[variant].engine
    if kind is EngineKind.LINES_SEARCH:  # imported late, so that no other game's launch pays for it
        from tictactoe_qt.ai.engines.lines import engine as lines

        return lines
    return _ENGINES[kind]
