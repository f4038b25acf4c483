"""The tables, and the steps that bring an older file up to them. docs/files.md explains both."""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from tictactoe_qt.match import Match, Setup
from tictactoe_qt.storage import game_rows
from tictactoe_qt.storage.safe_files import Trouble, UnusableFileError
from tictactoe_qt.storage.sqlite_file import connect, draft_of, rows, transaction

FORMAT = 2
PAGES_CHECKED_AT_LAUNCH = 128  # in a larger file, damage is noticed when it is met
_PATIENCE_TO_MIGRATE = 15  # times the usual, as another window may be at it

_TABLES = (
    """CREATE TABLE games (
        place INTEGER PRIMARY KEY, id INTEGER UNIQUE, variant TEXT, opponent TEXT, play_as TEXT,
        first TEXT, opener TEXT, moves TEXT, undone TEXT DEFAULT '', notes TEXT, outcome TEXT,
        date INTEGER, practice INTEGER DEFAULT 0, opened INTEGER DEFAULT 0,
        helped INTEGER DEFAULT 0, listed INTEGER DEFAULT 1, counted INTEGER DEFAULT 0,
        on_score_line INTEGER DEFAULT 0, name_x TEXT, name_o TEXT, rung INTEGER DEFAULT 0)""",
    """CREATE TABLE progress (
        variant TEXT PRIMARY KEY, rung INTEGER, reached INTEGER, draws INTEGER, turns INTEGER,
        solved INTEGER, streak INTEGER, best_streak INTEGER, last_puzzle INTEGER) WITHOUT ROWID""",
    "CREATE TABLE slots (slot TEXT PRIMARY KEY, game INTEGER, ply INTEGER) WITHOUT ROWID",
    "CREATE TABLE scores (opponent TEXT, outcome TEXT, games INTEGER, UNIQUE (opponent, outcome))",
    """CREATE TABLE totals (
        variant TEXT, opponent TEXT, outcome TEXT, games INTEGER,
        UNIQUE (variant, opponent, outcome))""",
    "CREATE INDEX history ON games (place, variant, opponent, outcome, listed) WHERE listed",
    "CREATE INDEX statistics ON games (variant, opponent, place, outcome, counted) WHERE counted",
    # These keep the sums, so that showing them costs the same for any number of games.
    """CREATE TRIGGER total AFTER INSERT ON games WHEN new.counted BEGIN
        INSERT INTO totals VALUES (new.variant, new.opponent, new.outcome, 1)
        ON CONFLICT (variant, opponent, outcome) DO UPDATE SET games = games + 1; END""",
    """CREATE TRIGGER untotal AFTER DELETE ON games WHEN old.counted BEGIN
        UPDATE totals SET games = games - 1
        WHERE variant = old.variant AND opponent = old.opponent AND outcome = old.outcome; END""",
    """CREATE TRIGGER score AFTER INSERT ON games WHEN new.on_score_line BEGIN
        INSERT INTO scores VALUES (new.opponent, new.outcome, 1)
        ON CONFLICT (opponent, outcome) DO UPDATE SET games = games + 1; END""",
    """CREATE TRIGGER unscore AFTER DELETE ON games WHEN old.on_score_line BEGIN
        UPDATE scores SET games = games - 1
        WHERE opponent = old.opponent AND outcome = old.outcome; END""",
)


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
            _make_tables(db)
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


def _make_tables(db: sqlite3.Connection) -> None:
    for statement in _TABLES:
        db.execute(statement)


def _back_up(path: Path, version: int) -> None:
    """Never over another backup, unless an attempt that failed has left the very same one."""
    from filecmp import cmp  # not worth importing at launch

    stem = f"{path.stem}.format-{version}"
    names = (path.with_stem(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    # The connection that holds the lock cannot be copied from.
    with closing(connect(path, 1)) as db, draft_of(db, path) as draft:
        draft.replace(next(it for it in names if not it.exists() or cmp(it, draft, shallow=False)))


def _from_format_1(db: sqlite3.Connection) -> None:
    """Ids are not random here, so that a copy in memory and its file agree on them."""
    _make_tables(db)
    db.execute(
        """INSERT INTO games (id, variant, opponent, play_as, first, opener, moves, outcome,
                              counted, on_score_line)
           SELECT id, variant, opponent, play_as, opener, opener, moves, outcome, 1, on_score_line
           FROM finished ORDER BY id"""
    )
    slots = rows(
        db,
        """SELECT slot, (SELECT id FROM finished WHERE result_key = ongoing.result_key),
                  opponent, play_as, first, record, undone, from_file
           FROM ongoing ORDER BY slot""",
    )
    for number, (slot, finished_id, *fields) in enumerate(slots, start=1):
        game_id = -number if finished_id is None else finished_id
        db.execute("INSERT INTO slots VALUES (?, ?, NULL)", (slot, game_id))
        try:
            match = _match_in_format_1(game_id, *fields)
        except game_rows.BAD_ROW:
            keep = """INSERT OR IGNORE INTO games (id, opponent, play_as, first, moves, undone)
                      VALUES (?, ?, ?, ?, ?, ?)"""
            db.execute(keep, (game_id, *fields[:-1]))
            continue
        if finished_id is None:
            # If it is finished, it was opened, or its result was cleared from the statistics.
            db.execute(*game_rows.insertion(match, counts=False))
        else:
            more = match.setup.first, game_rows.notes_of(match.game), game_id
            db.execute("UPDATE games SET first = ?, notes = ? WHERE id = ?", more)
    db.execute("DROP TABLE finished")
    db.execute("DROP TABLE ongoing")


def _match_in_format_1(
    game_id: int, opponent: str, play_as: str, first: str, record: str, undone: str, opened: int
) -> Match:
    from tictactoe_qt.formats.ttt.reader import parse

    game = parse(record)
    game_rows.add_undone(game, undone)
    setup = Setup(game.variant).but(opponent=opponent, play_as=play_as, first=first)
    return Match(setup, game, id=game_id, opened=bool(opened), helped=bool(game.undone))


_STEPS = [_from_format_1]  # each leads to the next format
