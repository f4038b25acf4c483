"""A game with its two seats."""

from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from typing import NamedTuple

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.names import Names
from tictactoe_qt.game.setup import ENGINE, Setup
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.rules.position import DRAW, OTHER, Mark

# Ids of who sits in a seat. The first player needs no name, and a guest is nobody in particular.
NO_PERSON, FIRST_PLAYER, GUEST = 0, 1, -1


def new_id(text: str | None = None) -> int:
    """At random, or else the same for the same text in every window."""
    return Random(text).getrandbits(63)


class Seat(NamedTuple):
    level: str = ""  # of the AI that sits here, such as "hard" or "rung2"; none for a person
    name: str = ""  # of a person who has given one
    player: int = NO_PERSON
    face: str = ""

    @property
    def rung(self) -> int:
        return int(self.level.removeprefix("rung")) if self.level.startswith("rung") else 0

    @property
    def engine(self) -> str:
        """The name of the outside program that sits here."""
        return self.level.removeprefix(ENGINE) if self.level.startswith(ENGINE) else ""


@dataclass(eq=False, repr=False)
class Match:
    setup: Setup
    game: Game
    seats: dict[Mark, Seat]
    date: datetime | None = None  # when it was last played; release 1.0.0 kept none
    final: bool = False  # it has been settled, even if Undo now shows an earlier move
    branched: bool = False  # it left a finished game by another move
    opened: bool = False  # it came from a file or the clipboard
    helped: bool = False
    study: bool = False  # it is on the analysis board, where nobody answers a move
    visited: bool = False  # it is on the table to be looked at, so its setup is nobody's choice
    owner: int = FIRST_PLAYER  # it is theirs, as well as whoever's who sits in it
    id: int = field(default_factory=new_id)
    # For when two windows go on with one game: see storage/games.py.
    spare_id: int = field(default_factory=new_id)
    stored_moves: tuple[str, ...] = ()

    def is_person(self, mark: Mark) -> bool:
        return not self.seats[mark].level

    @property
    def two_players(self) -> bool:
        return all(map(self.is_person, Mark))

    @property
    def watched(self) -> bool:
        return not any(map(self.is_person, Mark))

    @property
    def side(self) -> Mark:
        """The person's mark, or X when there are two or none."""
        return next(filter(self.is_person, Mark), Mark.X)

    @property
    def opponent(self) -> Seat:
        return self.seats[OTHER[self.side]]

    @property
    def names(self) -> Names:
        """Against the AI, the person needs none."""
        return Names(*(self.seats[mark].name for mark in Mark if self.two_players))

    @property
    def outcome(self) -> Outcome | None:
        """The result, as `side` sees it."""
        outcomes = {DRAW: Outcome.DRAW, self.side: Outcome.WIN, OTHER[self.side]: Outcome.LOSS}
        return outcomes.get(self.game.result or "")

    @property
    def beaten_person(self) -> Mark | None:
        result = self.game.result
        loser = OTHER[result] if isinstance(result, Mark) else None
        return loser if loser and self.is_person(loser) else None

    @property
    def practice(self) -> bool:
        """It is a branch off a finished game, or the next move will make it one."""
        return self.branched or (self.final and not self.settled)

    @property
    def settled(self) -> bool:
        """Play can no longer change it."""
        return self.begun if self.study else bool(self.game.result)

    @property
    def counts(self) -> bool:
        is_aside = self.branched or self.opened or self.watched
        return bool(self.game.result) and self.begun and not is_aside

    @property
    def fresh(self) -> bool:
        """No person has moved yet, though the AI may have opened."""
        return not self._has_a_persons_move(self.game.ply)

    @property
    def begun(self) -> bool:
        """A person has moved, even if that has been undone, or has made something to study."""
        root = self.game.line[0]
        if self.study:
            return bool(root.children or root.comments or root.ending or self.game.start)
        return self._has_a_persons_move(len(self.game.line) - 1)

    def _has_a_persons_move(self, plies: int) -> bool:
        """Whoever watches has a share in every move."""
        movers = (self.game.first, OTHER[self.game.first])[:plies]
        return any(self.watched or self.is_person(it) for it in movers)
