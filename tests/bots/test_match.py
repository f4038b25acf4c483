import re
import shlex
import signal
import subprocess
import sys

import pytest

from tests.support import scripted
from tests.support.processes import GAME, ROOT, read_line, run, running, without_display
from tictactoe_qt import loads
from tictactoe_qt.bots.match import Score, elo


def match(*arguments):
    return run(*GAME, "--match", *map(str, arguments), env=without_display())


def test_each_opening_is_played_from_both_sides_and_saved(tmp_path):
    openings = tmp_path / "openings.txt"
    openings.write_text("# X wins the first\r\nA1, b1\r\n\r\nb2 a1 # and draws this", "utf-16")
    done = match("hard", "rung5", "--openings", openings, "--records", tmp_path / "games")
    games = [loads(it.read_bytes()) for it in sorted((tmp_path / "games").iterdir())]
    assert [(it.moves[:2], dict(it.headers)["Player X"], it.result) for it in games] == [
        (("a1", "b1"), "hard", "X"),
        (("a1", "b1"), "rung5", "X"),
        (("b2", "a1"), "hard", "draw"),
        (("b2", "a1"), "rung5", "draw"),
    ]
    assert done.stdout.splitlines()[3:] == [
        "4. rung5 (X) against hard (O): draw after 9 moves",
        "score 50.0%, 95% interval 15.0% to 85.0%",
        "Elo +0, 95% interval -301 to +301",
        "wins 1, draws 2, losses 1",
    ]


def test_the_interval_and_the_elo_are_the_textbooks():
    assert Score(81, 0, 182).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe's
    assert Score(20).interval == pytest.approx((0.8389, 1), abs=1e-4)
    assert [round(elo(it)) for it in (0.25, 0.5, 0.76)] == [-191, 0, 200]


def test_a_forfeit_is_told_and_the_match_goes_on():
    done = match(scripted.command("codingame", "dies", 2), "easy", "--games", 2)
    assert done.stdout.count("by forfeit: scripted stopped running, with exit status 7") == 2
    assert done.stdout.endswith("wins 0, draws 0, losses 2\n")
    assert "last words" in done.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a1 b1\na1 a1", "line 2: a1 is already taken"),
        ("a1 a2 b1 b2 c1", "line 1: the game is already over"),
        ("\n", "has no openings"),
    ],
)
def test_a_bad_opening_is_named_before_any_game(tmp_path, text, message):
    (tmp_path / "openings").write_text(text)
    done = match("hard", "hard", "--openings", tmp_path / "openings")
    assert (done.returncode, done.stdout, message in done.stderr) == (1, "", True)


def test_a_program_that_cannot_be_started_ends_the_match():
    done = match("hard", "no-such-program")
    assert (done.returncode, "no-such-program cannot be started" in done.stderr) == (1, True)


@pytest.mark.linux
def test_ctrl_c_gives_the_score_so_far():
    arguments = "--match", "hard", "hard", "--games", "1000000"
    with running(*GAME, *arguments, stdout=subprocess.PIPE) as process:
        assert read_line(process.stdout).startswith("1. hard (X)")
        process.send_signal(signal.SIGINT)
        last = process.communicate()[0].splitlines()[-1]
    assert re.fullmatch(r"wins 0, draws [1-9]\d*, losses 0", last)
    assert process.returncode == 0


@pytest.mark.linux
@pytest.mark.parametrize("variant", ["classic", "ultimate"])
def test_the_manuals_bot_plays_whole_games(tmp_path, variant):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text("utf-8"), re.S)
    (tmp_path / "bot.py").write_text(code)
    bot = shlex.join([sys.executable, str(tmp_path / "bot.py")])
    done = match(bot, "easy", "--variant", variant, "--games", 2)
    assert (done.returncode, done.stdout.count(" moves\n")) == (0, 2)
