"""A game together with who is playing it."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from tictactoe_qt.ai.levels import DIFFICULTIES, LEVELS, RUNGS, Level
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.names import NO_NAMES, Names, name_from
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.rules.choice import Choice, one_of
from tictactoe_qt.rules.position import DRAW, OTHER, Mark
from tictactoe_qt.rules.variants import DEFAULT_VARIANT, VARIANTS, EngineKind

TWO_PLAYERS, LADDER, PUZZLES = "two_players", "ladder", "puzzles"
OPPONENTS = (*DIFFICULTIES, TWO_PLAYERS, LADDER, PUZZLES)


class First(Choice):
    X = "X"
    O = "O"  # noqa: E741
    ALTERNATE = "alternate"


class Setup(NamedTuple):
    """The choices that a game cannot change halfway."""

    variant: str = DEFAULT_VARIANT
    opponent: str = "hard"
    play_as: Mark = Mark.X
    first: First = First.X

    def but(self, **choices: str) -> "Setup":
        """A copy with other choices. Raises ValueError for one that does not exist."""
        new = self._asdict() | choices
        return Setup(
            one_of(VARIANTS, new["variant"]),
            one_of(OPPONENTS, new["opponent"]),
            Mark(new["play_as"]),
            First(new["first"]),
        )


@dataclass(eq=False, repr=False)
class Match:
    setup: Setup
    game: Game
    id: int | None = None  # of its row in the library
    date: datetime | None = None  # when it was last played; release 1.0.0 kept none
    final: bool = False  # it has been finished, even if Undo now shows an earlier move
    branched: bool = False  # it left a finished game by another move
    opened: bool = False  # it came from a file or the clipboard
    helped: bool = False
    rung: int = 0  # from 1, against the ladder
    names: Names = NO_NAMES  # only two players have any

    @classmethod
    def start(cls, setup: Setup, alternating_opener: Mark = Mark.X) -> "Match":
        first = alternating_opener if setup.first is First.ALTERNATE else setup.first
        return cls(setup, Game(setup.variant, first), date=datetime.now())

    @property
    def practice(self) -> bool:
        """It is a branch off a finished game, or the next move will make it one."""
        return self.branched or (self.final and not self.game.result)

    @property
    def counts(self) -> bool:
        return bool(self.game.result) and self.begun and not (self.branched or self.opened)

    @property
    def level(self) -> Level:
        return RUNGS[self.rung - 1] if self.rung else LEVELS[self.setup.opponent]

    @property
    def over(self) -> bool:
        return bool(self.game.result)

    @property
    def unbeatable(self) -> bool:
        """The opponent plays a drawn game perfectly."""
        variant = VARIANTS[self.setup.variant]
        is_perfect = (
            LEVELS.get(self.setup.opponent) is RUNGS[-1] and variant.engine is EngineKind.SOLVER
        )
        return is_perfect and variant.drawn

    @property
    def two_players(self) -> bool:
        return self.setup.opponent == TWO_PLAYERS

    def is_person(self, mark: Mark) -> bool:
        return self.two_players or mark is self.setup.play_as

    @property
    def ai_to_move(self) -> bool:
        return not self.game.result and not self.is_person(self.game.turn)

    @property
    def person_to_move(self) -> bool:
        return not self.game.result and self.is_person(self.game.turn)

    @property
    def fresh(self) -> bool:
        """No person has moved yet, though the AI may have opened."""
        return not self._has_a_persons_move(self.game.ply)

    @property
    def begun(self) -> bool:
        """A person has moved, even if that has been undone."""
        return self._has_a_persons_move(self.game.ply + len(self.game.undone))

    def _has_a_persons_move(self, plies: int) -> bool:
        return any(map(self.is_person, (self.game.first, OTHER[self.game.first])[:plies]))

    @property
    def mark_locked(self) -> bool:
        return self.two_players or not (self.fresh or self.game.result)

    @property
    def outcome(self) -> Outcome:
        """Of a finished game: for the person, or for X when two people play."""
        if self.game.result == DRAW:
            return Outcome.DRAW
        side = Mark.X if self.two_players else self.setup.play_as
        return Outcome.WIN if self.game.result == side else Outcome.LOSS

    @property
    def beaten_person(self) -> Mark | None:
        result = self.game.result
        loser = OTHER[result] if isinstance(result, Mark) else None
        return loser if loser and self.is_person(loser) else None

    def take_names_from_record(self) -> None:
        given = {header_key(name): value for name, value in self.game.headers}
        self.names = Names(*(name_from(given.get(_player_key(mark))) for mark in Mark))

    def rename(self, names: Names) -> None:
        """What an opened record called a player gives way to a new name."""
        outdated = {_player_key(mark) for mark in Mark if names.of(mark) != self.names.of(mark)}
        headers = self.game.headers
        self.game.headers = tuple(it for it in headers if header_key(it[0]) not in outdated)
        self.names = names

    def undo_turn(self) -> None:
        """Go back to just before a person's last move."""
        self.game.undo()
        if not self.is_person(self.game.turn):
            self.game.undo()

    def redo_turn(self) -> None:
        self.game.redo()
        if self.ai_to_move:
            self.game.redo()


def header_key(name: str) -> str:
    """The same however a record's header was typed."""
    return " ".join(name.lower().split())


def _player_key(mark: Mark) -> str:
    return header_key(f"Player {mark}")
