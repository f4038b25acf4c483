"""That the benchmark runs. How strong Hard is, is for the benchmark to say."""

import re
import sys

import pytest

from tests.support import scripted
from tests.support.processes import require, run

pytestmark = pytest.mark.e2e


def spar(*arguments):
    flags = "--games", "2", "--ours", "0"
    return run(sys.executable, "-m", "benchmarks.sparring", *flags, *map(str, arguments))


@pytest.mark.parametrize("variant", ["ultimate", "gomoku", "5x5"])
def test_each_partner_plays_an_opening_from_both_sides(variant):
    require("cc")
    done = spar(variant, "--theirs", 0.001, "--opening", 3)
    assert (done.returncode, done.stderr) == (0, "")
    assert sum(map(int, re.findall(r"(\d+) (?:wins|draws|losses)", done.stdout))) == 2


def test_any_engine_can_be_held_to_a_number_of_positions_from_given_openings(tmp_path):
    (tmp_path / "openings").write_text("h8 i10")
    engine = scripted.command("gomocup", "", 0, tmp_path / "log")
    done = spar("gomoku", "--engine", engine, "--nodes", 20000, "--openings", tmp_path / "openings")
    assert done.stdout.startswith("2 wins, 0 draws, 0 losses")
    assert "INFO max_node 20000\nBOARD\n7,7,1\n8,9,2\nDONE" in (tmp_path / "log").read_text()


def test_a_forfeit_ends_the_benchmark_and_is_not_scored():
    done = spar("gomoku", "--engine", scripted.command("gomocup", "cheats", 1))
    assert (done.returncode, done.stdout, "an illegal move" in done.stderr) == (1, "", True)
