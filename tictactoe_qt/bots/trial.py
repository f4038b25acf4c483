"""Finds out what a program is called, and which boards it can play."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from tictactoe_qt.ai.engines.protocol import Checkpoint, Limits
from tictactoe_qt.ai.levels import choose_move
from tictactoe_qt.bots.failure import EngineError
from tictactoe_qt.bots.outsider import Outsider
from tictactoe_qt.bots.program import Program
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.variants import VARIANTS, Protocol

MOVES, SECONDS = 3, 0.05  # on each board


class Trial(NamedTuple):
    program: Program  # with what has been learnt
    errors: dict[Protocol, EngineError]  # the first under each protocol


def try_out(program: Program, checkpoint: Checkpoint) -> Trial:
    """On all boards at once, as a program may only hang when it hears the other protocol."""
    with ThreadPoolExecutor(len(program.variants)) as pool:
        found = list(pool.map(partial(_try_on, program, checkpoint), program.variants))
    errors: dict[Protocol, EngineError] = {}
    for variant, it in zip(program.variants, found, strict=True):
        if isinstance(it, EngineError) and (protocol := VARIANTS[variant].protocol):
            errors.setdefault(protocol, it)
    passed = [it for it in found if isinstance(it, Program)]
    variants = tuple(it.variants[0] for it in passed)
    return Trial(next(iter(passed), program)._replace(variants=variants), errors)


def _try_on(program: Program, checkpoint: Checkpoint, variant: str) -> Program | EngineError:
    player, game, limits = Outsider(program), Game(variant), Limits(SECONDS, checkpoint)
    ranks = False
    try:
        while game.ply < 2 * MOVES and not game.result:
            game.play(player.move(game, limits) if game.ply % 2 else choose_move(game, "rung2", 1))
        with suppress(EngineError):
            ranks = bool(player.rank(game.at(2), 2, limits))
    except EngineError as error:
        return error
    finally:
        player.leave()
    return program._replace(name=player.name, variants=(variant,), ranks=ranks)
