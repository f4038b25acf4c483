"""How soon a move is heard is measured in benchmarks/packaged.py."""

import signal
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.e2e.screen import RemoteWindow
from tests.support.hearing import notes_in
from tests.support.processes import PATIENCE, require, running
from tools.ear import RATE, listening

pytestmark = pytest.mark.e2e


@pytest.fixture(autouse=True)
def _needs_pulseaudio():
    require("pulseaudio")


@pytest.fixture
def ear(tmp_path):
    with listening(tmp_path) as ear:
        yield ear


@pytest.fixture
def start(bundle, desktop, tmp_path):
    """A game for two, which must end well and say nothing on the terminal."""
    (tmp_path / "alsa.conf").write_text("")  # so that no real card is ever found
    desktop |= {"XDG_RUNTIME_DIR": str(tmp_path), "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}

    @contextmanager
    def start(*flags):
        command = [bundle, "--two-players", "--data-dir", tmp_path, *flags]
        with running(*command, env=desktop, stderr=subprocess.PIPE) as game:
            window = RemoteWindow(desktop)
            yield window, Path(f"/proc/{game.pid}")
            window.press("ctrl+q")
            assert (game.wait(PATIENCE), game.stderr.read()) == (0, "")

    return start


def threads(process):
    return {path.name for path in (process / "task").iterdir()}


def moves(folder):
    with closing(sqlite3.connect(folder / "games.sqlite")) as games:
        return games.execute("SELECT moves FROM games").fetchone()[0]


def test_moves_and_a_win_are_heard_unclipped_and_then_the_device_is_released(ear, start, qtbot):
    with start() as (window, process):
        assert notes_in(ear.hear(lambda: window.press("1")), RATE) == ["E5"]
        assert notes_in(ear.hear(lambda: window.press("4")), RATE) == ["C5"]
        ear.hear(lambda: window.press(*"4" * 30, "2", "5"))
        ear.wait_for_silence(1)
        ear.wait_for_sound(lambda: window.press("3"))
        while_playing = threads(process)
        # Ours and the device's.
        qtbot.waitUntil(lambda: len(while_playing - threads(process)) >= 2, timeout=PATIENCE * 1000)
        assert 0.1 < max(map(abs, ear.samples)) < 0.9
        ear.wait_for_sound(lambda: window.press("ctrl+n", *"14253"))  # and quit while it plays


def test_muted_is_silent_and_loads_nothing_until_m_is_pressed(ear, start, qtbot, tmp_path):
    with start("--mute") as (window, process):
        window.press("1", "1", "4")
        qtbot.waitUntil(lambda: moves(tmp_path) == "a1 a2", timeout=PATIENCE * 1000)
        ear.wait_for_silence(1)
        assert not any(ear.samples)
        assert "miniaudio" not in (process / "maps").read_text()
        window.press("m")
        qtbot.waitUntil(
            lambda: "miniaudio" in (process / "maps").read_text(), timeout=PATIENCE * 1000
        )
        ear.hear(lambda: window.press("2"))


def test_without_a_device_it_plays_on_and_uses_one_that_comes_later(start, qtbot, tmp_path):
    with start() as (window, _):
        window.press("1")
        qtbot.waitUntil(lambda: moves(tmp_path) == "a1", timeout=PATIENCE * 1000)
        with listening(tmp_path) as ear:
            ear.hear(lambda: window.press("4"))


def test_a_device_that_goes_during_a_sound_is_let_go_and_found_again(start, qtbot, tmp_path):
    with start() as (window, process):
        with listening(tmp_path) as ear:
            ear.wait_for_sound(lambda: window.press("1"))
            while_playing = threads(process)
            ear.server.kill()
        window.press("4")
        qtbot.waitUntil(lambda: len(while_playing - threads(process)) >= 2, timeout=PATIENCE * 1000)
        with listening(tmp_path) as ear:
            ear.hear(lambda: window.press("2"))
    assert moves(tmp_path) == "a1 a2 b1"


def test_a_frozen_device_stalls_neither_play_nor_the_exit(ear, start, tmp_path):
    try:
        with start() as (window, _):
            ear.wait_for_sound(lambda: window.press("1"))
            ear.server.send_signal(signal.SIGSTOP)
            window.press("4", "2")
    finally:
        ear.server.send_signal(signal.SIGCONT)
    assert moves(tmp_path) == "a1 a2 b1"
