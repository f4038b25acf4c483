"""The one truth about the game on screen. It takes what the player asks, and tells what happens."""

from collections.abc import Collection

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match, new_id
from tictactoe_qt.play import events, seating
from tictactoe_qt.play.coach import Coach
from tictactoe_qt.play.events import Change, Ended, Event, Moved, Replaced, Tell, Undone
from tictactoe_qt.play.modes.mode import Job, Mode
from tictactoe_qt.play.modes.review import Review
from tictactoe_qt.play.progress import CHOSE
from tictactoe_qt.play.roster import Roster
from tictactoe_qt.play.shelf import Shelf
from tictactoe_qt.play.suggestions import better_opponent
from tictactoe_qt.rules.position import IllegalMoveError
from tictactoe_qt.storage import games
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.people import statistics
from tictactoe_qt.storage.people.progress import Deed, Logbook
from tictactoe_qt.storage.settings import Settings


class Table:
    def __init__(self, database: Database, settings: Settings, tell: Tell) -> None:
        """With the game that was last on it."""
        self.database, self.settings, self._tell = database, settings, tell
        self.roster = Roster(database, settings)
        self.roster.on_seated, self.roster.on_renamed = self._reseat, self._rename
        self._shelf = Shelf(database, settings, self.roster)
        self.playing = seating.MODES[self._shelf.live.setup.mode](self._shelf.live, database)
        self._renew(self.match.game.ply)

    @property
    def match(self) -> Match:
        return self.playing.match

    @property
    def mode(self) -> Mode:
        """The one that has the board."""
        return self.review if self.review.looking_back else self.playing

    @property
    def shows_outcomes(self) -> bool:
        return self.settings.values.show_outcomes and self.playing.graded

    @property
    def can_undo(self) -> bool:
        can_leave = bool(self._shelf.kept) and not self.playing.under_way
        return self.mode is self.playing and (can_leave or not self._shelf.live.fresh)

    @property
    def can_redo(self) -> bool:
        return self.mode is self.playing and bool(self.match.game.undone or self._shelf.ahead)

    def click(self, move: str) -> None:
        try:
            change = self.mode.click(move)
        except IllegalMoveError as error:
            self.coach.refuse(error)
        else:
            self._shelf.ahead = None
            self._change(change)

    def next_job(self, seed: int | None) -> Job | None:
        """What another thread should do now. Any change but looking or renaming outdates it."""
        if self.playing.ai_to_move:
            job = self.playing.job(seed)
            return job._replace(use=lambda answer: self._change(job.use(answer)))
        return self.review.job() if self.playing.over else self.coach.job(self.shows_outcomes)

    def undo(self) -> None:
        if self.can_undo and self._shelf.live.fresh:
            self._shelf.bring_back_kept()
            self._take_from_shelf()
        elif self.can_undo:
            self._change(self.playing.undo())

    def redo(self) -> None:
        if self.can_redo and self.match.game.undone:
            self._change(self.playing.redo())
        elif self.can_redo and self._shelf.ahead:
            self._shelf.put(self._shelf.ahead)
            self._take_from_shelf()

    def retry(self) -> None:
        """Go back to just before the move that the coach has named."""
        if note := self.review.mistake_to_retry:
            self._change(self.playing.undo(note.ply, retried=note))

    def play_from_here(self) -> None:
        if self.review.ply < self.match.game.ply and self.playing.graded:
            self._change(self.playing.undo(self.review.ply))

    def new_game(self) -> None:
        self.playing.skip()
        self._shelf.start(pass_opening=True)
        self._take_from_shelf(by_new_game=True)

    def choose(self, **choices: str) -> None:
        """Change the setup, which starts a new game unless the one on the table agrees."""
        self.settings.update(**self.settings.values.setup.but(**choices).choices())
        if self.match.setup.but(**choices) != self.match.setup:
            self._shelf.start()
            self._take_from_shelf()

    def choose_rung(self, rung: int) -> None:
        setup = self.match.setup
        logbook = Logbook(self.database, self.roster.current, setup.variant)
        logbook.add(Deed(new_id(), CHOSE, rung), backdate=True)
        self.settings.update(variant=setup.variant, opponent=setup.opponent)
        self._shelf.start()
        self._take_from_shelf()

    def choose_length(self, turns: int) -> None:
        if self.playing.choose_length(turns):
            self.new_game()

    def open(self, game: Game) -> None:
        setup = self.settings.values.setup
        self._shelf.put(seating.opened_match(game, setup, self.roster, self.database))
        self._take_from_shelf()

    def analyse(self, game: Game) -> None:
        setup = self.settings.values.setup
        self._shelf.put(seating.study_match(game, setup, self.roster, self.database))
        self._take_from_shelf()

    def resume(self, game_id: int) -> None:
        """Go on with a kept game or, if it is finished, review it."""
        if match := games.find(self.database, game_id):
            is_own_game = match.id == self.match.id and not self.match.visited
            match.visited = not is_own_game and (match.final or match.opened)
            self._shelf.put(match)
            self._take_from_shelf()
            self.review.open()

    def delete(self, ids: Collection[int]) -> None:
        live = self._shelf.live
        self._shelf.delete(ids)
        if self._shelf.live is live:
            self._tell(events.Counted())
        else:
            self._take_from_shelf()

    def reset_scores(self) -> None:
        statistics.reset_scores(self.database, self.match)
        self._tell(events.Counted())

    def clear_statistics(self, player: int) -> None:
        statistics.clear(self.database, player)
        self._tell(events.Counted())

    def _reseat(self) -> None:
        if self._shelf.reseat():
            self._take_from_shelf()
        else:
            self._rename()

    def _rename(self) -> None:
        self._shelf.rename()
        self._shelf.save()
        self._tell(events.Counted())
        self._tell(events.Renamed())

    def _take_from_shelf(self, by_new_game: bool = False) -> None:
        before, variant = self.match.setup.variant, self._shelf.live.setup.variant
        self.playing = seating.MODES[self._shelf.live.setup.mode](self._shelf.live, self.database)
        self._change(Replaced(variant != before, by_new_game))
        if variant != before and self.settings.first_time("rules_seen", variant):
            self._tell(events.VariantMet(variant))

    def _change(self, change: Change | None) -> None:
        """Whoever is looking back while the AI moves stays where they are."""
        if change is None:
            return
        self._shelf.save()
        stays = isinstance(change, Moved | Ended) and self.review.looking_back
        self._renew(self.review.ply if stays else self.match.game.ply, change)
        if not isinstance(change, Moved):
            self._tell(events.Counted())
        self._tell(change)
        if self.review.notes:
            self._tell(events.Graded(list(self.review.notes.values()), self.review.settled))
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
        self.review = Review(self.match, self.playing.graded, self.database, self._pass_on, ply)

    def _pass_on(self, event: Event) -> None:
        live = self._shelf.live
        if isinstance(event, events.Viewed):
            self.coach.refused = None
        elif self.coach.verdicts and self.playing.graded and not (live.helped or live.final):
            live.helped = True
            self._shelf.save()
        self._tell(event)
