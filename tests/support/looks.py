"""Where things are in the window, and how they look."""

from PySide6.QtCore import QAbstractAnimation, QPoint, QRect, Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from tictactoe_qt.ui.panels.card import Card
from tictactoe_qt.ui.panels.side.chance_graph import ChanceGraph
from tictactoe_qt.ui.panels.side.side_panel import SidePanel


def places(play):
    QApplication.processEvents()
    panes = (play.window.findChild(kind) for kind in (Card, SidePanel))
    widgets = [widget for pane in panes for widget in pane.findChildren(QWidget)]
    return {
        widget.objectName(): QRect(widget.mapTo(play.window, QPoint()), widget.size())
        for widget in widgets
        if widget.objectName() and not widget.objectName().startswith("qt_") and widget.isVisible()
    }


def running_animations(play):
    animations = play.window.findChildren(QAbstractAnimation)
    return [each for each in animations if each.state() == QAbstractAnimation.State.Running]


def picture(play, name):
    for animation in running_animations(play):
        animation.setCurrentTime(animation.duration())
    return play.window.grab(places(play)[name]).toImage()


def assert_nothing_is_clipped(play):
    found = places(play)
    board = found.pop("board")
    assert board.width() == board.height()
    assert len({(p.width(), p.height()) for name, p in found.items() if "cell_" in name}) == 1
    for name, place in found.items():
        widget = play[name]
        assert play.window.rect().contains(place), name
        assert [other for other in found if found[other].intersects(place)] == [name]
        if isinstance(widget, QLabel):
            flags = Qt.TextFlag.TextWordWrap if widget.wordWrap() else 0
            needed = widget.fontMetrics().boundingRect(widget.rect(), flags, widget.text()).size()
            assert needed.boundedTo(place.size()) == needed, name
        elif name == "moves":
            assert place.height() >= 3 * widget.sizeHintForRow(0)
            graph = play.window.findChild(ChanceGraph)
            assert not (graph.isVisible() and graph.geometry().intersects(widget.geometry()))
        elif "cell_" not in name:
            assert place.size().expandedTo(widget.sizeHint()) == place.size(), name
