"""The one truth about the game on screen. It takes what the player asks, and tells what happens."""

from collections.abc import Collection

from tictactoe_qt.bots.program import Program
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match, Seat, new_id
from tictactoe_qt.game.note import Note
from tictactoe_qt.game.setup import WATCH, Setup
from tictactoe_qt.play import events, seating
from tictactoe_qt.play.events import Tell, Undone
from tictactoe_qt.play.modes.set_up import SetUp, position_to_start_from
from tictactoe_qt.play.progress import CHOSE
from tictactoe_qt.play.sitting import Sitting
from tictactoe_qt.rules.position import OTHER, Mark
from tictactoe_qt.storage import games
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.people import statistics
from tictactoe_qt.storage.people.progress import Deed, Logbook
from tictactoe_qt.storage.settings import Settings


class Table(Sitting):
    """It adds the requests that bring another game."""

    def __init__(self, database: Database, settings: Settings, tell: Tell) -> None:
        super().__init__(database, settings, tell)
        self.roster.on_seated, self.roster.on_renamed = self._reseat, self._rename

    @property
    def can_play_from_here(self) -> bool:
        review = self.review
        return review.card.is_shown and self.playing.graded and not review.at.result_on_board

    def retry(self) -> None:
        """Go back to just before the move that the coach has named."""
        if note := self.review.card.mistake_to_retry:
            self._go_back_to(note.ply, retried=note)

    def play_from_here(self) -> None:
        if self.can_play_from_here and (self.review.ply < self.match.game.ply or self._is_aside):
            self._go_back_to(self.review.ply)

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

    def choose_seats(self, **choices: str) -> None:
        """As choose(), but a set-up position stays, to be played."""
        match = self.match
        if Seat(choices.get("opponent", "")).engine:  # which was offered for the board on screen
            choices["variant"] = match.game.variant
        setup = match.setup.but(**{"play_as": match.game.first} | choices)
        if not (match.game.start and seating.MODES[setup.mode].graded):
            self.choose(**choices)
        elif match.study or match.setup.but(**choices) != match.setup:
            self.settings.update(**self.settings.values.setup.but(**choices).choices())
            self._practise(match.game.at(0), setup)

    def choose_watched(self, mark: Mark, level: str) -> None:
        seats = {it: seat.level for it, seat in self.match.seats.items()} | {mark: level}
        self.settings.update(watch_x=seats[Mark.X], watch_o=seats[Mark.O])
        self.settings.update(variant=self.match.game.variant, opponent=WATCH)
        self._shelf.start()
        self._take_from_shelf()

    def pause(self, on: bool) -> None:
        if self.playing.pause(on):
            self._tell(events.Paused())

    def step(self) -> None:
        if self.playing.step():
            self._tell(events.Paused())

    def go_on_against_hard(self) -> None:
        """As a practice game, so the engine's game stays as it is."""
        self._practise(self.match.game, self.match.setup.but(opponent=Setup().opponent))

    def lend(self, program: Program) -> None:
        """An engine for this run. It takes the other seat, on a board that it can play."""
        variant = self.match.game.variant
        variant = variant if variant in program.variants else program.variants[0]
        self.choose(variant=variant, opponent=self.engines.lend(program))

    def revise_lent(self, program: Program) -> None:
        """With what has since been learnt about it: its own name, and its boards."""
        match = self.match
        is_playing = match.setup.level == self.engines.lent_level and not match.final
        level = self.engines.lend(program)
        if not is_playing:
            self._tell(events.Renamed())
        elif match.game.variant not in program.variants:
            self.lend(program)
        else:
            match.setup = match.setup.but(opponent=level)
            match.seats[OTHER[match.side]] = Seat(level)
            self.settings.update(opponent=level)
            self._rename()

    def switch_set_up(self, on: bool) -> None:
        """It starts from the marks on the board, and leaves a game that has moves as it is."""
        game = self.match.game
        if on and (game.line[0].children or game.result or not self.match.study):
            self.analyse(position_to_start_from(self.mode.game))
        self.set_up = SetUp(self.review) if on else None
        self._tell(events.Viewed(None))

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

    @property
    def _is_aside(self) -> bool:
        return self.match.study or self.review.in_variation

    def _go_back_to(self, ply: int, retried: Note | None = None) -> None:
        """A study, and a game whose variation is to be played, stay as they are."""
        if self._is_aside:
            self._practise(self.review.at.at(ply), self._opponents_at(ply), retried)
        else:
            self._change(self.playing.undo(ply, retried))

    def _opponents_at(self, ply: int) -> Match | Setup:
        """Those who finished the game, or else the side to move and the chosen opponent."""
        if self.match.game.result and not self.match.game.start:
            return self.match
        setup, game = self.settings.values.setup, self.review.at.at(ply)
        setup = setup if seating.MODES[setup.mode].graded else Setup()
        return setup.but(variant=game.variant, play_as=game.turn)

    def _practise(self, game: Game, like: Match | Setup, retried: Note | None = None) -> None:
        self._shelf.practise(game.snapshot(), like)
        self._take_from_shelf()
        if retried:
            self._change(Undone((retried.move,), retried))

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
