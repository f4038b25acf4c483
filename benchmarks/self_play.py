"""Openings and games that repeat on any machine."""

from random import Random
from typing import Any

from tictactoe_qt import Game
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.bots.match import play_match
from tictactoe_qt.bots.players import HARD, Player


class Held:
    """A player who is held to so many positions for a move, unless that is None."""

    def __init__(self, player: Player, nodes: int | None) -> None:
        self._player, self._nodes = player, nodes

    def __getattr__(self, name: str) -> Any:
        return getattr(self._player, name)

    def move(self, game: Game, limits: Limits) -> str:
        return self._player.move(game, limits._replace(nodes=self._nodes))


def opening(variant: str, plies: int, random: Random, border: int = 0) -> Game:
    """Random moves, which keep out of so many rows at each edge."""
    game = Game(variant)
    side = game.position.grid.side
    middle = range(border, side - border)
    for _ in range(plies):
        cells = [it for it in game.position.moves() if it // side in middle and it % side in middle]
        game.play(game.position.name_of(random.choice(cells)))
    return game


def played_out(start: Game, nodes: int) -> Game:
    """By Hard, on both sides."""
    hard = Held(HARD._replace(seed=0), nodes)
    return next(play_match(lambda _: hard, lambda _: hard, [start])).game
