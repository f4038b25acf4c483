"""Short ways to make actions."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup

Value = TypeVar("Value")


def new_action(parent: QObject, text: str, slot: Callable[[], object]) -> QAction:
    action = QAction(parent, text=text)
    if "(&" in text:  # a Chinese mnemonic, which belongs only in the menu
        action.setIconText(re.sub(r"\(&.\)|…", "", text))
    action.triggered.connect(lambda: slot())  # without the `checked` argument
    return action


def new_choices(
    parent: QObject, texts: Mapping[Value, str], choose: Callable[[Value], object]
) -> QActionGroup:
    """One action for each value."""
    group = QActionGroup(parent)
    for value, text in texts.items():
        new_choice(group, value, text, choose)
    return group


def new_choice(
    group: QActionGroup, value: Value, text: str, choose: Callable[[Value], object]
) -> QAction:
    action = new_action(group, text, partial(choose, value))
    action.setCheckable(True)
    action.setData(str(value))
    return action


def as_text(action: QAction) -> QAction:
    """For a name, in which & marks no key."""
    name = action.text()
    action.setText(name.replace("&", "&&"))
    action.setIconText(name)
    return action


def check(group: QActionGroup, value: object) -> None:
    for action in group.actions():
        action.setChecked(action.data() == str(value))
