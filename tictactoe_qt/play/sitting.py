"""The game in hand: what a click, a job or Undo does to it, and what is told of that."""

from collections.abc import Callable, Sequence
from functools import partial

from tictactoe_qt.bots.failure import EngineError
from tictactoe_qt.bots.players import Player
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.play import events, seating
from tictactoe_qt.play.coach import Coach
from tictactoe_qt.play.engines import Engines
from tictactoe_qt.play.events import Change, Ended, Event, Moved, Replaced, Tell, Undone
from tictactoe_qt.play.modes.analysis import Analysis
from tictactoe_qt.play.modes.mode import Job, Mode
from tictactoe_qt.play.modes.set_up import SetUp
from tictactoe_qt.play.roster import Roster
from tictactoe_qt.play.shelf import Shelf
from tictactoe_qt.play.suggestions import better_opponent
from tictactoe_qt.rules.position import IllegalMoveError
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.settings import Settings


class Sitting:
    def __init__(self, database: Database, settings: Settings, tell: Tell) -> None:
        """With the game that was last on it."""
        self.database, self.settings, self._tell = database, settings, tell
        self.roster = Roster(database, settings)
        self.engines = Engines(settings)
        self._shelf = Shelf(database, settings, self.roster, self.engines)
        self.playing = seating.MODES[self._shelf.live.setup.mode](self._shelf.live, database)
        self._renew(self.match.game.ply)

    @property
    def match(self) -> Match:
        return self.playing.match

    @property
    def mode(self) -> Mode:
        """The one that has the board."""
        return self.set_up or (self.review if self.review.is_shown else self.playing)

    @property
    def shows_outcomes(self) -> bool:
        return self.settings.values.show_outcomes and self.playing.graded

    @property
    def seeks_best_moves(self) -> bool:
        return self.settings.values.best_moves and self.review.is_open and not self.set_up

    @property
    def best_moves(self) -> Sequence[Verdict]:
        return self.review.best_moves if self.seeks_best_moves else ()

    @property
    def can_undo(self) -> bool:
        return self._undoing() is not None

    @property
    def can_redo(self) -> bool:
        return self._redoing() is not None

    def click(self, move: str) -> None:
        try:
            change = self.mode.click(move)
        except IllegalMoveError as error:
            self.coach.refuse(error)
        else:
            self._shelf.ahead = None
            self._change(change)

    def resign(self) -> None:
        if self.playing.can_resign:
            self.review.view(self.match.game.ply)
            self._change(self.playing.resign())

    def next_job(self, seed: int | None) -> Job | None:
        """What another thread should do now. Any change but looking or renaming outdates it."""
        if self.playing.ai_to_move:
            job = self.playing.job(seed, self.engines)
            return job and job.or_failure(partial(self._take_move, job))
        if self.review.possible or self.playing.over:
            job = self.review.job(self.seeks_best_moves)
            return job and job.or_failure(partial(self._take_advice, job))
        return self.coach.job(self.shows_outcomes)

    def choose_adviser(self, level: str) -> None:
        """The engine whose opinion Review shows, or none for the built-in one's."""
        self.engines.dismiss("adviser")
        self.settings.update(adviser=level)
        self.review.consult(self._adviser())
        self._tell(events.Consulted())

    def close(self) -> None:
        self.engines.dismiss()
        self.database.close()

    def _take_move(self, job: Job, answer: object) -> None:
        self._change(job.use(answer))
        if isinstance(answer, EngineError):
            self._tell(events.Analysed())  # it is thinking no more
            self._tell(events.Failed(answer, can_go_on=not self.match.watched))

    def _take_advice(self, job: Job, answer: object) -> None:
        if isinstance(answer, EngineError):
            self.choose_adviser("")
            self._tell(events.Failed(answer, can_go_on=False))
        else:
            job.use(answer)

    def _adviser(self) -> Player | None:
        level, variant = self.settings.values.adviser, self.match.game.variant
        is_able = level in self.engines.advisers(variant)
        return self.engines.player(level, variant, "adviser") if is_able else None

    def undo(self) -> None:
        if undoing := self._undoing():
            undoing()

    def redo(self) -> None:
        if redoing := self._redoing():
            redoing()

    def _undoing(self) -> Callable[[], None] | None:
        """An edit goes first, then a turn, and last the whole game."""
        if self.review.edits.done and self.review.is_open:
            return self.review.undo
        if self.match.study or not self.review.looking_back:
            if not (self.match.study or self._shelf.live.fresh):
                return lambda: self._change(self.playing.undo())
            if self._shelf.kept and (self.match.study or not self.playing.under_way):
                return partial(self._bring_back, self._shelf.bring_back_kept)
        return None

    def _redoing(self) -> Callable[[], None] | None:
        if self.review.edits.undone and self.review.is_open:
            return self.review.redo
        if self.review.looking_back and not self.match.study:
            return None
        if self.match.game.undone:
            return lambda: self._change(self.playing.redo())
        return (
            partial(self._bring_back, self._shelf.bring_back_ahead) if self._shelf.ahead else None
        )

    def _bring_back(self, game: Callable[[], None]) -> None:
        game()
        self._take_from_shelf()

    def _take_from_shelf(self, by_new_game: bool = False) -> None:
        before, variant = self.match.setup.variant, self._shelf.live.setup.variant
        self.playing = seating.MODES[self._shelf.live.setup.mode](self._shelf.live, self.database)
        self._change(Replaced(variant != before, by_new_game))
        if self.match.study:
            self._tell(events.ReviewOpened())
        if variant != before and self.settings.first_time("rules_seen", variant):
            self._tell(events.VariantMet(variant))

    def _change(self, change: Change | None) -> None:
        """Whoever is looking back while the AI moves stays where they are."""
        if change is None:
            return
        self._shelf.save()
        if isinstance(change, Ended | Replaced):
            self.engines.dismiss()
        stays = isinstance(change, Moved | Ended) and self.review.looking_back
        self._renew(self.review.ply if stays else self.match.game.ply, change)
        if not isinstance(change, Moved):
            self._tell(events.Counted())
        self._tell(change)
        if (grades := self.review.grades).notes:
            self._tell(events.Graded(list(grades.notes.values()), grades.settled))
        if self.playing.suggestion:
            self._tell(events.Suggested(self.playing.suggestion))
        if isinstance(change, Ended) and change.first_time and self._shelf.live.counts:
            opponent = better_opponent(self.match, self.database)
            if opponent and self.settings.first_time("offered", opponent):
                self._tell(events.Suggested(opponent))

    def _renew(self, ply: int, change: Change | None = None) -> None:
        retried = change.retried if isinstance(change, Undone) else None
        if isinstance(change, Moved | Ended) and (before := self.coach.retried):
            retried = before if self.match.game.ply <= before.ply + 2 else None  # with its reply
        self.coach: Coach = Coach(self.playing, self._pass_on, retried)
        self.review = Analysis(self.match, self.playing.graded, self.database, self._pass_on, ply)
        self.review.consult(self._adviser())
        self.set_up: SetUp | None = None

    def _pass_on(self, event: Event) -> None:
        live = self._shelf.live
        if isinstance(event, events.Commented) or (isinstance(event, events.Viewed) and event.edit):
            self._shelf.revise()
        if isinstance(event, events.Viewed):
            self.coach.refused = None
        elif self.review.possible:
            self._shelf.note_help(self.review.game)
        elif self.coach.verdicts and self.playing.graded and not (live.helped or live.final):
            live.helped = True
            self._shelf.save()
        self._tell(event)
