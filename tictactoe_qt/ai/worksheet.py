"""Chooses the puzzles for a sheet of paper, and plays out their answers."""

from random import Random
from typing import NamedTuple

from tictactoe_qt.ai.engines import engine_for
from tictactoe_qt.ai.engines.protocol import Checkpoint, Limits
from tictactoe_qt.ai.puzzles import Order, find_puzzle
from tictactoe_qt.ai.sight import soonest_win
from tictactoe_qt.ai.threats import threats_against
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.shape import shape_of
from tictactoe_qt.rules.grid import lines_of
from tictactoe_qt.rules.position import OTHER
from tictactoe_qt.rules.variants import VARIANTS

# In turns. Misère has only three different puzzles of the longest kind.
LENGTHS = (1, 1, 2, 2, 3, 3)
LENGTHS_ON_LARGE_BOARDS = (1, 2, 2, 3)  # fewer, so that a pencil fits in a cell
LARGE_SIDE = 9
DEFENDERS_SIGHT = 4  # enough to block an open three


class Exercise(NamedTuple):
    turns: int
    posed: Game
    solved: Game  # played on to the win, against the longest defence


def make_exercises(variant: str, seed: int | None, checkpoint: Checkpoint) -> list[Exercise]:
    """Easiest first. None is a rotation or a mirror image of another."""
    rules, random = VARIANTS[variant], Random(seed)
    by_shape: dict[int, Exercise] = {}
    lengths = LENGTHS if rules.grid.side < LARGE_SIDE else LENGTHS_ON_LARGE_BOARDS
    while len(by_shape) < len(lengths):
        turns = min(lengths[len(by_shape)], rules.longest_puzzle)
        game = find_puzzle(Order(variant, turns), random.getrandbits(64), checkpoint)
        by_shape.setdefault(shape_of(game), Exercise(turns, game, _solved(game, turns, checkpoint)))
    return list(by_shape.values())


def area_in_play(exercise: Exercise) -> tuple[range, range]:
    """The rows and columns of a square that holds all that matters on a wide board.

    That is every mark, and every line that either side could fill in time. A move anywhere else
    changes nothing.
    """
    position, side = exercise.posed.position, exercise.posed.position.grid.side
    cells = set(map(position.cell_named, exercise.solved.moves))
    moves_left = {position.turn: exercise.turns, OTHER[position.turn]: exercise.turns - 1}
    for line in lines_of(position.grid):
        marks = [position.mark_at(cell) for cell in line]
        if any(OTHER[it] not in marks and marks.count(None) <= moves_left[it] for it in moves_left):
            cells.update(line)
    rows, columns = {cell // side for cell in cells}, {cell % side for cell in cells}
    size = min(side, max(LARGE_SIDE, *(max(it) - min(it) + 1 for it in (rows, columns))))

    def around(used: set[int]) -> range:
        start = max(0, min((min(used) + max(used) + 1 - size) // 2, side - size))
        return range(start, start + size)

    return around(rows), around(columns)


def _solved(posed: Game, turns: int, checkpoint: Checkpoint) -> Game:
    """No clock has a say, as it has in puzzles.solution(), so that a seed repeats the answer."""
    engine, limits = engine_for(posed.variant), Limits(checkpoint=checkpoint)
    game, last_ply = posed.snapshot(), posed.ply + 2 * turns
    while not game.result:
        position, plies = game.position, last_ply - game.ply
        if game.turn == posed.turn:
            move = next(engine.winning_moves(position, plies, limits))
        else:  # of the defences that last equally long, the most natural comes first
            natural = *threats_against(position), *engine.plausible_moves(position, DEFENDERS_SIGHT)
            lasts = {
                reply: 0 if after.result() else soonest_win(engine, after, plies - 1, limits) or 0
                for reply, after in position.successors()
            }
            move = max([*natural, *lasts], key=lasts.__getitem__)
        game.play(position.name_of(move))
    return game
