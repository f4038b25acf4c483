"""What is said when a game is over, besides who won."""

from collections import Counter

from tictactoe_qt.game.match import Match
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.text.translate import Context

Endings = Context("Endings")


def record(match: Match, counts: Counter[Outcome]) -> str:
    if match.two_players:
        text = Endings.tr("{variant}: X won {win}, O won {loss}, drawn {draw}")
    else:
        text = Endings.tr("{variant}, {opponent}: won {win}, drawn {draw}, lost {loss}")
    variant, opponent = (
        names.variants()[match.setup.variant],
        names.opponents()[match.setup.opponent],
    )
    return text.format(
        variant=variant, opponent=opponent, **{it.value: counts[it] for it in Outcome}
    )
