"""Puts the coach's findings into words that a child can follow."""

from tictactoe_qt.ai.coach import Reason, Verdict
from tictactoe_qt.ai.engines.protocol import Outcome
from tictactoe_qt.ai.review import Lesson
from tictactoe_qt.match import Match
from tictactoe_qt.rules.grid import Grid, Line
from tictactoe_qt.rules.position import DRAW, OTHER, Mark, Position, Refusal
from tictactoe_qt.ui.model import Advice
from tictactoe_qt.ui.text.names import SYMBOLS
from tictactoe_qt.ui.text.problems import refusal
from tictactoe_qt.ui.text.translate import tr


def line(match: Match, found: Advice) -> str:
    result = match.game.result
    if found.refused and _needs_explaining(match, found.refused.refusal):
        return refusal(found.refused)
    if found.hint:
        return hint(found.hint, match.game.position)
    if found.lesson:
        return _lesson(found.lesson, drawn=result == DRAW)
    if found.reviewed and isinstance(result, Mark) and match.is_person(OTHER[result]):
        return tr("This game was lost from the opening move")
    return ""


def hint(best: Verdict, position: Position) -> str:
    if best.reason is Reason.BLOCKS:
        text = _block(best.lines[0], position.grid)
    else:
        text = {
            Reason.WINS: tr("{move} wins now"),
            Reason.FORKS: tr("{move} makes two threats at once"),
            Reason.STOPS_FORK: tr("{move} stops {other}'s fork, a double threat"),
            Reason.FORCES_WIN: tr("{move} forces a win in {plies} moves"),
            Reason.KEEPS_DRAW: tr("{move} keeps the draw"),
            Reason.GUESS: tr("{move} is my best guess"),
            Reason.DELAYS_LOSS: tr("{move} only delays the loss"),
            Reason.LOSES: tr("{move} loses, and no move is better"),
        }[best.reason]
    return text.format(move=best.move, other=OTHER[position.turn], plies=best.plies)


def outcome(verdict: Verdict) -> str:
    """For a cell's accessible name."""
    return {
        Outcome.WIN: tr("win in {plies}"),
        Outcome.DRAW: tr("draw"),
        Outcome.LOSS: tr("loss in {plies}"),
        None: tr("outcome unknown"),
    }[verdict.outcome].format(plies=verdict.plies)


def badge(verdict: Verdict) -> str:
    return f"{SYMBOLS[verdict.outcome]}{verdict.plies or ''}" if verdict.outcome else "?"


def _needs_explaining(match: Match, why: Refusal) -> bool:
    """Anyone can see that a cell of a plain board is taken, or that the game is over."""
    has_boards = bool(match.game.position.boards())
    return why is Refusal.VANISHING or (has_boards and why is not Refusal.OVER)


def _block(cells: Line, grid: Grid) -> str:
    (row, column), (last_row, last_column) = (divmod(cells[end], grid.side) for end in (0, -1))
    first, middle, last = 0, (grid.side - 1) / 2, grid.side - 1
    if row == last_row:
        return {
            first: tr("{move} blocks {other}'s top row"),
            middle: tr("{move} blocks {other}'s middle row"),
            last: tr("{move} blocks {other}'s bottom row"),
        }.get(row, tr("{move} blocks {other}'s row"))
    if column == last_column:
        return {
            first: tr("{move} blocks {other}'s left column"),
            middle: tr("{move} blocks {other}'s middle column"),
            last: tr("{move} blocks {other}'s right column"),
        }.get(column, tr("{move} blocks {other}'s column"))
    return tr("{move} blocks {other}'s diagonal")


def _lesson(lesson: Lesson, drawn: bool) -> str:
    if drawn:
        text = tr("{played} missed a win; {better} would have won")
    elif lesson.better.outcome is Outcome.WIN:
        text = tr("{played} lost the game; {better} would have won")
    elif lesson.better.outcome is Outcome.DRAW:
        text = tr("{played} lost the game; {better} would have drawn")
    else:
        text = tr("My guess is that {better} was better than {played}")
    return text.format(played=lesson.played, better=lesson.better.move)
