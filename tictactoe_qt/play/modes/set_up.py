"""Setting up a position, on an analysis board that has no moves yet."""

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.play.events import Edit
from tictactoe_qt.play.modes.analysis import Analysis
from tictactoe_qt.play.modes.mode import Mode, SettingUp
from tictactoe_qt.rules.position import OTHER, IllegalMoveError, Mark, Refusal

CYCLE = (None, Mark.X, Mark.O)


class SetUp(Mode):
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis

    @property
    def game(self) -> Game:
        return self._analysis.game

    @property
    def status(self) -> SettingUp:
        return SettingUp(self.game.turn)

    @property
    def person_to_move(self) -> bool:
        return False

    def click(self, move: str) -> None:
        """Gives the cell its next mark, passing over one that would end the game."""
        position, marks = self.game.position, self.game.start
        name = position.name_of(position.cell_named(move))
        now = CYCLE.index(marks.pop(name, None))
        for mark in CYCLE[now + 1 :] + CYCLE[:now]:
            try:
                game = self._with(marks | ({name: mark} if mark else {}))
            except ValueError:
                continue
            return self._show(game)
        raise IllegalMoveError(name, Refusal.ENDS_THE_GAME)

    def pass_turn(self) -> None:
        self._show(Game(self.game.variant, OTHER[self.game.turn], self.game.start))

    def clear(self) -> None:
        self._show(self._with({}))

    def _with(self, marks: dict[str, Mark]) -> Game:
        return Game(self.game.variant, self.game.turn, marks)

    def _show(self, game: Game) -> None:
        self._analysis.revise(self._analysis.edits.replace(game), Edit.SET_UP)


def position_to_start_from(game: Game) -> Game:
    """The marks on the board, without the move that ended the game there."""
    position = game.at(game.ply - bool(game.result_on_board)).position
    return Game(game.variant, position.turn, position.marks())
