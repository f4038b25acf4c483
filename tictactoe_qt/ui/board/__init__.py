"""The cells, what is drawn on them, and which kind of board shows a position."""

from PySide6.QtWidgets import QWidget

from tictactoe_qt.ui.board.board import MOST_TILES_ACROSS, Board
from tictactoe_qt.ui.board.fine_board import FineBoard
from tictactoe_qt.ui.board.scene import Scene
from tictactoe_qt.ui.board.ultimate_board import UltimateBoard


def board_for(scene: Scene, parent: QWidget) -> Board:
    position = scene.game.position
    if position.boards():
        return UltimateBoard(scene, parent)
    return (FineBoard if position.grid.side > MOST_TILES_ACROSS else Board)(scene, parent)
