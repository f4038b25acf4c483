import pytest

from tests.support.processes import GAME, run, without_display
from tictactoe_qt import __version__
from tictactoe_qt.cli import flags
from tictactoe_qt.ui.system import launch_errors


def test_values_ignore_letter_case():
    options = flags.parse(["--level", "EASY", "--play-as", "o", "--first", "Alternate"])
    assert options.choices == {"opponent": "easy", "play_as": "O", "first": "alternate"}


@pytest.mark.parametrize(
    "wrong", ["--level silly", "--play-as Z", "--first 2", "--delay -1", "--seed x", "--lev easy"]
)
def test_a_wrong_value_gets_usage_and_status_2(wrong, capsys):
    with pytest.raises(SystemExit, match="2"):
        flags.parse(wrong.split())
    assert capsys.readouterr().err.startswith("usage: tictactoe-qt")


def test_the_version_needs_no_display():
    assert run(*GAME, "--version", env=without_display()).stdout == f"tictactoe-qt {__version__}\n"


@pytest.mark.linux
@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({}, "there is no display"),
        ({"DISPLAY": "no-such-display"}, "DISPLAY=no-such-display cannot be opened"),
        ({"QT_QPA_PLATFORM": "abacus"}, "no platform plug-in 'abacus'"),
    ],
)
def test_a_start_without_a_display_prints_one_line_and_exits_1(environment, cause):
    ended = run(*GAME, env=without_display() | environment)
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert cause in line


@pytest.mark.linux
@pytest.mark.parametrize("library", ["libEGL.so.1", "libxcb-cursor.so.0"])
def test_a_library_that_cannot_be_loaded_is_named(library, tmp_path):
    (tmp_path / library).write_text("broken")
    broken = {"LD_LIBRARY_PATH": str(tmp_path), "DISPLAY": "no-such-display"}
    ended = run(*GAME, env=without_display() | broken)
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert library in line


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_comes_with_its_package(library, package):
    error = f"Cannot load library /qt/libqxcb.so: {library}: cannot open shared object file"
    assert f"apt install {package})" in launch_errors.of_load_error(error)
