"""What the rules of every variant provide."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import ClassVar, Final, Literal, NamedTuple, Self

from tictactoe_qt.rules.choice import Choice
from tictactoe_qt.rules.grid import Grid, Line, cells_by_name
from tictactoe_qt.translatable import QT_TRANSLATE_NOOP


class Mark(Choice):
    X = "X"
    O = "O"  # noqa: E741


OTHER = {Mark.X: Mark.O, Mark.O: Mark.X}
DRAW: Final = "draw"
Result = Mark | Literal["draw"]


class Refusal(StrEnum):
    """Why a move cannot be played."""

    UNKNOWN = QT_TRANSLATE_NOOP("Problems", "{move} is not a cell of this board")
    OVER = QT_TRANSLATE_NOOP("Problems", "{move} comes after the end of the game")
    TAKEN = QT_TRANSLATE_NOOP("Problems", "{move} is already taken")
    VANISHING = QT_TRANSLATE_NOOP("Problems", "{move} is taken until after this move")
    BOARD_CLOSED = QT_TRANSLATE_NOOP("Problems", "{move} is in a board that is already finished")
    WRONG_BOARD = QT_TRANSLATE_NOOP("Problems", "{move} is not in the board that you were sent to")
    LOOKING_BACK = QT_TRANSLATE_NOOP(
        "Problems", "You are looking back. Press End to return, or F to play on from here."
    )
    ENDS_THE_GAME = QT_TRANSLATE_NOOP("Problems", "Either mark at {move} would end the game")
    TOO_EARLY = QT_TRANSLATE_NOOP("Problems", "{move} must wait until the AI has moved")


class IllegalMoveError(ValueError):
    """A move that the rules forbid. The message says why."""

    def __init__(self, move: str, refusal: Refusal) -> None:
        super().__init__(move, refusal)
        self.move = move
        self.refusal = refusal

    def __str__(self) -> str:
        return self.refusal.format(move=self.move)


class CellState(NamedTuple):
    mark: Mark | None = None
    playable: bool = False
    in_line: bool = False  # part of the line that ended the game
    vanishing: bool = False
    board_result: Result | None = None  # of the small board that holds it


_shared_state = cache(CellState)  # a large board has hundreds that are alike


class BoardState(NamedTuple):
    result: Result | None = None
    playable: bool = False
    in_line: bool = False


class Step(NamedTuple):
    """What one move did."""

    mark: Mark
    cell: int
    emptied: int | None  # the cell whose mark it removed
    closed_board: int | None  # the small board that it won or filled
    board_result: Result | None


@dataclass(frozen=True)
class Position(ABC):
    """One moment of a game. A move is a cell's index, counted in reading order."""

    grid: Grid
    turn: Mark

    can_repeat: ClassVar[bool] = False
    can_set_up: ClassVar[bool] = False  # the marks on the board say all that there is to know
    line_wins: ClassVar[bool] = True

    @abstractmethod
    def result(self) -> Result | None: ...

    @abstractmethod
    def moves(self) -> Sequence[int]:
        """The legal moves in reading order; none once the game is over."""

    @abstractmethod
    def mark_at(self, cell: int) -> Mark | None: ...

    @abstractmethod
    def lines(self) -> Sequence[Line]:
        """The lines that ended the game."""

    @abstractmethod
    def _after(self, move: int) -> Self: ...

    def vanishing(self) -> int | None:
        """The cell whose mark the next move removes."""
        return None

    def boards(self) -> Sequence[BoardState]:
        """The small boards that make up this one, if there are any."""
        return ()

    def key(self) -> Hashable:
        """Equal for positions that play alike, so that a solver visits only one of them."""
        return self

    def passed(self) -> Self | None:
        """The same board with the other side to move, to look for threats; None if that is moot."""
        return None

    def set_up(self, marks: Mapping[int, Mark]) -> Self:
        """With just these marks. Raises ValueError if that cannot be done, or ends the game."""
        raise ValueError("a position cannot be set up in this variant")

    def allows(self, move: int) -> bool:
        return move in self.moves()

    def play(self, move: int) -> Self:
        if not self.allows(move):
            raise IllegalMoveError(self.name_of(move), self._refusal(move))
        return self._after(move)

    def successors(self) -> Iterator[tuple[int, Self]]:
        return ((move, self._after(move)) for move in self.moves())

    def step(self, move: int) -> Step:
        boards = zip(self.boards(), self.play(move).boards(), strict=True)
        closed = [
            (n, new.result) for n, (old, new) in enumerate(boards) if new.result != old.result
        ]
        board, result = closed[0] if closed else (None, None)
        return Step(self.turn, move, self.vanishing(), board, result)

    def marks(self) -> dict[str, Mark]:
        return {self.name_of(it): mark for it in self.grid.cells if (mark := self.mark_at(it))}

    def cells(self) -> list[CellState]:
        moves = set(self.moves())
        vanishing = self.vanishing() if moves else None
        lined_up = {cell for line in self.lines() for cell in line}
        return [
            _shared_state(self.mark_at(cell), cell in moves, cell in lined_up, cell == vanishing)
            for cell in self.grid.cells
        ]

    def _refusal(self, move: int) -> Refusal:
        if self.result():
            return Refusal.OVER
        return Refusal.VANISHING if move == self.vanishing() else Refusal.TAKEN

    def name_of(self, cell: int) -> str:
        return self.grid.name_of(cell)

    def cell_named(self, name: str) -> int:
        cell = cells_by_name(self.grid).get(str(name).strip().lower())
        if cell is None:
            raise IllegalMoveError(repr(name), Refusal.UNKNOWN)
        return cell
