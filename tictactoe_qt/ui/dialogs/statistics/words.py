"""What the page of statistics says, and what a screen reader hears in place of its pictures."""

from tictactoe_qt.game.match import GUEST
from tictactoe_qt.game.note import Fault
from tictactoe_qt.game.setup import TWO_PLAYERS
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.storage.people.players import Player
from tictactoe_qt.storage.people.statistics import Streak, Tally
from tictactoe_qt.ui.text import names
from tictactoe_qt.ui.text.translate import Context, spoken

Statistics = Context("Statistics")


def name_of(player: Player) -> str:
    return player.name or Statistics.tr("You")


def unnamed_rival(opponent: str, person: int) -> str:
    """Any but a player who is still here."""
    if person:
        return Statistics.tr("Guest") if person == GUEST else Statistics.tr("Removed player")
    if opponent == TWO_PLAYERS:
        return Statistics.tr("Two players, for X")
    return names.opponent(opponent)


def legend() -> str:
    words = Statistics.tr("Won"), Statistics.tr("Drawn"), Statistics.tr("Lost")
    return "    ".join(map(" ".join, zip(names.SYMBOLS.values(), words, strict=True)))


def streak(run: Streak) -> str:
    return Statistics.tr("{now} (best {best})").format(now=run.now, best=run.best)


def streaks(tally: Tally) -> str:
    text = Statistics.tr("Win streak {winning}, unbeaten {unbeaten}")
    return text.format(winning=streak(tally.winning), unbeaten=streak(tally.unbeaten))


def results(name: str, tally: Tally) -> str:
    text = Statistics.tr("{name}: won {win}, drawn {draw}, lost {loss}")
    counts = {outcome.value: tally.counts[outcome] for outcome in Outcome}
    return spoken(text.format(name=name, **counts), streaks(tally))


def percent(share: float) -> str:
    return Statistics.tr("{number}%").format(number=round(share * 100))


def graph(accuracies: list[float]) -> str:
    text = Statistics.tr("Game by game, oldest first: {figures}")
    return text.format(figures=", ".join(map(percent, accuracies)))


def fault(kind: Fault) -> str:
    return {
        Fault.MISSED_WIN: Statistics.tr("Missed a winning move"),
        Fault.MISSED_BLOCK: Statistics.tr("Missed a block"),
        Fault.MADE_LINE: Statistics.tr("Finished a losing line"),
        Fault.DREW: Statistics.tr("Settled for a draw"),
        Fault.ALLOWED_WIN: Statistics.tr("Allowed a winning move"),
        Fault.LEFT_OPEN_THREE: Statistics.tr("Left an open line unblocked"),
        Fault.ALLOWED_CHAIN: Statistics.tr("Allowed a chain of threats"),
        Fault.ALLOWED_FORK: Statistics.tr("Allowed a fork"),
        Fault.MUST_MAKE_LINE: Statistics.tr("Ran out of safe cells"),
        Fault.MARK_VANISHES: Statistics.tr("Relied on a vanishing mark"),
        Fault.ALLOWED_FORCED_WIN: Statistics.tr("Allowed a forced win"),
        Fault.MISSED_CHAIN: Statistics.tr("Missed a chain of threats"),
        Fault.MISSED_FORK: Statistics.tr("Missed a fork"),
        Fault.MISSED_FORCED_WIN: Statistics.tr("Missed a forced win"),
        Fault.FREED_CHOICE: Statistics.tr("Gave a free choice of board"),
        Fault.GAVE_BOARD: Statistics.tr("Gave away a small board"),
        Fault.ALLOWED_THREAT: Statistics.tr("Allowed a threat to win"),
        Fault.MISSED_BOARD: Statistics.tr("Missed winning a small board"),
        Fault.MISSED_SAVE: Statistics.tr("Missed saving a small board"),
        Fault.ALLOWED_SAVE: Statistics.tr("Let a small board slip away"),
        Fault.ALLOWED_BOARD_THREAT: Statistics.tr("Allowed a threat to a small board"),
        Fault.ALLOWED_OPEN_THREE: Statistics.tr("Allowed an open line"),
        Fault.WORSE_BLOCK: Statistics.tr("Blocked in the worse place"),
        Fault.WASTED_ATTACK: Statistics.tr("Attacked too soon"),
        Fault.MISSED_ATTACK: Statistics.tr("Missed an attack"),
        Fault.LEFT_ROOM: Statistics.tr("Left room for an attack"),
        Fault.LOOKS_WORSE: Statistics.tr("Overlooked a stronger move"),
    }[kind]
