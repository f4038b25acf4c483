"""The one row of choices: the opponent, the variant and New Game."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tictactoe_qt.ui.commands.card_actions import CardActions
from tictactoe_qt.ui.ladder_path import face_for
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.panels.parts.part import Part
from tictactoe_qt.ui.style.drawings import paint_drawing, square
from tictactoe_qt.ui.style.properties import set_style_property, styled_colour
from tictactoe_qt.ui.style.shapes import rounded
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.widgets.pills import PillButton, PillCombo, fit_text, line_up

Index = QModelIndex | QPersistentModelIndex
ABOUT = Qt.ItemDataRole.AccessibleDescriptionRole
FACE = Qt.ItemDataRole.UserRole


class Choices(Part):
    face = styled_colour("face")
    faceGlow = styled_colour("faceGlow")
    ink = styled_colour("ink")
    quietInk = styled_colour("quietInk")
    selection = styled_colour("selection")
    selectionInk = styled_colour("selectionInk")

    def __init__(self, model: Model, actions: CardActions, parent: QWidget) -> None:
        super().__init__(model, parent)
        self.opponent = PillCombo("difficulty", actions.opponent, self, slim=False)
        self.opponent.setAccessibleName(self.tr("Difficulty"))
        self.opponent.delegate = _OpponentRow(self)
        self.opponent.sized_for = list(names.opponents().values())
        self._opponents = actions.opponent
        self._list_opponents()
        actions.engines_changed.connect(self._list_opponents)
        self._variant = PillCombo("variant", actions.variant, self, slim=False)
        self._variant.setAccessibleName(self.tr("Variant"))
        self._new_game = PillButton("new_game", actions.new_game, self, slim=False)
        self._new_game.alternates = [self._new_game.text(), self.tr("Next Puzzle")]
        self._follow_table()

    def _list_opponents(self) -> None:
        self.opponent.follow_group()
        about, engine = names.about_opponents(), self.tr("An engine that you have added.")
        for row, action in enumerate(self._opponents.actions()):
            self.opponent.setItemData(row, about.get(action.data(), engine), ABOUT)
            self.opponent.setItemData(row, face_for(action.data()), FACE)

    def _lay_out(self) -> None:
        pills, gap = (self.opponent, self._variant, self._new_game), self.height() // 6
        fit_text(pills, 14 * self._zoom, self.width() - 2 * gap)
        line_up(pills, self.rect(), gap, stretch=True)

    def _follow_table(self) -> None:
        playing = self._table.playing
        self._new_game.setText(self._new_game.alternates[not playing.graded])
        set_style_property(self._new_game, "prominent", "yes" if playing.over else "")


class _OpponentRow(QStyledItemDelegate):
    """A face, a name and a line about it. Its sizes are in ems."""

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self._choices = choices

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        _, small = self._fonts()
        em = small.pixelSize()
        return QSize(QFontMetrics(small).horizontalAdvance(index.data(ABOUT)) + em * 6, em * 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, area, (bold, small) = self._choices, QRectF(option.rect), self._fonts()
        em, middle = small.pixelSize(), area.center().y()
        inks = colours.face, colours.ink, colours.quietInk
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index == colours.opponent.view().currentIndex():
            painter.fillPath(rounded(area, 8), colours.selection)
            inks = (colours.selectionInk,) * 3
        face = square(area.left() + em * 2.3, middle, em * 3.2)
        paint_drawing(painter, colours, index.data(FACE), face, inks[0], glow=colours.faceGlow)
        for font, ink, text, top in (
            (bold, inks[1], index.data(), -1.5),
            (small, inks[2], index.data(ABOUT), 0),
        ):
            painter.setFont(font)
            painter.setPen(ink)
            place = QRectF(area.left() + em * 4.6, middle + em * top, area.width(), em * 1.5)
            painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, text)
        painter.restore()

    def _fonts(self) -> tuple[QFont, QFont]:
        bold, small = QFont(self._choices.opponent.font()), QFont(self._choices.opponent.font())
        bold.setPixelSize(max(bold.pixelSize(), 13))
        bold.setBold(True)
        small.setPixelSize(round(bold.pixelSize() * 0.88))
        return bold, small
