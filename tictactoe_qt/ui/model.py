"""The one truth about the game on screen. It says what happens to it, as events."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from tictactoe_qt.ai.puzzles import Answer
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.names import Names
from tictactoe_qt.game.note import Note
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.match import Match
from tictactoe_qt.puzzle import Puzzle
from tictactoe_qt.rules.position import IllegalMoveError, Mark
from tictactoe_qt.storage.library import Library
from tictactoe_qt.storage.progress import Progress, answer_puzzle, pose_puzzle, settle_puzzle
from tictactoe_qt.ui.events import (
    Analysed,
    Celebration,
    Change,
    Ended,
    Graded,
    Hinted,
    Moved,
    Refused,
    Renamed,
    Replaced,
    Undone,
    Viewed,
)
from tictactoe_qt.ui.findings import Advice, Grades, Variation
from tictactoe_qt.ui.system.watcher import Watcher

NO_ADVICE = Advice()
STREAK_TO_CHEER = 3


class Model(QObject):
    changed = Signal(object)  # an events.Change
    advised = Signal(object)  # an events.Remark
    scores_changed = Signal()
    review_opened = Signal()

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.advice, self.grades = NO_ADVICE, Grades()
        self._past: Game | None = None  # while the player looks back
        self.variation: Variation | None = None  # on the board in place of the viewed move
        self._seeking_turning_point = False
        self.scores = library.scores()
        self._other_windows = Watcher(library.database.path, self)
        self._other_windows.touched.connect(self._follow_other_windows)

    @property
    def match(self) -> Match:
        return self.library.match

    @property
    def looking_back(self) -> bool:
        return self._past is not None

    @property
    def shown(self) -> Game:
        """The game at the moment that is on the board."""
        return self._past or self.match.game

    @property
    def shown_note(self) -> Note | None:
        """The note that is about the position on the board, if one is."""
        note = self.grades.notes.get(self.shown.ply - 1)
        is_discussed = note is self.grades.lesson or (
            self.grades.in_review and not self.grades.lesson
        )
        return note if self.looking_back or is_discussed else None

    @property
    def has_line(self) -> bool:
        note = self.shown_note
        return bool(note and len(note.missed_line or note.punishment) > 1)

    @property
    def on_board(self) -> Game:
        return self.variation.game if self.variation else self.shown

    @property
    def mistake_to_retry(self) -> Note | None:
        note = self.shown_note
        if note and self.grades.is_faulted(note) and self.match.is_person(note.mover):
            return note
        return self.grades.lesson

    @property
    def puzzle(self) -> Puzzle | None:
        return self.match if isinstance(self.match, Puzzle) else None

    @property
    def can_review(self) -> bool:
        return bool(self.match.game.result) and not self.puzzle

    def close(self) -> None:
        self._other_windows.blockSignals(True)  # or a late signal would open the file again
        self.library.database.close()

    def play(self, move: str) -> None:
        """Whoever is looking back while the AI moves stays where they are."""
        self._go_forward(partial(self.library.play, move))

    def new_game(self) -> None:
        self._replace(self.library.new_game, by_new_game=True)

    def choose(self, **choices: str) -> None:
        """Change the setup, which starts a new game unless nothing is different."""
        setup = self.match.setup.but(**choices)
        if setup != self.match.setup:
            self._replace(partial(self.library.start, setup))

    def open(self, game: Game) -> None:
        self._replace(partial(self.library.open, game))

    def rename(self, names: Names) -> None:
        self.library.rename(names)
        if self.library.can_rename:
            self.scores_changed.emit()
            self.changed.emit(Renamed())

    def choose_rung(self, rung: int) -> None:
        self._replace(partial(self.library.choose_rung, rung))

    def pose_puzzle(self, game: Game, turns: int) -> None:
        if self.puzzle:
            self._replace(partial(pose_puzzle, self.library.database, self.puzzle, game, turns))

    def answer_puzzle(self, answer: Answer) -> None:
        if self.puzzle:
            change = partial(answer_puzzle, self.library.database, self.puzzle, answer)
            self._go_forward(change, Advice(slip=answer.slip))

    def take_back_slip(self) -> None:
        if self.puzzle:
            self._go_back(self.puzzle.take_back, Advice(slip=self.puzzle.slip))

    def resume(self, game_id: int) -> None:
        """Go on with a kept game or, if it is finished, review it."""
        if match := self.library.find(game_id):
            self._replace(partial(self.library.resume, match))
            self.review()

    def delete(self, ids: Collection[int]) -> None:
        if self.match.id in ids:
            self._replace(partial(self.library.delete, ids))
        else:
            self.library.delete(ids)
            self._count_scores()

    def undo(self) -> None:
        if not self.match.fresh:
            self._go_back(self.library.undo_turn)
        elif self.library.can_undo:
            self._replace(self.library.bring_back_kept)

    def redo(self) -> None:
        if self.match.game.undone:
            self._past = None
            self._go_forward(self.library.redo_turn)
        elif self.library.can_redo:
            self._replace(self.library.return_to_ahead)

    def retry(self) -> None:
        """Go back to just before the move that the coach has named."""
        if note := self.mistake_to_retry:
            self._go_back(partial(self.library.undo_to, note.ply), Advice(retried=note))

    def play_from_here(self) -> None:
        if self.looking_back and not self.puzzle:
            self._go_back(partial(self.library.undo_to, self.shown.ply))

    def view(self, ply: int) -> None:
        """Show the game after that many moves. Nothing that is stored changes."""
        game, before = self.match.game, self.shown.ply
        ply = min(max(ply, 0), game.ply)
        self._seeking_turning_point = False
        if ply != before or self.variation:
            self.variation = None
            self._past = game.at(ply) if ply < game.ply else None
            self.advice = self.advice._replace(refused=None)
            self.changed.emit(
                Viewed(self.shown.steps_since(before)[0] if ply == before + 1 else None)
            )

    def step_through_line(self) -> None:
        """Show the next move of the line that the coach means. After its last, return."""
        if self.shown_note and self.has_line:
            so_far = self.variation or Variation.before(self.shown_note, self.shown)
            self.variation = so_far.next()
            game = self.variation.game if self.variation else None
            self.changed.emit(Viewed(game.steps_since(game.ply - 1)[0] if game else None))

    def review(self) -> None:
        """Go to the turning point of a finished game, as soon as that is known."""
        if self.can_review:
            self._seeking_turning_point = self.grades.in_review = True
            self.review_opened.emit()
            self._seek_turning_point()

    def refuse(self, error: IllegalMoveError) -> None:
        self.advice = self.advice._replace(refused=error)
        self.advised.emit(Refused(error))

    def want_hint(self) -> None:
        veiled = bool(self.puzzle) and not self.advice.hint_wanted
        if self.puzzle and not veiled:
            settle_puzzle(self.library.database, self.puzzle, solved=False)
        self.advice = self.advice._replace(hint_wanted=True, refused=None, veiled=veiled, slip=None)
        self.take_verdicts(self.advice.verdicts)

    def take_verdicts(self, verdicts: Sequence[Verdict]) -> None:
        if verdicts:
            self.library.note_help()
        self.advice = self.advice._replace(verdicts=verdicts)
        hint = self.advice.hint
        self.advised.emit(Hinted(hint, self.advice.veiled) if hint else Analysed())

    def take_notes(self, notes: list[Note]) -> None:
        grades, was_settled = self.grades, self.grades.settled
        grades.add(notes, self.match)
        self.advised.emit(Graded(notes, settles_lesson=grades.settled and not was_settled))
        self._seek_turning_point()

    def reset_scores(self) -> None:
        self.library.reset_scores()
        self._count_scores()

    def clear_statistics(self) -> None:
        self.library.clear_statistics()
        self._count_scores()

    def _seek_turning_point(self) -> None:
        if self._seeking_turning_point and self.grades.settled:
            self.view(self.grades.ply_to_open_at(self.match))

    def _go_forward(self, change: Callable[[], None], advice: Advice = NO_ADVICE) -> None:
        ply, was_final = self.match.game.ply, self.match.final
        before = self.library.progress() if self.match.rung else None
        change()
        steps = self.match.game.steps_since(ply)
        first_time = not was_final or self.match.branched
        if self.match.game.result:
            celebration = self._celebration(before) if first_time else Celebration.NONE
            self._tell(Ended(steps, first_time, celebration), advice)
        else:
            self._tell(Moved(steps), advice)

    def _celebration(self, before: Progress | None) -> Celebration:
        match, result = self.match, self.match.game.result
        if before and self.library.progress().reached > before.reached:
            return Celebration.FEAT
        if not (isinstance(result, Mark) and match.is_person(result)):
            return Celebration.NONE
        on_a_streak = self.puzzle and self.library.progress().streak >= STREAK_TO_CHEER
        return Celebration.FEAT if on_a_streak else Celebration.WIN

    def _go_back(self, change: Callable[[], None], advice: Advice = NO_ADVICE) -> None:
        moves = self.match.game.moves
        change()
        self._past = None
        self._tell(Undone(moves[self.match.game.ply :]), advice)

    def _replace(self, change: Callable[[], None], by_new_game: bool = False) -> None:
        variant = self.match.setup.variant
        change()
        self._past = None
        self._tell(Replaced(self.match.setup.variant != variant, by_new_game))

    def _tell(self, event: Change, advice: Advice = NO_ADVICE) -> None:
        self.advice, self.grades, self.variation = advice, Grades(), None
        self._seeking_turning_point = False
        if not isinstance(event, Moved):
            self._count_scores()
        self.changed.emit(event)

    def _follow_other_windows(self) -> None:
        if self.library.database.changed_elsewhere():
            self._count_scores()

    def _count_scores(self) -> None:
        self._other_windows.renew()  # its folder may have been made only now
        self.scores = self.library.scores()
        self.scores_changed.emit()
