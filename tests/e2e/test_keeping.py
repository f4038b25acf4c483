"""Crashes, second windows and bad disks, with real processes."""

import json
import os
import sqlite3
import sys
from contextlib import ExitStack, closing
from random import Random
from subprocess import PIPE

import pytest

from tests.support import referee
from tests.support.processes import PATIENCE, read_line, require, running
from tictactoe_qt.storage.tables import FORMAT

pytestmark = pytest.mark.e2e

X_WINS = "a1 a2 b1 b2 c1"


class Puppet:
    def __init__(self, process):
        self.process = process

    def read(self):
        return json.loads(read_line(self.process.stdout))

    def send(self, orders):
        print(orders, file=self.process.stdin, flush=True)

    def do(self, orders):
        self.send(orders)
        return self.read()

    def quit(self):
        self.process.stdin.close()
        assert self.process.wait(PATIENCE) == 0


@pytest.fixture
def start(data):
    # Root may write anywhere, unless it gives that up.
    as_user = [require("setpriv"), "--bounding-set=-all"] if os.geteuid() == 0 else []
    command = [*as_user, sys.executable, "-m", "tests.e2e.puppet", "--data-dir", data]

    def start(disk="local"):
        options = {"stdin": PIPE, "stdout": PIPE, "env": os.environ | {"DISK": disk}}
        return Puppet(stack.enter_context(running(*command, **options)))

    with ExitStack() as stack:
        yield start


@pytest.fixture
def one_win_stored(start):
    game = start()
    game.read()
    game.do(f"{X_WINS} new_game b2")
    game.quit()


def test_kill_9_costs_at_most_the_last_move_and_never_a_result(start):
    random, last = Random(9), {"moves": [], "finished": 0}
    for _ in range(51):
        game = start()
        state = game.read()
        assert state["notice"] == ""
        over = bool(referee.result(referee.board_after(state["moves"])))
        if state["moves"] == last["moves"]:
            assert state["finished"] == last["finished"]
        else:  # the next step was saved, and the process died before it could say so
            was_over = referee.result(referee.board_after(last["moves"]))
            assert state["moves"] == [] if was_over else state["moves"][:-1] == last["moves"]
            assert state["finished"] == last["finished"] + over
        game.send("for_ever")
        for _ in range(random.randint(1, 40)):
            last = game.read()
        sum(range(random.randrange(100_000)))  # shifts the moment to within a move
        game.process.kill()
        for line in game.process.stdout:
            last = json.loads(line) if line.endswith("\n") else last
    assert last["finished"] > 50


def test_two_windows_both_work_and_the_score_line_counts_both(start, qtbot):
    windows = [start(), start()]  # at once, and on a new folder
    assert [window.read()["notice"] for window in windows] == ["", ""]
    for window in windows:
        window.send(f"new_game {X_WINS} " * 20)
    assert [window.read()["notice"] for window in windows] == ["", ""]
    qtbot.waitUntil(lambda: [window.do("")["scores"] for window in windows] == ["X: 40"] * 2)


@pytest.mark.usefixtures("one_win_stored")
def test_two_windows_that_finish_the_same_resumed_game_both_count(start):
    first, second = start(), start()
    assert first.read()["moves"] == second.read()["moves"] == ["b2"]
    first.do("a1 b1 a2 b3")
    assert second.do("a1 c1 a2 a3")["scores"] == "X: 3"
    assert first.do("undo")["scores"] == "X: 3"


def sql(statement):
    def run(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute(statement)

    return run


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


@pytest.mark.usefixtures("one_win_stored")
@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        ("games.sqlite", rewrite(lambda _: b"not a database" * 99), "damaged"),
        ("games.sqlite", rewrite(lambda old: old[:6000]), "damaged"),
        ("games.sqlite", rewrite(lambda old: old[:4096] + b"\7" * 4096 + old[8192:]), "damaged"),
        ("games.sqlite", sql("DROP TABLE games"), "damaged"),
        ("games.sqlite", sql(f"PRAGMA user_version = {FORMAT + 1}"), "newer"),
        ("settings.ini", rewrite(lambda _: bytes(range(256))), "damaged"),
        ("settings.ini", rewrite(lambda _: b"Dear Ben,\nsee you soon."), "damaged"),
        ("settings.ini", rewrite(lambda old: old.replace(b"format=1", b"format=2")), "newer"),
    ],
)
def test_an_unusable_file_is_kept_aside_with_a_notice(start, data, name, spoil, cause):
    spoil(data / name)
    spoilt = (data / name).read_bytes()
    game = start()
    notice = game.read()["notice"]
    before = game.do(f"new_game {X_WINS}")
    game.quit()
    (kept,) = data.glob("*.kept-1.*")
    assert cause in notice
    assert kept.name in notice
    assert kept.read_bytes() == spoilt
    assert start().read() == before | {"notice": ""}


def assert_play_goes_on_with_one_notice(game, wins):
    state = game.do(f"new_game {X_WINS}")
    assert (state["scores"], state["notice"].count("saving has failed")) == (f"X: {wins}", 1)
    state = game.do(f"dismiss_notice new_game {X_WINS}")
    assert (state["scores"], state["notice"]) == (f"X: {wins + 1}", "")
    game.quit()


@pytest.mark.usefixtures("one_win_stored")
def test_a_read_only_folder_still_resumes_and_plays(start, data):
    for path in [*data.iterdir(), data]:
        path.chmod(0o555)
    game = start()
    assert game.read()["moves"] == ["b2"]
    assert_play_goes_on_with_one_notice(game, wins=2)


@pytest.mark.usefixtures("one_win_stored")
@pytest.mark.parametrize("left_by_1_0_0", [False, True])
def test_saving_works_again_after_a_launch_that_was_read_only(start, data, left_by_1_0_0):
    (data / "games.sqlite").chmod(0o444)
    game = start()
    assert "saving has failed" in game.read()["notice"]
    game.quit()
    assert not list(data.glob("*-shm"))
    (data / "games.sqlite").chmod(0o644)
    if left_by_1_0_0:
        for suffix, size in (("-shm", 32768), ("-wal", 0)):
            (data / f"games.sqlite{suffix}").write_bytes(bytes(size))
            (data / f"games.sqlite{suffix}").chmod(0o444)
    game = start()
    game.read()
    assert game.do(f"new_game {X_WINS}")["notice"] == ""
    game.quit()
    assert start().read()["scores"] == "X: 2"


@pytest.mark.parametrize("has_index", [False, True])
def test_a_read_only_folder_shows_the_games_in_the_log_that_a_crash_left(start, data, has_index):
    game = start()
    game.read()
    game.do(X_WINS)
    game.process.kill()
    game.process.wait()
    if not has_index:
        (data / "games.sqlite-shm").unlink()
    for path in [*data.iterdir(), data]:
        path.chmod(0o555)
    game = start()
    assert game.read()["scores"] == "X: 1"
    assert_play_goes_on_with_one_notice(game, wins=2)


def test_a_read_only_folder_shows_the_games_of_a_crash_that_kept_no_log(start, data):
    game = start("network")
    game.read()
    game.do(X_WINS)
    game.process.kill()
    game.process.wait()
    assert not list(data.glob("games.sqlite-*"))
    for path in [*data.iterdir(), data]:
        path.chmod(0o555)
    game = start("network")
    assert game.read()["scores"] == "X: 1"
    assert_play_goes_on_with_one_notice(game, wins=2)


def test_a_full_disk_counts_the_games_that_are_still_in_the_log(start):
    game = start()
    game.read()
    game.do(f"{X_WINS} new_game {X_WINS} fill_the_disk")
    assert_play_goes_on_with_one_notice(game, wins=3)


def test_a_folder_that_cannot_be_made_still_plays(start, data):
    data.write_text("a file is in the way")
    game = start()
    game.read()
    assert_play_goes_on_with_one_notice(game, wins=1)


@pytest.mark.usefixtures("one_win_stored")
def test_a_disk_that_fills_up_still_plays_and_keeps_what_it_had(start):
    game = start()
    game.read()
    game.do("a1 fill_the_disk")
    assert_play_goes_on_with_one_notice(game, wins=2)
    assert start().read() == {"moves": ["b2", "a1"], "finished": 1, "scores": "X: 1", "notice": ""}
