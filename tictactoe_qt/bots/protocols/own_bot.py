"""Hard as an engine: the other side of both protocols."""

from collections.abc import Callable, Iterator
from itertools import islice
from math import inf
from random import Random
from time import monotonic

from tictactoe_qt import __version__
from tictactoe_qt.ai.engines import engine_for
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.ai.levels import choose_move
from tictactoe_qt.bots.protocols import codingame, gomocup
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.exact import Exact
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.rules.variants import VARIANTS, Protocol

CODINGAME_SECONDS = 0.06  # of the 0.1 that its referee allows
SHARE_OF_TURN, SPARE_SECONDS = 0.9, 0.02
SHARE_OF_MATCH = 1 / 20  # of the time that is left
_GOMOKUS = {name: it for name, it in VARIANTS.items() if it.protocol is Protocol.GOMOCUP}
_GRIDS = {str(it.grid.side): it.grid for it in _GOMOKUS.values()}
_RULES = {0: Classic, gomocup.EXACT_RULE: Exact}
_OWNERS = {"1": Mark.X, "2": Mark.O}

Say = Callable[[str], object]


def serve_codingame(variant: str, lines: Iterator[str], say: Say, seed: int | None) -> None:
    """Raises ValueError for input that does not fit the game."""
    game = Game(variant)
    side, name_of = game.position.grid.side, game.position.name_of
    choose_move(game, seconds=0)  # the first turn has the time for loading
    for line in lines:
        if line.split() != codingame.NO_MOVE.split():
            game.play(name_of(_cell(side, line.split())))
        if not (count := next(lines, "")).isdecimal():
            raise ValueError("the number of legal moves is missing")
        offered = [name_of(_cell(side, it.split())) for it in islice(lines, int(count))]
        is_forced = len(offered) == 1
        if not is_forced and {*offered} != {*game.legal_moves()}:
            raise ValueError(f"the moves on offer are not those of {variant}")
        game.play(offered[0] if is_forced else choose_move(game, "hard", seed, CODINGAME_SECONDS))
        say(codingame.coordinates(game.position, game.position.cell_named(game.moves[-1])))


class Brain:
    """Gomocup's word for an engine. Its own marks are X.

    It keeps marks and no Game, as a manager may ask for either rule on either size.
    """

    def __init__(self, variant: str, lines: Iterator[str], seed: int | None) -> None:
        variant = variant if variant in _GOMOKUS else next(iter(_GOMOKUS))
        self._lines, self._random, self._engine = lines, Random(seed), engine_for(variant)
        self._grid, self._marks = VARIANTS[variant].grid, dict[int, Mark]()
        rule = gomocup.EXACT_RULE * (VARIANTS[variant].rules is Exact)
        self._info: dict[str, float] = {"rule": rule, "timeout_turn": Limits().seconds * 1000}
        self._spent_ms = 0.0  # in this game, or since the manager last told the time left

    def serve(self, say: Say) -> None:
        for line in self._lines:
            (command, *words), asked = line.split(), monotonic()
            if command.upper() == "END":
                return
            try:
                if answer := self._answer(command.upper(), words):
                    say(answer)
            except ValueError as error:
                say(f"ERROR {error}")
            self._spent_ms += (monotonic() - asked) * 1000

    def _answer(self, command: str, words: list[str]) -> str:
        match command, words:
            case "ABOUT", _:
                return f'name="Tic-Tac-Toe Hard", version="{__version__}"'
            case "INFO", [key, value] if value.removeprefix("-").isdecimal():
                self._info[key.lower()] = float(value)
                if key.lower() == "time_left":
                    self._spent_ms = 0
                return ""
            case "INFO", _:
                return ""
            case "START", [side] if side in _GRIDS:
                self._grid = _GRIDS[side]
                return self._restart()
            case "START", _:
                raise ValueError(f"only the sizes {' and '.join(_GRIDS)} are played")
            case "RESTART", _:
                return self._restart()
            case "TAKEBACK", _:
                if not self._marks.pop(self._cell("".join(words)), None):
                    raise ValueError("that cell is empty")
                return "OK"
            case "TURN", _:
                self._place("".join(words), Mark.O)
            case "BOARD", _:
                self._read_board()
            case _ if command != "BEGIN":
                return f"UNKNOWN {command!a}"
        return self._move()

    def _restart(self) -> str:
        if self._marks:  # the time left was that of another game
            self._info.pop("time_left", None)
        self._marks, self._spent_ms = {}, 0
        for rules in _RULES.values():  # builds their tables now, which counts towards no turn
            self._engine.best_moves(rules(self._grid, Mark.X).play(0), Limits(0))
        return "OK"

    def _read_board(self) -> None:
        stones = list(iter(lambda: next(self._lines, "DONE").upper(), "DONE"))
        self._marks = {}
        for cell, _, owner in (it.rpartition(",") for it in stones):
            if owner.strip() not in _OWNERS:
                raise ValueError("a stone is 1 or 2, as continuous games are not played")
            self._place(cell, _OWNERS[owner.strip()])

    def _move(self) -> str:
        if (rule := self._info["rule"]) not in _RULES:
            raise ValueError(f"rule {rule:g} is not played, only 0 and 1")
        position = _RULES[int(rule)](self._grid, Mark.X).set_up(self._marks)
        cell = self._random.choice(self._engine.best_moves(position, Limits(self._seconds())))
        self._marks[cell] = Mark.X
        return gomocup.coordinates(position, cell)

    def _seconds(self) -> float:
        """For this move. Zero is no limit for a match, but for a turn it leaves no time."""
        whole = self._info.get("timeout_match", inf)
        left = self._info.get("time_left", whole) - self._spent_ms if whole else inf
        allowed = min(self._info["timeout_turn"], left * SHARE_OF_MATCH) / 1000
        return max(allowed * SHARE_OF_TURN - SPARE_SECONDS, 0)

    def _place(self, text: str, mark: Mark) -> None:
        if (cell := self._cell(text)) in self._marks:
            raise ValueError("that cell is taken")
        self._marks[cell] = mark

    def _cell(self, text: str) -> int:
        return _cell(self._grid.side, text.split(",")[::-1])


def _cell(side: int, numbers: list[str]) -> int:
    """From its row and column."""
    if len(numbers) != 2 or not all(it.strip().isdecimal() and int(it) < side for it in numbers):
        raise ValueError("that is not a cell of this board")
    return int(numbers[0]) * side + int(numbers[1])
