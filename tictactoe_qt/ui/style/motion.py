"""Animations. Each one ends by itself, so an idle window runs no timer."""

from math import pi, sin

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

TRANSITION_MS = 300
PULSE_SECONDS = 1


def set_reduced(window: QWidget, reduced: bool) -> None:
    window.setProperty("reduced_motion", reduced)
    for animation in window.findChildren(QVariantAnimation) if reduced else ():
        if animation.state() == QVariantAnimation.State.Running:
            animation.setCurrentTime(animation.duration())


def may_animate(widget: QWidget) -> bool:
    return widget.isVisible() and not widget.window().property("reduced_motion")


class Transition(QVariantAnimation):
    """A number that glides between 0 and 1, and repaints its widget on the way."""

    def __init__(self, widget: QWidget, value: float = 0.0) -> None:
        super().__init__(widget)
        self._widget = widget
        self.value = value
        self.setDuration(TRANSITION_MS)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)

    def glide(self, end: float, start: float | None = None) -> None:
        if may_animate(self._widget):
            self.stop()
            self.setKeyValues([(0.0, self.value if start is None else start), (1.0, end)])
            self.start()
        else:
            self.jump(end)

    def jump(self, end: float) -> None:
        self.stop()
        self.updateCurrentValue(end)

    def updateCurrentValue(self, value: float) -> None:
        self.value = value
        self._widget.update()


class Pulse(QVariantAnimation):
    """A scale that swells to 1.05 and back, and then rests."""

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self._board = board
        self._widgets: list[QWidget] = []
        self.scale = 1.0
        self.setDuration(PULSE_SECONDS * 1000)
        self.setKeyValues([(0.0, 0.0), (1.0, float(PULSE_SECONDS))])

    def run_on(self, widgets: list[QWidget]) -> None:
        self._widgets = widgets
        if widgets and may_animate(self._board):
            self.start()

    def rest(self) -> None:
        self.stop()
        self.updateCurrentValue(0.0)
        self._widgets = []

    def updateCurrentValue(self, seconds: float) -> None:
        self.scale = 1 + 0.05 * sin(pi * seconds) ** 2
        for widget in self._widgets:
            widget.update()
