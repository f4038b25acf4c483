"""The lines that say how the game stands."""

from collections import Counter

from tictactoe_qt.game.accuracy import accuracy
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.tree import Ending, How
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.play.modes import mode
from tictactoe_qt.play.modes.review import Review
from tictactoe_qt.play.roster import Roster
from tictactoe_qt.rules.position import DRAW, OTHER, Mark
from tictactoe_qt.ui.text.names import called, guest, in_sentence, opponent
from tictactoe_qt.ui.text.translate import Context, spoken

Status = Context("Status")


def status(match: Match, state: mode.Status = None) -> str:
    result, turn = match.game.result, match.game.turn
    match state:
        case mode.LookingBack(ply, plies):
            return Status.tr("Move {move} of {moves}").format(move=ply, moves=plies)
        case mode.Exploring(turn, result):
            texts = {None: Status.tr("{mark} to move"), DRAW: Status.tr("It would be a draw")}
            return texts.get(result, Status.tr("{mark} would win")).format(mark=result or turn)
        case mode.SettingUp():
            return Status.tr("Set up a position")
        case mode.WinIn(turns):
            return Status.tr("Win in {turns} ({mark})").format(turns=turns, mark=turn)
        case mode.Keep(chance):
            tasks = {
                1: Status.tr("Keep the win ({mark})"),
                0.5: Status.tr("Keep the draw ({mark})"),
            }
            return tasks.get(chance, Status.tr("Avoid the loss ({mark})")).format(mark=turn)
        case mode.Phase():
            return {
                mode.Phase.MAKING: Status.tr("Making a puzzle…"),
                mode.Phase.ANSWERING: Status.tr("AI turn ({mark})").format(mark=turn),
                mode.Phase.REFUTED: Status.tr("Not quite"),
                mode.Phase.SOLVED: Status.tr("Solved!"),
                mode.Phase.NONE_DUE: Status.tr("Nothing is due"),
                mode.Phase.PAUSED: Status.tr("Paused"),
            }[state]
    if result == DRAW:
        return Status.tr("Draw!")
    if match.watched:
        mark = Mark(result or turn)
        text = (
            Status.tr("{player} ({mark}) wins!")
            if result
            else Status.tr("{player} ({mark}) to move")
        )
        return text.format(player=opponent(match.seats[mark].level), mark=mark)
    if match.two_players:
        if result:
            return Status.tr("{player} wins!").format(player=called(match.names, Mark(result)))
        text = (
            Status.tr("{player} ({mark}) to move")
            if match.names.telling(turn)
            else Status.tr("{mark} to move")
        )
        return text.format(player=called(match.names, turn), mark=turn)
    if result:
        return Status.tr("You win!") if match.is_person(result) else Status.tr("AI wins!")
    text = (
        Status.tr("Your turn ({mark})") if match.is_person(turn) else Status.tr("AI turn ({mark})")
    )
    return text.format(mark=turn)


def who_is_playing(roster: Roster) -> str:
    if roster.pair_plays:
        pair = {mark: in_sentence(roster.player(it).name) for mark, it in roster.pair.items()}
        text = Status.tr("{player} plays {mark}")
        return spoken(*(text.format(player=pair[it] or guest(), mark=it) for it in Mark))
    name = in_sentence(roster.player(roster.current).name)
    return (
        Status.tr("{player} is playing").format(player=name)
        if name
        else Status.tr("You are playing")
    )


def ending(match: Match) -> str:
    """Explains a result that the board alone would not."""
    game = match.game
    if game.node.ending:
        return _off_the_board(match, game.node.ending)
    if game.drawn_by_repetition:
        return Status.tr("Same position three times")
    if game.result != game.turn:
        return ""
    if match.two_players or match.watched:
        return Status.tr("{player} made three in a row").format(
            player=called(match.names, OTHER[game.turn])
        )
    if match.is_person(game.turn):
        return Status.tr("The AI made three in a row")
    return Status.tr("You made three in a row")


def _off_the_board(match: Match, ending: Ending) -> str:
    if ending.result == DRAW or ending.how is How.STATED:
        return Status.tr("As the record says")
    loser = OTHER[Mark(ending.result)]
    return {
        How.RESIGNATION: Status.tr("{player} resigned"),
        How.TIME: Status.tr("{player} ran out of time"),
        How.FORFEIT: Status.tr("{player} forfeited"),
    }[ending.how].format(player=called(match.names, loser))


def score_line(match: Match, scores: Counter[Outcome]) -> tuple[str, str, str]:
    if match.two_players:
        mark, left, right = Mark.X, Status.tr("{player}: {count}"), Status.tr("{player}: {count}")
    else:
        mark = match.side
        left, right = Status.tr("Player ({player}): {count}"), Status.tr("AI ({player}): {count}")
    return (
        left.format(player=called(match.names, mark), count=scores[Outcome.WIN]),
        Status.tr("Draws: {count}").format(count=scores[Outcome.DRAW]),
        right.format(player=called(match.names, OTHER[mark]), count=scores[Outcome.LOSS]),
    )


def kind(match: Match) -> str:
    """A word for a game that does not count."""
    if match.study:
        return Status.tr("Analysis")
    return Status.tr("Practice") if match.practice else Status.tr("Opened") if match.opened else ""


def how_accurate(review: Review, mark: Mark) -> str:
    """Once every move is graded."""
    is_due = review.is_shown and review.grades.complete
    if not is_due or (share := accuracy(review.grades.notes.values(), mark)) is None:
        return ""
    return Status.tr("{percent}% accurate").format(percent=round(share * 100))


def who_is_ahead(chance: float, proved: bool) -> str:
    """From X's expected points."""
    leader, share = (Mark.X, chance) if chance >= 0.5 else (Mark.O, 1 - chance)
    percent = round(share * 100)
    if proved:
        text = (
            Status.tr("A draw with best play")
            if percent == 50
            else Status.tr("{mark} wins with best play")
        )
    else:
        text = (
            Status.tr("Estimate: even")
            if percent < 53
            else Status.tr("Estimate: {mark} ahead, {percent}%")
        )
    return text.format(mark=leader, percent=percent)
