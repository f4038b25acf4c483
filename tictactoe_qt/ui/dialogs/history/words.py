"""What History says about a game."""

from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale

from tictactoe_qt.game.match import Match
from tictactoe_qt.game.names import header_key, short_name_from, tidy
from tictactoe_qt.game.tree import How
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.rules.position import OTHER, Mark
from tictactoe_qt.storage.tables import UNFINISHED
from tictactoe_qt.ui.board.board import MOST_TILES_ACROSS
from tictactoe_qt.ui.text import names, training
from tictactoe_qt.ui.text.translate import Context, spoken

History = Context("History")

LONGEST_DATE = len("2026-12-25 14:03")
LONGEST_CAPTION, FIRST_MOVES = 100, 8


class Summary(NamedTuple):
    title: str
    result: str = ""
    details: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    caption: str = ""

    def spoken(self) -> str:
        return spoken(self.title, self.result, *self.labels, *self.details, self.caption)


def results() -> dict[str, str]:
    return {
        Outcome.WIN: History.tr("Won"),
        Outcome.DRAW: History.tr("Drawn"),
        Outcome.LOSS: History.tr("Lost"),
        UNFINISHED: History.tr("Unfinished"),
    }


def unreadable() -> Summary:
    return Summary(History.tr("This game cannot be read"))


def summary(match: Match, playing: int) -> Summary:
    """Only the player who is `playing` is called "You"."""
    title = History.tr("{variant}, {opponent}").format(
        variant=names.variants()[match.setup.variant], opponent=_opponent(match)
    )
    is_anothers = (
        not (match.two_players or match.opened or match.watched) and match.owner != playing
    )
    if is_anothers:
        player = names.in_sentence(match.seats[match.side].name) or names.unnamed()
        title = History.tr("{player}: {game}").format(player=player, game=title)
    ply = match.game.ply
    length = (
        History.tr("%Ln moves", "", ply)
        if ply or not match.game.undone
        else History.tr("All moves undone")
    )
    labels = {
        History.tr("Opened"): match.opened,
        History.tr("Set up"): bool(match.game.start),
        History.tr("Practice"): match.practice,
        History.tr("Helped"): match.helped and not match.practice,  # which says as much
    }
    details = _date(match), length, *filter(None, [_ending(match)])
    result = _result(match, is_anothers)
    return Summary(title, result, details, tuple(filter(labels.get, labels)), _caption(match))


def number(count: int) -> str:
    return QLocale().toString(count)


def _header(match: Match, name: str) -> str:
    given = {header_key(key): value for key, value in match.game.headers}
    return tidy(given.get(header_key(name), ""))


def _caption(match: Match) -> str:
    """What a record calls itself. Failing that, its first moves, if its picture is too small."""
    game, stated = match.game, _header(match, "Round")
    round_ = stated and History.tr("Round {number}").format(number=stated)
    if words := ", ".join(filter(None, (game.title, round_, _header(match, "Event")))):
        return words[:LONGEST_CAPTION]
    is_crowded = game.position.grid.side > MOST_TILES_ACROSS
    return " ".join(game.moves[:FIRST_MOVES]) if match.opened and is_crowded else ""


def _player(match: Match, mark: Mark) -> str:
    """A record's players may share a name, or have a longer one than a seat can hold."""
    if match.watched:
        return names.opponent(match.seats[mark].level)
    if not (match.opened and match.two_players):
        return names.called(match.names, mark)
    return names.in_sentence(short_name_from(_header(match, f"Player {mark}"))) or mark


def _ending(match: Match) -> str:
    """How a game ended, if the board does not show it."""
    ending = match.game.node.ending
    words = {
        How.RESIGNATION: History.tr("Resignation"),
        How.TIME: History.tr("On time"),
        How.FORFEIT: History.tr("Forfeit"),
    }
    return words.get(ending.how, "") if ending else ""


def _opponent(match: Match) -> str:
    x, o = (_player(match, mark) for mark in Mark)
    if (x, o) != tuple(Mark):
        return History.tr("{x} against {o}").format(x=x, o=o)
    rung = match.opponent.rung
    return training.rung(rung) if rung else names.opponent(match.setup.opponent)


def _result(match: Match, is_anothers: bool) -> str:
    if not match.game.result:
        return results()[UNFINISHED]
    if match.outcome is Outcome.DRAW:
        return History.tr("Draw")
    if match.two_players or match.opened or match.watched:
        winner = Mark(match.game.result)
        is_clear = _player(match, winner) not in (_player(match, OTHER[winner]), OTHER[winner])
        return History.tr("{player} won").format(
            player=_player(match, winner) if is_clear else winner
        )
    if is_anothers:
        return History.tr("Win") if match.outcome is Outcome.WIN else History.tr("Loss")
    return History.tr("You won") if match.outcome is Outcome.WIN else History.tr("You lost")


def _date(match: Match) -> str:
    """The games of a file were all opened at once, so only their own dates tell them apart."""
    if match.study and (stated := _header(match, "Date")):
        return stated[:LONGEST_DATE]
    if not match.date:
        return History.tr("No date")
    when, locale = QDateTime.fromSecsSinceEpoch(int(match.date.timestamp())), QLocale()
    return History.tr("{day}, {time}").format(
        day=locale.toString(
            when.date(), History.tr("d MMM yyyy", "a pattern for QLocale.toString")
        ),
        time=locale.toString(when, "HH:mm"),
    )
