"""A match as a row of the table of games, and back."""

from datetime import datetime
from typing import Any

from tictactoe_qt.ai.levels import RUNGS
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.names import Names, name_from
from tictactoe_qt.match import LADDER, Match, Setup

COLUMNS = """id, variant, opponent, play_as, first, opener, moves, undone, notes, outcome, date,
             practice, opened, helped, rung, name_x, name_o"""
# SQLite lets a column hold anything, and these are what Python makes of the wrong thing.
BAD_ROW = (ValueError, TypeError, AttributeError, OverflowError, OSError)


def insertion(match: Match, counts: bool) -> tuple[str, tuple[object, ...]]:
    """A row that is there already stays, but an unfinished one learns of help and of names."""
    setup, game = match.setup, match.game
    row = (
        *(match.id, *setup, game.first, " ".join(game.moves), " ".join(game.undone)),
        *(notes_of(game), match.outcome if game.result else None),
        int(match.date.timestamp()) if match.date else None,
        *(match.branched, match.opened, match.helped, match.rung),
        *(name or None for name in match.names),
        *(match.begun, counts, counts),
    )
    statement = f"""INSERT INTO games ({COLUMNS}, listed, counted, on_score_line)
                    VALUES ({", ".join("?" * len(row))}) ON CONFLICT (id)
                    DO UPDATE SET helped = helped OR excluded.helped, notes = excluded.notes,
                                  name_x = excluded.name_x, name_o = excluded.name_o
                    WHERE outcome IS NULL"""
    return statement, row


def match_from(row: tuple[Any, ...]) -> Match | None:
    """From COLUMNS. None if the row is not a correct game."""
    game_id, *choices, opener, moves, undone, notes, outcome, date = row[:-6]
    practice, opened, helped, rung, *names = row[-6:]
    try:
        setup = Setup(*choices).but()
        game = Game(setup.variant, opener)
        for move in moves.split():
            game.play(move)
        add_undone(game, undone)
        if notes:
            _read_notes(game, notes)
        match = Match(
            setup,
            game,
            id=int(game_id),
            date=None if date is None else datetime.fromtimestamp(date),
            final=bool(game.result),
            branched=bool(practice),
            opened=bool(opened),
            helped=bool(helped),
            rung=min(max(int(rung), 1), len(RUNGS)) if setup.opponent == LADDER else 0,
        )
    except BAD_ROW:
        return None
    if match.two_players:
        match.names = Names(*map(name_from, names))
    return match if outcome == (match.outcome if game.result else None) else None


def add_undone(game: Game, undone: str) -> None:
    for move in undone.split():
        game.play(move)
    for _ in undone.split():
        game.undo()


def notes_of(game: Game) -> str | None:
    """What an opened record said besides its moves."""
    comments = {ply: node.comments for ply, node in enumerate(game.line) if node.comments}
    if not (game.title or game.headers or comments):
        return None
    import json  # not worth importing at launch

    return json.dumps([game.title, game.headers, comments])


def _read_notes(game: Game, notes: str) -> None:
    import json

    title, headers, comments = json.loads(notes)
    game.title = str(title)
    game.headers = tuple((str(name), str(value)) for name, value in headers)
    for ply, texts in comments.items():
        game.line[int(ply)].comments = tuple(map(str, texts))
