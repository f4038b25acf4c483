"""Nine small boards in one. The square that you play picks the board for the reply."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Self

from tictactoe_qt.rules.grid import Grid, Line, cells_in, lines_in
from tictactoe_qt.rules.position import (
    DRAW,
    OTHER,
    BoardState,
    CellState,
    Mark,
    Position,
    Refusal,
    Result,
)

SMALL = Grid(3, 3)  # the squares of a small board, and also the boards of the big one
FULL = SMALL.full
CENTRE = 4


def cell_at(board: int, square: int) -> int:
    """The index in the 9x9 grid of one square of one small board."""
    return board // 3 * 27 + board % 3 * 3 + square // 3 * 9 + square % 3


@cache
def locate(cell: int) -> tuple[int, int]:
    """The small board that holds a cell, and the cell's square within it."""
    row, column = divmod(cell, 9)
    return row // 3 * 3 + column // 3, row % 3 * 3 + column % 3


@dataclass(frozen=True)
class Ultimate(Position):
    mover: tuple[int, ...] = (0,) * 9  # for each board, the bitboard of the side to move
    waiter: tuple[int, ...] = (0,) * 9
    sent_to: int | None = None  # the board that the last move points to, even if it is closed

    def result(self) -> Result | None:
        if self._big_lines():
            return OTHER[self.turn]
        return None if self.playable_boards() else DRAW

    def moves(self) -> Sequence[int]:
        return sorted(
            cell_at(board, square)
            for board in self.playable_boards()
            for square in cells_in(FULL ^ self.mover[board] ^ self.waiter[board])
        )

    def playable_boards(self) -> list[int]:
        """The boards where the side to move may play."""
        if self._big_lines():
            return []
        if self.sent_to is not None and not self._board_result(self.sent_to):
            return [self.sent_to]
        return [board for board in range(9) if not self._board_result(board)]

    def mark_at(self, cell: int) -> Mark | None:
        board, square = locate(cell)
        if self.mover[board] >> square & 1:
            return self.turn
        return OTHER[self.turn] if self.waiter[board] >> square & 1 else None

    def lines(self) -> Sequence[Line]:
        return [tuple(cell_at(board, CENTRE) for board in line) for line in self._big_lines()]

    def boards(self) -> list[BoardState]:
        playable = self.playable_boards()
        lined_up = {board for line in self._big_lines() for board in line}
        return [
            BoardState(self._board_result(board), board in playable, board in lined_up)
            for board in range(9)
        ]

    def cells(self) -> list[CellState]:
        boards, cells = self.boards(), []
        for cell in self.grid.cells:
            mark, home = self.mark_at(cell), boards[locate(cell)[0]]
            playable = home.playable and not mark
            cells.append(CellState(mark, playable, home.in_line, board_result=home.result))
        return cells

    def _after(self, move: int) -> Self:
        board, square = locate(move)
        played = list(self.mover)
        played[board] |= 1 << square
        return type(self)(self.grid, OTHER[self.turn], self.waiter, tuple(played), square)

    def _refusal(self, move: int) -> Refusal:
        if self.result():
            return Refusal.OVER
        if self._board_result(locate(move)[0]):
            return Refusal.BOARD_CLOSED
        return Refusal.TAKEN if self.mark_at(move) else Refusal.WRONG_BOARD

    def _board_result(self, board: int) -> Result | None:
        if lines_in(SMALL, self.mover[board]):
            return self.turn
        if lines_in(SMALL, self.waiter[board]):
            return OTHER[self.turn]
        return DRAW if self.mover[board] | self.waiter[board] == FULL else None

    def _big_lines(self) -> Sequence[Line]:
        return _lines_of_boards(self.waiter)


@lru_cache(64)  # drawing one position asks dozens of times
def _lines_of_boards(marks: tuple[int, ...]) -> Sequence[Line]:
    return lines_in(SMALL, sum(1 << board for board, it in enumerate(marks) if lines_in(SMALL, it)))
