"""What both kinds of puzzle share: a position is posed, and a wrong move is taken back."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from tictactoe_qt.ai.puzzles import Answer, Slip
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match
from tictactoe_qt.play.engines import Engines
from tictactoe_qt.play.events import Change, Moved, Undone
from tictactoe_qt.play.modes.mode import Job, Phase, Praise, Tip
from tictactoe_qt.play.modes.plain import Plain
from tictactoe_qt.rules.position import OTHER
from tictactoe_qt.storage.database import Database

REFUTATION_SECONDS = 1.6  # for which a wrong move and its answer stay on the board


class Task(Plain):
    graded = False

    def __init__(self, match: Match, database: Database) -> None:
        super().__init__(replace(match), database)  # the shelf's own match stays an empty board
        self._phase: Phase | None = Phase.MAKING  # None on the person's turn
        self._slip: Slip | None = None  # the wrong move that was last tried
        self._posed_at = 0

    @property
    def tip(self) -> Tip:
        return Praise.SOLVED if self._phase is Phase.SOLVED else self._slip

    @property
    def person_to_move(self) -> bool:
        return self._phase is None

    @property
    def over(self) -> bool:
        return self._phase in (Phase.SOLVED, Phase.NONE_DUE)

    @property
    def thinking(self) -> bool:
        return self._phase in (Phase.MAKING, Phase.ANSWERING)

    @property
    def under_way(self) -> bool:
        return self.game.ply > self._posed_at

    def job(self, seed: int | None, engines: Engines) -> Job:
        if self._phase is Phase.REFUTED:
            return Job(lambda _: None, lambda _: self._take_back(), REFUTATION_SECONDS)
        return self._posing(seed) if self._phase is Phase.MAKING else self._answering()

    @abstractmethod
    def _posing(self, seed: int | None) -> Job: ...

    @abstractmethod
    def _answering(self) -> Job: ...

    def _lay_out(self, moves: Sequence[str], posed_at: int) -> None:
        """With the person's own mark, whichever was to move when these were played."""
        side = self.match.side
        game = Game(self.game.variant, OTHER[side] if posed_at % 2 else side)
        for move in moves:
            game.play(move)
        self.match.game, self._posed_at = game, posed_at
        self._phase = None if game.turn is side else Phase.ANSWERING

    def _play(self, move: str) -> Change:
        self.game.play(move)
        self._phase, self._slip = Phase.ANSWERING, None
        return self._after_moves_since(self.game.ply - 1)

    def _refute(self, answer: Answer) -> Change:
        ply, self._slip, self._phase = self.game.ply, answer.slip, Phase.REFUTED
        if answer.reply:
            self.game.play(answer.reply)
        return Moved(self.game.steps_since(ply), refutes=True)

    def _take_back(self) -> Change:
        """For good, so that Redo does not offer the wrong move."""
        assert self._slip
        moves, ply = self.game.moves, self._slip.ply
        self._lay_out(moves[:ply], self._posed_at)
        return Undone(moves[ply:])
