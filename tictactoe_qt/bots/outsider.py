"""Another person's program as a player. It is started when it is first asked."""

from collections.abc import Iterator
from contextlib import contextmanager

from tictactoe_qt.ai.coach import verdicts_on
from tictactoe_qt.ai.engines import engine_for
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.bots.failure import Cause, EngineError, plain
from tictactoe_qt.bots.process import Process
from tictactoe_qt.bots.program import LONGEST_NAME, Program
from tictactoe_qt.bots.protocols.client import Client
from tictactoe_qt.bots.protocols.codingame import CodinGame
from tictactoe_qt.bots.protocols.gomocup import Gomocup
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.rules.variants import VARIANTS, Protocol

CLIENTS = {Protocol.GOMOCUP: Gomocup, Protocol.CODINGAME: CodinGame}


class Outsider:
    def __init__(self, program: Program, protocol: Protocol | None = None) -> None:
        """It speaks each variant's own protocol, unless one is given."""
        self._program, self._protocol = program, protocol
        self.name, self.seconds = program.name, program.seconds  # until it names itself
        self._client: Client | None = None
        self._has_left = False

    def move(self, game: Game, limits: Limits) -> str:
        with self._asking(game) as client:
            return game.position.name_of(client.move(game, limits))

    def rank(self, game: Game, count: int, limits: Limits) -> list[Verdict]:
        with self._asking(game) as client:
            ratings = client.rank(game, count, limits)
        return verdicts_on(engine_for(game.variant), game.position, ratings, limits)[:count]

    def leave(self) -> None:
        self._has_left = True
        if client := self._client:
            client.leave()

    @contextmanager
    def _asking(self, game: Game) -> Iterator[Client]:
        """Not every program can be interrupted, so one whose answer is not awaited is killed."""
        client = None
        try:
            yield (client := self._client_for(game))
            self.name = plain(client.name, LONGEST_NAME).strip() or self.name
        except BaseException as error:
            if client:
                self._client = None
                client.process.end()
            if isinstance(error, EngineError):
                error.name = self.name
                error.last_lines = tuple(client.process.last_lines.copy()) if client else ()
            raise

    def _client_for(self, game: Game) -> Client:
        if self._client and self._client.can_go_on_with(game):
            return self._client
        if self._client:
            self._client.leave()
        if not self._program.command:
            raise EngineError(Cause.MISSING)
        if not (protocol := self._protocol or VARIANTS[game.variant].protocol):
            raise EngineError(Cause.UNTOLD)
        self._client = CLIENTS[protocol](Process(self._program.command, self._program.folder))
        if self._has_left:  # by another thread, just now
            self._client.leave()
        return self._client
