import os
import re
from threading import Event, get_ident

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from tests.support.paper import pages_of, paper_of, pictures_of
from tests.support.processes import GAME, PATIENCE, run, without_display
from tictactoe_qt.ai.engines.protocol import never_stop
from tictactoe_qt.ai.worksheet import make_exercises
from tictactoe_qt.ui.paper import export, worksheet

SAVED = "The worksheet was saved. The answers are on page 2."


@pytest.fixture
def pdf(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out/sheet.pdf"


@pytest.fixture
def write(qapp, pdf):
    def write(variant="classic", player=""):
        pdf.write_bytes(worksheet.render(make_exercises(variant, 1, never_stop), player))
        return pdf

    return write


def command(pdf, *flags, **environment):
    return run(*GAME, "--export-worksheet", pdf, *flags, env=without_display() | environment)


@pytest.mark.parametrize(
    ("variant", "rule"),
    [
        ("classic", "Three in a row wins"),
        ("misere", "O must make a line"),
        ("vanishing", "cross out your oldest"),
        ("ultimate", "thick frame"),
    ],
)
def test_a_page_of_puzzles_with_their_rule_is_followed_by_a_page_of_answers(write, variant, rule):
    puzzles, answers = pages_of(write(variant))
    assert (puzzles[:14], answers[:8], rule in puzzles) == ("Name: Puzzles:", "Answers:", True)
    captions = [re.findall(r"\d\. X to move\. Win in \d", page) for page in (puzzles, answers)]
    assert captions[0] == captions[1]
    assert captions[0][0] == "1. X to move. Win in 1"


def test_the_pages_have_no_colour_and_keep_their_margins(write):
    for page in pictures_of(write("ultimate")):
        white = QImage(page.width(), 25, page.format())
        white.fill("white")
        assert page.allGray()
        assert page.copy(0, page.height() - 25, page.width(), 25) == white


def test_the_players_name_is_plain_text_and_a_long_one_is_cut(write):
    assert pages_of(write(player="<b>Zoë</b> &amp; {0}"))[0].startswith(
        "Name: <b>Zoë</b> &amp; {0}"
    )
    assert "W… Puzzles" in pages_of(write(player="W" * 60))[0]


@pytest.mark.parametrize(
    ("environment", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "es_MX.UTF-8"}, "letter"),
        ({"LANG": "en_GB.UTF-8"}, "A4"),
        ({"LANG": "C.UTF-8"}, "A4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "A4"),
    ],
)
def test_the_paper_is_the_regions(write, monkeypatch, environment, paper):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert paper_of(write()) == paper


def test_the_command_needs_no_display_and_a_seed_repeats_its_pages(pdf):
    def pictures(seed):
        ended = command(pdf, "--variant", "misere", "--seed", seed, QT_QPA_PLATFORMTHEME="gtk3")
        assert (ended.returncode, ended.stderr) == (0, "")
        return pictures_of(pdf)

    assert pictures("0") == pictures("0") != pictures("1")
    assert "Puzzles: Misère" in pages_of(pdf)[0]


@pytest.mark.linux
@pytest.mark.parametrize(
    ("flags", "settings", "title"),
    [
        (["--language", "zh"], "language=de", "残局"),
        ([], "language=de", "Rätsel"),
        ([], "language=klingon", "Problemas"),
        ([], "\0damaged", "Problemas"),
    ],
)
def test_the_language_is_the_flags_or_the_settings_or_the_systems(
    pdf, tmp_path, flags, settings, title
):
    (ini := tmp_path / "settings.ini").write_text(settings)
    command(pdf, "--data-dir", tmp_path, *flags, LANGUAGE="es")
    assert (title in pages_of(pdf)[0], ini.read_text()) == (True, settings)


def test_the_command_says_why_it_cannot_write(pdf):
    ended = command(pdf / "nowhere.pdf")
    assert ended.returncode == 1
    assert ended.stderr.endswith("nowhere.pdf cannot be written: No such file or directory\n")


@pytest.fixture
def held(monkeypatch):
    """The puzzles are not ready until this is set."""
    ready, window_thread = Event(), get_ident()

    def make_when_ready(variant, seed, checkpoint):
        assert get_ident() != window_thread
        assert ready.wait(PATIENCE)
        return make_exercises(variant, seed, checkpoint)

    monkeypatch.setattr(export, "make_exercises", make_when_ready)
    yield ready
    ready.set()


def test_play_goes_on_while_the_menu_makes_a_sheet_for_the_variant_on_screen(launch, pdf, held):
    play = launch("--variant", "misere", "--player", "Anna")
    play.choose_file("Export Worksheet…", pdf.with_suffix(""))
    assert play.notice() == "Making the worksheet…"
    play.turns("a1")
    assert (len(play.marks()), pdf.exists()) == (2, False)
    held.set()
    play.wait_until(lambda: play.notice() == SAVED)
    assert "Puzzles: Misère" in pages_of(pdf)[0]
    assert "Anna" in pages_of(pdf)[0]


def test_closing_the_window_stops_the_work_and_writes_nothing(play, pdf, monkeypatch):
    def make_until_stopped(_variant, _seed, checkpoint):
        started.set()
        try:
            while True:
                checkpoint()
        finally:
            stopped.set()

    started, stopped = Event(), Event()
    monkeypatch.setattr(export, "make_exercises", make_until_stopped)
    play.choose_file("Export Worksheet…", pdf)
    assert started.wait(PATIENCE)
    play.window.close()
    assert stopped.is_set()
    QApplication.processEvents()
    assert not pdf.exists()


def test_a_full_disk_gets_a_notice_and_leaves_the_old_file_alone(play, pdf, held, monkeypatch):
    def fail(_descriptor):
        raise OSError(28, "No space left on device")

    play.choose_file("Export Worksheet…", pdf)
    pdf.write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    held.set()
    play.wait_until(lambda: play.notice() == "sheet.pdf was not saved (No space left on device).")
    assert [path.read_text() for path in pdf.parent.iterdir()] == ["old"]
