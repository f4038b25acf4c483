"""The steps that bring an older games.sqlite up to today's tables."""

import sqlite3
from contextlib import closing
from filecmp import cmp
from itertools import count
from pathlib import Path

from tictactoe_qt.game.match import FIRST_PLAYER, GUEST
from tictactoe_qt.game.names import name_from
from tictactoe_qt.game.setup import Setup
from tictactoe_qt.rules.position import DRAW
from tictactoe_qt.storage import game_rows
from tictactoe_qt.storage.files.safe_files import Trouble, UnusableFileError
from tictactoe_qt.storage.files.sqlite_file import connect, draft_of, rows, transaction
from tictactoe_qt.storage.tables import FORMAT, make_tables

PAGES_CHECKED_AT_LAUNCH = 128  # in a larger file, damage is noticed when it is met
_PATIENCE_TO_MIGRATE = 15  # times the usual, as another window may be at it


def bring_up_to_date(db: sqlite3.Connection, path: Path | None = None) -> None:
    """Check the content, and make or migrate its tables. An old file at `path` gets a backup."""
    version = _version(db)
    is_small = rows(db, "PRAGMA page_count")[0][0] <= PAGES_CHECKED_AT_LAUNCH
    if (is_small or version < FORMAT) and rows(db, "PRAGMA quick_check(1)") != [("ok",)]:
        raise UnusableFileError(Trouble.DAMAGED)
    if version == FORMAT:
        return
    ((patience,),) = rows(db, "PRAGMA busy_timeout")
    rows(db, f"PRAGMA busy_timeout = {patience * _PATIENCE_TO_MIGRATE}")
    with transaction(db):
        version = _version(db)  # another window may have been quicker
        if not version:
            make_tables(db)
        elif version < FORMAT:
            if path:
                _back_up(path, version)
            for step in _STEPS[version - 1 :]:
                step(db)
        db.execute(f"PRAGMA user_version = {FORMAT}")
    rows(db, f"PRAGMA busy_timeout = {patience}")


def _version(db: sqlite3.Connection) -> int:
    """0 for a blank file."""
    query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ((version, tables),) = rows(db, query)
    if version > FORMAT:
        raise UnusableFileError(Trouble.NEWER)
    if version < 0 or (tables and not version):
        raise UnusableFileError(Trouble.DAMAGED)
    return int(version)


def _back_up(path: Path, version: int) -> None:
    """Never over another backup, unless an attempt that failed has left the very same one."""
    stem = f"{path.stem}.format-{version}"
    names = (path.with_stem(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    # The connection that holds the lock cannot be copied from.
    with closing(connect(path, 1)) as db, draft_of(db, path) as draft:
        draft.replace(next(it for it in names if not it.exists() or cmp(it, draft, shallow=False)))


def _from_format_1(db: sqlite3.Connection) -> None:
    """To as much of format 2 as the next step reads. A copy in memory must get the same ids."""
    db.execute(
        """CREATE TABLE games (
            place INTEGER PRIMARY KEY, id UNIQUE, variant, opponent, play_as, first, opener, moves,
            undone DEFAULT '', notes, outcome, date, practice DEFAULT 0, opened DEFAULT 0,
            helped DEFAULT 0, listed DEFAULT 1, counted DEFAULT 0, on_score_line DEFAULT 0,
            name_x, name_o, rung)"""
    )
    db.execute("CREATE TABLE slots (slot, game, ply)")
    db.execute("CREATE TABLE progress (variant, a, b, c, d, e, f, g, h)")
    db.execute(
        """INSERT INTO games (id, variant, opponent, play_as, first, opener, moves, outcome,
                              counted, on_score_line)
           SELECT id, variant, opponent, play_as, opener, opener, moves, outcome, 1, on_score_line
           FROM finished ORDER BY id"""
    )
    query = """SELECT slot, (SELECT id FROM finished WHERE result_key = ongoing.result_key),
                      opponent, play_as, first, record, undone, from_file
               FROM ongoing ORDER BY slot"""
    for number, (slot, finished_id, *fields) in enumerate(rows(db, query), start=1):
        row = {"id": -number if finished_id is None else finished_id, **_ongoing_row(*fields)}
        db.execute("INSERT INTO slots VALUES (?, ?, NULL)", (slot, row["id"]))
        if finished_id is None:  # if it is finished, it was opened, or its result was cleared
            db.execute(f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
        elif "notes" in row:
            db.execute("UPDATE games SET first = :first, notes = :notes WHERE id = :id", row)
    db.execute("DROP TABLE finished")
    db.execute("DROP TABLE ongoing")


def _ongoing_row(
    opponent: str, play_as: str, first: str, record: str, undone: str, opened: int
) -> dict[str, object]:
    """One that cannot be read is kept as it is."""
    from tictactoe_qt.formats.ttt.reader import parse

    row = {"opponent": opponent, "play_as": play_as, "first": first, "undone": undone}
    try:
        game, setup = parse(record), Setup().but(opponent=opponent, play_as=play_as)
        plies = game.ply + len(undone.split())
    except game_rows.BAD_ROW:
        return {**row, "moves": record}
    side = setup.play_as if setup.level else "X"
    return {
        **row,
        "variant": game.variant,
        "opener": game.first,
        "moves": " ".join(game.moves),
        "notes": game_rows.annotations_of(game),
        "outcome": {None: None, DRAW: "draw", side: "win"}.get(game.result, "loss"),
        "opened": bool(opened),
        "helped": bool(undone),
        "listed": plies > (bool(setup.level) and game.first != side),  # a person has moved
    }


def _from_format_2(db: sqlite3.Connection) -> None:
    for kind, name in rows(db, "SELECT type, name FROM sqlite_master WHERE sql IS NOT NULL"):
        if name in ("games", "slots", "progress"):
            db.execute(f"CREATE TEMP TABLE old_{name} AS SELECT * FROM {name}")
        db.execute(f'DROP {kind} IF EXISTS "{name}"')
    make_tables(db)
    # Format 2 kept a puzzle's moves without its length, and never resumed it.
    db.execute("UPDATE old_games SET moves = '', outcome = NULL WHERE opponent = 'puzzles'")
    db.create_function("name_from", 1, name_from)
    db.create_function("player_id", 1, game_rows.player_id)
    seats = ", ".join(
        f"""CASE WHEN NOT two AND side IS NOT '{mark}' THEN 0 WHEN opened THEN {GUEST}
                 WHEN two THEN player_id(name_{mark}) ELSE {FIRST_PLAYER} END,
            iif(two OR side = '{mark}', '', level), iif(two, name_from(name_{mark}), '')"""
        for mark in "XO"
    )
    db.execute(
        f"""INSERT INTO games SELECT
                place, id, {FIRST_PLAYER}, variant, opponent, play_as, first, {seats}, opener, NULL,
                moves, undone, notes,
                CASE outcome WHEN 'win' THEN side WHEN 'loss' THEN iif(side = 'X', 'O', 'X')
                             ELSE outcome END,
                iif(outcome IS NULL, NULL, 'board'), date, practice, opened, helped, 0, listed,
                counted, on_score_line
            FROM (SELECT *, opponent = 'two_players' AS two,
                         iif(opponent = 'two_players', 'X', play_as) AS side,
                         CASE opponent WHEN 'ladder' THEN 'rung' || max(1, min(rung, 5))
                                       WHEN 'puzzles' THEN 'hard' ELSE opponent END AS level
                  FROM old_games)"""
    )
    db.execute(
        """INSERT OR IGNORE INTO players (id, name)
           SELECT x_player, x_name FROM games WHERE x_player > 0
           UNION SELECT o_player, o_name FROM games WHERE o_player > 0"""
    )
    visited = "(SELECT opened FROM games WHERE id = game)"
    db.execute(f"INSERT INTO slots SELECT slot, game, ply, {visited} FROM old_slots")
    db.execute(f"INSERT INTO head_starts SELECT {FIRST_PLAYER}, * FROM old_progress")
    for name in ("games", "slots", "progress"):
        db.execute(f"DROP TABLE old_{name}")


_STEPS = [_from_format_1, _from_format_2]  # each leads to the next format
