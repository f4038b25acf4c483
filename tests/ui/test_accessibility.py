import re

import pytest
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QToolButton,
    QWidget,
)

from tests.support.driver import DIALOGS
from tictactoe_qt.ui.system import language

pytestmark = pytest.mark.usefixtures("quick_search")


@pytest.mark.parametrize("variant", ["classic", "ultimate"])
def test_every_control_has_a_name_and_a_role(launch, variant):
    play = launch("--variant", variant)
    roles = set()
    for widget in play.window.findChildren(QWidget):
        if widget.isVisible() and widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
            interface = QAccessible.queryAccessibleInterface(widget)
            assert interface.text(QAccessible.Text.Name), widget
            roles.add(interface.role().name)
    assert roles <= {"Button", "CheckBox", "ComboBox"}
    assert len(roles) > 1


@pytest.mark.parametrize("variant", ["Misère", "Ultimate"])
def test_tab_follows_the_visual_order_with_the_board_as_one_stop(play, variant):
    play.turns("a1")
    play.pick("variant", variant)
    play.press("Up")
    cell, stops = play.focus(), []
    for _ in range(11):
        play.press("Tab")
        stops.append(play.focus())
    choices, seats = ["difficulty", "variant", "new_game"], ["seat_x", "play_as_x", "play_as_o"]
    assert stops == ["undo", "hint", "dismiss_notice", *choices, *seats, "seat_o", cell]


@pytest.mark.parametrize(("button", "key"), [("retry", "Space"), ("review", "Ctrl+Z")])
def test_a_button_that_is_switched_off_hands_the_focus_to_the_board(play, button, key):
    play.lose()
    play[button].setFocus()
    play.press(key)
    assert play.focus().startswith("cell_")


def test_a_combo_box_keeps_the_focus_while_the_arrows_go_through_its_entries(play):
    play["difficulty"].setFocus()
    play.press("Up", "Up")
    assert (play["difficulty"].currentText(), play.focus()) == ("Easy", "difficulty")


def test_a_letter_picks_no_entry_in_a_combo_box_and_so_ends_no_game(play):
    play.turns("a1")
    play["difficulty"].setFocus()
    play.press("E")
    assert (play["difficulty"].currentText(), play.moves()) == ("Hard", "a1 b2")


def test_the_thinking_delay_is_set_in_the_window_and_the_flag_is_not_remembered(slow, data):
    slow.click("a1")
    slow.menu("0 s")
    slow.wait_for_worker_to_finish()
    assert slow.moves() == "a1 b2"
    slow.close()
    assert "delay_ms=0\n" in (data / "settings.ini").read_text()


class Brackets(QTranslator):
    def isEmpty(self):
        return False

    def translate(self, context, text, *_):
        return text if context.startswith("Q") else f"«{text}»"  # Qt's own include key names


def test_all_text_in_the_window_goes_through_tr(launch, heard, monkeypatch):
    monkeypatch.setattr(language, "catalogues", lambda _: [Brackets()])
    play = launch("--variant", "misere", "--two-players")
    play.turns("a1 a2 b1 b2 c1")
    for name in DIALOGS:
        play.menu(f"«{name.removesuffix('…')}»")
    window = play.window
    texts = [window.windowTitle(), *heard]
    texts += [
        each.text()
        for kind in (QLabel, QAbstractButton, QAction)
        for each in window.findChildren(kind)
    ]
    ours = (each for each in window.findChildren(QWidget) if not isinstance(each, QToolButton))
    texts += [each.accessibleName() for each in ours]  # a tab bar's arrows are Qt's own
    texts += [box.itemText(n) for box in window.findChildren(QComboBox) for n in range(box.count())]
    assert len(texts) > 100
    plain = [text for text in texts if re.search("[A-Za-z]{2}", re.sub("«.*»", "", text))]
    assert plain == ["English", "Deutsch", "Español"]
