"""Turns the table into what each cell shows, so that the board itself decides nothing."""

from functools import cache
from typing import Any, NamedTuple

from tictactoe_qt.ai.coach import worth_showing
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.note import Fault
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.play.table import Table
from tictactoe_qt.rules.grid import cells_by_name
from tictactoe_qt.rules.position import CellState, Mark
from tictactoe_qt.ui.text.coach_line import short_lesson


class WinningStep(NamedTuple):
    number: int
    mark: Mark


class CellView(NamedTuple):
    """All that a cell shows, to the eye and in its name alike."""

    state: CellState = CellState()
    last_move: bool = False
    vanishes_later: bool = False  # it is the other side's next mark to go
    bystander: bool = False  # its mark has no part in the winning line
    loses: bool = False  # its mark is part of a line that loses
    hinted: bool = False
    in_coached_line: bool = False
    mistake: bool = False
    better: Mark | None = None  # that should have gone here, says the coach
    reply: Mark | None = None  # that would punish the mistake
    verdict: Verdict | None = None
    number: int = 0  # of the move that made its mark, if that is to be shown
    rank: int = 0  # among Review's best moves
    step: WinningStep | None = None  # in the sequence that the coach shows

    @property
    def looks(self) -> object:
        """Being playable changes a cell's name, but is painted by the board around it."""
        return self.state._replace(playable=False), self[1:]


class Scene(NamedTuple):
    game: Game
    mover: Mark | None  # who may play by clicking
    cells: list[CellView]
    cheered: Mark = Mark.X  # whose colour a celebration takes
    live: bool = True  # the player is not looking back
    flipped: bool = False  # row 1 is at the bottom


_empty_view = cache(CellView)  # a large board has hundreds that are alike


def plain_cells(game: Game, numbered: bool) -> list[CellView]:
    """What the game alone puts on the board."""
    position, waiting = game.position, None if game.result else game.position.passed()
    has_winning_line = bool(position.line_wins and position.lines())
    later = waiting.vanishing() if waiting else None
    numbers = {move: number for number, move in enumerate(game.moves, 1)} if numbered else {}
    names = cells_by_name(position.grid)
    return [
        CellView(
            state,
            vanishes_later=index == later,
            bystander=has_winning_line and not state.in_line,
            loses=state.in_line and not position.line_wins,
            last_move=name == game.node.move,
            number=numbers.get(name, 0),
        )
        if state.mark
        else _empty_view(state)
        for index, (name, state) in enumerate(zip(names, game.cells(), strict=True))
    ]


def scene_of(table: Table) -> Scene:
    """The coach draws only on the position that it is talking about."""
    coach, review, game, live = (
        table.coach,
        table.review,
        table.mode.game,
        not table.review.looking_back,
    )
    hint = coach.hint if live else None
    outcomes = worth_showing(coach.verdicts) if live and table.shows_outcomes else []
    best, sequence = table.best_moves, review.card.sequence
    reviewed = None if review.steps else review.card.mistake
    mistake = reviewed or short_lesson(table)
    faulted = mistake or (coach.retrying if live and not hint else None)
    is_plain = mistake and (len(mistake.punishment) <= 1 or mistake.fault is Fault.ALLOWED_FORK)
    coached = hint or (mistake if is_plain else None)
    names = cells_by_name(game.position.grid)
    cells = plain_cells(game, table.settings.values.number_marks and not sequence)

    def draw(name: str | None, **marking: Any) -> None:
        if name:
            cells[names[name]] = cells[names[name]]._replace(**marking)

    if hint and coach.shows_cell:
        draw(hint.move, hinted=True)
    if faulted:
        draw(faulted.move, mistake=True)
    if mistake:
        draw(mistake.better, better=mistake.mover)
    for name in reviewed.punishment[:1] if reviewed else ():
        draw(name, reply=None if cells[names[name]].state.mark else game.turn)
    for cell in (cell for line in coached.highlights for cell in line) if coached else ():
        cells[cell] = cells[cell]._replace(in_coached_line=True)
    for rank, verdict in enumerate(best or outcomes, start=1):
        draw(verdict.move, verdict=verdict, rank=rank if best else 0)
    for number, (name, mark) in enumerate(sequence, start=1):
        draw(name, step=WinningStep(number, mark))
    return Scene(
        game,
        table.mode.on_offer,
        cells,
        game.result if isinstance(game.result, Mark) else table.match.side,
        live,
        table.settings.values.flip_rows,
    )
