"""Where things are in the window, and how they look."""

from itertools import product

from PySide6.QtCore import QAbstractAnimation, QPoint, QRect, Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from tictactoe_qt import assets
from tictactoe_qt.ui.panels.review.chance_graph import ChanceGraph

# These draw something other than their text, and hold other named widgets.
HOLDERS = ("seat_x", "seat_o", "rung")


def places(play):
    QApplication.processEvents()
    widgets = play.window.stage.findChildren(QWidget)
    widgets = [it for it in widgets if not play.window.stage.notice.isAncestorOf(it)]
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
    # These keep clear of a neighbour that comes and goes.
    for name in found.keys() & {
        "status",
        "advice",
        "puzzle_streak",
    }:  # they keep clear of a passing neighbour
        found[name] -= play[name].contentsMargins()
    assert board.width() == board.height()
    assert len({(p.width(), p.height()) for name, p in found.items() if "cell_" in name}) == 1
    for name, place in found.items():
        widget = play[name]
        assert play.window.rect().contains(place), name
        others = [it for it in found if it != name and found[it].intersects(place)]
        if name in HOLDERS:
            assert all(place.contains(found[other]) for other in others), name
            continue
        assert [other for other in others if other not in HOLDERS] == [], name
        if name.startswith(("score_", "rung_", "lead_bar")):
            continue
        if isinstance(widget, QLabel):
            flags = Qt.TextFlag.TextWordWrap if widget.wordWrap() else 0
            needed = widget.fontMetrics().boundingRect(widget.rect(), flags, widget.text()).size()
            assert needed.boundedTo(place.size()) == needed, name
        elif name == "moves":
            assert place.height() >= 3 * widget.sizeHintForRow(0)
            graph = play.window.findChild(ChanceGraph)
            assert not (graph.isVisible() and graph.geometry().intersects(widget.geometry()))
        elif name == "lines":
            assert widget.viewport().height() >= 3 * widget.row_height()
        elif name == "comment":
            assert widget.viewport().height() >= widget.fontMetrics().lineSpacing()
        elif "cell_" not in name:
            assert place.size().expandedTo(widget.sizeHint()) == place.size(), name


def count_of(play, name, colour):
    """How many of a widget's pixels have that colour of the Neon palette."""
    image, wanted = picture(play, name), assets.palette("neon")[colour]
    pixels = product(range(image.width()), range(image.height()))
    return sum(image.pixelColor(x, y).name() == wanted for x, y in pixels)


def covered_by_notice(play):
    found, notice = places(play), play.window.stage.notice
    assert notice.isVisible()
    covered = QRect(notice.mapTo(play.window, QPoint()), notice.size())
    return {name for name, place in found.items() if place.intersects(covered)}
