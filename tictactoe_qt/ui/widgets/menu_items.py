"""Short ways to fill a menu."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from tictactoe_qt.ui.widgets.actions import Value, new_action, new_choices

Key = str | QKeySequence.StandardKey


def put(menu: QMenu, action: QAction, *keys: Key) -> QAction:
    menu.addAction(action)
    if keys:
        # A key that is bound twice is ambiguous to Qt, and then does nothing.
        action.setShortcuts(list(dict.fromkeys(each for key in keys for each in _bindings(key))))
        shown = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{action.iconText()} ({shown})")
    return action


def put_choices(menu: QMenu, title: str, group: QActionGroup, keys: Sequence[str] = ()) -> QMenu:
    submenu = menu.addMenu(title)
    for index, action in enumerate(group.actions()):
        put(submenu, action, *keys[index : index + 1])
    return submenu


def add_action(menu: QMenu, text: str, slot: Callable[[], object], *keys: Key) -> QAction:
    return put(menu, new_action(menu, text, slot), *keys)


def add_switch(menu: QMenu, text: str, switch: Callable[[bool], object], *keys: Key) -> QAction:
    action: QAction = add_action(menu, text, lambda: switch(action.isChecked()), *keys)
    action.setCheckable(True)
    return action


def add_choices(
    menu: QMenu, title: str, texts: Mapping[Value, str], choose: Callable[[Value], object]
) -> QActionGroup:
    put_choices(menu, title, group := new_choices(menu, texts, choose))
    return group


def _bindings(key: Key) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
