"""Games between any two players, and what their score says."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle
from math import inf, log10, sqrt
from typing import NamedTuple

from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.bots.failure import EngineError
from tictactoe_qt.bots.players import Player
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.opening import prescribe
from tictactoe_qt.game.tree import Ending, How
from tictactoe_qt.rules.position import DRAW, OTHER, Mark

Z_95 = 1.96

Entrant = Callable[[int], Player]  # for the game with that number


class Played(NamedTuple):
    game: Game
    names: dict[Mark, str]
    first_side: Mark  # the mark of the first entrant
    forfeit: EngineError | None


class Score(NamedTuple):
    """The first entrant's."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    def after(self, played: Played) -> "Score":
        result, side = played.game.result, played.first_side
        won, drawn, lost = result == side, result == DRAW, result == OTHER[side]
        return Score(self.wins + won, self.draws + drawn, self.losses + lost)

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / sum(self)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. Unlike the usual one, it has a width even if every game was won."""
        games, share = sum(self), self.share
        pull = Z_95**2 / games
        half = Z_95 * sqrt(share * (1 - share) / games + pull / (4 * games))
        low, high = ((share + pull / 2 + it) / (1 + pull) for it in (-half, half))
        return low if share > 0 else 0, high if share < 1 else 1


def elo(share: float) -> float:
    """The difference in rating at which that share of the points is to be expected."""
    return {0.0: -inf, 1.0: inf}.get(share) or 400 * log10(share / (1 - share))


def play_match(first: Entrant, second: Entrant, openings: Sequence[Game]) -> Iterator[Played]:
    """Each opening from both sides, round and round. Raises EngineError if a game cannot start."""
    games = ((opening, side) for opening in cycle(openings) for side in Mark)
    for number, (opening, side) in zip(count(), games):
        players, game = {side: first(number), OTHER[side]: second(number)}, opening.snapshot()
        prescribe(game, game.ply)
        forfeit = _play_out(game, players)
        yield Played(game, {mark: players[mark].name for mark in Mark}, side, forfeit)


def _play_out(game: Game, players: dict[Mark, Player]) -> EngineError | None:
    try:
        while not game.result:
            player = players[game.turn]
            game.play(player.move(game, Limits(player.seconds)))
    except EngineError as error:
        if not error.forfeits:
            raise
        game.end(Ending(OTHER[game.turn], How.FORFEIT))
        return error
    finally:
        for player in players.values():
            player.leave()
    return None
