"""Decides whose move counts, what the worker does next, and what the settings remember."""

from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, Signal

from tictactoe_qt.ai.coach import judge
from tictactoe_qt.ai.engines.protocol import Checkpoint, Limits
from tictactoe_qt.ai.levels import pick_move
from tictactoe_qt.ai.review import SECONDS_A_MOVE, note_on
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.names import Names
from tictactoe_qt.game.note import Note
from tictactoe_qt.rules.position import IllegalMoveError, Refusal
from tictactoe_qt.ui.events import Change, Renamed, Replaced, Viewed
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.puzzle_host import PuzzleHost
from tictactoe_qt.ui.settings import Settings
from tictactoe_qt.ui.worker import FRAME_SECONDS, Worker

BATCH_SECONDS = 0.05


class Controller(QObject):
    variant_met = Signal(str)  # for the first time, so its rules need telling

    def __init__(
        self, model: Model, settings: Settings, seed: int | None, delay_ms: int | None
    ) -> None:
        super().__init__()
        self._model = model
        self._settings = settings
        self._seed = seed
        self._delay_for_this_run = delay_ms
        self._analysis_asked = False
        self._worker = Worker(self)
        self._puzzles = PuzzleHost(model, self._worker, seed)
        settings.changed.connect(self._analyse_if_needed)
        model.changed.connect(self._on_change)

    def start(self) -> None:
        self._worker.start()
        self._start_jobs()

    def stop(self) -> None:
        self._worker.stop()

    @property
    def delay_ms(self) -> int:
        given = self._delay_for_this_run
        return self._settings.values.delay_ms if given is None else given

    def set_delay(self, delay_ms: int) -> None:
        self._delay_for_this_run = None
        self._settings.update(delay_ms=delay_ms)
        if self._model.match.ai_to_move:
            self._start_jobs()

    def rename(self, names: Names) -> None:
        self._settings.update(name_x=names.x, name_o=names.o)
        self._model.rename(names)

    def play_for_person(self, move: str) -> None:
        try:
            if self._model.looking_back:
                raise IllegalMoveError(move, Refusal.LOOKING_BACK)
            if self._model.match.ai_to_move:
                raise IllegalMoveError(move, Refusal.TOO_EARLY)
            self._model.play(move)
        except IllegalMoveError as error:
            self._model.refuse(error)

    def hint(self) -> None:
        self._model.want_hint()
        self._analyse_if_needed()

    def _on_change(self, event: Change) -> None:
        if isinstance(event, Viewed):
            self._worker.make_way()
        elif not isinstance(event, Renamed):
            self._start_jobs()
        if isinstance(event, Replaced):
            self._remember_setup(event)

    def _remember_setup(self, event: Replaced) -> None:
        setup, seen = self._model.match.setup, self._settings.values.rules_seen
        self._settings.update(**self._model.library.chosen._asdict())
        if event.other_variant and setup.variant not in seen.split():
            self._settings.update(rules_seen=f"{seen} {setup.variant}")
            self.variant_met.emit(setup.variant)

    def _start_jobs(self) -> None:
        self._worker.cancel_all()
        self._analysis_asked = False
        match, game = self._model.match, self._model.match.game.snapshot()
        if self._model.puzzle:
            self._puzzles.go_on(self._model.puzzle, self.delay_ms / 1000)
        elif match.ai_to_move:
            level = match.level
            self._worker.ask(
                lambda checkpoint: pick_move(
                    game, level, self._seed, Limits(checkpoint=checkpoint)
                ),
                self._model.play,
                delay=self.delay_ms / 1000,
            )
        elif game.result:
            self._grade(game)
        self._analyse_if_needed()

    def _grade(self, game: Game) -> None:
        """A few moves in each job, so that the review fills in as it goes."""

        def use(notes: list[Note]) -> None:
            self._model.take_notes(notes)
            if not self._model.grades.complete:
                self._grade(game.at(notes[-1].ply))

        # The delay lets the grades so far be painted first.
        self._worker.ask(partial(_some_notes, game), use, delay=FRAME_SECONDS)

    def _analyse_if_needed(self) -> None:
        puzzle = self._model.puzzle  # which outcomes would give away
        wanted = self._model.advice.hint_wanted or (
            self._settings.values.show_outcomes and not puzzle
        )
        if wanted and self._model.match.person_to_move and not self._analysis_asked:
            self._analysis_asked = True
            if puzzle:
                self._puzzles.find_hint(puzzle)
                return
            game = self._model.match.game.snapshot()
            self._worker.ask(
                lambda checkpoint: judge(game, Limits(checkpoint=checkpoint)),
                self._model.take_verdicts,
            )


def _some_notes(game: Game, checkpoint: Checkpoint) -> list[Note]:
    notes: list[Note] = []
    deadline, limits = monotonic() + BATCH_SECONDS, Limits(SECONDS_A_MOVE, checkpoint)
    for ply in range(game.ply, 0, -1):
        notes.append(note_on(game.at(ply), limits))
        if monotonic() >= deadline:
            break
    return notes
