"""A plain game, against a level of the AI or between two people. The other modes build on it."""

from collections.abc import Sequence
from datetime import datetime

from tictactoe_qt.ai import hint
from tictactoe_qt.ai.engines.protocol import Checkpoint, Limits
from tictactoe_qt.bots.failure import EngineError
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match, new_id
from tictactoe_qt.game.note import Note
from tictactoe_qt.game.setup import Setup
from tictactoe_qt.game.tree import Ending, How
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.play.engines import Engines
from tictactoe_qt.play.events import Celebration, Change, Ended, Moved, Undone
from tictactoe_qt.play.modes.mode import Job, Mode, Praise, Standing, Status, Tip
from tictactoe_qt.rules.position import DRAW, OTHER, IllegalMoveError, Mark, Refusal
from tictactoe_qt.rules.variants import VARIANTS, EngineKind
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.people.progress import Logbook

Answer = str | EngineError


class Plain(Mode):
    graded = True  # the coach may show every move's outcome, and reviews the finished game
    lengths = range(0)  # that the player may choose among, in turns; 0 leaves it to the streak
    length = 0
    failure: EngineError | None = None  # of the program that was to move
    is_first_loss = False  # to this opponent, and it has just happened

    def __init__(self, match: Match, database: Database) -> None:
        self.match = match
        self.logbook = Logbook(database, match.owner, match.setup.variant)

    @staticmethod
    def level_for(setup: Setup, logbook: Logbook) -> str:
        """Who takes the other seat in a new game."""
        return setup.level

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def status(self) -> Status:
        return None

    @property
    def standing(self) -> Standing:
        return None

    @property
    def tip(self) -> Tip:
        match, variant = self.match, VARIANTS[self.game.variant]
        is_perfect = match.opponent.level == "hard" and variant.engine is EngineKind.SOLVER
        held = self.game.result == DRAW and is_perfect and variant.drawn
        return (
            Praise.BEST_POSSIBLE
            if held and not (match.opened or match.watched or self.game.start)
            else None
        )

    @property
    def person_to_move(self) -> bool:
        return not self.game.result and self.match.is_person(self.game.turn)

    @property
    def over(self) -> bool:
        return bool(self.game.result)

    @property
    def ai_to_move(self) -> bool:
        return not (self.person_to_move or self.over or self.match.study)

    @property
    def under_way(self) -> bool:
        """Undo may not leave it for the game before."""
        return not self.match.fresh

    @property
    def thinking(self) -> bool:
        return self.ai_to_move and not self.failure

    @property
    def help_costs(self) -> bool:
        """A hint or Undo would cost something that this game could still earn."""
        return False

    @property
    def suggestion(self) -> str | None:
        """An opponent to turn to, as this one has nothing to offer."""
        return None

    @property
    def can_change_mark(self) -> bool:
        has_one_person = not (self.match.two_players or self.match.watched)
        return has_one_person and (self.over or not self.under_way)

    @property
    def can_resign(self) -> bool:
        return (
            self.graded
            and self.under_way
            and not (self.over or self.match.study or self.match.watched)
        )

    def click(self, move: str) -> Change:
        if self.ai_to_move:
            raise IllegalMoveError(move, Refusal.TOO_EARLY)
        return self._play(move)

    def resign(self) -> Change:
        """The person does, or of two people the one to move."""
        loser = self.game.turn if self.match.two_players else self.match.side
        return self._end_off_the_board(Ending(OTHER[loser], How.RESIGNATION))

    def job(self, seed: int | None, engines: Engines) -> Job | None:
        """For when a program is to move."""
        if self.failure:
            return None
        game = self.game.snapshot()
        player = engines.player(self.match.seats[game.turn].level, game.variant, game.turn, seed)
        return Job(lambda it: player.move(game, Limits(player.seconds, it)), self._take, None)

    def undo(self, ply: int | None = None, retried: Note | None = None) -> Change:
        """To that ply, or else to just before a person's last move."""
        match, moves, self.failure = self.match, self.game.moves, None
        self.game.go(self.game.ply - 1 if ply is None else ply)
        if ply is None and not self.person_to_move:
            self.game.undo()
        if not match.final:
            match.helped, match.date = True, datetime.now()
        return Undone(moves[self.game.ply :], retried)

    def redo(self) -> Change:
        ply = self.game.ply
        self.game.redo()
        if self.ai_to_move:
            self.game.redo()
        return self._after_moves_since(ply)

    def analyse(self, game: Game, checkpoint: Checkpoint) -> Sequence[Verdict]:
        """Runs in another thread. The first verdict is the hint."""
        return hint.advise(game, Limits(hint.SECONDS, checkpoint))

    def grant_hint(self, asked: int) -> bool:
        """Whether the hint may show its cell, when it has been asked for that often."""
        return True

    def choose_length(self, turns: int) -> bool:
        """Whether what is on the board must make way."""
        return False

    def pause(self, on: bool) -> bool:
        """Whether this is a game that can be paused."""
        return False

    def step(self) -> bool:
        """Whether this is a game that can go on by one move, and then pause."""
        return False

    def skip(self) -> None:
        """New Game has been pressed."""

    def _take(self, answer: Answer) -> Change | None:
        if isinstance(answer, str):
            return self._play(answer)
        self.failure = answer
        if answer.forfeits:
            return self._end_off_the_board(Ending(OTHER[self.game.turn], How.FORFEIT))
        return None

    def _end_off_the_board(self, ending: Ending) -> Change:
        self.game.end(ending)
        self._branch_off()
        return self._after_moves_since(self.game.ply)

    def _play(self, move: str) -> Change:
        self.game.play(move)
        self._branch_off()
        return self._after_moves_since(self.game.ply - 1)

    def _branch_off(self) -> None:
        match = self.match
        if match.final:  # which stays as it was, and this is another game
            match.final, match.branched, match.helped = False, True, True
            match.id, match.spare_id = new_id(), new_id()
            self.game.node.note = None  # if it repeats the last move, or no note would be stored

    def _after_moves_since(self, ply: int) -> Change:
        steps, is_new = self.game.steps_since(ply), not self.match.final
        if is_new:
            self.match.date = datetime.now()
        if not self.game.result:
            return Moved(steps)
        return Ended(steps, is_new, self._end() if is_new else Celebration.NONE)

    def _end(self) -> Celebration:
        """What the ending changes. It is called once for each game."""
        is_won = isinstance(result := self.game.result, Mark) and self.match.is_person(result)
        return Celebration.WIN if is_won else Celebration.NONE
