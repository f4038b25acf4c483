import sys
from itertools import product

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QKeySequence, QScreen
from PySide6.QtWidgets import (
    QLabel,
    QMenu,
    QTableWidget,
    QTabWidget,
)

from tictactoe_qt import __version__
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.ui.dialogs.how_to_play import Diagram


def test_the_sheet_of_keys_lists_every_action_that_has_one(play):
    bound = [action for action in play.window.menuBar().findChildren(QAction) if action.shortcuts()]
    keys = [key.toString() for action in bound for key in action.shortcuts()]
    assert len(set(keys)) == len(keys) > 20
    play.menu("Keys")
    table = play.dialog().findChild(QTableWidget)
    places = product(range(table.rowCount()), (0, 2))
    rows = {(table.item(row, n).text(), table.item(row, n + 1).text()) for row, n in places}
    native = QKeySequence.SequenceFormat.NativeText  # which is ⌘N on a Mac
    assert rows >= {(action.shortcut().toString(native), action.iconText()) for action in bound}


@pytest.mark.parametrize(
    ("dialog", "phrases"),
    [
        ("About", [__version__, "Lesser General Public License", "The Qt Company"]),
        ("How to Play", ["Three in a row loses", "small boards", "only three marks"]),
    ],
)
def test_help_has_the_rules_the_version_and_qts_notice(play, dialog, phrases):
    play.menu(dialog)
    text = " ".join(label.text() for label in play.dialog().findChildren(QLabel))
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize("variant", VARIANTS)
def test_how_to_play_opens_at_the_variant_with_boards_that_are_not_the_games(launch, variant):
    def shows_a_mark(diagram):
        image = diagram.grab().toImage()
        pixels = (
            image.pixelColor(x, y)
            for x in range(image.width())
            for y in range(0, image.height(), 2)
        )
        return any(abs(it.green() - it.red()) > 150 for it in pixels)

    play = launch("--variant", variant)
    cells = play.cells()
    play.press("Ctrl+?" if sys.platform == "darwin" else "F1")
    tabs = play.dialog().findChild(QTabWidget)
    assert tabs.tabText(tabs.currentIndex()) == play["variant"].currentText()
    diagrams = tabs.currentWidget().findChildren(Diagram)
    play.wait_until(lambda: len(diagrams) >= 2 and all(map(shows_a_mark, diagrams)))
    assert (play.cells(), tabs.currentWidget().verticalScrollBar().maximum()) == (cells, 0)


def test_no_menu_is_a_list_to_search(play):
    menus = play.window.menuBar().findChildren(QMenu)
    assert max(sum(not it.isSeparator() for it in menu.actions()) for menu in menus) <= 9


def test_how_to_play_scales_with_the_screen(play, monkeypatch):
    def sizes_on(screen):
        monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(*screen))
        play.menu("How to Play")
        page = play.dialog().findChild(QTabWidget).currentWidget()
        play.wait_until(lambda: page.findChild(Diagram).isVisible())
        sizes = page.findChild(Diagram).width(), page.findChild(QLabel).fontInfo().pixelSize()
        assert (page.verticalScrollBar().maximum(), page.horizontalScrollBar().maximum()) == (0, 0)
        play.answer("Close")
        return sizes

    small, usual, large = map(sizes_on, [(640, 480), (1366, 728), (2560, 1400)])
    assert small[0] < usual[0] < large[0] / 1.8
    assert 12 <= small[1] <= usual[1] < large[1] / 1.8


def test_how_to_play_fills_its_height_and_keeps_its_captions_apart(play, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1920, 1080))
    play.menu("How to Play")
    page = play.dialog().findChild(QTabWidget).currentWidget()
    play.wait_until(lambda: page.findChild(Diagram).isVisible())
    *_, left, right = page.findChildren(QLabel)
    assert right.x() - left.geometry().right() >= 2 * left.fontInfo().pixelSize()
    assert right.y() + right.heightForWidth(right.width()) > 0.85 * page.height()
