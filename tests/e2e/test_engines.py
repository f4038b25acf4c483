"""The packaged game as an engine, and as the host of one."""

import shlex
import shutil
import signal
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from tests.e2e.screen import RemoteWindow
from tests.support.processes import PATIENCE, run, running
from tictactoe_qt import loads
from tictactoe_qt.bots.program import PLAYED
from tictactoe_qt.bots.protocols.client import START_SECONDS

pytestmark = pytest.mark.e2e

# It never answers. The log gets its id and that of its child, in one line.
THINKER = """
import os, subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import signal; signal.pause()"])
with open(sys.argv[1], "a") as log:
    print(os.getpid(), child.pid, file=log)
child.wait()
"""


def is_alive(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()  # which only awaits its burial
    return False


@pytest.fixture
def home(tmp_path):
    return {"HOME": str(tmp_path), "LANG": "C.UTF-8"}


@pytest.fixture
def thinking(bundle, desktop, qtbot, tmp_path):
    """The window, and the ids of its engines and their children, while one of them is to move."""

    def pids():
        return [int(it) for it in log.read_text().split()]

    def thinking(**own):
        engine = shlex.join([sys.executable, "-c", THINKER, str(log)])
        game = windows.enter_context(
            running(bundle, "--engine", engine, "--first", "O", env=desktop | own)
        )
        # One for the game, and one to try out each board.
        qtbot.waitUntil(lambda: len(pids()) == 2 * (1 + len(PLAYED)), timeout=PATIENCE * 1000)
        return game, pids()

    (log := tmp_path / "pids").touch()
    with ExitStack() as windows:
        yield thinking


@pytest.mark.parametrize("variant", ["classic", "ultimate", "gomoku-exact"])
def test_the_packaged_game_plays_a_match_against_itself_as_an_engine(
    bundle, home, tmp_path, variant
):
    bot = shlex.join([str(bundle), "--bot", "--variant", variant])
    flags = ["--variant", variant, "--games", "2", "--seconds", "0.01", "--records", tmp_path / "r"]
    done = run(bundle, "--match", bot, "easy", *flags, env=home)
    assert (done.returncode, done.stderr, "forfeit" in done.stdout) == (0, "", False)
    assert done.stdout.endswith("losses 0\n")
    assert [bool(loads(it.read_bytes()).result) for it in tmp_path.glob("r/*")] == [True, True]


def test_the_packaged_game_reads_openings_in_any_encoding(bundle, home, tmp_path):
    (tmp_path / "openings").write_text("a1 b1 # X gewinnt, wie früher", "cp1252")
    done = run(bundle, "--match", "hard", "hard", "--openings", tmp_path / "openings", env=home)
    assert done.stdout.endswith("wins 1, draws 0, losses 1\n")


def test_a_copy_named_for_piskvork_is_an_engine_without_arguments(bundle, home, tmp_path):
    brain = shutil.copy(bundle, tmp_path / "pbrain-hard")
    (tmp_path / "_internal").symlink_to(bundle.with_name("_internal"))
    four = "".join(f"{x},19,2\r\n" for x in range(4))
    done = run(brain, input=f"START 20\r\nBOARD\r\n{four}DONE\r\nEND\r\n", env=home)
    assert (done.returncode, done.stdout, done.stderr) == (0, "OK\n4,19\n", "")


def test_the_packaged_window_plays_against_itself_as_an_engine(bundle, desktop, qtbot, tmp_path):
    def exported():
        shutil.rmtree(tmp_path / "out", ignore_errors=True)
        run(bundle, "--export-games", tmp_path / "out", env=desktop)
        return [loads(it.read_bytes()) for it in tmp_path.glob("out/*")]

    engine = shlex.join([str(bundle), "--bot"])
    with running(bundle, "--engine", engine, "--first", "O", "--delay", "0", env=desktop):
        window = RemoteWindow(desktop)
        qtbot.waitUntil(
            lambda: window.press(*"123456789") or any(it.result for it in exported()),
            timeout=PATIENCE * 1000,
        )
    game = next(it for it in exported() if it.result)
    assert (game.result, game.result_on_board) in {("O", "O"), ("draw", "draw")}
    assert dict(game.headers)["Player O"] != "AI (Hard)"


@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH": "/opt/my libs:lib"}])
def test_an_engine_gets_the_users_environment_and_nothing_of_the_bundles(thinking, desktop, own):
    _, (engine, *_) = thinking(**own)
    entries = Path(f"/proc/{engine}/environ").read_text().rstrip("\0").split("\0")
    assert dict(it.split("=", 1) for it in entries) == desktop | own


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM])
def test_no_engine_nor_its_child_outlives_a_kill_of_the_window(thinking, qtbot, ending):
    game, pids = thinking()
    assert all(map(is_alive, pids))
    game.send_signal(ending)
    # Any later, and the game may just have given up on them.
    qtbot.waitUntil(lambda: not any(map(is_alive, pids)), timeout=START_SECONDS * 1000 // 2)
