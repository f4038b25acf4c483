import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel

from tests.support.stores import O_WINS, X_WINS, do_jobs, play_as, play_games, seat
from tictactoe_qt import assets
from tictactoe_qt.game.note import Fault
from tictactoe_qt.ui.dialogs.statistics import words
from tictactoe_qt.ui.dialogs.statistics.base import Tile
from tictactoe_qt.ui.dialogs.statistics.portrait import Portrait
from tictactoe_qt.ui.dialogs.statistics.result_list import ResultList

BEN = "<b>Ben</b> &Co"


@pytest.fixture
def family(table, launch):
    """Anna, who is playing, has twice allowed Ben a fork."""
    table.roster.named("Anna", "frog")
    table.roster.named(BEN, "not drawn yet")
    play_as(table, "Anna")
    seat(table, BEN, "Anna")
    for _ in range(2):
        play_games(table, "b1 b2 a2 c2 a1 c1 a3")
        do_jobs(table)
    return launch()


def page_of(play):
    play.menu("Statistics…")
    return play.dialog()


def results(page):
    found = page.findChild(ResultList)
    return [found.item(row).text() for row in range(found.count())]


def test_the_bar_gives_each_outcome_its_share_and_a_loss_is_in_os_neon(table, launch):
    play_games(table, X_WINS, X_WINS, X_WINS, O_WINS)
    play = launch()
    play.menu("Neon")
    image = page_of(play).findChild(ResultList).viewport().grab().toImage()
    lines = [
        [image.pixelColor(x, y).name() for x in range(image.width())] for y in range(image.height())
    ]
    colours = [assets.palette("neon")[name] for name in ("x_tube", "draw", "o_tube")]
    widths = [max(line.count(colour) for line in lines) for colour in colours]
    assert [it / sum(widths) for it in widths] == pytest.approx([0.75, 0, 0.25], abs=0.04)


def test_tab_reaches_everything_and_each_stop_says_what_it_shows(family):
    page, heard = page_of(family), []
    for _ in range(9):
        QTest.keyClick(page.focusWidget(), Qt.Key.Key_Tab)
        heard.append(page.focusWidget().accessibleName() or page.focusWidget().text())
    assert heard == [
        "Player",
        "Variant",
        "Ladder. Rung 1 of 5: Mouse",
        "Puzzle streak. 0 (best 0)",
        "Most common mistake. Allowed a fork. 2 times",
        "Results",
        "Accuracy. 50%. Last 2 games. Game by game, oldest first: 50%, 50%",
        "Clear…",
        "Close",
    ]
    assert results(page) == [
        f"{BEN}: won 0, drawn 0, lost 2. Win streak 0 (best 0), unbeaten 0 (best 0)"
    ]


def test_looking_at_anothers_page_does_not_change_who_is_playing(family):
    page = page_of(family)
    players, portrait = page.findChild(QComboBox), page.findChild(Portrait)
    assert (players.currentText(), portrait.face) == ("Anna", "frog")
    QTest.keyClick(players, Qt.Key.Key_Up)
    (name,) = [it for it in page.findChildren(QLabel) if it.text() == BEN]
    assert (name.textFormat(), portrait.face) == (Qt.TextFormat.PlainText, "person")
    assert results(page)[0].startswith("Anna: won 2, drawn 0, lost 0")
    assert family.table.roster.current == family.table.roster.find("Anna").id


def test_clear_is_for_the_player_on_the_page(table, launch):
    table.choose(opponent="easy")
    for name in ("Ben", "Anna"):
        play_as(table, name)
        play_games(table, X_WINS)
    play = launch()
    page = page_of(play)
    page.findChild(QComboBox).setCurrentText("Ben")
    play.answer("Clear…")
    assert "This is for Ben." in play.dialog().findChildren(QLabel)[-1].text()
    play.answer("Clear")
    assert (results(page), play.scores()[0]) == ([], "Player (X): 1")


def test_a_removed_player_is_still_an_opponent(family):
    family.table.roster.remove(family.table.roster.find(BEN).id)
    assert results(page_of(family))[0].startswith("Removed player: won 0, drawn 0, lost 2")


def test_a_new_players_page_invites_them_to_the_variant_on_the_board(launch):
    page = page_of(launch("--variant", "gomoku"))
    assert [it.currentText() for it in page.findChildren(QComboBox)] == ["Gomoku"]
    assert "You" in [it.text() for it in page.findChildren(QLabel)]
    assert [it.accessibleName() for it in page.findChildren(Tile)][2:] == [
        "Most common mistake. None so far",
        "Results. Finish a game, and it will be counted here.",
        "Accuracy. Play a few games, and watch your accuracy grow.",
    ]


def test_every_fault_has_words_of_its_own():
    assert len(set(map(words.fault, Fault))) == len(Fault)
