"""How to Play: a short page for each variant, with boards drawn by the game's own painter."""

from PySide6.QtCore import QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion, QShowEvent
from PySide6.QtWidgets import QGridLayout, QTabWidget, QWidget

from tictactoe_qt.ai.threats import open_threats
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.ui.board import board_for
from tictactoe_qt.ui.board.coordinates import Coordinates
from tictactoe_qt.ui.board.scene import CellView, Scene
from tictactoe_qt.ui.dialogs.base import Dialog, Page, paragraph
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.text.variant_words import VARIANT_WORDS, Variants
from tictactoe_qt.ui.widgets.labels import set_pixel_size

USUAL_SCREEN = QSize(980, 680)  # on which it has its usual size
USUAL_FONT_PIXELS = 12
BOARD, MARGIN = 18, 1.5  # in ems; the same on every page, as the tallest sets the dialog's height


class HowToPlayDialog(Dialog):
    def __init__(self, parent: QWidget, variant: str) -> None:
        super().__init__(parent)
        screen, em = self.screen().availableSize(), self.fontInfo().pixelSize()
        zoom = min(screen.width() / USUAL_SCREEN.width(), screen.height() / USUAL_SCREEN.height())
        board_em = USUAL_FONT_PIXELS * zoom
        tabs = QTabWidget()
        tabs.tabBar().setAccessibleName(self.tr("Pages"))
        for each, name in names.variants().items():
            index = tabs.addTab(Page({}, _variant_page(each, board_em)), name)
            if each == variant:
                tabs.setCurrentIndex(index)
        tabs.addTab(Page(self._learning()), self.tr("Learning"))
        tabs.addTab(Page(self._your_games()), self.tr("Your games"))
        self.lay_out(self.tr("How to Play"), tabs)
        self.scale_text(max(board_em / em, 1))

    def _learning(self) -> dict[str, str]:
        return {
            self.tr("Ladder and Puzzles"): self.tr(
                "Both are in the list of opponents. The Ladder starts gently, and a win without "
                "help takes you up a rung. In a puzzle, find the one move that wins in time."
            ),
            self.tr("Hint and Show Outcomes"): self.tr(
                "Hint shows the best move and says why. Show Outcomes marks cells ▲ win, = draw or "
                "▼ loss, with the moves to go. On large boards, ~ is an estimated chance in 100."
            ),
            self.tr("Review"): self.tr(
                "It grades each move of a finished game. An orange cell with a question mark is a "
                "mistake, a gold one with a tick is the better move, "
                "and a faint mark is the reply."
            ),
        }

    def _your_games(self) -> dict[str, str]:
        return {
            self.tr("Changing your mind"): self.tr(
                "Page Up and Page Down look back and change nothing. On a fresh board, Undo brings "
                "back the last game. Playing on from a finished game is practice."
            ),
            self.tr("History"): self.tr(
                "Game > History has all your games. Helped ones had a hint, outcomes or Undo, and "
                "still count. Practice and Opened ones do not count."
            ),
            self.tr("Any position"): self.tr(
                "Paste its moves, such as: a1 b2 c3. For another variant, put a line such as "
                "Variant: ultimate above them."
            ),
        }


def _variant_page(variant: str, em: float) -> QWidget:
    page, examples = QWidget(), VARIANT_WORDS[variant].examples
    grid = QGridLayout(page)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(round(2.5 * em))
    grid.addWidget(paragraph(names.rules(variant)), 0, 0, 1, max(len(examples), 1))
    for column, (moves, text) in enumerate(examples):
        game = Game(variant)
        for move in moves.split():
            game.play(move)
        picture = Diagram(game, round(BOARD * em), round(MARGIN * em))
        caption = paragraph(Variants.tr(text))
        caption.setMinimumWidth(1)
        caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        grid.addWidget(picture, 1, column, Qt.AlignmentFlag.AlignHCenter)
        grid.addWidget(caption, 2, column)
        grid.setColumnStretch(column, 1)
    grid.setRowStretch(2, 1)
    return page


class Diagram(QWidget):
    """A picture of a real board, because its cells would share their names with the game's."""

    def __init__(self, game: Game, side: int, margin: int) -> None:
        super().__init__()
        self._game, self._margin = game, margin
        self._picture = QPixmap()
        self.setFixedSize(side + margin, side + margin)

    def showEvent(self, event: QShowEvent) -> None:
        if self._picture.isNull():
            QTimer.singleShot(0, self, self._draw)  # a page that is still opening renders nothing

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _draw(self) -> None:
        position = self._game.position
        urgent = {cell for threat in open_threats(position) for cell in threat.at}
        cells = [
            CellView(state, hinted=it in urgent, loses=state.in_line and not position.line_wins)
            for it, state in enumerate(self._game.cells())
        ]
        scene, sheet = Scene(self._game, None, cells), QWidget(self)
        sheet.setGeometry(self.rect())
        board, coordinates = board_for(scene, sheet), Coordinates(sheet)
        board.setGeometry(self.rect().adjusted(self._margin, self._margin, 0, 0))
        board.show_scene(scene)
        sheet.show()
        pitch = board.width() / position.grid.side
        set_pixel_size(coordinates, min(self._margin * 0.55, pitch * 0.72))
        coordinates.surround(board)
        coordinates.show()
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(Qt.GlobalColor.transparent)
        sheet.render(picture, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        sheet.setParent(None)
        sheet.deleteLater()
        self._picture = picture
        self.update()
