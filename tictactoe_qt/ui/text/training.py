"""What the ladder and the puzzles say."""

from tictactoe_qt.ai.puzzles import Refutation, Slip
from tictactoe_qt.game.setup import LADDER, PUZZLES
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.play.modes.mode import Again, Climb, Due, Praise, Rise, Rung, Standing, WinIn
from tictactoe_qt.play.modes.plain import Plain
from tictactoe_qt.play.progress import DRAWS_TO_FINISH, TOP, Progress
from tictactoe_qt.rules.position import OTHER, Mark, Position
from tictactoe_qt.storage.people.statistics import Streak
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.text.translate import Context, joined

Training = Context("Training")


def rung(number: int) -> str:
    text = Training.tr("Rung {rung} of {top}: {name}")
    return text.format(rung=number, top=TOP, name=names.animal(number))


def on_the_path(number: int, standing: Rung) -> str:
    if number == standing.number:
        text = Training.tr("{rung}, playing now")
    elif number < standing.reached:
        text = Training.tr("{rung}, beaten")
    elif number == standing.reached:
        text = Training.tr("{rung}, next to beat")
    else:
        text = Training.tr("{rung}, not reached yet")
    return text.format(rung=rung(number))


def cost_of_help(playing: Plain) -> str:
    if playing.help_costs:
        return Training.tr("To move up, use no Hint or Undo.")
    standing, match = playing.standing, playing.match
    could_climb = isinstance(standing, Rung) and standing.number == standing.reached
    is_paid = could_climb and match.helped and not (match.opened or match.final)
    return Training.tr("This game will not move you up.") if is_paid else ""


def win_needed(playing: Plain) -> str:
    climb = playing.tip
    return _on_climb(climb) if isinstance(climb, Climb) and climb.rise is Rise.NEEDS_A_WIN else ""


def task(playing: Plain) -> str:
    is_new = isinstance(playing.status, WinIn) and not playing.under_way
    return Training.tr("Find the winning move.") if is_new else ""


def tip(playing: Plain) -> str:
    match playing.tip:
        case Rung(number, reached):
            hello = Training.tr("Hi, I am {name}!").format(name=names.animal(number))
            if reached > TOP:
                return joined(hello, Training.tr("You have completed the ladder!"))
            return joined(hello, names.rung_tip(playing.game.variant, number))
        case Climb() as climb:
            return _on_climb(climb)
        case Slip() as slip:
            text = _on_slip(slip, OTHER[playing.match.side])
            return joined(text, Training.tr("Try again.")) if playing.person_to_move else text
        case Again(move):
            return Training.tr("You once played {move} here. Find a better move.").format(move=move)
        case Due(known=0):
            return Training.tr("When a game of yours has a clear mistake, you can try it here.")
        case Due():
            return Training.tr("You have tried all your mistakes. Each will come back later.")
        case Praise.SOLVED:
            return Training.tr("Well done! Press Next Puzzle for another.")
        case Praise.BEST_POSSIBLE:
            return Training.tr("Well played! A draw is the best possible result against Hard.")
    return ""


def _on_climb(climb: Climb) -> str:
    text = {
        Rise.NEEDS_A_WIN: Training.tr("A draw! You need a win against {name} to move up."),
        Rise.WAS_PRACTICE: Training.tr(
            "Well played! That was practice. Do it in a new game to move up."
        ),
        Rise.WAS_HELPED: Training.tr(
            "Well played! Do it without Hint, Outcomes or Undo to move up."
        ),
        Rise.MOVED_UP: Training.tr(
            "You beat {name} and move up! New Game brings {next}, on rung {rung}."
        ),
        Rise.HELD_THE_TOP: Training.tr(
            "A draw is the best result here. Draws in a row: {draws} of {needed}."
        ),
        Rise.COMPLETED: Training.tr("You have completed the ladder!"),
    }[climb.rise]
    animals = {"name": names.animal(climb.rung), "next": names.animal(climb.next_rung)}
    return text.format(**animals, rung=climb.next_rung, draws=climb.draws, needed=DRAWS_TO_FINISH)


def ladder_so_far(progress: Progress) -> str:
    return Training.tr("Complete") if progress.complete else rung(progress.reached)


def offer(opponent: str) -> tuple[str, str]:
    """A sentence, and the text of the button that accepts it."""
    name = names.opponents()[opponent]
    if opponent == LADDER:
        return Training.tr(
            "Hard cannot be beaten: a draw is the best possible. Climb the Ladder?"
        ), name
    if opponent == PUZZLES:
        return Training.tr("Would you like an ordinary puzzle?"), name
    return Training.tr("Three wins in a row! Are you ready for {level}?").format(level=name), name


def headline(standing: Standing) -> str:
    match standing:
        case Streak(now, best):
            return Training.tr("Streak: {now} (best {best})").format(now=now, best=best)
        case Due(now):
            return Training.tr("To practise: {count}").format(count=now)
    return ""


def _on_slip(wrong: Slip, other: Mark) -> str:
    text = {
        Refutation.ENDS_GAME: Training.tr("{move} ends the game without a win."),
        Refutation.LOSES: Training.tr("{move} lets {other} win at {reply}."),
        Refutation.LOSES_NOW: Training.tr("{move} loses at once."),
        Refutation.ALLOWS_FORCED_WIN: Training.tr(
            "After {move}, {other} forces a win with {reply}."
        ),
        Refutation.ONLY_DRAWS: Training.tr("After {move}, {other} holds the draw with {reply}."),
        Refutation.UNPROVED: Training.tr("I cannot prove that {move} wins, so it does not count."),
        Refutation.BLOCKED: Training.tr("After {move}, {other} blocks at {reply}."),
        Refutation.TOO_SLOW: Training.tr(
            "After {move}, {other} plays {reply}, and there is no win in time."
        ),
    }[wrong.refutation]
    return text.format(move=wrong.move, reply=wrong.reply, other=other)


def first_hint(solution: Verdict, position: Position) -> str:
    cells = sorted({cell for line in solution.highlights for cell in line})
    text = Training.tr("Look at {cells}. Ask for another hint to see the move.")
    return text.format(cells=", ".join(map(position.name_of, cells)))
