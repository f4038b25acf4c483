"""Hard as an engine: the other side of both protocols."""

from collections.abc import Callable, Iterator
from itertools import islice
from time import monotonic

from tictactoe_qt import __version__
from tictactoe_qt.ai.levels import choose_move
from tictactoe_qt.bots.protocols import codingame, gomocup
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.exact import Exact
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.rules.variants import VARIANTS, Protocol

CODINGAME_SECONDS = 0.06  # of the 0.1 that its referee allows
SHARE_OF_TURN, SPARE_SECONDS = 0.9, 0.02
SHARE_OF_MATCH = 1 / 20  # of the time that is left
_GOMOKUS = {
    (it.grid.side, gomocup.EXACT_RULE * (it.rules is Exact)): name
    for name, it in VARIANTS.items()
    if it.protocol is Protocol.GOMOCUP
}

Say = Callable[[str], object]


def serve_codingame(variant: str, lines: Iterator[str], say: Say, seed: int | None) -> None:
    """Raises ValueError for input that does not fit the game."""
    game = Game(variant)
    choose_move(game, seconds=0)  # the first turn has the time for loading
    for line in lines:
        if line.split() != codingame.NO_MOVE.split():
            game.play(_cell(game, *line.split()))
        offered = [_cell(game, *it.split()) for it in islice(lines, int(next(lines, "0")))]
        if len(offered) > 1 and {*offered} != {*game.legal_moves()}:
            raise ValueError(f"the moves on offer are not those of {variant}")
        is_forced = len(offered) == 1
        game.play(offered[0] if is_forced else choose_move(game, "hard", seed, CODINGAME_SECONDS))
        say(codingame.coordinates(game.position, game.position.cell_named(game.moves[-1])))


class Brain:
    """Gomocup's word for an engine. Its own marks are X."""

    def __init__(self, variant: str, lines: Iterator[str], seed: int | None) -> None:
        self._lines, self._seed = lines, seed
        self._side, rule = next((it for it in _GOMOKUS if _GOMOKUS[it] == variant), (15, 0))
        self._info = {"rule": rule, "timeout_turn": 500}
        self._marks: dict[str, Mark] = {}

    def serve(self, say: Say) -> None:
        for line in self._lines:
            command, *words = line.split()
            if command.upper() == "END":
                return
            try:
                if answer := self._answer(command.upper(), words):
                    say(answer)
            except ValueError as error:
                say(f"ERROR {error}")

    def _answer(self, command: str, words: list[str]) -> str:
        asked = monotonic()
        match command, words:
            case "ABOUT", _:
                return f'name="Tic-Tac-Toe Hard", version="{__version__}"'
            case "INFO", [key, value] if value.removeprefix("-").isdecimal():
                self._info[key.lower()] = int(value)
                return ""
            case "INFO", _:
                return ""
            case "START", [side] if (int(side), 0) not in _GOMOKUS:
                raise ValueError("only the sizes 15 and 20 are played")
            case ("START", [_]) | ("RESTART", []):
                self._side, self._marks = int(words[0]) if words else self._side, {}
                choose_move(Game(_GOMOKUS[self._side, 0]), seconds=0)  # loads the engine
                return "OK"
            case "TAKEBACK", _:
                self._marks.pop(self._named("".join(words)), None)
                return "OK"
            case "TURN", _:
                self._place("".join(words), Mark.O)
            case "BOARD", _:
                stones = list(iter(lambda: next(self._lines, "DONE").upper(), "DONE"))
                self._marks = {}
                for cell, _, owner in (it.rpartition(",") for it in stones):
                    self._place(cell, Mark.X if int(owner) == 1 else Mark.O)
            case _ if command != "BEGIN":
                return f"UNKNOWN {command}"
        return self._move(asked)

    def _move(self, asked: float) -> str:
        if not (variant := _GOMOKUS.get((self._side, self._info["rule"]))):
            raise ValueError(f"rule {self._info['rule']} is not played on size {self._side}")
        game, seconds = Game(variant, Mark.X, self._marks), self._info["timeout_turn"] / 1000
        if "time_left" in self._info:
            seconds = min(seconds, self._info["time_left"] / 1000 * SHARE_OF_MATCH)
        seconds = seconds * SHARE_OF_TURN - SPARE_SECONDS - (monotonic() - asked)
        move = choose_move(game, "hard", self._seed, max(seconds, 0))
        self._marks[move] = Mark.X
        return gomocup.coordinates(game.position, game.position.cell_named(move))

    def _place(self, text: str, mark: Mark) -> None:
        if (name := self._named(text)) in self._marks:
            raise ValueError(f"{text} is taken")
        self._marks[name] = mark

    def _named(self, text: str) -> str:
        return _cell(Game(_GOMOKUS[self._side, 0]), *reversed(text.split(",")))


def _cell(game: Game, *numbers: str) -> str:
    """From its row and column."""
    places = range(game.position.grid.side)
    if len(numbers) != 2 or not all(int(it) in places for it in numbers):
        raise ValueError("that is not a cell of this board")
    return game.position.name_of(int(numbers[0]) * len(places) + int(numbers[1]))
