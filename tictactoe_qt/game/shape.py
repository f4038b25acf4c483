"""One number for all the positions that pose the same problem."""

from zlib import crc32

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.grid import symmetries
from tictactoe_qt.rules.position import OTHER


def shape_of(game: Game) -> int:
    """The same for a position, its mirror images, and its marks swapped."""
    position, cells = game.position, game.position.cells()
    codes = [(None, game.turn, OTHER[game.turn]).index(it.mark) for it in cells]
    if position.boards():  # it matters where the mover has been sent
        codes = [3 if it.playable else code for code, it in zip(codes, cells, strict=True)]
    if position.can_repeat:  # it matters which marks are oldest
        for age, move in enumerate(reversed(game.moves[-sum(map(bool, codes)) :]), start=1):
            codes[position.cell_named(move)] = age
    return crc32(min(bytes(codes[cell] for cell in to) for to in symmetries(position.grid)))
