"""What is known of an engine that the user has chosen."""

import json
import os
import re
from pathlib import Path
from typing import NamedTuple

from tictactoe_qt.bots.failure import plain
from tictactoe_qt.rules.variants import VARIANTS

LONGEST_NAME, LONGEST_SECONDS = 30, 3600
PLAYED = tuple(name for name, variant in VARIANTS.items() if variant.protocol)


class Program(NamedTuple):
    name: str
    command: str
    folder: str = ""  # that it runs in
    seconds: float = 0.5  # for a move
    variants: tuple[str, ...] = PLAYED
    ranks: bool = False  # it reports its best lines


def name_for(command: str) -> str:
    """Until it gives its own: that of the last file that the command names, or its first word."""
    words = [it.strip("\"'") for it in re.findall(r"\"[^\"]*\"|'[^']*'|\S+", command)] or [""]
    named = next(filter(os.path.isfile, reversed(words)), words[0])
    return plain(Path(named).stem.removeprefix("pbrain-"), LONGEST_NAME) or "?"


def programs_in(text: str) -> tuple[Program, ...]:
    """From JSON, which a person may have edited. Raises ValueError."""
    try:
        return tuple(_checked(Program(**fields)) for fields in json.loads(text))
    except (TypeError, RecursionError) as error:
        raise ValueError(text) from error


def _checked(program: Program) -> Program:
    name, command, folder, seconds, variants, ranks = program
    if not 0 <= seconds <= LONGEST_SECONDS:
        raise ValueError(seconds)
    variants = tuple(it for it in PLAYED if it in tuple(variants))
    return Program(
        plain(str(name), 2 * LONGEST_NAME), str(command), str(folder), seconds, variants, ranks
    )
