import re
from collections import Counter

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QLocale, QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QPushButton

from tests.support.looks import assert_nothing_is_clipped
from tests.support.processes import GAME, run, without_display
from tictactoe_qt.storage.files.safe_files import Trouble
from tictactoe_qt.storage.settings import TRANSLATED, Language
from tictactoe_qt.ui.system import language as system
from tictactoe_qt.ui.text import coach_line
from tictactoe_qt.ui.text.notices import Notices
from tictactoe_qt.ui.widgets.labels import FittedLabel

YOUR_TURN = {
    "en": "Your turn (X)",
    "de": "Du bist dran (X)",
    "es": "Tu turno (X)",
    "zh": "轮到你（X）",  # noqa: RUF001
}


def switch(play, name):
    before = play.window.stage
    play.menu(name)
    play.wait_until(lambda: play.window.stage is not before)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_flag_chooses_the_language_for_that_window_alone(launch, language):
    play = launch("--language", language.upper())
    assert play.status() == YOUR_TURN[language]
    assert play["new_game"].text() == play["new_game"].text().partition("(")[0]
    play.close()
    assert launch().status() == YOUR_TURN["en"]


@pytest.mark.parametrize(
    ("wanted", "language"),
    [("de-AT", "de"), ("es-419", "es"), ("zh-Hans-CN", "zh"), ("fr-FR", "en"), ("fr de", "de")],
)
def test_the_system_language_is_the_first_wanted_that_there_is(qapp, monkeypatch, wanted, language):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: wanted.split())
    translator = system.Translator(Language.SYSTEM)
    text = QCoreApplication.translate("Status", "Your turn ({mark})").format(mark="X")
    translator.remove()
    assert text == YOUR_TURN[language]


def test_the_menu_changes_the_language_at_once_and_the_game_goes_on(launch, heard, data):
    play = launch("--mute")
    play.turns("a1")
    play.menu("Move List")
    play["cell_c3"].setFocus()
    size = play.window.size()
    switch(play, "Deutsch")
    assert play.focus() == "cell_c3"
    assert (play.status(), play["cell_a1"].accessibleName()) == (YOUR_TURN["de"], "a1, X")
    assert (play.window.size(), play["moves"].isVisible()) == (size, True)
    assert [play.action(it).isChecked() for it in ("Deutsch", "Stumm", "Zugliste")] == [True] * 3
    heard.clear()
    play.press("2")
    play.wait_for_worker_to_finish()
    assert heard == ["X spielt b1. Die KI ist dran (O)", "O spielt c1. Du bist dran"]
    play.press("Ctrl+Z")
    assert play.moves() == "a1 b2"
    assert_nothing_is_clipped(play)
    play.close()
    assert "language=de\n" in (data / "settings.ini").read_text()
    assert launch().status() == YOUR_TURN["en"]  # as open_window promises


def test_a_warning_and_the_rules_stay_on_screen_in_the_new_language(play):
    play.pick("variant", "Misère")
    play.window.findChild(Notices).report(Trouble.UNSAVED, "database is locked")
    switch(play, "Deutsch")
    warning, rules = play.notice().splitlines()
    assert warning.endswith("fehlgeschlagen (die Datenbank ist gesperrt).")
    assert rules.startswith("Drei in einer Reihe verlieren.")


def test_the_new_menu_bar_is_ready_for_a_click_that_is_already_waiting(play):
    play.menu("Deutsch")
    QApplication.sendPostedEvents(play.window, QEvent.Type.MetaCall)
    assert play.status() == YOUR_TURN["de"]
    assert play.window.childAt(20, 10) is play.window.menuBar()


def test_changing_the_language_leaves_nothing_behind(play):
    counts = []
    for name in ("Deutsch", "Español", "Deutsch"):
        switch(play, name)
        counts.append(len(play.window.findChildren(QObject)))
    assert counts[0] == counts[2]


def test_qts_own_dialogs_and_key_names_are_translated(launch):
    play = launch("--language", "de")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    play.close()
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_menu_has_a_mnemonic_twice(launch, language):
    bar = launch("--language", language).window.menuBar()
    menus = [bar, *bar.findChildren(QMenu)]
    assert len(menus) > 10
    for menu in menus:
        texts = [action.text() for action in menu.actions()]
        letters = Counter(re.findall("&(.)", "".join(texts).lower()))
        assert max(letters.values(), default=1) == 1, texts


@pytest.mark.parametrize("size", [(1, 520), (800, 1)])
@pytest.mark.parametrize("language", TRANSLATED)
def test_at_the_smallest_size_nothing_is_clipped_or_tiny(launch, language, size):
    play = launch("--language", language)
    play.window.resize(*size)
    play.turns("a1 b1 c3")
    assert_nothing_is_clipped(play)
    play.click("review")
    assert_nothing_is_clipped(play)
    labels = [it for it in play.window.findChildren(FittedLabel) if it.isVisible() and it.text()]
    assert min(label.fontInfo().pixelSize() for label in labels) >= 9


@pytest.mark.parametrize(
    ("language", "one", "two"),
    [("en", "1 game", "2 games"), ("de", "1 Spiel", "2 Spiele"), ("zh", "1 局", "2 局")],
)
def test_counts_have_real_plurals(launch, language, one, two):
    play = launch("--language", language, "--two-players")
    (history,) = [
        it for it in play.window.findChildren(QAction) if it.shortcut() in ("Ctrl+H", "Ctrl+Y")
    ]
    for expected in (one, two):
        play.turns("a1")
        history.trigger()
        assert expected in [label.text() for label in play.dialog().findChildren(QLabel)]
        play.dialog().reject()
        play.window.findChild(QPushButton, "new_game").click()


def test_a_record_error_and_the_systems_cause_are_translated(launch, tmp_path):
    play = launch("--language", "de", tmp_path / "fehlt.ttt")
    assert play.notice() == "fehlt.ttt wurde nicht geöffnet (Datei oder Ordner nicht gefunden)."
    QApplication.clipboard().setText("a1 a1")
    play.menu("Spiel einfügen")
    assert play.notice() == "Es wurde nichts eingefügt (Zeile 1: a1 ist schon besetzt)."


def test_a_bad_setting_is_reported_in_the_language(launch, data):
    data.mkdir()
    (data / "settings.ini").write_text("[General]\nformat=1\nlanguage=klingon\n")
    assert "der Wert von language" in launch("--language", "de").notice()


def test_a_cell_is_found_in_a_sentence_without_spaces(play):
    assert coach_line.names_cells(play.table, "下a1就能赢")


@pytest.mark.parametrize(("language", "code"), [("de", "de"), ("es", "es"), ("zh", "zh-Hans")])
def test_the_exported_page_is_translated_and_still_small(language, code, tmp_path):
    flags = ["--language", language, "--first", "alternate", "--export-html", tmp_path / "page"]
    run(*GAME, *flags, env=without_display(), check=True)
    page = (tmp_path / "page").read_text("utf-8")
    assert f'<html lang="{code}">' in page
    assert YOUR_TURN[language] in page
    assert re.findall('New Game|AI wins|AI turn|Draw!|empty"|in a row', page) == []
    (in_line,) = re.findall(r'\[title\$="(.*?)"\]', page)
    assert f', O, {in_line}"' in page
    assert len(page.encode()) <= 200_000
