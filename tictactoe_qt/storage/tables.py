"""The tables of games.sqlite. docs/files.md says what each column means."""

import sqlite3

from tictactoe_qt.game.match import FIRST_PLAYER

FORMAT = 3
UNFINISHED = "unfinished"
# In a query that uses these two, the first value is a player's id.
THEIRS = "?1 IN (owner, x_player, o_player)"
# A row's result as that player sees it, or else as the person or X does.
OUTCOME = f"""CASE WHEN result IS NULL THEN '{UNFINISHED}' WHEN result = 'draw' THEN 'draw'
                   WHEN NOT (x_player OR o_player) THEN NULL
                   WHEN result = iif(x_player AND o_player IS NOT ?1, 'X', 'O') THEN 'win'
                   WHEN result IN ('X', 'O') THEN 'loss' END"""

_OWNER = f"player INTEGER DEFAULT {FIRST_PLAYER}"
_KIND = "variant, opponent, owner, x_player, o_player, result"
_STATEMENTS = (
    "CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT, face TEXT DEFAULT '')",
    f"INSERT INTO players (id, name) VALUES ({FIRST_PLAYER}, '')",
    f"""CREATE TABLE games (
        place INTEGER PRIMARY KEY, id INTEGER UNIQUE, owner INTEGER DEFAULT {FIRST_PLAYER},
        variant TEXT, opponent TEXT, play_as TEXT, first TEXT,
        x_player INTEGER, x_level TEXT DEFAULT '', x_name TEXT DEFAULT '',
        o_player INTEGER, o_level TEXT DEFAULT '', o_name TEXT DEFAULT '',
        opener TEXT, start TEXT, moves TEXT, undone TEXT DEFAULT '', annotations TEXT,
        result TEXT, ending TEXT, date INTEGER,
        practice INTEGER DEFAULT 0, opened INTEGER DEFAULT 0, helped INTEGER DEFAULT 0,
        study INTEGER DEFAULT 0,
        listed INTEGER DEFAULT 1, counted INTEGER DEFAULT 0, on_score_line INTEGER DEFAULT 0)""",
    """CREATE TABLE notes (
        game INTEGER, ply INTEGER, mover TEXT, grade TEXT, fault TEXT, cost REAL, details TEXT,
        shape INTEGER, PRIMARY KEY (game, ply)) WITHOUT ROWID""",
    """CREATE TABLE slots (
        slot TEXT PRIMARY KEY, game INTEGER, ply INTEGER, visited INTEGER) WITHOUT ROWID""",
    f"""CREATE TABLE deeds (
        id INTEGER PRIMARY KEY, {_OWNER}, variant TEXT, kind TEXT, value INTEGER, date REAL)""",
    f"""CREATE TABLE head_starts (
        {_OWNER}, variant TEXT, rung INTEGER, reached INTEGER, draws INTEGER, turns INTEGER,
        solved INTEGER, streak INTEGER, best_streak INTEGER, last_puzzle INTEGER)""",
    f"""CREATE TABLE puzzles (
        {_OWNER}, variant TEXT, id INTEGER, moves TEXT, last_ply INTEGER, turns INTEGER,
        UNIQUE (player, variant))""",
    f"""CREATE TABLE totals (
        variant TEXT, opponent TEXT, owner INTEGER, x_player INTEGER, o_player INTEGER,
        result TEXT, games INTEGER, scored INTEGER, UNIQUE ({_KIND}))""",
    f"CREATE INDEX history ON games (place, id, {_KIND}, listed) WHERE listed",
    """CREATE INDEX statistics ON games (
        variant, opponent, place, owner, x_player, o_player, result, counted) WHERE counted""",
    # These keep the sums, so that showing them costs the same for any number of games.
    f"""CREATE TRIGGER count AFTER INSERT ON games WHEN new.counted BEGIN
        INSERT INTO totals VALUES (new.{_KIND.replace(", ", ", new.")}, 1, new.on_score_line)
        ON CONFLICT ({_KIND}) DO UPDATE SET games = games + 1, scored = scored + excluded.scored;
        END""",
    f"""CREATE TRIGGER uncount AFTER DELETE ON games WHEN old.counted BEGIN
        UPDATE totals SET games = games - 1, scored = scored - old.on_score_line
        WHERE ({_KIND}) = (old.{_KIND.replace(", ", ", old.")}); END""",
    "CREATE TRIGGER ungrade AFTER DELETE ON games BEGIN DELETE FROM notes WHERE game = old.id; END",
)


def make_tables(db: sqlite3.Connection) -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
