"""CodinGame's protocol, as its referee speaks it. A cell is `row column`, from 0."""

import re

from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.bots.failure import Cause, EngineError
from tictactoe_qt.bots.protocols import client
from tictactoe_qt.bots.protocols.client import Client, Stone, cell_at, deadline_for, stones_of
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.position import Position

NO_MOVE = "-1 -1"
CELL = re.compile(r"([0-9]{1,4})\s+([0-9]{1,4})(?!\S)")


def coordinates(position: Position, cell: int) -> str:
    return "{} {}".format(*divmod(cell, position.grid.side))


class CodinGame(Client):
    def move(self, game: Game, limits: Limits) -> int:
        stones = stones_of(game)
        if not self._known:
            self._lead_through(game, stones, limits)
        row, column, answer = self._ask(game, stones, list(game.position.moves()), limits)
        cell = cell_at(game, row, column, answer)
        self._known = [*stones, (game.turn, cell)]
        return cell

    def _lead_through(self, game: Game, stones: list[Stone], limits: Limits) -> None:
        """The protocol cannot tell a position, so each earlier move is offered as the only one."""
        for ply, (mark, _) in enumerate(stones):
            if (mark is game.turn) != ((len(stones) - ply) % 2 == 0):
                raise EngineError(Cause.UNTOLD)
        for ply in range(len(stones) % 2, len(stones), 2):
            _, cell = stones[ply]
            row, column, _ = self._ask(game, stones[:ply], [cell], limits)
            if (row, column) != divmod(cell, game.position.grid.side):
                raise EngineError(Cause.UNTOLD)

    def _ask(
        self, game: Game, before: list[Stone], moves: list[int], limits: Limits
    ) -> tuple[int, int, str]:
        last = coordinates(game.position, before[-1][1]) if before else NO_MOVE
        self.process.say(last, str(len(moves)), *(coordinates(game.position, it) for it in moves))
        deadline = deadline_for(limits) + client.START_SECONDS * (len(before) < 2)
        answer = self.process.hear(deadline, limits.checkpoint)
        if not (cell := CELL.match(answer)):
            raise EngineError(Cause.ILLEGAL, answer)
        return int(cell[1]), int(cell[2]), answer
