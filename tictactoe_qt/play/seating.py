"""Makes the match for a new game or for an opened record, and says who sits where."""

from datetime import datetime

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match, Seat
from tictactoe_qt.game.names import Names, header_key, name_from
from tictactoe_qt.game.setup import TWO_PLAYERS, First, ModeName, Setup
from tictactoe_qt.play.modes.ladder import Ladder
from tictactoe_qt.play.modes.plain import Plain
from tictactoe_qt.play.modes.puzzles import Puzzles
from tictactoe_qt.rules.position import OTHER, Mark
from tictactoe_qt.storage.database import Database

MODES = {ModeName.PLAIN: Plain, ModeName.LADDER: Ladder, ModeName.PUZZLES: Puzzles}
_OTHER_PLAYER_HEADERS = {"x", "o", "black", "white", "players"}


def new_match(setup: Setup, names: Names, next_opener: Mark, database: Database) -> Match:
    """`next_opener` opens if the setup lets the marks take turns at that."""
    game = Game(setup.variant, next_opener if setup.first is First.ALTERNATE else setup.first)
    if level := MODES[setup.mode].level_for(setup, database):
        seats = {setup.play_as: Seat(), OTHER[setup.play_as]: Seat(level)}
    else:
        seats = {mark: Seat(name=names.of(mark)) for mark in Mark}
    return Match(setup, game, seats, date=datetime.now())


def opened_match(game: Game, setup: Setup, database: Database) -> Match:
    """The chosen opponent goes on with it, unless it is over and says who played."""
    given = {header_key(name): value for name, value in game.headers}
    called = {mark: given.get(_header_for(mark), "") for mark in Mark}
    people = [mark for mark in Mark if not called[mark].startswith("AI (")]
    setup = setup.but(variant=game.variant)
    if not MODES[setup.mode].graded:
        setup = setup.but(opponent=Setup().opponent)
    if game.result and len(people) == 1:
        setup = setup.but(play_as=people[0])
    elif game.result and (any(called.values()) or given.keys() & _OTHER_PLAYER_HEADERS):
        setup = setup.but(opponent=TWO_PLAYERS)
    match = new_match(setup, Names(*map(name_from, called.values())), game.first, database)
    match.game, match.opened, match.visited = game, True, True
    return match


def rename(match: Match, names: Names) -> None:
    """What an opened record called a player gives way to a new name."""
    outdated = {_header_for(mark) for mark in Mark if names.of(mark) != match.seats[mark].name}
    match.game.headers = tuple(it for it in match.game.headers if header_key(it[0]) not in outdated)
    match.seats = {mark: Seat(name=names.of(mark)) for mark in Mark}


def _header_for(mark: Mark) -> str:
    return header_key(f"Player {mark}")
