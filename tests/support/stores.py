"""Plays at a table without a window, and looks into its store."""

import sqlite3
from collections import Counter
from contextlib import closing, contextmanager
from itertools import product

from tictactoe_qt.game.match import GUEST
from tictactoe_qt.game.setup import OPPONENTS
from tictactoe_qt.play.progress import Progress
from tictactoe_qt.play.review.backlog import Backlog
from tictactoe_qt.play.table import Table
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.storage import games, history
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.people import statistics
from tictactoe_qt.storage.people.progress import Logbook
from tictactoe_qt.storage.settings import Settings
from tictactoe_qt.storage.tables import OUTCOME, THEIRS

X_WINS = "a1 a2 b1 b2 c1"
O_WINS = "b2 a1 b1 a2 c3 a3"
DRAWN = "a1 b2 b1 c1 a3 a2 c2 b3 c3"


def open_table(folder, report=print, tell=lambda _: None, **options):
    """As another window would."""
    database = Database(folder / "games.sqlite", report, **options)
    return Table(database, Settings(folder / "settings.ini", report), tell)


def play(table, moves):
    """The AI's moves are given too."""
    for move in moves.split():
        before = table.match.game.moves
        (table.next_job(None).use if table.playing.ai_to_move else table.click)(move)
        assert table.match.game.moves == (*before, move)


def play_games(table, *played):
    for moves in played:
        table.new_game()
        play(table, moves)


def do_job(table):
    """What the worker would do next. Returns whether there was anything."""
    if job := table.next_job(1):
        job.use(job.work(lambda: None))
    return bool(job)


def do_jobs(table):
    for _ in range(1000):
        if not do_job(table):
            return
    raise AssertionError("the jobs never end")


def grade_old_games(table):
    backlog = Backlog(table.database, table.roster.current)
    while job := backlog.job():
        job.use(job.work(lambda: None))


def take_hint(table):
    table.coach.ask_for_hint()
    do_jobs(table)


def listed_ids(table):
    """Oldest first."""
    return list(reversed(history.listed_ids(table.database, history.Filter(table.roster.current))))


def find(table, game_id):
    return games.find(table.database, game_id)


def kept(table):
    """The moves of each game, and what is special about it."""
    return [
        " ".join([*it.game.moves, *(f for f in ("practice", "opened", "helped") if getattr(it, f))])
        for it in (find(table, game_id) for game_id in listed_ids(table))
    ]


def scores(table):
    return statistics.scores(table.database, table.match)


def outcomes(table):
    """Of the games that count. For each variant and opponent, in the order of finishing."""
    query = f"""SELECT variant, opponent, {OUTCOME} FROM games
                WHERE counted AND {THEIRS} ORDER BY place"""
    found = table.database.read(query, table.roster.current)
    kinds = product(VARIANTS, OPPONENTS)
    return [row for kind in kinds for row in found if row[:2] == kind and row[2]]


def progress(table, variant="classic"):
    return Progress.read(Logbook(table.database, table.roster.current, variant))


def seat(table, x, o):
    """By name, or a guest."""
    for mark, name in zip(Mark, (x, o), strict=True):
        table.roster.seat(mark, table.roster.named(name).id if name else GUEST)


def play_as(table, name):
    table.roster.choose(table.roster.named(name).id)


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


@contextmanager
def locked(folder):
    """By another program. The `impatient` fixture keeps a table from waiting for it."""
    with closing(sqlite3.connect(folder / "games.sqlite")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


def all_scores(table):
    """Against the AI, and between any two people as X sees it."""
    query = """SELECT result, x_player, scored FROM totals
               WHERE scored AND (opponent = 'two_players') = ?"""
    sums = [Counter(), Counter()]
    for two_players, counts in enumerate(sums):
        for result, x_player, scored in table.database.read(query, two_players):
            counts[{"draw": "draw", "X" if x_player else "O": "win"}.get(result, "loss")] += scored
    return sums
