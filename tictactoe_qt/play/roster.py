"""Who is playing: one player against the AI, and a pair for games between two people."""

from collections.abc import Callable

from tictactoe_qt.game.match import FIRST_PLAYER, GUEST, Match, Seat
from tictactoe_qt.game.names import are_alike
from tictactoe_qt.game.setup import TWO_PLAYERS
from tictactoe_qt.rules.position import OTHER, Mark
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.people import players
from tictactoe_qt.storage.people.players import Player
from tictactoe_qt.storage.settings import Settings


class Roster:
    """The settings keep names, which a person can edit. This keeps ids, which outlast a name."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings
        self.on_seated: Callable[[], object] = lambda: None  # others are to play
        self.on_renamed: Callable[[], object] = lambda: None
        values = settings.values
        self.current = self.named(values.player).id if values.player else self._first()
        x, o = (self.named(name).id if name else GUEST for name in values.names)
        self.pair = {Mark.X: x, Mark.O: GUEST if o == x else o}

    def everyone(self) -> list[Player]:
        return players.everyone(self._database) or [Player(FIRST_PLAYER)]

    def player(self, id_: int) -> Player:
        """Without a name, if it is a guest or has been removed."""
        return next((it for it in self.everyone() if it.id == id_), Player(id_))

    def find(self, name: str) -> Player | None:
        return next((it for it in self.everyone() if are_alike(it.name, name)), None)

    def named(self, name: str, face: str = "") -> Player:
        """A new name makes a new player."""
        if not (found := self.find(name)):
            found = Player(players.free_id(self._database, name), name, face)
            players.add(self._database, found)
        return found

    def seat_for(self, id_: int) -> Seat:
        player = self.player(id_)
        return Seat(name=player.name, player=id_, face=player.face)

    @property
    def host(self) -> int:
        """Who owns a game between the pair. Another player's History is spared it."""
        is_apart = GUEST not in self.pair.values() and self.player(self.current).name
        return self.pair[Mark.X] if is_apart else self.current

    @property
    def pair_plays(self) -> bool:
        """In the next game, whatever is only being looked at now."""
        return self._settings.values.opponent == TWO_PLAYERS

    @property
    def at_board(self) -> int:
        """The current player, unless the games now being played are not theirs."""
        is_away = self.pair_plays and self.current not in self.pair.values()
        return self.host if is_away else self.current

    def choose(self, id_: int) -> None:
        """Whoever is playing also has a seat when two people play."""
        if id_ != self.current:
            self.current = id_
            if self.player(id_).name and id_ not in self.pair.values():
                self.pair[Mark.X] = id_
            self._reseat()

    def seat(self, mark: Mark, id_: int) -> None:
        """Someone from the other seat changes places."""
        if id_ != self.pair[mark]:
            if id_ == self.pair[OTHER[mark]] != GUEST:
                self.pair[OTHER[mark]] = self.pair[mark]
            self.pair[mark] = id_
            self._reseat()

    def swap(self) -> None:
        self.pair = {mark: self.pair[OTHER[mark]] for mark in Mark}
        self._reseat()

    def edit(self, player: Player) -> None:
        players.edit(self._database, player)
        self._remember()
        self.on_renamed()

    def remove(self, id_: int) -> None:
        players.remove(self._database, id_)
        was_playing = id_ in (self.current, *self.pair.values())
        self.current = self._first() if id_ == self.current else self.current
        self.pair = {mark: GUEST if it == id_ else it for mark, it in self.pair.items()}
        if was_playing:
            self._reseat()

    def follow(self, match: Match) -> None:
        """Those who go on with their game are the ones playing, unless they have been removed."""
        known = {GUEST, *(it.id for it in self.everyone())}
        seated = {mark: seat.player for mark, seat in match.seats.items()}
        if match.two_players and known.issuperset(seated.values()):
            self.pair = seated
        elif not match.two_players and match.owner in known:
            self.current = match.owner
        self._remember()

    def _first(self) -> int:
        ids = [it.id for it in self.everyone()]
        return FIRST_PLAYER if FIRST_PLAYER in ids else ids[0]

    def _reseat(self) -> None:
        self._remember()
        self.on_seated()

    def _remember(self) -> None:
        ids = self.current, self.pair[Mark.X], self.pair[Mark.O]
        player, x, o = (self.player(it).name for it in ids)
        self._settings.update(player=player, name_x=x, name_o=o)
