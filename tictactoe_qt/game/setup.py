"""What a new game starts with."""

from enum import Enum, auto
from typing import NamedTuple

from tictactoe_qt.rules.choice import Choice, one_of
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.rules.variants import DEFAULT_VARIANT, VARIANTS


class ModeName(Enum):
    PLAIN = auto()
    LADDER = auto()
    PUZZLES = auto()
    MISTAKES = auto()
    WATCH = auto()


class First(Choice):
    X = "X"
    O = "O"  # noqa: E741
    ALTERNATE = "alternate"


TWO_PLAYERS, LADDER, PUZZLES, MISTAKES = "two_players", "ladder", "puzzles", "mistakes"
WATCH = "watch"
ENGINE = "engine:"  # with a name after it, the opponent and the level of an outside program
# Each entry in the list of opponents is a mode and a level. Tests choose by index: add at the end.
OPPONENTS = {
    "easy": (ModeName.PLAIN, "easy"),
    "medium": (ModeName.PLAIN, "medium"),
    "hard": (ModeName.PLAIN, "hard"),
    TWO_PLAYERS: (ModeName.PLAIN, ""),
    LADDER: (ModeName.LADDER, ""),
    PUZZLES: (ModeName.PUZZLES, "hard"),
    MISTAKES: (ModeName.MISTAKES, "hard"),
    WATCH: (ModeName.WATCH, ""),
}
CHOICES = ("variant", "opponent", "play_as", "first")  # as flags, settings and rows have a setup


class Setup(NamedTuple):
    variant: str = DEFAULT_VARIANT
    mode: ModeName = ModeName.PLAIN
    level: str = "hard"  # none if a second person plays, or if the mode picks it
    play_as: Mark = Mark.X
    first: First = First.X

    @property
    def opponent(self) -> str:
        listed = (name for name, entry in OPPONENTS.items() if entry == (self.mode, self.level))
        return next(listed, self.level)

    def choices(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in CHOICES}

    def but(self, **choices: str) -> "Setup":
        """A copy with other choices. Raises ValueError for one that does not exist."""
        new = self.choices() | choices
        variant = one_of(VARIANTS, new["variant"])
        mode, level = ModeName.PLAIN, new["opponent"]
        if not level.startswith(ENGINE):
            mode, level = OPPONENTS[one_of(OPPONENTS, level)]
        return Setup(variant, mode, level, Mark(new["play_as"]), First(new["first"]))
