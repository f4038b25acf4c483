"""The commands for people who write engines: be one, or play a match. Neither imports Qt."""

import sys
from argparse import Namespace
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from tictactoe_qt.ai.levels import SEATED
from tictactoe_qt.bots.failure import EngineError
from tictactoe_qt.bots.match import Entrant, Played, Score, elo, play_match
from tictactoe_qt.bots.outsider import Outsider
from tictactoe_qt.bots.players import BuiltIn
from tictactoe_qt.bots.program import PLAYED, Program, name_for
from tictactoe_qt.bots.protocols import own_bot
from tictactoe_qt.cli.flags import COMMAND
from tictactoe_qt.formats.decoding import decode
from tictactoe_qt.formats.records import dumps, read_bytes
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.position import DRAW, Mark
from tictactoe_qt.rules.variants import DEFAULT_VARIANT, VARIANTS, Protocol
from tictactoe_qt.storage.export import RecordFolder

USUAL_GAMES = 10


def be_a_bot(options: Namespace) -> int:
    """Without --variant, a first line that starts with a letter means Gomocup's protocol."""
    if not sys.stdin or not sys.__stdout__:  # as after a double-click on Windows
        sys.exit(f"{COMMAND}: this is an engine, for another program to start and talk to")
    variant = options.variant or DEFAULT_VARIANT
    lines = filter(None, (it.decode(errors="replace").strip() for it in sys.stdin.buffer))
    with suppress(KeyboardInterrupt, BrokenPipeError, StopIteration):
        first = next(lines)
        is_gomocup = VARIANTS[variant].protocol is Protocol.GOMOCUP
        try:
            if is_gomocup or (first[0].isalpha() and not options.variant):
                own_bot.Brain(variant, chain([first], lines), options.seed).serve(_say)
            else:
                own_bot.serve_codingame(variant, chain([first], lines), _say, options.seed)
        except ValueError as error:
            sys.exit(f"{COMMAND}: {error}")
    return 0


def run_match(options: Namespace) -> int:
    variant, score = options.variant or DEFAULT_VARIANT, Score()
    openings = read_openings(options.openings, variant) if options.openings else [Game(variant)]
    games = options.games or (2 * len(openings) if options.openings else USUAL_GAMES)
    first, second = (_entrant(it, variant, options) for it in options.match)
    try:
        if options.records:
            options.records.mkdir(parents=True, exist_ok=True)
        records = options.records and RecordFolder(options.records)
        for number, played in enumerate(islice(play_match(first, second, openings), games), 1):
            score = score.after(played)
            if records:
                played.game.headers += tuple((f"Player {it}", played.names[it]) for it in Mark)
                records.add_record(dumps(played.game), f"game-{number:0{len(str(games))}}")
            _say(f"{number}. {_about(played)}")
    except KeyboardInterrupt:
        pass
    except EngineError as error:
        sys.exit("\n".join([*error.last_lines, f"{COMMAND}: {error}"]))
    except OSError as error:
        sys.exit(f"{COMMAND}: {error.filename or 'the output'} cannot be written: {error.strerror}")
    finally:
        _report(score)
    return 0


def _entrant(text: str, variant: str, options: Namespace) -> Entrant:
    if level := SEATED.get(text.lower()):
        seed, seconds = options.seed, options.seconds
        return lambda game: BuiltIn(text, level, seed if seed is None else seed + game, seconds)
    if variant not in PLAYED:
        sys.exit(f"{COMMAND}: {text!r} is not a level, and no protocol has {variant}")
    return lambda _: Outsider(Program(name_for(text), text, seconds=options.seconds))


def read_openings(path: Path, variant: str) -> list[Game]:
    openings, number = [], 0
    try:
        for number, line in enumerate(decode(read_bytes(path)).splitlines(), 1):  # noqa: B007
            if moves := line.partition("#")[0].replace(",", " ").split():
                openings.append(Game(variant).along(moves))
                if openings[-1].result:
                    raise ValueError("the game is already over")
    except OSError as error:
        sys.exit(f"{COMMAND}: {path} cannot be read: {error.strerror}")
    except ValueError as error:
        sys.exit(f"{COMMAND}: {path}{f', line {number}' * bool(number)}: {error}")
    return openings or sys.exit(f"{COMMAND}: {path} has no openings")


def _about(played: Played) -> str:
    game, names = played.game, played.names
    result = "draw" if game.result == DRAW else f"{game.result} wins"
    text = f"{names[Mark.X]} (X) against {names[Mark.O]} (O): {result} after {game.ply} moves"
    if error := played.forfeit:
        text += f" by forfeit: {error}"
        print(*error.last_lines, sep="\n", file=sys.stderr)
    return text


def _report(score: Score) -> None:
    if any(score):
        (low, high), share = score.interval, score.share
        _say(f"score {share:.1%}, 95% interval {low:.1%} to {high:.1%}")
        _say(f"Elo {elo(share):+.0f}, 95% interval {elo(low):+.0f} to {elo(high):+.0f}")
    _say("wins {}, draws {}, losses {}".format(*score))


def _say(line: str) -> None:
    print(line, flush=True)
