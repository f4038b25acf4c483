"""The names that two people give themselves, and what may be one."""

import re
from enum import Enum, auto
from typing import NamedTuple
from unicodedata import category, normalize

from tictactoe_qt.rules.position import OTHER, Mark

LONGEST_NAME = 20
# What storage/export.py writes for a player without a name, which must not come back as one.
_STAND_IN = re.compile(r"Human|Unknown|AI \(.*\)")
_JOINER = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")  # Persian and some emoji need them


class Flaw(Enum):
    TOO_LONG = auto()
    UNPRINTABLE = auto()
    RESERVED = auto()


class Names(NamedTuple):
    """Empty for a player who has given none."""

    x: str = ""
    o: str = ""

    def of(self, mark: Mark) -> str:
        return self.x if mark is Mark.X else self.o

    def telling(self, mark: Mark) -> str:
        """The name, unless it could be taken for the other side, as one from a file may."""
        name, other = self.of(mark), OTHER[mark]
        return "" if are_alike(name, other) or are_alike(name, self.of(other)) else name


def header_key(name: str) -> str:
    """The same however a record's header was typed."""
    return " ".join(name.lower().split())


def tidy(text: str) -> str:
    """On one line, with single spaces, and each accent joined to its letter."""
    return normalize("NFC", " ".join(text.split()))


def are_alike(name: str, other: str) -> bool:
    return normalize("NFKC", name).casefold() == normalize("NFKC", other).casefold()


def flaw_in(name: str) -> Flaw | None:
    """For a tidy name."""
    if not name:
        return None
    if len(name) > LONGEST_NAME:
        return Flaw.TOO_LONG
    kinds = set(map(category, _JOINER.sub("", name)))
    is_visible = any(kind[0] not in "MZ" for kind in kinds)
    # Controls, half characters, and formatting such as a change of direction.
    if kinds & {"Cc", "Cs", "Cf"} or not is_visible:
        return Flaw.UNPRINTABLE
    return Flaw.RESERVED if _STAND_IN.fullmatch(name) else None


def name_from(value: object) -> str:
    """From a file, which may hold anything. Empty for what cannot be a name."""
    name = tidy(value) if isinstance(value, str) else ""
    return "" if flaw_in(name) else name


def short_name_from(text: str) -> str:
    """As name_from(), but one that is too long is cut short."""
    name = tidy(text)
    return name_from(name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…")
