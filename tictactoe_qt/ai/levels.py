"""The table of levels, and how one of them picks its move."""

from random import Random
from time import perf_counter
from typing import NamedTuple

from tictactoe_qt.ai.engines import engine_for
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.ai.sight import moves_in_sight
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.choice import one_of


class Level(NamedTuple):
    share_of_best_moves: float  # the rest are random
    sights: tuple[int, ...] = ()  # on a wide board, a random move sees one of these many plies
    exact_sight: int = 0  # on any board, it overlooks nothing within that many plies


DIFFICULTIES = {"easy": Level(0.0, (0, 1, 2)), "medium": Level(0.5, (3, 4)), "hard": Level(1.0)}
_LOWER_RUNGS = {f"rung{plies}": Level(0.0, exact_sight=plies) for plies in range(1, 5)}
LEVELS = DIFFICULTIES | _LOWER_RUNGS
RUNGS = _LOWER_RUNGS | {"rung5": DIFFICULTIES["hard"]}
SEATED = DIFFICULTIES | RUNGS  # what a seat can hold


def choose_move(
    game: Game,
    level: str = "hard",
    seed: int | None = None,
    seconds: float = Limits().seconds,
    nodes: int | None = None,
) -> str:
    """The AI's move. A seed repeats it, unless a search decides: how far that gets varies.

    With `nodes`, it searches so many positions instead and always repeats, even with no seed.
    """
    seed = 0 if seed is None and nodes is not None else seed
    limits = Limits(seconds, nodes=nodes).checked()
    return pick_move(game, LEVELS[one_of(LEVELS, level)], seed, limits)


def pick_move(game: Game, level: Level, seed: int | None, limits: Limits) -> str:
    if game.result:
        raise ValueError("the game is over, so there is no move to choose")
    # With the seed alone, Medium's coin would fall the same way on every move.
    random = Random(None if seed is None else f"{seed} {' '.join(game.moves)}")
    position, limits = game.position, limits._replace(seen_twice=game.seen_twice())
    start = perf_counter()
    engine, moves = engine_for(game.variant), position.moves()  # which may have to load it
    limits = limits._replace(seconds=limits.seconds - (perf_counter() - start))
    if random.random() < level.share_of_best_moves:
        moves = engine.best_moves(position, limits)
    elif level.exact_sight:
        moves = moves_in_sight(engine, position, level.exact_sight, limits)
    elif engine.WIDE:
        moves = engine.plausible_moves(position, random.choice(level.sights))
    return position.name_of(random.choice(moves))
