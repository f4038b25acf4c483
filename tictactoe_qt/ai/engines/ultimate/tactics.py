"""What a move in Ultimate plainly does, for the coach to give as its reason."""

from tictactoe_qt.game.verdict import Tactic, Tactics
from tictactoe_qt.rules.grid import Line, lines_in, lines_of
from tictactoe_qt.rules.position import Position
from tictactoe_qt.rules.ultimate import SMALL, Ultimate, cell_at, locate


def tactics(position: Position, move: int) -> Tactics:
    assert isinstance(position, Ultimate)
    after, (board, _) = position.play(move), locate(move)
    if after.result():
        return {}
    mine, theirs, mine_now = position.mover, position.waiter, after.waiter
    saved = () if _threats(board, theirs, mine_now) else _threats(board, theirs, mine)
    found = {
        Tactic.THREATENS_GAME: _added(_game_threats(mine, theirs), _game_threats(mine_now, theirs)),
        Tactic.WINS_BOARD: tuple(_cells(board, line) for line in lines_in(SMALL, mine_now[board])),
        Tactic.SAVES_BOARD: saved,
        Tactic.THREATENS_BOARD: _added(
            _threats(board, mine, theirs), _threats(board, mine_now, theirs)
        ),
    }
    return {tactic: lines for tactic, lines in found.items() if lines} | _destination(after)


def _destination(after: Ultimate) -> Tactics:
    board, *others = after.playable_boards()
    if others:
        return {Tactic.FREES_CHOICE: ()}
    lines = _threats(board, after.mover, after.waiter)
    return {Tactic.OFFERS_BOARD if lines else Tactic.SENDS_SAFELY: lines}


def _threats(board: int, mine: tuple[int, ...], theirs: tuple[int, ...]) -> tuple[Line, ...]:
    """The lines with which one more mark of mine would win a small board."""
    if lines_in(SMALL, mine[board]) or lines_in(SMALL, theirs[board]):
        return ()
    return tuple(
        _cells(board, line)
        for line, bits in lines_of(SMALL).items()
        if (bits & ~mine[board]).bit_count() == 1 and not bits & theirs[board]
    )


def _game_threats(mine: tuple[int, ...], theirs: tuple[int, ...]) -> tuple[Line, ...]:
    won = sum(1 << board for board in SMALL.cells if lines_in(SMALL, mine[board]))
    deciding = [board for board in SMALL.cells if lines_in(SMALL, won | 1 << board)]
    return tuple(line for board in deciding for line in _threats(board, mine, theirs))


def _added(before: tuple[Line, ...], after: tuple[Line, ...]) -> tuple[Line, ...]:
    return tuple(line for line in after if line not in before)


def _cells(board: int, squares: Line) -> Line:
    return tuple(cell_at(board, square) for square in squares)
