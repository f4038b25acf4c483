"""Grades each move of a game, and finds the one to learn from."""

from collections.abc import Collection, Iterable

from tictactoe_qt.ai.coach import verdicts_on
from tictactoe_qt.ai.engines import engine_for
from tictactoe_qt.ai.engines.protocol import Limits, Rating
from tictactoe_qt.ai.faults import find_fault
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.note import Grade, Note
from tictactoe_qt.game.verdict import Tactic
from tictactoe_qt.rules.position import DRAW, Mark, Result

SECONDS_A_MOVE = 0.1  # where the game is too large to solve

# The thresholds, in expected points. Giving away a proved outcome costs at least 0.5.
MISTAKE = 0.15  # given away by a mistake
MISTAKE_SHARE = 0.25  # or this much of what was left, by a side that was behind
NOISE = 0.05  # but never less than this
MATTERED = 0.15  # how much more than the result the mover could expect before a lesson's mistake


def review(game: Game, seconds: float = SECONDS_A_MOVE, nodes: int | None = None) -> list[Note]:
    """A note for each move played. A search takes `seconds` for each, or else `nodes` positions."""
    limits = Limits(seconds, nodes=nodes).checked()
    return [note_on(game.at(ply + 1), limits) for ply in range(game.ply)]


def note_on(game: Game, limits: Limits) -> Note:
    """On its last move. What came after that plays no part, so a note holds for good."""
    limits.checkpoint()
    engine, before, move = engine_for(game.variant), game.at(game.ply - 1), game.node.move
    position, limits = before.position, limits._replace(seen_twice=before.seen_twice())
    cell = position.cell_named(move)
    ratings = engine.rate_best(position, limits, cell)
    if game.result_on_board == DRAW:  # which a search with no time would not have seen
        ratings[cell] = Rating(0, line=(cell,))
    verdicts = verdicts_on(engine, position, ratings, limits)
    played = next(verdict for verdict in verdicts if verdict.move == move)
    is_best = ratings[cell].score == max(ratings.values()).score
    best = played if is_best else verdicts[0]
    grade = Grade.BEST if is_best else _grade_of(played.chance, best.chance)
    if played.chance == 0 < best.chance and Tactic.STOPS_OPEN_THREE in best.tactics:
        grade = Grade.MISTAKE  # however bad things looked, this is a block to learn
    reply = None
    if grade is Grade.MISTAKE and (rest := ratings[cell].line[1:]):
        theirs = {rest[0]: Rating(-ratings[cell].score, False, rest)}
        (reply,) = verdicts_on(engine, game.position, theirs, limits)
    fault, highlights = find_fault(position, played, best, reply, grade is Grade.MISTAKE)
    return Note(before.ply, position.turn, grade, played, best, fault, highlights)


def _grade_of(chance: float, best_chance: float) -> Grade:
    threshold = max(NOISE, min(MISTAKE, MISTAKE_SHARE * best_chance))
    return Grade.MISTAKE if best_chance - chance >= threshold else Grade.GOOD


def is_lesson(note: Note, result: Result | None, pupils: Collection[Mark]) -> bool:
    """Whether a pupil's mistake cost a better result. The last such move is the game's lesson."""
    if note.grade is not Grade.MISTAKE or note.mover not in pupils or result in (None, note.mover):
        return False
    return note.best.chance >= (0.5 if result == DRAW else 0) + MATTERED


def turning_point(notes: Iterable[Note], result: Result | None) -> Note | None:
    """Either side's lesson, or else the move that gave most away, unless it was the winner's."""
    costly = [it for it in notes if it.best.chance > it.played.chance and it.mover != result]
    if lessons := [note for note in costly if is_lesson(note, result, list(Mark))]:
        return max(lessons, key=lambda note: note.ply)
    return max(costly, key=lambda it: (it.best.chance - it.played.chance, it.ply), default=None)
