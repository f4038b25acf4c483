"""A screen reader's ears. It runs in the system's Python, which has pyatspi.

It starts the command in its arguments, and prints what it learns as lines of JSON.
"""

import json
import subprocess
import sys

import pyatspi
from gi.repository import GLib

# By their constants, because AT-SPI's own names for them differ between its versions.
ROLES = {
    pyatspi.ROLE_PUSH_BUTTON: "button",
    pyatspi.ROLE_CHECK_BOX: "check box",
    pyatspi.ROLE_COMBO_BOX: "combo box",
    pyatspi.ROLE_LABEL: "label",
}


def report(**fact):
    print(json.dumps(fact), flush=True)


def controls(node):
    if node.getState().contains(pyatspi.STATE_SHOWING) and node.get_accessible_id():
        labels = [
            relation.getTarget(0).name
            for relation in node.getRelationSet()
            if relation.getRelationType() == pyatspi.RELATION_LABELLED_BY
        ]
        yield (
            node.get_accessible_id().split(".")[-1],
            [ROLES.get(node.getRole()), *labels, node.name],
        )
    for child in node:
        yield from controls(child)


def on_announcement(event):
    report(said=event.any_data, controls=dict(controls(event.source)))


def on_focus(event):
    if event.detail1:
        report(focus=event.source.name)


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(on_announcement, "object:announcement")
    pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
    # Qt sends only the events that someone wants, and pyatspi caches names until it gets this one.
    pyatspi.Registry.registerEventListener(lambda _: None, "object:property-change:accessible-name")
    game = subprocess.Popen(sys.argv[1:])
    GLib.child_watch_add(GLib.PRIORITY_DEFAULT, game.pid, lambda *_: pyatspi.Registry.stop())
    pyatspi.Registry.start()
