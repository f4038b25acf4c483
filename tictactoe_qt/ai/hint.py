"""The coach's verdicts, led by a move that Review will not blame."""

from dataclasses import replace

from tictactoe_qt.ai.coach import judge
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.ai.review import note_on, usual_limits
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.note import Grade
from tictactoe_qt.game.verdict import Verdict

SECONDS = 0.42  # for the best move; the other moves and Review's check make it three quarters


def analyse(game: Game, nodes: int | None = None) -> list[Verdict]:
    """A verdict for each legal move, best first. `nodes` limits a search in place of the time."""
    return advise(game, Limits(SECONDS, nodes=nodes).checked())


def advise(game: Game, limits: Limits) -> list[Verdict]:
    """The first verdict is the hint. Where Review would call that a mistake, its choice leads."""
    verdicts, refused = judge(game, limits), set()
    grading = usual_limits(game, limits.checkpoint) if limits.nodes is None else limits
    while verdicts and not verdicts[0].certain and verdicts[0].move not in refused:
        tried = game.snapshot()
        tried.node.hint = ""
        tried.play(verdicts[0].move)
        if (note := note_on(tried, grading)).grade is not Grade.MISTAKE:
            break
        refused.add(note.move)
        verdicts = _led_by(note.best, note.played, verdicts)
    return verdicts


def _led_by(best: Verdict, refused: Verdict, verdicts: list[Verdict]) -> list[Verdict]:
    others = [refused, *(it for it in verdicts if it.move not in (best.move, refused.move))]
    capped = (
        it if it.certain else replace(it, chance=min(it.chance, best.chance)) for it in others
    )
    return sorted([best, *capped], key=lambda it: -it.chance)
