"""Brings colours from the stylesheet to the widgets that paint themselves."""

from typing import cast

from PySide6.QtCore import Property, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

_UNSET = QColor()


def styled_colour(name: str) -> QColor:
    """Declares a Qt property for the stylesheet to set with `qproperty-<name>`."""
    attribute = f"_{name}_colour"
    return cast(
        QColor,
        Property(
            QColor,
            lambda widget: getattr(widget, attribute, _UNSET),
            lambda widget, colour: setattr(widget, attribute, colour),
        ),
    )


def set_style_property(widget: QWidget, name: str, value: str) -> None:
    """Set a dynamic property, and have the rules that select on it applied again."""
    if (widget.property(name) or "") != value:
        widget.setProperty(name, str(value))
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):  # or that is yet to come
            widget.style().polish(widget)


def blend(start: QColor, end: QColor, share: float) -> QColor:
    if not share:
        return start
    pairs = zip(cast(list[float], start.getRgbF()), cast(list[float], end.getRgbF()), strict=True)
    return QColor.fromRgbF(*(first + (last - first) * share for first, last in pairs))
