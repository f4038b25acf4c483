"""The command line."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tictactoe_qt import __version__
from tictactoe_qt.ai.levels import DIFFICULTIES
from tictactoe_qt.bots.program import LONGEST_SECONDS, PLAYED
from tictactoe_qt.game.names import LONGEST_NAME, Flaw, flaw_in, tidy
from tictactoe_qt.game.setup import CHOICES, LADDER, PUZZLES, TWO_PLAYERS, First
from tictactoe_qt.rules.choice import one_of
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.storage.settings import TRANSLATED

COMMAND = "tictactoe-qt"
LONGEST_DELAY_MS = 3_600_000
MOST_GAMES = 1_000_000


def parse(arguments: Sequence[str] | None = None) -> Namespace:
    """The options. Their `choices` holds the parts of a Setup that were given."""
    # Without abbreviations, a new flag cannot break a script that uses an old one.
    parser = ArgumentParser(COMMAND, description="Play tic-tac-toe.", allow_abbrev=False)
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a game record to open")
    add("--analyse", action="store_true", help="open FILE, or an empty board, in Review")
    opponent = parser.add_mutually_exclusive_group().add_argument
    opponent(
        "--level",
        dest="opponent",
        **_options([*DIFFICULTIES, LADDER]),
        help="the AI (at first hard)",
    )
    opponent(
        "--two-players",
        dest="opponent",
        action="store_const",
        const=TWO_PLAYERS,
        help="two people at one window",
    )
    opponent("--puzzles", dest="opponent", action="store_const", const=PUZZLES, help="find the win")
    opponent("--engine", metavar="COMMAND", help="play against that program, for this run")
    add("--play-as", **_options(list(Mark)), help="your mark (at first X)")
    add("--first", **_options(list(First)), help="who opens (at first X)")
    add("--variant", **_options(VARIANTS), help="the rules (at first classic)")
    add("--player", type=_name, metavar="NAME", help="who is playing; a new name makes a player")
    add("--delay", type=_milliseconds, metavar="MS", help="the thinking delay, for this run")
    add("--mute", action="store_true", help="no sound, for this run")
    add("--language", **_options(TRANSLATED), help="the window's, for this run")
    add("--seed", type=int, metavar="N", help="make the AI's choices repeatable, for this run")
    add("--data-dir", type=Path, metavar="DIR", help="keep games and settings in this folder")
    add(
        "--export-html",
        type=Path,
        metavar="FILE",
        help="write Classic on Hard as a web page, and exit",
    )
    add("--export-games", type=Path, metavar="DIR", help="write every kept game there, and exit")
    add(
        "--export-worksheet",
        type=Path,
        metavar="OUT.pdf",
        help="write a page of puzzles and a page of answers, and exit",
    )
    add(
        "--export-image",
        type=Path,
        metavar="OUT.png",
        help="write the last position of FILE as a picture, and exit",
    )
    add("--version", action="version", version=f"{COMMAND} {__version__}")
    _add_engine_flags(parser)
    options = parser.parse_args(arguments)
    if options.variant and (options.bot or options.engine) and options.variant not in PLAYED:
        parser.error(f"argument --variant: engines play only {', '.join(PLAYED)}")
    if options.export_image and not options.file:
        parser.error("argument --export-image: name the FILE to draw")
    options.exports = any(it for name, it in vars(options).items() if name.startswith("export_"))
    options.choices = {
        name: value for name, value in vars(options).items() if name in CHOICES and value
    }
    return options


def _add_engine_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("engines, without a window").add_argument
    # Piskvork passes no arguments, and starts only programs with such a name.
    is_brain = Path(sys.argv[0]).name.lower().startswith("pbrain-")
    add("--bot", action="store_true", default=is_brain, help="be an engine on stdin and stdout")
    add("--match", nargs=2, metavar=("A", "B"), help="play two levels or commands, and exit")
    add("--games", type=_count, metavar="N", help="in the match (10, or two for each opening)")
    add("--seconds", type=_seconds, default=0.5, metavar="S", help="for each move (0.5)")
    add("--openings", type=Path, metavar="FILE", help="with a list of moves on each line")
    add("--records", type=Path, metavar="DIR", help="save the match's games there")


def _options(options: Collection[str]) -> dict[str, Any]:
    """The keywords for an argument that takes one of these, in any letter case."""

    def read(text: str) -> str:
        try:
            return one_of(options, text)
        except ValueError as error:
            raise ArgumentTypeError(error) from None

    return {"type": read, "choices": options}


def _name(text: str) -> str:
    name = tidy(text)
    if flaw := flaw_in(name) if name else Flaw.UNPRINTABLE:
        causes = {
            Flaw.TOO_LONG: f"a name has at most {LONGEST_NAME} characters",
            Flaw.UNPRINTABLE: "a name must be visible, with no control character",
            Flaw.RESERVED: "that is what records call a player without a name",
        }
        raise ArgumentTypeError(causes[flaw])
    return name


def _milliseconds(text: str) -> int:
    if not text.isdecimal() or int(text) > LONGEST_DELAY_MS:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0 to {LONGEST_DELAY_MS}")
    return int(text)


def _count(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= MOST_GAMES:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to {MOST_GAMES}")
    return int(text)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= LONGEST_SECONDS:
            return float(text)
    raise ArgumentTypeError(f"{text!r} is not a number from 0 to {LONGEST_SECONDS}")
