"""What a worksheet says."""

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.ultimate import Ultimate
from tictactoe_qt.rules.vanishing import Vanishing
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.text.translate import Context, joined

Paper = Context("Paper")


def puzzles_title(variant: str) -> str:
    return Paper.tr("Puzzles: {variant}").format(variant=names.variants()[variant])


def answers_title(variant: str) -> str:
    return Paper.tr("Answers: {variant}").format(variant=names.variants()[variant])


def name_label() -> str:
    return Paper.tr("Name:")


def caption(number: int, game: Game, turns: int) -> str:
    text = Paper.tr("{number}. {mark} to move. Win in {turns}.")
    return text.format(number=number, mark=game.turn, turns=turns)


def instruction() -> str:
    return Paper.tr("You are X. In each puzzle, draw the first move of the win.")


def rules(game: Game) -> str:
    rule = names.rules(game.variant)
    in_time = Paper.tr("“Win in 2” means that your second move wins, whatever O does.")
    if isinstance(game.position, Vanishing):  # the window's rule speaks of a dimmed mark
        rule = Paper.tr(
            "Three in a row wins, but each side keeps only three marks. When you draw a fourth, "
            "cross out your oldest: it no longer counts. The marks with a small 1 are the oldest."
        )
    elif isinstance(game.position, Ultimate):
        rule = joined(
            rule, Paper.tr("Start in a board with a thick frame. A big mark is a won board.")
        )
    elif not game.position.line_wins:
        in_time = Paper.tr("“Win in 2” means that O must make a line after your second move.")
    return joined(rule, in_time)


def answer() -> str:
    return Paper.tr("The answer is the move with the number 1.")


def key_to_answers(game: Game) -> str:
    return joined(
        Paper.tr(
            "The other numbers show how the game can go on, if O holds out as long as possible. "
            "The line that ends the game is grey."
        ),
        Paper.tr("Marks that have vanished are left out.")
        if isinstance(game.position, Vanishing)
        else "",
    )
