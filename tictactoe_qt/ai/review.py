"""Grades each move of a game, and finds the one to learn from."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from tictactoe_qt.ai.coach import Verdict, verdicts_on
from tictactoe_qt.ai.engines import engine_for
from tictactoe_qt.ai.engines.protocol import Limits, Rating, Tactic
from tictactoe_qt.ai.faults import LONGEST_PUNISHMENT, Fault, find_fault
from tictactoe_qt.game import Game
from tictactoe_qt.rules.grid import Line
from tictactoe_qt.rules.position import DRAW, Mark, Result

SECONDS_A_MOVE = 0.1  # where the game is too large to solve

# The thresholds, in expected points. Giving away a proved outcome costs at least 0.5.
MISTAKE = 0.15  # given away by a mistake
MISTAKE_SHARE = 0.25  # or this much of what was left, by a side that was behind
NOISE = 0.05  # but never less than this
MATTERED = 0.15  # how much more than the result the mover could expect before a lesson's mistake


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    MISTAKE = "mistake"


class MissedBlock(NamedTuple):
    move: str
    block: str


@dataclass(frozen=True)
class Note:
    """How a move that was played compares with the best one: two verdicts, and a grade."""

    move: str
    grade: Grade
    better: str | None  # a best cell, unless the move was one
    chance: float  # X's expected points after the move
    # The rest is not part of the public interface.
    ply: int = field(repr=False)  # how many moves came before it
    mover: Mark = field(repr=False)
    played: Verdict = field(repr=False)
    best: Verdict = field(repr=False)
    fault: Fault | None = field(repr=False)  # every mistake has one, and a good move may
    lines: tuple[Line, ...] = field(repr=False)  # that the reason is about
    missed_later: MissedBlock | None = field(repr=False)  # by the same side

    @property
    def punishment(self) -> tuple[str, ...]:
        """A mistake's best reply, or in full a win that is short or a chain."""
        line = self.played.line[1:] if self.grade is Grade.MISTAKE else ()
        is_plain = len(line) <= LONGEST_PUNISHMENT or self.fault is Fault.ALLOWED_CHAIN
        return line if self.played.chance == 0 and is_plain else line[:1]

    @property
    def missed_line(self) -> tuple[str, ...]:
        """The win by fours that a mistake let go."""
        return self.best.line if self.grade is Grade.MISTAKE and self.best.by_fours else ()

    @property
    def proved(self) -> bool:
        return self.played.certain

    @property
    def chance_before(self) -> float:
        return _for_x(self.best.chance, self.mover)


def review(game: Game, seconds: float = SECONDS_A_MOVE, nodes: int | None = None) -> list[Note]:
    """A note for each move played. A search takes `seconds` for each, or else `nodes` positions."""
    limits, grader = Limits(seconds, nodes=nodes).checked(), Grader(game)
    return list(iter(lambda: grader.next_note(limits), None))[::-1]


class Grader:
    """Grades from the last move to the first, because the lesson is usually near the end."""

    def __init__(self, game: Game) -> None:
        self._engine = engine_for(game.variant)
        self._moves = list(game.moves)  # those still to grade
        self._drawn_at = game.ply if game.result == DRAW else None
        self._game = game.snapshot()
        self._seen_twice = game.seen_twice()
        self._missed: dict[Mark, MissedBlock] = {}
        self._step_back()

    def next_note(self, limits: Limits) -> Note | None:
        """None once all are graded. After a cancelled call, the next starts that move again."""
        if not self._moves:
            return None
        limits = limits._replace(seen_twice=self._seen_twice)
        note = self._grade(self._moves[-1], limits)
        if note.fault is Fault.MISSED_BLOCK:
            self._missed[note.mover] = MissedBlock(note.move, note.best.move)
        self._moves.pop()
        self._step_back()
        return note

    def _step_back(self) -> None:
        if not self._game.drawn_by_repetition:
            self._seen_twice.discard(self._game.position)
        self._game.undo()

    def _grade(self, move: str, limits: Limits) -> Note:
        limits.checkpoint()
        position = self._game.position
        cell, mover = position.cell_named(move), position.turn
        ratings = self._engine.rate_best(position, limits, cell)
        if self._game.ply + 1 == self._drawn_at:  # which a search with no time would not have seen
            ratings[cell] = Rating(0, line=(cell,))
        verdicts = verdicts_on(self._engine, position, ratings, limits)
        played = next(verdict for verdict in verdicts if verdict.move == move)
        is_best = ratings[cell].score == max(ratings.values()).score
        best = played if is_best else verdicts[0]
        grade = Grade.BEST if is_best else _grade_of(played.chance, best.chance)
        if played.chance == 0 < best.chance and Tactic.STOPS_OPEN_THREE in best.tactics:
            grade = Grade.MISTAKE  # however bad things looked, this is a block to learn
        reply = None
        if grade is Grade.MISTAKE and (rest := ratings[cell].line[1:]):
            theirs = {rest[0]: Rating(-ratings[cell].score, False, rest)}
            (reply,) = verdicts_on(self._engine, position.play(cell), theirs, limits)
        fault, lines = find_fault(position, played, best, reply, grade is Grade.MISTAKE)
        return Note(
            move,
            grade,
            better=None if is_best else best.move,
            chance=_for_x(played.chance, mover),
            ply=self._game.ply,
            mover=mover,
            played=played,
            best=best,
            fault=fault,
            lines=lines,
            missed_later=self._missed.get(mover),
        )


def _grade_of(chance: float, best_chance: float) -> Grade:
    threshold = max(NOISE, min(MISTAKE, MISTAKE_SHARE * best_chance))
    return Grade.MISTAKE if best_chance - chance >= threshold else Grade.GOOD


def _for_x(chance: float, mover: Mark) -> float:
    return chance if mover is Mark.X else 1 - chance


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
