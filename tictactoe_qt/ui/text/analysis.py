"""The analysis board's words."""

from tictactoe_qt.formats.record_error import shortened
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.names import header_key, name_from, tidy
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.play.events import Edit
from tictactoe_qt.play.modes.analysis import Analysis
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.ui.text import advice
from tictactoe_qt.ui.text.translate import Context

AnalysisBoard = Context("AnalysisBoard")

LONGEST_TITLE = 100


def best_move(verdict: Verdict) -> str:
    return f"{verdict.move}, {advice.outcome(verdict)}: {' '.join(verdict.line)}"


def whose_opinion(review: Analysis) -> str:
    text = AnalysisBoard.tr("Best moves and chances by {engine}")
    return text.format(engine=review.opinion.player.name) if review.opinion else ""


def about_record(game: Game) -> str:
    """Its title, and its players if a seat has no room for their names."""
    given = {header_key(name): tidy(value) for name, value in game.headers}
    x, o = (shortened(given.get(header_key(f"Player {mark}"), "")) for mark in Mark)
    players = AnalysisBoard.tr("{x} (X) against {o} (O)").format(x=x, o=o)
    players = players if x and o and not (name_from(x) and name_from(o)) else ""
    title = tidy(game.title or given.get("event", ""))
    title = title if len(title) <= LONGEST_TITLE else f"{title[:LONGEST_TITLE]}…"
    return "\n".join(filter(None, (title, players)))


def edit(done: Edit | None) -> str:
    texts = {
        Edit.DELETED: AnalysisBoard.tr("Variation deleted"),
        Edit.PROMOTED: AnalysisBoard.tr("This is now the main line"),
        Edit.UNDONE: AnalysisBoard.tr("Undone"),
        Edit.REDONE: AnalysisBoard.tr("Redone"),
    }
    return texts.get(done, "") if done else ""


def variation() -> str:
    return AnalysisBoard.tr("Variation")


def what_else(review: Analysis) -> list[str]:
    """What the list and the comment box show of this move."""
    others = ", ".join(node.move for node in review.others)
    return [
        variation() if review.in_variation else "",
        AnalysisBoard.tr("Also tried here: {moves}").format(moves=others) if others else "",
        review.at.node.comment,
    ]


def set_up(before: dict[str, Mark], game: Game) -> str:
    """The one cell that has changed, or else how things stand."""
    marks = game.start
    changed = {name for name, _ in before.items() ^ marks.items()}
    if len(changed) == 1:
        name = changed.pop()
        mark = marks.get(name) or AnalysisBoard.tr("empty")
        return f"{name}, {mark}"
    return AnalysisBoard.tr("{mark} to move").format(mark=game.turn)
