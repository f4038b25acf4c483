"""Keeps Review's notes with their game, so that it is graded only once."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.note import Fault, Grade, Note
from tictactoe_qt.game.opening import in_opening
from tictactoe_qt.game.shape import shape_of
from tictactoe_qt.game.verdict import Outcome, Reason, Tactic, Verdict
from tictactoe_qt.rules.grid import Line
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.game_rows import BAD_ROW
from tictactoe_qt.storage.games import ROW_ID


def save(database: Database, match: Match, notes: Iterable[Note]) -> None:
    insert = f"REPLACE INTO notes SELECT id, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = {ROW_ID}"
    values = [(*_row_of(note, match.game), match.spare_id, match.id) for note in notes]
    database.write(lambda db: db.executemany(insert, values))


def load(database: Database, match: Match) -> None:
    """Puts them on the match's nodes. A move whose note cannot be read is graded again."""
    query = "SELECT ply, mover, grade, fault, details FROM notes WHERE game = ?"
    for ply, mover, grade, fault, details in database.read(query, match.id):
        with suppress(*BAD_ROW):
            highlights, *fields = json.loads(details)
            verdicts = [_verdict(*it) for it in fields]
            played, best, node = verdicts[0], verdicts[-1], match.game.line[ply + 1]
            if node.move == played.move:
                facts = Grade(grade), played, best, fault and Fault(fault), _lines(highlights)
                node.note = Note(ply, Mark(mover), *facts, in_opening(match.game.at(ply + 1)))


def _row_of(note: Note, game: Game) -> tuple[object, ...]:
    verdicts = [note.played] if note.grade is Grade.BEST else [note.played, note.best]
    details = json.dumps([note.highlights, *map(_fields, verdicts)], separators=(",", ":"))
    cost = note.best.chance - note.played.chance
    shape = shape_of(game.at(note.ply)) if note.is_proved_mistake else None
    return note.ply, note.mover, note.grade, note.fault, cost, details, shape


def _fields(it: Verdict) -> tuple[object, ...]:
    outlook = it.move, it.outcome, it.plies, it.reason, it.chance, " ".join(it.line)
    return *outlook, it.highlights, it.tactics, it.by_fours, it.crowded, it.within


def _verdict(*fields: Any) -> Verdict:
    move, outcome, plies, reason, chance, line, highlights, tactics, by_fours, crowded = fields[:10]
    return Verdict(
        move,
        outcome and Outcome(outcome),
        plies,
        Reason(reason),
        float(chance),
        tuple(line.split()),
        _lines(highlights),
        {Tactic(name): _lines(lines) for name, lines in tactics.items()},
        by_fours,
        crowded,
        within=fields[10] if fields[10:] else None,
    )


def _lines(lines: list[list[int]]) -> tuple[Line, ...]:
    return tuple(map(tuple, lines))
