"""The cells, what is drawn on them, and which kind of board shows a position."""

from PySide6.QtWidgets import QWidget

from tictactoe_qt.ui.board.board import Board
from tictactoe_qt.ui.board.scene import Scene

MOST_TILES_ACROSS = 7


def board_for(scene: Scene, parent: QWidget) -> Board:
    """The large boards are imported on first use, so that Classic's launch pays for neither."""
    position = scene.game.position
    if position.boards():
        from tictactoe_qt.ui.board.ultimate_board import UltimateBoard

        return UltimateBoard(scene, parent)
    if position.grid.side > MOST_TILES_ACROSS:
        from tictactoe_qt.ui.board.fine_board import FineBoard

        return FineBoard(scene, parent)
    return Board(scene, parent)
