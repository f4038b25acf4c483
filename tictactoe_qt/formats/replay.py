"""Turns what a strict reader has found into a game, and holds the limits that those share."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from tictactoe_qt.formats.record_error import Cause, RecordError, Remedy
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.tree import Ending, Node
from tictactoe_qt.rules.position import IllegalMoveError, Mark

# Of one game, with its variations.
MAX_MEGABYTES, MAX_MOVES, MAX_NESTING = 2, 20_000, 1_000


class Entry(NamedTuple):
    """Goes back to the position after `ply` moves, plays any move there, and annotates it."""

    line: int
    ply: int
    move: str = ""
    mark: Mark | None = None
    comment: str = ""
    ending: Ending | None = None


@dataclass
class Draft:
    line: int  # where the game starts in its file
    entries: list[Entry] = field(default_factory=list)
    first: Mark = Mark.X
    start: dict[str, Mark] = field(default_factory=dict)
    title: str = ""
    headers: list[tuple[str, str]] = field(default_factory=list)


def check_length(text: str, line: int) -> None:
    if len(text.encode()) > MAX_MEGABYTES * 1_000_000:
        raise RecordError(Cause.GAME_TOO_LARGE, line, limit=MAX_MEGABYTES)


def check_tree(moves: int, nesting: int, line: int) -> None:
    if moves > MAX_MOVES:
        raise RecordError(Cause.TOO_MANY_MOVES, line, limit=MAX_MOVES)
    if nesting > MAX_NESTING:
        raise RecordError(Cause.TOO_DEEP, line, limit=MAX_NESTING)


def replay(draft: Draft, variant: str) -> Game:
    """With the cursor at the end of the main line."""
    game, comments = _set_up(draft, variant), defaultdict[Node, list[str]](list)
    for entry in draft.entries:
        if entry.ply != game.ply:
            game.go(entry.ply)
        if entry.move:
            _play(game, entry)
        if entry.comment:
            comments[game.node].append(entry.comment)
        if entry.ending:
            _end(game, entry.ending, entry.line)
    for node, texts in comments.items():
        node.comment = "\n".join(texts)
    game.title, game.headers = draft.title, tuple(draft.headers)
    game = game.along(())
    game.go(len(game.line))
    return game


def replay_first_that_fits(draft: Draft, variants: Iterable[str]) -> Game:
    """If none does, the error is that of the one under which the game got furthest."""
    errors = []
    for variant in variants:
        try:
            return replay(draft, variant)
        except RecordError as error:
            errors.append(error)
    raise max(errors, key=lambda it: (it.line or 0, it.move_number or 0))


def _set_up(draft: Draft, variant: str) -> Game:
    try:
        return Game(variant, draft.first, draft.start)
    except IllegalMoveError as error:
        raise RecordError(error.refusal, draft.line, move=error.move) from None
    except ValueError:
        can_set_up = Game(variant).position.can_set_up
        raise RecordError(
            Cause.SET_UP_OVER if can_set_up else Cause.NO_SET_UP, draft.line
        ) from None


def _play(game: Game, entry: Entry) -> None:
    if entry.mark and entry.mark is not game.turn:
        error = RecordError(Cause.WRONG_TURN, entry.line, entry.ply + 1, move=entry.move)
        error.add(Remedy.NO_PASSES, player=entry.mark, turn=game.turn)
        raise error
    try:
        game.explore(entry.move)
    except IllegalMoveError as illegal:
        raise RecordError(illegal.refusal, entry.line, entry.ply + 1, move=entry.move) from None


def _end(game: Game, ending: Ending, line: int) -> None:
    if not (on_board := game.result_on_board):
        game.node.ending = ending
    elif on_board != ending.result:
        raise RecordError(Cause.OTHER_RESULT, line, text=ending.result, result=on_board)
