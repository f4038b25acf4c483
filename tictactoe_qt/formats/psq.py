"""Reads Piskvork's .psq, in which Gomocup publishes its games."""

import re
from collections.abc import Iterator
from itertools import takewhile
from string import ascii_lowercase

from tictactoe_qt.formats import gomoku
from tictactoe_qt.formats.record_error import Cause, RecordError
from tictactoe_qt.formats.replay import Draft, Entry, check_tree
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.names import tidy
from tictactoe_qt.game.opening import prescribe
from tictactoe_qt.game.tree import Ending, How
from tictactoe_qt.rules.position import DRAW, OTHER, Mark

_START = re.compile(r"^[^\S\n]*+piskvorky[^\S\n]*+\d+x", re.IGNORECASE | re.MULTILINE)
_HEADER = re.compile(r"piskvorky ?(\d+x\d+)(?: ?, ?\d+:\d+ ?, ?([01]))?", re.IGNORECASE)
_MOVE = re.compile(r"(\d{1,9}) ?, ?(\d{1,9})(?: ?, ?(-?\d{1,12}))?")
_NAME = r"(?!-?\d+(?: ?,|\n))(.+)\n"
# Each part may be missing: two names, a status, and a result with its league.
_TAIL = re.compile(rf"(?:{_NAME}{_NAME})?(?:(-?\d+)\n)?(?:([012]) ?, ?([^\W\d].*)\n)?")
_TIME_OUT = "15"
_THINKING_MS = 10  # a preset move takes less


def recognises(text: str) -> bool:
    return bool(_START.search(text))


def starts(text: str) -> Iterator[int]:
    return (found.start() for found in _START.finditer(text))


def read(text: str, line: int, on_screen: str | None) -> Game:
    numbered = enumerate(text.split("\n"), line)
    top, *rows = ((number, tidy(row).rstrip(", ")) for number, row in numbered if row.strip())
    check_tree(len(rows), 0, line)
    if not (header := _HEADER.fullmatch(top[1])):
        raise RecordError(Cause.NOT_UNDERSTOOD, line, text=top[1])
    side, draft, times = gomoku.side_of(header[1].lower(), line), Draft(line), []
    for ply, (number, row) in enumerate(rows):
        if not (move := _MOVE.fullmatch(row)):
            break
        draft.entries.append(Entry(number, ply, _cell(move, side, number)))
        times.append(int(move[3] or 0))
    *names, status, result, league = _tail(rows[len(times) :])
    names = names[::-1] if header[2] == "1" else names
    draft.headers = [(f"Player {mark}", it) for mark, it in zip(Mark, names, strict=True) if it]
    draft.headers += [("Event", league)] if league else []
    game = gomoku.play(draft, side, league)
    prescribe(game, _opening(times))
    if result and not game.result:
        game.end(_ending(result, status, times))
    return game


def _cell(move: re.Match[str], side: int, line: int) -> str:
    column, row = int(move[1]), int(move[2])
    if not (0 < column <= side and 0 < row <= side):
        raise RecordError(Cause.OFF_THE_BOARD, line, text=f"{column},{row}", side=side)
    return f"{ascii_lowercase[column - 1]}{row}"


def _tail(rows: list[tuple[int, str]]) -> tuple[str, ...]:
    tail = _TAIL.fullmatch("".join(f"{row}\n" for _, row in rows))
    if not tail:
        known = _TAIL.match("".join(f"{row}\n" for _, row in rows))
        number, row = rows[known[0].count("\n") if known else 0]
        raise RecordError(Cause.NOT_UNDERSTOOD, number, text=row)
    return tail.groups("")


def _unthought(times: list[int]) -> int:
    return len(list(takewhile(lambda time: time < _THINKING_MS, times)))


def _opening(times: list[int]) -> int:
    """The moves that took no time, if thinking then begins, which one slow move does not show."""
    preset = _unthought(times)
    thought = [time >= _THINKING_MS for time in times[preset : preset + 3]]
    return preset if sum(thought) * 2 > len(thought) else 0


def _ending(result: str, status: str, times: list[int]) -> Ending | None:
    """Result 1 is a win for the engine that moved first after the preset opening.

    Only the times show where that opening ends, and only if both engines then stop to think.
    """
    if result == "0":
        return Ending(DRAW, How.STATED)
    preset = _unthought(times)
    if sum(time >= _THINKING_MS for time in times[preset : preset + 2]) < 2:
        return None
    first = Mark.O if preset % 2 else Mark.X
    how = How.TIME if status == _TIME_OUT else How.STATED
    return Ending(first if result == "1" else OTHER[first], how)
