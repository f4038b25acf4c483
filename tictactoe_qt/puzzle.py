"""A puzzle on the board. It is a match that is never kept, and never counts."""

from dataclasses import dataclass

from tictactoe_qt.ai.puzzles import Slip
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.match import Match


@dataclass(eq=False, repr=False)
class Puzzle(Match):
    turns: int = 0  # until it has been made
    last_ply: int = 0  # by which it must be won
    slip: Slip | None = None  # a wrong move, while it is on the board
    judged: bool = True  # the person's last move has had its answer
    settled: bool = False  # it has moved the streak, one way or the other

    def pose(self, game: Game, turns: int) -> None:
        self.game, self.turns, self.last_ply = game, turns, game.ply + 2 * turns

    def take_back(self) -> None:
        """For good, so that Redo does not offer the wrong move."""
        if self.slip:
            moves, self.game = (
                self.game.moves[: self.slip.ply],
                Game(self.game.variant, self.game.first),
            )
            for move in moves:
                self.game.play(move)
            self.slip = None

    @property
    def plies_left(self) -> int:
        return self.last_ply - self.game.ply

    @property
    def under_way(self) -> bool:
        return self.plies_left < 2 * self.turns

    @property
    def solved(self) -> bool:
        return self.game.result == self.setup.play_as and not self.slip

    @property
    def over(self) -> bool:
        return self.solved

    @property
    def person_to_move(self) -> bool:
        return bool(self.turns) and self.judged and not self.slip and not self.game.result

    @property
    def ai_to_move(self) -> bool:
        return not (self.person_to_move or self.solved)

    def _has_a_persons_move(self, plies: int) -> bool:
        return False  # so it is always fresh, and History does not list it
