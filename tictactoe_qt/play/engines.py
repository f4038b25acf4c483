"""The engines that the user has chosen, and those of them that are running.

A seat holds only an engine's name. Its command comes from this list, and never from a game.
"""

from itertools import count

from tictactoe_qt.ai.levels import SEATED
from tictactoe_qt.bots.players import BuiltIn, Player
from tictactoe_qt.bots.program import Program
from tictactoe_qt.game.setup import ENGINE, Setup
from tictactoe_qt.storage.settings import Settings


class Engines:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lent: Program | None = None  # for this run
        self.lent_level = ""
        self._running: dict[str, Player] = {}  # by what each is doing

    @property
    def kept(self) -> tuple[Program, ...]:
        return self._settings.values.engines

    def for_variant(self, variant: str) -> dict[str, Program]:
        """By the level that stands for each in a seat."""
        programs = filter(None, (*self.kept, self._lent))
        return {ENGINE + it.name: it for it in programs if variant in it.variants}

    def advisers(self, variant: str) -> dict[str, Program]:
        return {level: it for level, it in self.for_variant(variant).items() if it.ranks}

    def or_hard(self, level: str, variant: str) -> str:
        return level if level in (*SEATED, *self.for_variant(variant)) else Setup().level

    def free_name(self, name: str) -> str:
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(it for it in names if all(it != kept.name for kept in self.kept))

    def add(self, program: Program) -> Program:
        program = program._replace(name=self.free_name(program.name))
        self._settings.update(engines=(*self.kept, program))
        return program

    def lend(self, program: Program) -> str:
        """Returns the level that stands for it."""
        self._lent = program._replace(name=self.free_name(program.name))
        self.lent_level = ENGINE + self._lent.name
        return self.lent_level

    def remove(self, program: Program) -> None:
        self._settings.update(engines=tuple(it for it in self.kept if it != program))

    def player(self, level: str, variant: str, role: str, seed: int | None = None) -> Player:
        if level in SEATED:
            return BuiltIn(level, SEATED[level], seed)
        from tictactoe_qt.bots.outsider import Outsider  # which most launches never need

        if not (program := self.for_variant(variant).get(level)):
            return Outsider(Program(level.removeprefix(ENGINE), command=""))
        return self._running.setdefault(role, Outsider(program))

    def dismiss(self, role: str | None = None) -> None:
        for it in [it for it in self._running if role in (it, None)]:
            self._running.pop(it).leave()
