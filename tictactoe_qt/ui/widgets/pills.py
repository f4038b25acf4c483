"""Buttons and combo boxes. They paint themselves because a stylesheet cannot animate."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, Signal, Slot
from PySide6.QtGui import (
    QAction,
    QActionGroup,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QStandardItemModel,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QListView,
    QPushButton,
    QStyledItemDelegate,
    QWidget,
)

from tictactoe_qt.ui.style.drawings import ICON, paint_drawing, square
from tictactoe_qt.ui.style.motion import Transition
from tictactoe_qt.ui.style.properties import blend, set_style_property, styled_colour
from tictactoe_qt.ui.style.shapes import (
    WidgetMixin,
    paint_plate,
    round_pen,
    rounded,
    smooth_painter,
)
from tictactoe_qt.ui.widgets.input_device import is_touch, keyboard_in_use, note_keyboard
from tictactoe_qt.ui.widgets.labels import set_pixel_size
from tictactoe_qt.ui.widgets.physical_keys import square_of
from tictactoe_qt.ui.widgets.popups import RoundedCorners

LIFT = 2
LEAST_PIXELS = 8
POPUP_PADDING = 12
ICON_EMS, ARROW_EMS = 1.55, 1.1
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
PAGING_KEYS = (Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def fit_text(pills: Sequence[QWidget], pixels: float, width: int) -> None:
    """Give them text of that size, or smaller if they must be to lie side by side in the width."""
    for size in range(round(pixels), LEAST_PIXELS - 1, -1):
        for pill in pills:
            set_pixel_size(pill, size)
        if sum(pill.sizeHint().width() for pill in pills) <= width:
            return


def line_up(pills: Sequence[QWidget], area: QRect, gap: int, stretch: bool = False) -> None:
    """Side by side in the middle of the area, or else across all of it."""
    widths = [pill.sizeHint().width() for pill in pills]
    spare = area.width() - sum(widths) - gap * (len(pills) - 1)
    extra = spare // len(pills) if stretch else 0
    left = area.left() + (spare - extra * len(pills)) // 2
    for pill, width in zip(pills, widths, strict=True):
        height = pill.sizeHint().height()
        pill.setGeometry(left, area.top() + (area.height() - height) // 2, width + extra, height)
        left += width + extra + gap


def press_key(button: QPushButton, event: QKeyEvent) -> None:
    if event.key() in ENTER_KEYS:
        button.click()
    elif square_of(event) is not None:
        event.ignore()  # the keypad's arrows are not for moving the focus
    else:
        QPushButton.keyPressEvent(button, event)


class Pill(WidgetMixin):
    """Its sizes are in ems, so it follows its font."""

    fill = styled_colour("fill")
    hoverFill = styled_colour("hoverFill")
    ink = styled_colour("ink")
    disabledInk = styled_colour("disabledInk")
    outline = styled_colour("outline")
    ring = styled_colour("ring")

    def _init_pill(self, name: str, slim: bool) -> None:
        self.setObjectName(name)
        self.setProperty("slim", slim)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard on the board
        self._hover = Transition(self)

    def _size_for(self, texts: list[str], extra_ems: float = 0) -> QSize:
        em = self.fontInfo().pixelSize()
        height, padding = (1.9, 1.3) if self.property("slim") else (2.25, 1.4)
        width = max(map(self.fontMetrics().horizontalAdvance, texts)) + em * (padding + extra_ems)
        return QSize(round(max(width, em * height)), round(em * height) + LIFT)

    def _paint(self, text: str, drawing: str = "", arrow: bool = False) -> None:
        em = self.fontInfo().pixelSize()
        hover = self._hover.value if self.isEnabled() else 0
        area = QRectF(self.rect().adjusted(0, LIFT, 0, 0)).translated(0, -LIFT * hover)
        radius = area.height() / 2
        is_lit = self.property("prominent") or self.property("chosen")
        ink = self.ink if self.isEnabled() or is_lit else self.disabledInk
        with smooth_painter(self) as painter:
            paint_plate(
                painter, area, radius, blend(self.fill, self.hoverFill, hover), self.outline
            )
            if self.hasFocus() and (keyboard_in_use(self) or self.window().isModal()):
                colour, inset = (self.ink, 3) if is_lit else (self.ring, 1)
                painter.strokePath(rounded(area, radius, inset), round_pen(colour, 2))
            if arrow:
                tip = QPointF(area.right() - em * 1.05, area.center().y() + em * 0.2)
                wings = [tip + QPointF(side, -1) * em * 0.28 for side in (-1, 1)]
                painter.setPen(round_pen(ink, em / 8))
                painter.drawPolyline([wings[0], tip, wings[1]])
                area.adjust(0, 0, -em * ARROW_EMS, 0)
            if drawing:
                room = em * ICON_EMS if text else 0
                start = area.center().x() - self.fontMetrics().horizontalAdvance(text) / 2
                place = square(
                    start - room * 0.12, area.center().y(), em * (1.15 if text else 1.45)
                )
                paint_drawing(painter, self, drawing, place, ink, ICON)
                area.adjust(room, 0, 0, 0)
            painter.setPen(ink)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._hover.glide(1.0)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover.glide(0.0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            note_keyboard(self, in_use=True)
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        note_keyboard(self, in_use=False)
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if is_touch(event):
            self._hover.glide(0.0)
        super().mouseReleaseEvent(event)


class PillButton(Pill, QPushButton):
    """The button for an action: it follows the action's state, and triggers it."""

    losing_focus = Signal()  # because it is about to be disabled

    def __init__(self, name: str, action: QAction, parent: QWidget, slim: bool = True) -> None:
        QPushButton.__init__(self, parent)
        self.setText(action.iconText())
        self._init_pill(name, slim)
        self._action = action
        self.alternates: list[str] = []  # other texts to leave room for
        self.drawing = ""  # its icon
        self.setCheckable(action.isCheckable())
        self._follow_action()
        action.changed.connect(self._follow_action)
        if action.isCheckable():
            self.toggled.connect(self._on_toggled)  # screen readers toggle without clicking
        else:
            self.clicked.connect(action.trigger)

    def _follow_action(self) -> None:
        if self.hasFocus() and not self._action.isEnabled():
            self.losing_focus.emit()
        self.setEnabled(self._action.isEnabled())
        self.setChecked(self._action.isChecked())
        self.setToolTip(self._action.toolTip())
        set_style_property(self, "chosen", "yes" if self.isChecked() else "")

    def _on_toggled(self, checked: bool) -> None:
        if checked != self._action.isChecked():
            self._action.trigger()
            self._follow_action()

    def sizeHint(self) -> QSize:
        return self._size_for([self.text(), *self.alternates], ICON_EMS if self.drawing else 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_key(self, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._paint(self.text(), self.drawing)


class IconButton(PillButton):
    """Its text is for screen readers and its tooltip alone."""

    def __init__(self, name: str, action: QAction, parent: QWidget) -> None:
        super().__init__(name, action, parent, slim=False)
        self.setAccessibleName(action.iconText())

    def sizeHint(self) -> QSize:
        return self._size_for([""])

    def paintEvent(self, event: QPaintEvent) -> None:
        self._paint("", "pause" if self.isChecked() else self.objectName())


class PillCombo(Pill, QComboBox):
    """The combo box for a group of actions, of which one is checked."""

    def __init__(self, name: str, group: QActionGroup, parent: QWidget, slim: bool = True) -> None:
        QComboBox.__init__(self, parent)
        self._init_pill(name, slim)
        self._group = group
        self.delegate = QStyledItemDelegate(self)  # the default one ignores the stylesheet
        self.sized_for = [action.iconText() for action in group.actions()]  # others are cut short
        self.follow_group()
        self.currentIndexChanged.connect(self._on_chosen)
        self.activated.connect(self._on_chosen)  # the entry that is showing can be chosen too

    def setAccessibleName(self, name: str) -> None:
        super().setAccessibleName(name)
        # On Linux, Qt gives a combo box's value as its name, and looks for a label besides.
        label = QLabel(name, self.parentWidget())
        label.setBuddy(self)
        label.hide()

    def follow_group(self) -> None:
        """For when it has other actions."""
        self._actions = self._group.actions()
        self.blockSignals(True)
        self.clear()
        self.addItems([action.iconText() for action in self._actions])
        self.blockSignals(False)
        for action in self._actions:
            action.changed.connect(self._follow_actions, Qt.ConnectionType.UniqueConnection)
        self._follow_actions()

    @Slot()
    def _follow_actions(self) -> None:
        for index, action in enumerate(self._actions):
            cast(QStandardItemModel, self.model()).item(index).setEnabled(action.isEnabled())
            if action.isChecked():
                self.blockSignals(True)
                self.setCurrentIndex(index)
                self.blockSignals(False)

    def _on_chosen(self, index: int) -> None:
        self._actions[index].trigger()

    def sizeHint(self) -> QSize:
        return self._size_for(self.sized_for, extra_ems=ARROW_EMS)

    def showPopup(self) -> None:
        popup = self.view().window()
        if not popup.findChild(RoundedCorners):
            RoundedCorners(popup)
            self.setItemDelegate(self.delegate)
        for index, action in enumerate(self._actions):
            cast(QListView, self.view()).setRowHidden(index, not action.isVisible())
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + POPUP_PADDING)
        super().showPopup()

    def hidePopup(self) -> None:
        super().hidePopup()
        self._hover.glide(0.0)  # the popup took the event that says that the pointer has left

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past must not end a game

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.showPopup()
        elif square_of(event) is not None or event.text().strip() or event.key() in PAGING_KEYS:
            event.ignore()  # these are the game's keys, and must not pick an item
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        room = round(self.width() - self.fontInfo().pixelSize() * (ARROW_EMS + 0.8))
        text = self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room)
        self._paint(text, arrow=True)
