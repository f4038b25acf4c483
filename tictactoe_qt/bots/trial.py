"""Finds out what a program is called, and which boards it can play."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from math import inf
from time import monotonic

from tictactoe_qt.ai.engines.protocol import Checkpoint, Limits
from tictactoe_qt.ai.levels import choose_move
from tictactoe_qt.bots.failure import Cause, EngineError
from tictactoe_qt.bots.outsider import Outsider
from tictactoe_qt.bots.program import PLAYED, Program
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.variants import VARIANTS, Protocol

MOVES, SECONDS = 3, 0.05  # on each board
PATIENCE_SECONDS = 1  # with one protocol, once the program has spoken the other


class Trial:
    """On all boards at once, as a program may just fall silent when it hears the other protocol."""

    def __init__(self, program: Program, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._passed: dict[Protocol | None, float] = {}  # and when
        with ThreadPoolExecutor(len(PLAYED)) as pool:
            found = dict(zip(PLAYED, pool.map(partial(self._try, program), PLAYED), strict=True))
        passed = {variant: it for variant, it in found.items() if isinstance(it, Program)}
        learnt = max(passed.values(), key=lambda it: (it.ranks, it != program), default=program)
        self.program = learnt._replace(variants=tuple(passed))
        self.errors: dict[Protocol, EngineError] = {}  # the first under each protocol
        for variant, it in found.items():
            if isinstance(it, EngineError) and (protocol := VARIANTS[variant].protocol):
                self.errors.setdefault(protocol, it)

    def _try(self, program: Program, variant: str) -> Program | EngineError:
        player, game, protocol = Outsider(program), Game(variant), VARIANTS[variant].protocol
        limits, ranks = Limits(SECONDS, partial(self._check, protocol)), False
        try:
            while game.ply < 2 * MOVES and not game.result:
                game.play(
                    player.move(game, limits) if game.ply % 2 else choose_move(game, "rung2", 1)
                )
            self._passed.setdefault(protocol, monotonic())
            with suppress(EngineError):
                ranks = bool(player.rank(game.at(3), 2, limits))
        except EngineError as error:
            return error
        finally:
            player.leave()
        return program._replace(name=player.name, ranks=ranks)

    def _check(self, protocol: Protocol | None) -> None:
        self._checkpoint()
        since = min(self._passed.copy().values(), default=inf)
        if protocol not in self._passed and monotonic() > since + PATIENCE_SECONDS:
            raise EngineError(Cause.HUNG)
