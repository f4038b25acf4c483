"""What the ladder and the puzzles say."""

from tictactoe_qt.ai.puzzles import Refutation, Slip
from tictactoe_qt.game.verdict import Outcome, Verdict
from tictactoe_qt.match import LADDER, Match
from tictactoe_qt.puzzle import Puzzle
from tictactoe_qt.rules.position import OTHER, Position
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.storage.progress import DRAWS_TO_FINISH, TOP, Progress
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.text.translate import Context, joined

Training = Context("Training")


def rung(number: int) -> str:
    text = Training.tr("Rung {rung} of {top}: {name}")
    return text.format(rung=number, top=TOP, name=_name(number))


def how_to_beat(match: Match) -> str:
    return names.rung_tip(match.setup.variant, match.rung).format(name=_name(match.rung))


def after_ladder_game(match: Match, progress: Progress) -> str:
    held = match.rung == TOP and match.outcome is Outcome.DRAW and VARIANTS[progress.variant].drawn
    if match.opened or match.outcome is Outcome.LOSS:
        return ""
    if match.outcome is Outcome.DRAW and not held:
        text = Training.tr("A draw! You need a win against {name} to move up.")
    elif match.practice:
        text = Training.tr("Well played! That was practice. Do it in a new game to move up.")
    elif match.helped:
        text = Training.tr("Well played! Do it without Hint, Outcomes or Undo to move up.")
    elif match.rung < TOP:
        text = Training.tr("You beat {name} and move up! New Game brings {next}, on rung {rung}.")
    elif progress.complete:
        text = Training.tr("You have completed the ladder!")
    else:
        text = Training.tr("A draw is the best result here. Draws in a row: {draws} of {needed}.")
    above = min(match.rung + 1, TOP)
    draws = {"draws": progress.draws, "needed": DRAWS_TO_FINISH}
    return text.format(name=_name(match.rung), next=_name(above), rung=above, **draws)


def ladder_so_far(progress: Progress) -> str:
    return Training.tr("Complete") if progress.complete else rung(progress.reached)


def offer(opponent: str) -> tuple[str, str]:
    """A sentence, and the text of the button that accepts it."""
    name = names.opponents()[opponent]
    if opponent == LADDER:
        return Training.tr(
            "Hard cannot be beaten: a draw is the best possible. Climb the Ladder?"
        ), name
    return Training.tr("Three wins in a row! Are you ready for {level}?").format(level=name), name


def puzzle_status(puzzle: Puzzle) -> str:
    """Nothing while the AI answers, as the usual status then holds."""
    if not puzzle.turns:
        return Training.tr("Making a puzzle…")
    if puzzle.slip:
        return Training.tr("Not quite")
    if puzzle.person_to_move:
        text = Training.tr("Win in {turns} ({mark})")
        return text.format(turns=puzzle.plies_left // 2, mark=puzzle.game.turn)
    return Training.tr("Solved!") if puzzle.solved else ""


def streak(progress: Progress) -> str:
    return Training.tr("Streak: {now} (best {best})").format(
        now=progress.streak, best=progress.best_streak
    )


def slip(wrong: Slip, puzzle: Puzzle) -> str:
    text = {
        Refutation.ENDS_GAME: Training.tr("{move} ends the game without a win."),
        Refutation.LOSES: Training.tr("{move} lets {other} win at {reply}."),
        Refutation.BLOCKED: Training.tr("After {move}, {other} blocks at {reply}."),
        Refutation.TOO_SLOW: Training.tr(
            "After {move}, {other} plays {reply}, and there is no win in time."
        ),
    }[wrong.refutation]
    text = text.format(move=wrong.move, reply=wrong.reply, other=OTHER[puzzle.setup.play_as])
    return text if puzzle.slip else joined(text, Training.tr("Try again."))


def veiled_hint(solution: Verdict, position: Position) -> str:
    cells = sorted({cell for line in solution.highlights for cell in line})
    text = Training.tr("Look at {cells}. Ask for another hint to see the move.")
    return text.format(cells=", ".join(map(position.name_of, cells)))


def after_puzzle() -> str:
    return Training.tr("New Game brings the next puzzle.")


def _name(number: int) -> str:
    return [
        Training.tr("Mouse"),
        Training.tr("Cat"),
        Training.tr("Fox"),
        Training.tr("Owl"),
        Training.tr("Dragon"),
    ][number - 1]
