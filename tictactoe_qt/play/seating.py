"""Makes the match for a new game or for an opened record, and says who sits where."""

from dataclasses import replace
from datetime import datetime

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import GUEST, Match, Seat
from tictactoe_qt.game.names import header_key, short_name_from
from tictactoe_qt.game.setup import TWO_PLAYERS, First, ModeName, Setup
from tictactoe_qt.play.modes.ladder import Ladder
from tictactoe_qt.play.modes.mistakes import Mistakes
from tictactoe_qt.play.modes.plain import Plain
from tictactoe_qt.play.modes.puzzles import Puzzles
from tictactoe_qt.play.modes.watch import Watch
from tictactoe_qt.play.roster import Roster
from tictactoe_qt.rules.position import OTHER, Mark
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.people.progress import Logbook

MODES = {
    ModeName.PLAIN: Plain,
    ModeName.LADDER: Ladder,
    ModeName.PUZZLES: Puzzles,
    ModeName.MISTAKES: Mistakes,
    ModeName.WATCH: Watch,
}
_OTHER_PLAYER_HEADERS = {"x", "o", "black", "white", "players"}


def new_match(setup: Setup, roster: Roster, next_opener: Mark, database: Database) -> Match:
    game, owner = _new_game(setup, next_opener), roster.current
    if level := MODES[setup.mode].level_for(setup, Logbook(database, owner, setup.variant)):
        seats = {setup.play_as: roster.seat_for(owner), OTHER[setup.play_as]: Seat(level)}
    else:
        owner, seats = roster.host, {mark: roster.seat_for(it) for mark, it in roster.pair.items()}
    return Match(setup, game, seats, date=datetime.now(), owner=owner)


def watched_match(setup: Setup, levels: dict[Mark, str], owner: int, next_opener: Mark) -> Match:
    seats = {mark: Seat(level) for mark, level in levels.items()}
    return Match(setup, _new_game(setup, next_opener), seats, date=datetime.now(), owner=owner)


def opened_match(game: Game, setup: Setup, roster: Roster, database: Database) -> Match:
    """The chosen opponent goes on with it, unless it is over and says who played."""
    given = {header_key(name): value for name, value in game.headers}
    called = {mark: given.get(_header_for(mark), "") for mark in Mark}
    people = [mark for mark in Mark if not called[mark].startswith("AI (")]
    setup = setup.but(variant=game.variant)
    if not MODES[setup.mode].graded or setup.mode is ModeName.WATCH:
        setup = setup.but(opponent=Setup().opponent)
    if game.result and len(people) == 1:
        setup = setup.but(play_as=people[0])
    elif game.result and (any(called.values()) or given.keys() & _OTHER_PLAYER_HEADERS):
        setup = setup.but(opponent=TWO_PLAYERS)
    match = new_match(setup, roster, game.first, database)
    for mark in filter(match.is_person, Mark):  # who do not become players here
        name = short_name_from(called[mark]) if match.two_players else ""
        match.seats[mark] = Seat(name=name, player=GUEST)
    match.game, match.owner, match.opened, match.visited = game, roster.current, True, True
    return match


def study_match(game: Game, setup: Setup, roster: Roster, database: Database) -> Match:
    """For the analysis board. The AI has a seat only if the record says that it finished there."""
    had_ai = game.result and any(value.startswith("AI (") for _, value in game.headers)
    setup = setup if had_ai else setup.but(opponent=TWO_PLAYERS)
    return replace(opened_match(game, setup, roster, database), study=True)


def practice_match(like: Match, game: Game) -> Match:
    """Between the same seats. It counts for nothing, and changes no setting."""
    of_others = {*_OTHER_PLAYER_HEADERS, *map(_header_for, Mark), "date"}
    game.headers = tuple(it for it in game.headers if header_key(it[0]) not in of_others)
    match = Match(like.setup, game, like.seats.copy(), datetime.now(), owner=like.owner)
    match.branched = match.helped = match.visited = True
    return match


def take_over(match: Match, new: Match) -> bool:
    """Those of the new match may go on with it, if it is unfinished and only guests make way."""
    changed = [mark for mark in Mark if match.seats[mark].player != new.seats[mark].player]
    if any(match.final or match.seats[mark].player != GUEST for mark in changed):
        return False
    match.seats |= {mark: new.seats[mark] for mark in changed}
    match.owner = match.owner if match.final else new.owner
    return True


def rename(match: Match, roster: Roster) -> None:
    known = {it.id for it in roster.everyone()}
    for mark, seat in match.seats.items():
        if seat.player in known:
            match.seats[mark] = roster.seat_for(seat.player)


def _new_game(setup: Setup, next_opener: Mark) -> Game:
    """`next_opener` opens if the setup lets the marks take turns at that."""
    return Game(setup.variant, next_opener if setup.first is First.ALTERNATE else setup.first)


def _header_for(mark: Mark) -> str:
    return header_key(f"Player {mark}")
