"""Why a record was read under its variant, where the record leaves room for doubt."""

from enum import Enum, auto
from typing import NamedTuple


class Why(Enum):
    STATED = auto()
    SHOWN_BY_PLAY = auto()
    ASSUMED = auto()
    ON_SCREEN = auto()
    IN_SPITE_OF = auto()  # a header that cannot be followed


class Basis(NamedTuple):
    why: Why
    header: str = ""  # that one, as in "Rule: Renju"
