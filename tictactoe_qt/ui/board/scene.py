"""Turns the model into what each cell shows, so that the board itself decides nothing."""

from typing import NamedTuple

from tictactoe_qt.ai.coach import Verdict, worth_showing
from tictactoe_qt.ai.review import Note
from tictactoe_qt.game import Game
from tictactoe_qt.rules.grid import cells_by_name
from tictactoe_qt.rules.position import OTHER, CellState, Mark
from tictactoe_qt.ui.model import Model


class Reply(NamedTuple):
    """One move of the line that punishes a mistake."""

    number: int
    mark: Mark


class CellView(NamedTuple):
    """All that a cell shows, to the eye and in its name alike."""

    state: CellState = CellState()
    last_move: bool = False
    hinted: bool = False
    in_coached_line: bool = False
    mistake: bool = False
    better: bool = False  # than the move that the coach is talking about
    reply: Reply | None = None
    verdict: Verdict | None = None

    @property
    def looks(self) -> object:
        """Being playable changes a cell's name, but is painted by the board around it."""
        return self.state._replace(playable=False), self[1:]


class Scene(NamedTuple):
    game: Game
    mover: Mark | None  # who may play by clicking
    cells: list[CellView]


def scene_of(model: Model, show_outcomes: bool) -> Scene:
    """The coach draws only on the position that it is talking about."""
    game, live, advice = model.on_board, not model.looking_back, model.advice
    hint = advice.hint if live else None
    outcomes = worth_showing(advice.verdicts) if live and show_outcomes else []
    verdicts = {verdict.move: verdict for verdict in outcomes}
    note = model.shown_note or (advice.retried if live and not hint else None)
    is_faulted = note and (note.fault or note in (model.grades.lesson, advice.retried))
    mistake = note if is_faulted and not model.variation else None
    replies = _replies(mistake) if mistake and mistake is model.shown_note else {}
    coached = hint or mistake
    lined_up = {cell for line in coached.lines for cell in line} if coached else set()
    last_move = game.moves[-1] if game.ply else None
    names = cells_by_name(game.position.grid)
    cells = [
        CellView(
            state,
            last_move=name == last_move,
            hinted=hint is not None and name == hint.move,
            in_coached_line=index in lined_up,
            mistake=mistake is not None and name == mistake.move,
            better=mistake is not None and name == mistake.better,
            reply=None if state.mark else replies.get(name),
            verdict=verdicts.get(name),
        )
        for index, (name, state) in enumerate(zip(names, game.cells(), strict=True))
    ]
    return Scene(game, game.turn if live and model.match.person_to_move else None, cells)


def _replies(mistake: Note) -> dict[str, Reply]:
    replies: dict[str, Reply] = {}
    for number, move in enumerate(mistake.punishment, start=1):
        mark = OTHER[mistake.mover] if number % 2 else mistake.mover
        replies.setdefault(move, Reply(number, mark))
    return replies
