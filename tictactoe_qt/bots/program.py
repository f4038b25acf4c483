"""What is known of an engine that the user has chosen."""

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
