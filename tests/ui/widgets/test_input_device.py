import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QEnterEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from tests.support.looks import picture, places


@pytest.fixture(scope="module")
def screen(qapp):
    return QTest.createTouchDevice()


def tap(play, screen, name):
    point, window = places(play)[name].center(), play.window.windowHandle()
    QTest.touchEvent(window, screen).press(0, point, window).commit()
    QTest.touchEvent(window, screen).release(0, point, window).commit()
    QApplication.processEvents()


def test_the_focus_ring_shows_only_once_the_keyboard_has_been_used(play):
    def has_ring():
        image = picture(play, play.focus())
        return image.pixelColor(image.width() // 2, 6).lightness() > 200

    rings = [has_ring()]
    for act in (lambda: play.press("Up"), lambda: play.turns("a1"), lambda: play.click("new_game")):
        act()
        rings.append(has_ring())
    assert rings == [False, True, False, False]


def test_a_tap_plays_a_large_cell_and_leaves_no_hover_behind(launch, screen):
    play = launch("--two-players")
    cell, button = picture(play, "cell_a1"), picture(play, "new_game")
    tap(play, screen, "cell_a1")
    assert play.moves() == "a1"
    play.table.undo()
    assert picture(play, "cell_a1") == cell
    tap(play, screen, "new_game")
    assert picture(play, "new_game") == button


@pytest.mark.parametrize("variant", ["ultimate", "gomoku"])
def test_on_small_cells_the_first_tap_selects_and_the_second_plays(launch, screen, variant):
    play = launch("--two-players", "--variant", variant)
    bare = picture(play, "cell_b2")
    tap(play, screen, "cell_b2")
    assert picture(play, "cell_b2") != bare
    tap(play, screen, "cell_f4")
    assert (play.moves(), picture(play, "cell_b2")) == ("", bare)
    if variant == "ultimate":
        assert [it.previewed for it in play["board"].boards].index(True) == 2
    tap(play, screen, "cell_f4")
    assert play.moves() == "f4"


@pytest.mark.parametrize("keys", ["Ctrl+Z", "Ctrl+Z Ctrl+Shift+Z", "Ctrl+N", "PgUp End"])
def test_a_first_tap_is_forgotten_when_the_board_changes(launch, screen, keys):
    play = launch("--two-players", "--variant", "gomoku")
    play.turns("a1 a2")
    tap(play, screen, "cell_h8")
    play.press(*keys.split())
    tap(play, screen, "cell_h8")
    assert "h8" not in play.marks()


def test_a_combo_box_goes_back_to_rest_when_its_popup_closes(play):
    rest, combo = picture(play, "difficulty"), play["difficulty"]
    combo.showPopup()
    # As on X11, where it never hears that the pointer has left.
    QApplication.sendEvent(combo, QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert picture(play, "difficulty") != rest
    combo.hidePopup()
    assert picture(play, "difficulty") == rest


def test_popups_have_rounded_corners(play):
    play["variant"].showPopup()
    menu = play.window.findChild(QMenu)
    menu.popup(QPoint(20, 20))
    for popup in (menu, play["variant"].view().window()):
        assert [popup.mask().contains(QPoint(x, 0)) for x in (0, 12)] == [False, True]
        popup.close()
