"""The geometry of a square board. Cells count in reading order, and a set of them is a bitboard."""

from functools import cache, lru_cache
from typing import NamedTuple

Line = tuple[int, ...]

_BITBOARDS_CACHED = 4096  # all of a small board's, and a bounded few of a large one's


class Grid(NamedTuple):
    side: int
    line: int  # how many marks in a row end the game

    @property
    def cells(self) -> range:
        return range(self.side * self.side)

    @property
    def full(self) -> int:
        return (1 << self.side * self.side) - 1

    @property
    def has_long_lines(self) -> bool:
        """So that threats come in kinds, such as fours and open threes."""
        return self.line > 3

    def name_of(self, cell: int) -> str:
        row, column = divmod(cell, self.side)
        return f"{chr(ord('a') + column)}{row + 1}"


def place_of(cell: int, side: int, flipped: bool) -> int:
    """Where a cell is seen, or which cell is seen there. Flipped rows run from the bottom up."""
    row, column = divmod(cell, side)
    return (side - 1 - row) * side + column if flipped else cell


@cache
def cells_by_name(grid: Grid) -> dict[str, int]:
    return {grid.name_of(cell): cell for cell in grid.cells}


@cache
def lines_of(grid: Grid) -> dict[Line, int]:
    """Every line, with its bitboard: the rows, then the columns, then the diagonals."""
    side, reach = grid.side, grid.line - 1
    lines = [
        tuple(cell + step * (down * side + right) for step in range(grid.line))
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
        for cell in grid.cells
        if cell // side + down * reach < side and 0 <= cell % side + right * reach < side
    ]
    return {line: sum(1 << cell for cell in line) for line in lines}


@cache
def flanks_of(grid: Grid) -> dict[Line, int]:
    """For every line, the bitboard of the cells that would make it one longer."""
    flanks = dict.fromkeys(lines_of(grid), 0)
    for line in flanks:
        if (shifted := (*line[1:], 2 * line[-1] - line[-2])) in flanks:
            flanks[line] |= 1 << shifted[-1]
            flanks[shifted] |= 1 << line[0]
    return flanks


@cache
def symmetries(grid: Grid) -> list[tuple[int, ...]]:
    """Where each rotation and reflection takes the cells."""
    side, last = grid.side, grid.side - 1
    places = [divmod(cell, side) for cell in grid.cells]
    found = []
    for _ in range(4):
        found.append(tuple(row * side + column for row, column in places))
        found.append(tuple(row * side + last - column for row, column in places))
        places = [(column, last - row) for row, column in places]
    return found


@lru_cache(_BITBOARDS_CACHED)
def cells_in(bits: int) -> tuple[int, ...]:
    return tuple(cell for cell in range(bits.bit_length()) if bits >> cell & 1)


@lru_cache(_BITBOARDS_CACHED)
def lines_in(grid: Grid, bits: int) -> tuple[Line, ...]:
    lines: list[Line] = []
    for step, starts in _starts_by_step(grid).items():
        for along in range(grid.line):
            starts &= bits >> along * step
            if not starts:
                break
        else:
            lines += [tuple(range(it, it + grid.line * step, step)) for it in cells_in(starts)]
    return tuple(lines)


@cache
def _starts_by_step(grid: Grid) -> dict[int, int]:
    """For each direction, the bitboard of the cells where a line starts."""
    starts: dict[int, int] = {}
    for first, second, *_ in lines_of(grid):
        starts[second - first] = starts.get(second - first, 0) | 1 << first
    return starts


@lru_cache(_BITBOARDS_CACHED)
def images_of(grid: Grid, bits: int) -> tuple[int, ...]:
    """The bitboard under each symmetry."""
    if not bits:
        return (0,) * len(symmetries(grid))
    cell = bits.bit_length() - 1
    rest = images_of(grid, bits ^ 1 << cell)
    return tuple(image | 1 << to[cell] for image, to in zip(rest, symmetries(grid), strict=True))
