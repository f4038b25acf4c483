"""Which of the coach's findings gets its one line under the board."""

import re

from tictactoe_qt.game.note import Note
from tictactoe_qt.play.modes.review import Review
from tictactoe_qt.play.table import Table
from tictactoe_qt.rules.grid import cells_by_name
from tictactoe_qt.rules.position import Refusal
from tictactoe_qt.ui.text import advice, problems, review_notes, status, training
from tictactoe_qt.ui.text.translate import Context, joined

Coach = Context("Coach")

NOT_OBVIOUS = (Refusal.VANISHING, Refusal.LOOKING_BACK, Refusal.UNKNOWN, Refusal.ENDS_THE_GAME)


def line(table: Table) -> str:
    """The first of these that there is."""
    review, verdicts = table.review, table.coach.verdicts if table.shows_outcomes else ()
    if table.set_up:
        text = Coach.tr(
            "Click a cell for X, again for O, and again to clear it. "
            "To play the position, choose an opponent."
        )
        return _refusal(table) or text
    if review.card.is_shown:
        return _refusal(table) or on_viewed_move(table) or _invitation(review)
    if review.possible:
        return on_ending(table) or (on_viewed_move(table) if review.is_open else "")
    if table.match.watched:
        return Coach.tr("Click a seat to choose who plays there.")
    return (
        _refusal(table)
        or on_hint(table)
        or on_retry(table)
        or training.tip(table.playing)
        or training.task(table.playing)
        or advice.legend(verdicts, table.match.game.position)
    )


def on_hint(table: Table) -> str:
    hint, position = table.coach.hint, table.match.game.position
    if hint and table.coach.shows_cell:
        return advice.hint(hint, position, table.settings.values.flip_rows)
    return training.first_hint(hint, position) if hint else ""


def on_viewed_move(table: Table) -> str:
    review = table.review
    if review.steps:
        return review_notes.step(review.game, review.steps, len(review.card.forced_win.line))
    note = review.at.node.note if review.possible else None
    flipped = table.settings.values.flip_rows
    if not note:
        return ""
    before = review.game.line[note.ply]
    words = review_notes.explain(note, before.position, flipped)
    return joined(review_notes.apology(note, before.hint), words)


def on_sequence(review: Review) -> str:
    """What the numbered marks show."""
    steps = review.card.sequence
    return review_notes.sequence([move for move, _ in steps], steps[-1][1]) if steps else ""


def short_lesson(table: Table) -> Note | None:
    """After a first loss, until Review is asked for the longer reason."""
    return (
        table.review.grades.lesson
        if table.playing.is_first_loss and not table.review.is_shown
        else None
    )


def on_ending(table: Table) -> str:
    review, game = table.review, table.match.game
    if lesson := short_lesson(table):
        apology = review_notes.apology(lesson, game.line[lesson.ply].hint)
        return joined(apology, review_notes.short_lesson(lesson))
    if lesson := review.grades.lesson:
        later = [review.grades.notes[ply] for ply in range(lesson.ply + 1, game.ply)]
        before, flipped = game.line[lesson.ply].position, table.settings.values.flip_rows
        words = review_notes.lesson(lesson, before, game.result, later, flipped)
        apology = review_notes.apology(lesson, game.line[lesson.ply].hint)
        return joined(training.win_needed(table.playing), apology, words)
    was_beaten = table.match.beaten_person and game.result_on_board
    if table.playing.tip or not (review.grades.complete and was_beaten):
        return training.tip(table.playing)
    if any(it.prescribed and it.proved for it in review.grades.notes.values()):
        return Coach.tr("The prescribed opening decided this game.")
    if review.grades.notes[0].proved:
        return Coach.tr("This game was lost from the opening move")
    return Coach.tr("No single move lost this game. Review shows how it slipped away.")


def who_is_ahead(table: Table) -> str:
    review = table.review
    if review.at.result_on_board:
        return status.status(table.match, review.status)
    return status.who_is_ahead(*review.chance) if review.chance else Coach.tr("Grading the moves…")


def viewed_move(table: Table) -> str:
    """Without its number, which the status has."""
    ply, game = table.review.ply, table.review.at
    if not ply:
        return Coach.tr("Start")
    text = Coach.tr("{mark} plays {move}")
    return text.format(mark=game.line[ply - 1].position.turn, move=game.line[ply].move)


def on_retry(table: Table) -> str:
    if not (note := table.coach.retried):
        return ""
    if table.coach.retrying:
        text = Coach.tr("{move} was the mistake. Find a better move, or ask for a hint.")
    elif table.match.game.moves[note.ply] == note.best.move:
        text = Coach.tr("Yes, {better} is the better move.")
    else:
        text = Coach.tr("I would have played {better}.")
    return text.format(move=note.move, better=note.best.move)


def _invitation(review: Review) -> str:
    return Coach.tr("Click any free cell to try it.") if review.possible and not review.ply else ""


def names_cells(table: Table, text: str) -> bool:
    cells = cells_by_name(table.match.game.position.grid)
    return any(word in cells for word in re.findall(r"\w+", text, re.ASCII))


def _refusal(table: Table) -> str:
    """Anyone can see that a cell of a plain board is taken."""
    error = table.coach.refused
    is_hidden = error and error.refusal in NOT_OBVIOUS
    return (
        problems.refusal(error)
        if error and (is_hidden or table.mode.game.position.boards())
        else ""
    )
