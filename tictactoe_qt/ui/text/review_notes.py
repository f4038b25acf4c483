"""Puts the review's notes into words that a child can follow."""

from collections.abc import Sequence

from tictactoe_qt.ai.threats import Attack, attack_by, is_forcing, threats_against, wins
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.note import Fault, Grade, Note
from tictactoe_qt.game.verdict import Reason
from tictactoe_qt.rules.grid import Grid
from tictactoe_qt.rules.position import DRAW, OTHER, Mark, Position, Result
from tictactoe_qt.ui.text import advice
from tictactoe_qt.ui.text.translate import Context, joined

Review = Context("Review")


def finds_fault(note: Note | None) -> bool:
    """A missed block costs nothing in a lost game, but nobody would call it good."""
    return bool(note and (note.grade is Grade.MISTAKE or note.fault is Fault.MISSED_BLOCK))


def grade(note: Note) -> str:
    if note.prescribed:
        return Review.tr("Opening")
    if note.grade is Grade.GOOD and note.fault is Fault.MISSED_BLOCK:
        return Review.tr("Missed block")
    words = {
        Grade.BEST: Review.tr("Best"),
        Grade.GOOD: Review.tr("Good"),
        Grade.MISTAKE: Review.tr("Mistake"),
    }
    return words[note.grade]


def explain(note: Note, position: Position, flipped: bool = False) -> str:
    """`position` is the one before the move."""
    if note.prescribed:
        return _fill(note, Review.tr("{move} is part of the prescribed opening."))
    if note.grade is Grade.BEST:
        return advice.reason(note.played, position, flipped)
    if note.grade is Grade.GOOD:
        return _fill(note, *_good(note, position, flipped))
    if note.fault is Fault.MISSED_BLOCK:
        ending = Review.tr("After {move}, {other} wins at {reply}.")
        return _fill(
            note,
            _threat(note, position, flipped),
            Review.tr("{better} would have blocked it."),
            ending,
        )
    if note.fault is Fault.MISSED_WIN:
        return _fill(note, Review.tr("{better} would have won at once."), _after_a_missed_win(note))
    return _fill(note, _cause(note, position), _instead(note))


def lesson(
    note: Note,
    position: Position,
    result: Result | None,
    later: Sequence[Note] = (),
    flipped: bool = False,
) -> str:
    """For the mistake that decided a game. `position` is before it, and `later` notes follow."""
    let_off = any(it.proved and it.chance != note.chance for it in later)  # and then resigned
    lost = note.played.chance == 0 and result == OTHER[note.mover] and not let_off
    if note.grade is not Grade.MISTAKE:
        return explain(note, position, flipped)
    if lost and note.best.chance == 1:
        headline = Review.tr("{move} lost the game; {better} would have won.")
    elif lost and note.best.certain:
        headline = Review.tr("{move} lost the game; {better} would have drawn.")
    elif lost:
        headline = Review.tr("{move} lost the game; {better} looks better.")
    elif result == DRAW and note.best.chance == 1 and note.proved:
        headline = Review.tr("{move} missed a win; {better} would have won.")
    else:
        return explain(note, position, flipped)
    if note.fault is Fault.MISSED_BLOCK:
        return _fill(
            note, headline, _threat(note, position, flipped), Review.tr("{better} was the block.")
        )
    missed = [it for it in later if it.fault is Fault.MISSED_BLOCK and it.mover is note.mover]
    if lost and missed and note.fault is not Fault.MISSED_WIN:
        forks = note.fault is Fault.ALLOWED_FORK
        cause = (
            Review.tr("It let {other} fork.") if forks else Review.tr("{other} could force a win.")
        )
        then = Review.tr("Later, {move} missed the block at {block}.")
        then = then.format(move=missed[0].move, block=missed[0].best.move)
        return joined(_fill(note, headline, cause), then)
    return _fill(note, headline, _cause(note, position))


def apology(note: Note, hint: str) -> str:
    """If the move that it blames is that hint."""
    if note.move != hint or note.grade is not Grade.MISTAKE:
        return ""
    return Review.tr("I have since proved my hint wrong.")


def sequence(moves: Sequence[str], winner: Mark) -> str:
    """For someone who cannot see the numbered marks."""
    text = Review.tr("The winning sequence for {mark}: {moves}")
    return text.format(mark=winner, moves=", ".join(moves))


def short_lesson(note: Note) -> str:
    """For a child who has just lost. The board shows the rest."""
    if note.fault is Fault.MISSED_BLOCK:
        return _fill(note, Review.tr("Next time, block at the gold cell, {better}!"))
    return _fill(note, Review.tr("Next time, try the gold cell, {better}!"))


def step(game: Game, number: int, steps: int) -> str:
    """For the last move of a game that follows a forced win."""
    mover, position = OTHER[game.turn], game.position
    threats = {} if game.result or wins(position) else threats_against(position)
    if game.result == mover:
        text = Review.tr("Step {step} of {steps}: {mark} wins at {move}.")
    elif game.result == game.turn:
        text = Review.tr("Step {step} of {steps}: {mark} must finish a line, and {other} wins.")
    elif len(threats) > 1:
        text = Review.tr(
            "Step {step} of {steps}: {move} makes two threats. {other} cannot block both."
        )
    elif threats:
        text = Review.tr("Step {step} of {steps}: {move} makes a threat, so {other} must block.")
    else:
        text = Review.tr("Step {step} of {steps}: {mark} answers at {move}.")
    return text.format(step=number, steps=steps, mark=mover, other=game.turn, move=game.node.move)


def _fill(note: Note, *sentences: str) -> str:
    reply, last = (note.punishment[0], note.punishment[-1]) if note.punishment else ("", "")
    cells = {"move": note.move, "better": note.better, "reply": reply, "last": last}
    return joined(*sentences).format(mover=note.mover, other=OTHER[note.mover], **cells)


def _good(note: Note, position: Position, flipped: bool) -> list[str]:
    if note.fault is Fault.MISSED_BLOCK:
        blocked = Review.tr("{move} missed the block at {better}.")
        lost = [Review.tr("The game was lost anyway.")] if note.best.chance == 0 else []
        return [_threat(note, position, flipped), blocked, *lost]
    if note.played.chance == 1:
        if note.best.reason is Reason.WINS:
            return [Review.tr("{move} still wins, but {better} would have won at once.")]
        if plies := note.played.within:
            return [
                Review.tr(
                    "{move} still wins within %n moves, but {better} looks quicker.", "", plies
                )
            ]
        return [Review.tr("{move} still wins, but {better} is quicker.")]
    if note.best.chance == 0 and note.best.within:
        return [
            Review.tr("The game was already lost, but {better} may hold out longer than {move}.")
        ]
    if note.best.chance == 0:
        return [Review.tr("The game was already lost, but {better} holds out longer than {move}.")]
    if note.best.chance == 1 and (plies := note.best.within):
        return [Review.tr("{move} looks strong, but {better} wins within %n moves.", "", plies)]
    if note.best.chance == 1:
        return [Review.tr("{move} looks strong, but {better} wins for certain.")]
    if note.played.chance == 0:
        return [Review.tr("{move} loses, but {better} looks almost as bad.")]
    return [Review.tr("{move} looks fine. I estimate that {better} is a little better.")]


def _cause(note: Note, position: Position) -> str:
    text = _about_attacks(note, position) or _plain_cause(note, position)
    if note.played.chance > 0 or not note.played.within:
        return text
    plies = note.played.within - 1
    if note.fault is Fault.ALLOWED_FORCED_WIN:
        return Review.tr(
            "{move} let {other} win within %n moves, starting with {reply}.", "", plies
        )
    return joined(text, Review.tr("{other} wins within %n moves.", "", plies))


def _about_attacks(note: Note, position: Position) -> str:
    """On a wide board, it names what was made, allowed or missed."""
    after, grid = position.play(position.cell_named(note.move)), position.grid
    match note.fault:
        case Fault.ALLOWED_CHAIN if _is_by_fours(after, note.punishment):
            return advice.for_line(
                grid,
                Review.tr("{move} let {other} win by a chain of threes, starting with {reply}."),
                Review.tr("{move} let {other} win by a chain of fours, starting with {reply}."),
            )
        case Fault.MISSED_CHAIN if _is_by_fours(position, note.best.line):
            return advice.for_line(
                grid,
                Review.tr("{move} missed a win by a chain of threes."),
                Review.tr("{move} missed a win by a chain of fours."),
            )
        case Fault.ALLOWED_CHAIN:
            text = Review.tr("{move} let {other} start a winning chain with {attack} at {reply}.")
            attack = attack_by(after, note.punishment[0])
        case Fault.MISSED_CHAIN:
            text = Review.tr("{move} missed a winning chain that starts with {attack}.")
            attack = attack_by(position, note.best.move)
        case Fault.ALLOWED_FORK:
            text = Review.tr("{move} let {other} win with {attack} at {reply}.")
            attack = attack_by(after, note.punishment[0])
        case Fault.ALLOWED_OPEN_THREE:
            text = Review.tr("{move} let {other} make {attack} with {reply}.")
            attack = attack_by(after, note.punishment[0])
        case Fault.MISSED_FORK | Fault.MISSED_ATTACK:
            text = Review.tr("{move} missed {attack} at {better}.")
            attack = attack_by(position, note.best.move)
        case Fault.WASTED_ATTACK:
            text = Review.tr("{move} made {attack} too soon, and {other} blocks at {reply}.")
            attack = attack_by(position, note.move)
        case Fault.LEFT_ROOM:
            text = Review.tr("{move} left {other} room for {attack} at {better}.")
            attack = attack_by(after, note.best.move)
        case _:
            return ""
    return text.replace("{attack}", _name_of(attack, grid)) if attack else ""


def _is_by_fours(position: Position, line: Sequence[str]) -> bool:
    return is_forcing(position, [position.cell_named(move) for move in line])


def _name_of(attack: Attack, grid: Grid) -> str:
    """It is always the object of its sentence."""
    names = {
        Attack.OPEN_FOUR: (Review.tr("an open three"), Review.tr("an open four")),
        Attack.TWO_FOURS: (Review.tr("two threes"), Review.tr("two fours")),
        Attack.FOUR_AND_THREE: (Review.tr("a three and a pair"), Review.tr("a four and a three")),
        Attack.TWO_THREES: (Review.tr("two open pairs"), Review.tr("two open threes")),
        Attack.FOUR: (Review.tr("a three"), Review.tr("a four")),
        Attack.OPEN_THREE: (Review.tr("an open pair"), Review.tr("an open three")),
    }
    return advice.for_line(grid, *names[attack])


def _plain_cause(note: Note, position: Position) -> str:
    assert note.fault
    if note.fault is Fault.DREW and position.can_repeat:
        return Review.tr("{move} made the same position for the third time.")
    return {
        Fault.MISSED_WIN: Review.tr("{mover} could have finished a line at {better}."),
        Fault.MADE_LINE: Review.tr("{move} finished a line, and a line loses."),
        Fault.DREW: Review.tr("{move} ended the game in a draw."),
        Fault.ALLOWED_WIN: Review.tr("{move} let {other} win at once with {reply}."),
        Fault.LEFT_OPEN_THREE: advice.for_line(
            position.grid,
            Review.tr("{move} did not stop {other}'s open pair, and {reply} makes it unstoppable."),
            Review.tr(
                "{move} did not stop {other}'s open three, and {reply} makes it unstoppable."
            ),
        ),
        Fault.ALLOWED_FORK: Review.tr("{move} let {other} make two threats at once with {reply}."),
        Fault.MUST_MAKE_LINE: Review.tr(
            "After {move} and {reply}, {mover} runs out of safe cells."
        ),
        Fault.MARK_VANISHES: Review.tr(
            "After {move} and {reply}, {other} wins when the {mover} on {last} vanishes."
        ),
        Fault.ALLOWED_FORCED_WIN: Review.tr(
            "{move} let {other} force a win, starting with {reply}."
        ),
        Fault.MISSED_FORK: Review.tr(
            "{move} missed a double threat, and {other} escapes with {reply}."
        ),
        Fault.MISSED_FORCED_WIN: Review.tr("After {move}, {other} escapes with {reply}.")
        if note.proved
        else Review.tr("After {move}, {other} can fight on with {reply}."),
        Fault.FREED_CHOICE: Review.tr(
            "{move} gave {other} a free choice, and {reply} looks strong."
        ),
        Fault.GAVE_BOARD: Review.tr("{move} let {other} win a small board with {reply}."),
        Fault.ALLOWED_THREAT: Review.tr(
            "{move} let {other} threaten to win the game with {reply}."
        ),
        Fault.MISSED_BOARD: Review.tr(
            "{move} missed winning a small board, and {other} can play {reply}."
        ),
        Fault.MISSED_SAVE: Review.tr(
            "{move} left a small board in danger, and {other} can play {reply}."
        ),
        Fault.ALLOWED_SAVE: Review.tr("{move} let {other} save a small board with {reply}."),
        Fault.ALLOWED_BOARD_THREAT: Review.tr(
            "{move} let {other} threaten a small board with {reply}."
        ),
        Fault.WORSE_BLOCK: advice.for_line(
            position.grid,
            Review.tr("{move} blocked {other}'s open pair in the worse place."),
            Review.tr("{move} blocked {other}'s open three in the worse place."),
        ),
    }.get(note.fault, Review.tr("After {move}, {reply} looks strong for {other}."))


def _instead(note: Note) -> str:
    if not note.best.certain:
        return Review.tr("I estimate that {better} was better.")
    won = note.best.chance == 1
    if won and note.best.within:
        return Review.tr("{better} would have won within %n moves.", "", note.best.within)
    return Review.tr("{better} would have won.") if won else Review.tr("{better} would have drawn.")


def _after_a_missed_win(note: Note) -> str:
    if not note.punishment:
        return Review.tr("{move} ended the game in a draw.")
    if not note.proved:
        return Review.tr("After {move}, {other} can fight on with {reply}.")
    if note.played.chance:
        return Review.tr("After {move}, {other} escapes with {reply}.")
    return Review.tr("After {move}, {other} can win, starting with {reply}.")


def _threat(note: Note, position: Position, flipped: bool) -> str:
    """A line that lacks only one mark, which on most boards is two in a row."""
    if position.grid.has_long_lines:
        three, four = (
            Review.tr("{other} had three in a line."),
            Review.tr("{other} had four in a line."),
        )
        return advice.for_line(position.grid, three, four)
    return {
        "top row": Review.tr("{other} had two in the top row."),
        "middle row": Review.tr("{other} had two in the middle row."),
        "bottom row": Review.tr("{other} had two in the bottom row."),
        "row": Review.tr("{other} had two in a row."),
        "left column": Review.tr("{other} had two in the left column."),
        "middle column": Review.tr("{other} had two in the middle column."),
        "right column": Review.tr("{other} had two in the right column."),
        "column": Review.tr("{other} had two in a column."),
        "diagonal": Review.tr("{other} had two on the diagonal."),
    }[advice.direction(note.highlights[0], position.grid, flipped)]
