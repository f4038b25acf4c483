"""Puts the coach's findings into words that a child can follow."""

from collections.abc import Sequence

from tictactoe_qt.ai.coach import worth_showing
from tictactoe_qt.game.verdict import Outcome, Reason, Safety, Tactic, Verdict
from tictactoe_qt.rules.grid import Grid, Line, lines_of, place_of
from tictactoe_qt.rules.position import OTHER, Mark, Position
from tictactoe_qt.ui.text.names import SYMBOLS
from tictactoe_qt.ui.text.translate import Context, joined

Hints = Context("Hints")

EVEN = range(45, 56)  # chances in 100 at which nobody is said to be ahead


def hint(best: Verdict, position: Position, flipped: bool = False) -> str:
    if best.reason is Reason.GUESS and not best.certain:
        return joined(reason(best, position), _standing(best, position.turn))
    if best.safety:
        return _purpose(best.move, best.safety, position)
    return reason(best, position, flipped)


def _purpose(move: str, safety: Safety, position: Position) -> str:
    """What a move is for, when all that is proved of it is the draw."""
    grid, cell = position.grid, position.cell_named(move)
    lines = [line for line in lines_of(grid) if cell in line]
    is_corner = all(place in (0, grid.side - 1) for place in divmod(cell, grid.side))
    is_hub = position.line_wins and cell * 2 + 1 == len(grid.cells) and len(lines) == 4
    traps = safety.replies - safety.safe_replies
    only = safety.safe_moves == 1 < len(position.moves())
    verdict = (
        Hints.tr("{move} keeps the draw, and no other move does.")
        if only
        else Hints.tr("{move} keeps the draw.")
    )
    if is_hub:
        purpose = Hints.tr("The centre lies on four lines.")
    elif traps and safety.safe_replies == 1 and is_corner:
        purpose = Hints.tr("This corner leaves {other} only one safe reply.")
    elif traps and safety.safe_replies == 1:
        purpose = Hints.tr("It leaves {other} only one safe reply.")
    elif traps:
        purpose = Hints.tr("Of {other}'s {replies} replies, %n would lose.", "", traps)
    else:
        purpose = "" if only else Hints.tr("No reply loses, so keep watching for threats.")
    facts = {"move": move, "other": OTHER[position.turn], "replies": safety.replies}
    return joined(verdict, purpose).format(**facts)


def reason(best: Verdict, position: Position, flipped: bool = False) -> str:
    """Why a best move is played. An estimate's reason ends in a full stop, as more follows it."""
    if deed := _deed(best, position.grid):
        text = deed
    elif best.chance == 1 and best.within:
        text = Hints.tr("{move} forces a win within %n moves", "", best.within)
    elif best.chance == 0 and best.reason is Reason.GUESS:
        text = Hints.tr("{move} loses, and no move is better")
    elif best.reason is Reason.BLOCKS:
        text = _blocks()[direction(best.highlights[0], position.grid, flipped)]
    elif best.reason is Reason.GUESS:
        text = _tactics().get(next(iter(best.tactics), None), Hints.tr("{move} looks best."))
    else:
        text = {
            Reason.WINS: Hints.tr("{move} wins now"),
            Reason.FORKS: Hints.tr("{move} makes two threats at once"),
            Reason.STOPS_FORK: Hints.tr("{move} stops {other}'s fork, a double threat"),
            Reason.FORCES_WIN: Hints.tr("{move} forces a win in %n moves", "", best.plies or 0),
            Reason.KEEPS_DRAW: Hints.tr("{move} keeps the draw"),
            Reason.DELAYS_LOSS: Hints.tr("{move} only delays the loss"),
            Reason.LOSES: Hints.tr("{move} loses, and no move is better"),
        }[best.reason]
    return text.format(move=best.move, other=OTHER[position.turn])


def outcome(verdict: Verdict) -> str:
    """For a cell's accessible name."""
    if verdict.within:
        won, lost = Hints.tr("win within {plies}"), Hints.tr("loss within {plies}")
        return (won if verdict.chance else lost).format(plies=verdict.within)
    return {
        Outcome.WIN: Hints.tr("win in {plies}"),
        Outcome.DRAW: Hints.tr("draw"),
        Outcome.LOSS: Hints.tr("loss in {plies}"),
        None: Hints.tr("estimated chance {percent}%"),
    }[verdict.outcome].format(plies=verdict.plies, percent=_percent(verdict))


def badge(verdict: Verdict) -> str:
    if verdict.within:
        return f"{SYMBOLS[Outcome.WIN if verdict.chance else Outcome.LOSS]}≤{verdict.within}"
    if verdict.outcome:
        return f"{SYMBOLS[verdict.outcome]}{verdict.plies or ''}"
    return f"~{_percent(verdict)}"


def legend(verdicts: Sequence[Verdict], position: Position) -> str:
    """What the badges mean, for verdicts that come best first."""
    if not verdicts:
        return ""
    if any(verdict.within for verdict in worth_showing(verdicts)):
        text = Hints.tr(
            "For {mover}: {win} win, {loss} loss, ≤ within so many moves, ~ estimated chance"
        )
    elif verdicts[0].outcome:
        text = Hints.tr("For {mover}: {win} win, {draw} draw, {loss} loss, and moves to go")
        if not all(verdict.outcome for verdict in worth_showing(verdicts)):
            text = Hints.tr("For {mover}: {win} win, {draw} draw, {loss} loss, ~ estimated chance")
    elif _percent(verdicts[0]) in EVEN:
        text = Hints.tr("It looks even. ~ is {mover}'s estimated chance in 100.")
    else:
        text = Hints.tr("{leader} is ahead. ~ is {mover}'s estimated chance in 100.")
    symbols = {outcome.value: symbol for outcome, symbol in SYMBOLS.items()}
    return text.format(mover=position.turn, leader=_leader(verdicts[0], position.turn), **symbols)


def direction(cells: Line, grid: Grid, flipped: bool) -> str:
    """The key under which a table of sentences has this line, as it lies on screen."""
    ends = (place_of(cells[end], grid.side, flipped) for end in (0, -1))
    (row, column), (last_row, last_column) = (divmod(end, grid.side) for end in ends)
    first, middle, last = 0, (grid.side - 1) / 2, grid.side - 1
    if row == last_row:
        return {first: "top row", middle: "middle row", last: "bottom row"}.get(row, "row")
    if column == last_column:
        columns = {first: "left column", middle: "middle column", last: "right column"}
        return columns.get(column, "column")
    return "diagonal"


def _percent(estimate: Verdict) -> int:
    return min(max(round(estimate.chance * 100), 1), 99)


def _leader(best: Verdict, mover: Mark) -> Mark:
    return mover if best.chance > 0.5 else OTHER[mover]


def _standing(best: Verdict, mover: Mark) -> str:
    percent = _percent(best)
    if percent in EVEN:
        return Hints.tr("I estimate that the game is even.")
    text = Hints.tr("I estimate that {leader} is ahead, {more} to {less}.")
    less, more = sorted((percent, 100 - percent))
    return text.format(leader=_leader(best, mover), more=more, less=less)


def for_line(grid: Grid, of_four: str, of_five: str) -> str:
    """One of two sentences, by how long a winning line is."""
    return of_four if grid.line == 4 else of_five


def _deed(best: Verdict, grid: Grid) -> str:
    """What a move does on a wide board, unless its outcome says more."""
    if best.starts_chain:
        threes = Hints.tr("{move} wins by a chain of threes.")
        text = for_line(grid, threes, Hints.tr("{move} wins by a chain of fours."))
        return joined(text, _how_soon(best)) if best.within else text
    tactic = next(iter(best.tactics), None)
    if tactic not in _deeds() or (best.chance == 0 and best.reason is not Reason.BLOCKS):
        return ""
    text = for_line(grid, *_deeds()[tactic])
    if best.chance == 1 and tactic is not Tactic.MAKES_FIVE:
        return joined(text, _how_soon(best))
    return text


def _how_soon(win: Verdict) -> str:
    if win.within:
        return Hints.tr("It forces a win within %n moves.", "", win.within)
    return Hints.tr("It forces a win in %n moves.", "", win.plies or 0)


def _deeds() -> dict[Tactic, tuple[str, str]]:
    return {
        Tactic.MAKES_FIVE: (
            Hints.tr("{move} makes four in a row."),
            Hints.tr("{move} makes five in a row."),
        ),
        Tactic.BLOCKS_FOUR: (
            Hints.tr("{move} blocks {other}'s three."),
            Hints.tr("{move} blocks {other}'s four."),
        ),
        Tactic.MAKES_DOUBLE_THREAT: (Hints.tr("{move} makes a double threat."),) * 2,
        Tactic.STOPS_OPEN_THREE: (
            Hints.tr("{move} stops {other}'s open pair."),
            Hints.tr("{move} stops {other}'s open three."),
        ),
        Tactic.MAKES_FOUR: (
            Hints.tr("{move} makes a three, which {other} must block."),
            Hints.tr("{move} makes a four, which {other} must block."),
        ),
        Tactic.MAKES_OPEN_THREE: (
            Hints.tr("{move} makes an open pair."),
            Hints.tr("{move} makes an open three."),
        ),
        Tactic.STOPS_DOUBLE_THREAT: (
            Hints.tr("{move} takes the cell for {other}'s double threat."),
        )
        * 2,
    }


def _tactics() -> dict[Tactic | None, str]:
    return {
        Tactic.THREATENS_GAME: Hints.tr("{move} threatens to win the game."),
        Tactic.WINS_BOARD: Hints.tr("{move} wins a small board."),
        Tactic.SAVES_BOARD: Hints.tr("{move} saves a small board from {other}."),
        Tactic.THREATENS_BOARD: Hints.tr("{move} threatens to win a small board."),
        Tactic.FREES_CHOICE: Hints.tr("{move} gives {other} a free choice, but still looks best."),
        Tactic.OFFERS_BOARD: Hints.tr(
            "{move} lets {other} win a small board, but still looks best."
        ),
        Tactic.SENDS_SAFELY: Hints.tr(
            "{move} sends {other} to a board that {other} cannot win yet."
        ),
    }


def _blocks() -> dict[str, str]:
    return {
        "top row": Hints.tr("{move} blocks {other}'s top row"),
        "middle row": Hints.tr("{move} blocks {other}'s middle row"),
        "bottom row": Hints.tr("{move} blocks {other}'s bottom row"),
        "row": Hints.tr("{move} blocks {other}'s row"),
        "left column": Hints.tr("{move} blocks {other}'s left column"),
        "middle column": Hints.tr("{move} blocks {other}'s middle column"),
        "right column": Hints.tr("{move} blocks {other}'s right column"),
        "column": Hints.tr("{move} blocks {other}'s column"),
        "diagonal": Hints.tr("{move} blocks {other}'s diagonal"),
    }
