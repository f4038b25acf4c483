"""Gives a window its theme and its amount of motion, as chosen or as the system prefers."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QWidget

from tictactoe_qt import assets
from tictactoe_qt.storage.settings import Motion, Theme
from tictactoe_qt.ui.style.motion import set_reduced


class Styler(QObject):
    palette_changed = Signal(QPalette)

    def __init__(self, window: QWidget, theme: Theme, motion: Motion) -> None:
        super().__init__(window)
        self._window = window
        self._shown: Theme | None = None
        self.system = QGuiApplication.styleHints()
        self.system.colorSchemeChanged.connect(self.apply)
        self.system.accessibility().contrastPreferenceChanged.connect(self.apply)
        self.system.accessibility().motionPreferenceChanged.connect(self.apply)
        self.choose(theme, motion)

    def choose(self, theme: Theme, motion: Motion) -> None:
        self._theme, self._motion = theme, motion
        self.apply()

    def apply(self) -> None:
        theme = self._system_theme() if self._theme is Theme.SYSTEM else self._theme
        if theme is not self._shown:
            self._shown = theme
            colours = assets.palette(theme)
            self.palette = _qt_palette(colours)
            self.palette_changed.emit(self.palette)
            self._window.setStyleSheet(assets.fill("style.qss", colours))
        motion = self._system_motion() if self._motion is Motion.SYSTEM else self._motion
        set_reduced(self._window, motion is Motion.REDUCED)

    def _system_theme(self) -> Theme:
        if self.system.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
            return Theme.HIGH_CONTRAST
        # GNOME's default desktop is light, but states no preference, which Qt calls unknown.
        return Theme.NEON if self.system.colorScheme() == Qt.ColorScheme.Dark else Theme.LIGHT

    def _system_motion(self) -> Motion:
        preference = self.system.accessibility().motionPreference()
        return Motion.REDUCED if preference == Qt.MotionPreference.ReducedMotion else Motion.FULL


def _qt_palette(colours: dict[str, str]) -> QPalette:
    """Qt's own dialogs draw some of their parts from this, whatever the stylesheet says."""
    palette = QPalette(QColor(colours["popup"]), QColor(colours["window_end"]))
    for role, name in (
        ("Base", "window_start"),
        ("Highlight", "selection"),
        ("HighlightedText", "selection_text"),
    ):
        palette.setColor(QPalette.ColorRole[role], QColor(colours[name]))
    return palette
