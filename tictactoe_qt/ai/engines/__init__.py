"""The engines, and which one plays a variant."""

from tictactoe_qt.ai.engines.protocol import Engine
from tictactoe_qt.rules.variants import VARIANTS, EngineKind


def engine_for(variant: str) -> Engine:
    """Each is imported on first use, so that a launch pays for none."""
    match VARIANTS[variant].engine:
        case EngineKind.SOLVER:
            from tictactoe_qt.ai.engines import solver

            return solver
        case EngineKind.ULTIMATE_SEARCH:
            from tictactoe_qt.ai.engines.ultimate import search

            return search
        case EngineKind.LINES_SEARCH:
            from tictactoe_qt.ai.engines.lines import engine

            return engine
