"""The one truth about the game on screen. It says what happens to it, as events."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from tictactoe_qt.ai.coach import Verdict
from tictactoe_qt.ai.review import Lesson
from tictactoe_qt.game import Game
from tictactoe_qt.match import Match
from tictactoe_qt.rules.position import IllegalMoveError
from tictactoe_qt.storage.library import Library
from tictactoe_qt.ui.events import (
    Analysed,
    Change,
    Ended,
    Hinted,
    Moved,
    Refused,
    Replaced,
    Reviewed,
    Undone,
)
from tictactoe_qt.ui.watcher import Watcher


class Advice(NamedTuple):
    """What the coach has on the position. The next change of position wipes it."""

    verdicts: Sequence[Verdict] = ()
    hint_wanted: bool = False
    reviewed: bool = False
    lesson: Lesson | None = None
    refused: IllegalMoveError | None = None

    @property
    def hint(self) -> Verdict | None:
        return self.verdicts[0] if self.verdicts and self.hint_wanted else None


class Model(QObject):
    changed = Signal(object)  # an events.Change
    advised = Signal(object)  # an events.Remark
    scores_changed = Signal()

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.advice = Advice()
        self.scores = library.scores()
        self._other_windows = Watcher(library.database.path, self)
        self._other_windows.touched.connect(self._follow_other_windows)

    @property
    def match(self) -> Match:
        return self.library.match

    def close(self) -> None:
        self._other_windows.blockSignals(True)  # or a late signal would open the file again
        self.library.database.close()

    def play(self, move: str) -> None:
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

    def resume(self, game_id: int) -> None:
        """Put a kept game on the board, if it is still there."""
        if match := self.library.find(game_id):
            self._replace(partial(self.library.resume, match))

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
            self._go_forward(self.library.redo_turn)
        elif self.library.can_redo:
            self._replace(self.library.return_to_ahead)

    def retry(self) -> None:
        """Go back to just before the move that the coach has named."""
        if lesson := self.advice.lesson:
            self._go_back(partial(self.library.undo_to, lesson.ply))

    def refuse(self, error: IllegalMoveError) -> None:
        self.advice = self.advice._replace(refused=error)
        self.advised.emit(Refused(error))

    def want_hint(self) -> None:
        self.advice = self.advice._replace(hint_wanted=True, refused=None)
        self.take_verdicts(self.advice.verdicts)

    def take_verdicts(self, verdicts: Sequence[Verdict]) -> None:
        self.advice = self.advice._replace(verdicts=verdicts)
        self.advised.emit(Hinted(self.advice.hint) if self.advice.hint else Analysed())

    def take_lesson(self, lesson: Lesson | None) -> None:
        self.advice = self.advice._replace(reviewed=True, lesson=lesson)
        self.advised.emit(Reviewed())

    def reset_scores(self) -> None:
        self.library.reset_scores()
        self._count_scores()

    def clear_statistics(self) -> None:
        self.library.clear_statistics()
        self._count_scores()

    def _go_forward(self, change: Callable[[], None]) -> None:
        game = self.match.game
        ply = len(game.moves)
        change()
        self._tell((Ended if game.result else Moved)(game.steps_since(ply)))

    def _go_back(self, change: Callable[[], None]) -> None:
        moves = self.match.game.moves
        change()
        self._tell(Undone(moves[len(self.match.game.moves) :]))

    def _replace(self, change: Callable[[], None], by_new_game: bool = False) -> None:
        variant = self.match.setup.variant
        change()
        self._tell(Replaced(self.match.setup.variant != variant, by_new_game))

    def _tell(self, event: Change) -> None:
        self.advice = Advice()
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
