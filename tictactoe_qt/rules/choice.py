"""Reads a value that a person typed, in any letter case."""

from collections.abc import Collection
from enum import StrEnum
from typing import Self, TypeVar

Option = TypeVar("Option", bound=str)


def one_of(options: Collection[Option], value: object) -> Option:
    """Raises ValueError, with the right values, for a wrong one."""
    typed = str(value).lower().replace("è", "e")  # as in Misère
    for option in options:
        if option.lower() == typed:
            return option
    raise ValueError(f"{value!r} is not one of {', '.join(options)}")


class Choice(StrEnum):
    """The base of every enum whose values people type."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        return one_of(list(cls), value)
