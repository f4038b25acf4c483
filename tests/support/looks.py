"""Where things are in the window, and how they look."""

from PySide6.QtCore import QAbstractAnimation, QPoint, QRect
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from tictactoe_qt.ui.panels.card import Card


def places(play):
    QApplication.processEvents()
    widgets = play.window.findChild(Card).findChildren(QWidget)
    return {
        widget.objectName(): QRect(widget.mapTo(play.window, QPoint()), widget.size())
        for widget in widgets
        if widget.objectName() and widget.isVisible()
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
            assert widget.fontMetrics().horizontalAdvance(widget.text()) <= place.width(), name
            assert widget.fontMetrics().height() <= place.height(), name
        elif "cell_" not in name:
            assert place.size().expandedTo(widget.sizeHint()) == place.size(), name
