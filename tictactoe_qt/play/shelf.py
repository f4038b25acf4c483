"""Which game is on the table, and which ones Undo and Redo can bring back."""

from collections.abc import Collection

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.setup import ModeName, Setup
from tictactoe_qt.play import seating
from tictactoe_qt.play.engines import Engines
from tictactoe_qt.play.roster import Roster
from tictactoe_qt.rules.position import OTHER, Mark
from tictactoe_qt.storage import games, notes
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.settings import Settings


class Shelf:
    def __init__(
        self, database: Database, settings: Settings, roster: Roster, engines: Engines
    ) -> None:
        self._database, self._settings, self._roster = database, settings, roster
        self._engines = engines
        slots = games.read_slots(database)
        self.kept = slots.get("kept")  # the game that the live one replaced, for Undo
        self.ahead = slots.get("ahead")  # the game that Undo left for the live one, for Redo
        live = slots.get("live") or self._new()
        if not (live.begun or live.visited or live.opened):  # its seats may have changed since
            new = self._new(live.setup)
            live.seats, live.owner = new.seats, new.owner
            live = live if new.setup == live.setup else self._new()  # its engine has gone
        self._last_own = self.kept if self.kept and not self.kept.visited else live
        self._lay_out(live)

    def start(self, pass_opening: bool = False) -> None:
        """With the chosen setup. A person's move in the last game passes the opening on, too."""
        last = self._last_own
        passes = pass_opening or not last.fresh
        self.put(self._new(next_opener=OTHER[last.game.first] if passes else last.game.first))

    def put(self, match: Match) -> None:
        if self.kept and self.kept.id == match.id:
            self.kept = None
        if self.live.id != match.id:
            live = self.live
            if not live.fresh or live.final or (live.game.undone and not self.kept):
                self.kept = self.live
            self.ahead = None
        self._lay_out(match)

    def reseat(self) -> bool:
        """For other people, who cannot bring back the last ones' games. True if a game starts."""
        live = self.live
        if not live.visited and seating.take_over(live, self._new(live.setup)):
            return False
        self.start()
        if not self.live.two_players:
            self.kept = None
        return True

    def rename(self) -> None:
        for match in filter(None, (self.live, self.kept, self.ahead)):
            seating.rename(match, self._roster)

    def bring_back_kept(self) -> None:
        if kept := self.kept:
            # One Undo too many must not cost the moves that were undone before it.
            is_worth_keeping = self.live.game.undone or self.live.final
            self.kept, self.ahead = None, self.live if is_worth_keeping else None
            self._lay_out(kept)

    def bring_back_ahead(self) -> None:
        if self.ahead:
            self.put(self.ahead)

    def delete(self, ids: Collection[int]) -> None:
        """If the live game is among them, a new one takes its place."""
        games.delete(self._database, ids)
        self.kept, self.ahead = (
            it if it and it.id not in ids else None for it in (self.kept, self.ahead)
        )
        if self.live.id in ids:
            self._lay_out(self._new(next_opener=self._last_own.game.first))

    def revise(self) -> None:
        """After an edit on the analysis board."""
        if self.live.final:
            games.revise(self._database, self.live)
        self.save()

    def note_help(self, analysed: Game) -> None:
        """The game that waits for Undo is helped, if its position is on the analysis board."""
        kept = self.kept
        waits = kept and kept.begun and not (kept.final or kept.helped)
        if kept and waits and kept.game.position in (node.position for node in analysed.line):
            games.mark_helped(self._database, kept)

    def practise(self, game: Game, like: Match | Setup) -> None:
        """Between that match's seats, or those of a new game."""
        like = like if isinstance(like, Match) else self._new(like)
        self.put(seating.practice_match(like, game))

    def save(self) -> None:
        slots = {"live": self.live, "kept": self.kept, "ahead": self.ahead}
        games.save(self._database, {slot: it for slot, it in slots.items() if it})

    def _new(self, setup: Setup | None = None, next_opener: Mark = Mark.X) -> Match:
        values, or_hard = self._settings.values, self._engines.or_hard
        setup = setup or values.setup
        if setup.mode is ModeName.WATCH:
            chosen = {Mark.X: values.watch_x, Mark.O: values.watch_o}
            levels = {mark: or_hard(level, setup.variant) for mark, level in chosen.items()}
            return seating.watched_match(setup, levels, self._roster.current, next_opener)
        if setup.level:
            setup = setup._replace(level=or_hard(setup.level, setup.variant))
        return seating.new_match(setup, self._roster, next_opener, self._database)

    def _lay_out(self, match: Match) -> None:
        self.live = match
        if match.final:
            notes.load(self._database, match)
        if not match.visited:
            self._last_own = match
            self._settings.update(**match.setup.choices())
        if not (match.visited or match.final):
            self._roster.follow(match)
