"""Which of the coach's findings gets its one line under the board."""

import re

from tictactoe_qt.ai.threats import wins
from tictactoe_qt.rules.grid import cells_by_name
from tictactoe_qt.rules.position import OTHER, Refusal
from tictactoe_qt.ui.findings import Variation
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.text import advice, endings, problems, review_notes, status, training
from tictactoe_qt.ui.text.translate import Context

Coach = Context("Coach")

NOT_OBVIOUS = (Refusal.VANISHING, Refusal.LOOKING_BACK, Refusal.UNKNOWN)


def line(model: Model, show_outcomes: bool) -> str:
    """The first of these that there is."""
    game, found = model.match.game, model.advice
    if model.looking_back or model.variation:
        return on_viewed_move(model) or _refusal(model)
    if game.result and not model.puzzle:
        return on_ending(model) or (on_viewed_move(model) if model.grades.in_review else "")
    return (
        _refusal(model)
        or on_hint(model)
        or on_retry(model)
        or on_training(model)
        or (
            advice.legend(found.verdicts, game.position)
            if show_outcomes and found.verdicts and not model.puzzle
            else ""
        )
    )


def on_hint(model: Model) -> str:
    hint, position = model.advice.hint, model.match.game.position
    words = training.veiled_hint if model.advice.veiled else advice.hint
    return words(hint, position) if hint else ""


def on_training(model: Model) -> str:
    match, puzzle = model.match, model.puzzle
    if puzzle and model.advice.slip:
        return training.slip(model.advice.slip, puzzle)
    if puzzle:
        return training.after_puzzle() if puzzle.solved else ""
    return training.how_to_beat(match) if match.rung and match.fresh else ""


def on_viewed_move(model: Model) -> str:
    if model.variation:
        return _on_line(model.variation)
    note = model.grades.notes.get(model.shown.ply - 1)
    return review_notes.explain(note, model.shown.line[note.ply].position) if note else ""


def on_ending(model: Model) -> str:
    match, game, lesson = model.match, model.match.game, model.grades.lesson
    if lesson:
        later = [model.grades.notes[ply] for ply in range(lesson.ply + 1, game.ply)]
        return review_notes.lesson(lesson, game.line[lesson.ply].position, game.result, later)
    if match.rung and (climb := training.after_ladder_game(match, model.library.progress())):
        return climb
    if not (model.grades.complete and match.beaten_person):
        return endings.best_possible(match)
    if model.grades.notes[0].proved:
        return Coach.tr("This game was lost from the opening move")
    return Coach.tr("No single move lost this game. Review shows how it slipped away.")


def who_is_ahead(model: Model) -> str:
    ply = model.shown.ply
    note = model.grades.notes.get(max(ply - 1, 0))
    if not model.looking_back:
        return status.status(model.match)
    if not note:
        return Coach.tr("Grading the moves…")
    return status.who_is_ahead(note.chance if ply else note.chance_before, note.proved)


def on_retry(model: Model) -> str:
    note = model.advice.retried
    return review_notes.explain(note, model.match.game.position) if note else ""


def _on_line(line: Variation) -> str:
    game = line.game
    mover, waiting = OTHER[game.turn], game.position.passed()
    if game.result == mover:
        text = Coach.tr("Step {step} of {steps}: {mark} wins at {move}.")
    elif not game.result and waiting and len(wins(waiting)) > 1:
        text = Coach.tr(
            "Step {step} of {steps}: {move} makes two threats. {other} cannot block both."
        )
    elif not game.result and waiting and wins(waiting):
        text = Coach.tr("Step {step} of {steps}: {move} makes a threat, so {other} must block.")
    else:
        text = Coach.tr("Step {step} of {steps}: {mark} answers at {move}.")
    steps = {"step": line.played, "steps": len(line.moves)}
    return text.format(**steps, mark=mover, other=game.turn, move=game.moves[-1])


def names_cells(model: Model, text: str) -> bool:
    cells = cells_by_name(model.match.game.position.grid)
    return any(word in cells for word in re.findall(r"\w+", text, re.ASCII))


def _refusal(model: Model) -> str:
    """Anyone can see that a cell of a plain board is taken."""
    error = model.advice.refused
    is_hidden = error and error.refusal in NOT_OBVIOUS
    return problems.refusal(error) if error and (is_hidden or model.shown.position.boards()) else ""
