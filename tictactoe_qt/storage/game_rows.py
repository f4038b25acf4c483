"""A match as a row of the table of games, and back."""

import json
from datetime import datetime
from typing import Any

from tictactoe_qt.ai.levels import SEATED
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import GUEST, Match, Seat, new_id
from tictactoe_qt.game.names import name_from
from tictactoe_qt.game.setup import CHOICES, Setup
from tictactoe_qt.game.tree import Ending, How
from tictactoe_qt.rules.position import DRAW, Mark

ON_BOARD = "board"
# What match_from() reads.
_PLAIN = """id owner variant opponent play_as first x_level x_name x_player o_level o_name o_player
            opener start moves undone annotations result ending date practice opened helped study"""
_COLUMNS = {name: name for name in _PLAIN.split()} | {
    f"{mark}_face": f"(SELECT face FROM players WHERE id = {mark}_player)" for mark in "xo"
}
COLUMNS = ", ".join(_COLUMNS.values())
# SQLite lets a column hold anything, and these are what Python makes of the wrong thing.
BAD_ROW = (ValueError, TypeError, AttributeError, LookupError, OverflowError, OSError)


def player_id(name: object) -> int:
    """It follows from the name, so that two windows which meet one person agree."""
    return new_id(key) if (key := name_from(name).casefold()) else GUEST


def row_of(match: Match) -> dict[str, Any]:
    row: dict[str, Any] = {
        **match.setup.choices(),
        **tree_of(match),
        "owner": match.owner,
        "date": match.date and int(match.date.timestamp()),
        "practice": match.branched,
        "opened": match.opened,
        "helped": match.helped,
        "counted": match.counts,
        "on_score_line": match.counts,
    }
    for mark, seat in zip("xo", map(match.seats.__getitem__, Mark), strict=True):
        row |= {f"{mark}_{name}": getattr(seat, name) for name in ("player", "level", "name")}
    return row


def tree_of(match: Match) -> dict[str, Any]:
    """The columns that the analysis board can change."""
    game = match.game
    return {
        "study": match.study,
        "listed": match.begun,
        "opener": game.first,
        "start": json.dumps(start) if (start := game.start) else None,
        "moves": " ".join(game.moves),
        "undone": " ".join(game.undone),
        "annotations": annotations_of(game),
        "result": game.result,
        "ending": game.node.ending.how if game.node.ending else game.result and ON_BOARD,
    }


def match_from(values: tuple[Any, ...]) -> Match | None:
    """From COLUMNS. None if the row is not a correct game."""
    row = dict(zip(_COLUMNS, values, strict=True))
    try:
        setup = Setup().but(**{name: row[name] for name in CHOICES})
        game = _game_from(row)
        match = Match(
            setup,
            game,
            {Mark(it): _seat_from(row, it) for it in "xo"},
            date=None if row["date"] is None else datetime.fromtimestamp(row["date"]),
            branched=bool(row["practice"]),
            opened=bool(row["opened"]),
            helped=bool(row["helped"]),
            study=bool(row["study"]),
            owner=int(row["owner"]),
            id=int(row["id"]),
            stored_moves=game.moves + game.undone,
        )
    except BAD_ROW:
        return None
    match.final = match.settled
    are_seated = all(seat.level in ("", *SEATED) or seat.engine for seat in match.seats.values())
    return match if are_seated and row["result"] == game.result else None


def annotations_of(game: Game) -> str | None:
    """All but the line of play. Nodes are numbered along that line, and then as they are listed."""
    numbers = {node: number for number, node in enumerate(game.line)}
    variations = []
    for parent, node in game.line[0].descendants():
        if node not in numbers:
            numbers[node] = len(numbers)
            variations.append((numbers[parent], node.move))
    comments = {number: node.comments for node, number in numbers.items() if node.comments}
    hints = {number: node.hint for node, number in numbers.items() if node.hint}
    parts = game.title, game.headers, comments, variations, hints
    return json.dumps(parts) if any(parts) else None


def _seat_from(row: dict[str, Any], mark: str) -> Seat:
    level, name, player, face = (row[f"{mark}_{it}"] for it in Seat._fields)
    return Seat(level, name_from(name), int(player or 0), str(face or ""))


def _game_from(row: dict[str, Any]) -> Game:
    game = Game(row["variant"], row["opener"], json.loads(row["start"] or "{}"))
    moves = row["moves"].split()
    for move in (*moves, *row["undone"].split()):
        game.play(move)
    game.go(len(moves))
    if row["ending"] not in (None, ON_BOARD):
        game.end(Ending(DRAW if row["result"] == DRAW else Mark(row["result"]), How(row["ending"])))
    if row["annotations"]:
        title, headers, comments, *more = json.loads(row["annotations"])
        game.title = str(title)
        game.headers = tuple((str(name), str(value)) for name, value in headers)
        nodes = game.line.copy()
        for parent, move in more[0] if more else ():  # format 2 had no variations or hints
            nodes.append(nodes[parent].after(move))
        for number, texts in comments.items():
            nodes[int(number)].comments = tuple(map(str, texts))
        for number, move in more[1].items() if more[1:] else ():
            nodes[int(number)].hint = str(move)
    return game
