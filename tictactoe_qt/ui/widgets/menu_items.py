"""Short ways to fill a menu."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

Key = str | QKeySequence.StandardKey
Value = TypeVar("Value")


def add_action(menu: QMenu, text: str, slot: Callable[[], object], *keys: Key) -> QAction:
    action = menu.addAction(text)
    action.triggered.connect(lambda: slot())  # without the `checked` argument
    if keys:
        # A key that is bound twice is ambiguous to Qt, and then does nothing.
        action.setShortcuts(list(dict.fromkeys(each for key in keys for each in _bindings(key))))
        shown = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{action.iconText()} ({shown})")
    return action


def add_switch(menu: QMenu, text: str, switch: Callable[[bool], object], *keys: Key) -> QAction:
    action: QAction = add_action(menu, text, lambda: switch(action.isChecked()), *keys)
    action.setCheckable(True)
    return action


def add_choices(
    menu: QMenu,
    title: str,
    texts: Mapping[Value, str],
    choose: Callable[[Value], object],
    keys: Sequence[str] = (),
) -> QActionGroup:
    """A submenu with one action for each value."""
    submenu = menu.addMenu(title)
    group = QActionGroup(submenu)
    for index, (value, text) in enumerate(texts.items()):
        action = add_action(submenu, text, partial(choose, value), *keys[index : index + 1])
        action.setCheckable(True)
        action.setData(str(value))
        group.addAction(action)
    return group


def check(group: QActionGroup, value: object) -> None:
    for action in group.actions():
        action.setChecked(action.data() == str(value))


def _bindings(key: Key) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
