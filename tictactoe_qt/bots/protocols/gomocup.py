"""Gomocup's protocol, as a manager speaks it. A cell is `column,row`, from 0."""

import re
from contextlib import suppress
from math import log
from time import monotonic

from tictactoe_qt.ai.engines.protocol import WIN, Checkpoint, Limits, Rating
from tictactoe_qt.bots.failure import Cause, EngineError
from tictactoe_qt.bots.protocols import client
from tictactoe_qt.bots.protocols.client import Client, cell_at, deadline_for, stones_of
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.rules.exact import Exact
from tictactoe_qt.rules.position import Position

EXACT_RULE = 1
UNLIMITED_MS = 2**31 - 1
PING_SECONDS, ABOUT_SECONDS = 0.1, 1
CELL = re.compile(r"([0-9]{1,4}) *, *([0-9]{1,4})")
_CHATTER = ("MESSAGE", "DEBUG", "INFO")
_REFUSALS = ("ERROR", "UNKNOWN")
_LEAST_CHANCE = 0.001


def coordinates(position: Position, cell: int) -> str:
    return "{1},{0}".format(*divmod(cell, position.grid.side))


class Gomocup(Client):
    _is_started = False

    def move(self, game: Game, limits: Limits) -> int:
        self._prepare(game, limits)
        stones = stones_of(game)
        if not stones:
            self._say("BEGIN")
        elif stones[:-1] == self._known and stones[-1][0] is not game.turn:
            self._say(f"TURN {coordinates(game.position, stones[-1][1])}")
        else:
            self._say_board("BOARD", game)
        cell = self._await_move(game, limits, [])
        self._known = [*stones, (game.turn, cell)]
        return cell

    def rank(self, game: Game, count: int, limits: Limits) -> dict[int, Rating]:
        """By Yixin's commands and Rapfi's reports."""
        self._prepare(game, limits)
        self._say_board("YXBOARD", game)
        self._say("INFO show_detail 2", f"YXNBEST {count}")
        reports: list[str] = []
        self._await_move(game, limits, reports)
        return _ratings_in(reports, game.position)

    def leave(self) -> None:
        self._say("END")
        super().leave()

    def _prepare(self, game: Game, limits: Limits) -> None:
        if self._is_started:
            self._await_attention(limits)
        else:
            self._start(game.position, limits.checkpoint)
        self._say(
            f"INFO timeout_turn {round(limits.seconds * 1000)}", f"INFO time_left {UNLIMITED_MS}"
        )
        if limits.nodes:
            self._say(f"INFO max_node {limits.nodes}")

    def _start(self, position: Position, checkpoint: Checkpoint) -> None:
        self._say(f"START {position.grid.side}")
        deadline = monotonic() + client.START_SECONDS
        while self._hear(deadline, checkpoint).upper() != "OK":
            pass
        self._is_started, about = True, self._ask_about(ABOUT_SECONDS, checkpoint)
        self.name = next(iter(re.findall(r'\bname *= *"([^"]*)"', about)), "")
        rule = EXACT_RULE * isinstance(position, Exact)
        self._say(f"INFO rule {rule}", "INFO timeout_match 0")

    def _ask_about(self, seconds: float, checkpoint: Checkpoint) -> str:
        """Not every engine answers. One that has failed fails again at the next command."""
        self._say("ABOUT")
        deadline = monotonic() + seconds
        with suppress(EngineError):
            while (line := self.process.hear(deadline, checkpoint)).upper().startswith(_CHATTER):
                pass
            return line
        return ""

    def _await_attention(self, limits: Limits) -> None:
        """A threaded Rapfi drops the commands that come just after its move."""
        for _ in range(round(client.GRACE_SECONDS / PING_SECONDS) if self.name else 0):
            if self._ask_about(PING_SECONDS, limits.checkpoint):
                return

    def _say_board(self, command: str, game: Game) -> None:
        stones = (
            f"{coordinates(game.position, cell)},{1 if mark is game.turn else 2}"
            for mark, cell in stones_of(game)
        )
        self._say(command, *stones, "DONE")

    def _await_move(self, game: Game, limits: Limits, reports: list[str]) -> int:
        deadline = deadline_for(limits)
        while True:
            line = self._hear(deadline, limits.checkpoint)
            if line.upper().startswith("SUGGEST") and (cell := CELL.search(line)):
                self._say(f"PLAY {cell[0]}")
            elif cell := CELL.fullmatch(line):
                return cell_at(game, int(cell[2]), int(cell[1]), line)
            elif re.match(r"-?\d+ *,", line):
                raise EngineError(Cause.ILLEGAL, line)
            else:
                reports.append(line)

    def _hear(self, deadline: float, checkpoint: Checkpoint) -> str:
        line = self.process.hear(deadline, checkpoint)
        if line.upper().startswith(_REFUSALS):
            raise EngineError(Cause.REFUSED, line)
        return line

    def _say(self, *lines: str) -> None:
        self.process.say(*lines, end="\r\n")


def _ratings_in(reports: list[str], position: Position) -> dict[int, Rating]:
    """The latest report for each rank stands, unless a higher rank has since taken its move."""
    ranked: dict[int, Rating] = {}
    facts: dict[str, str] = {}
    for key, value in re.findall(r"^INFO (\w+) (.*)", "\n".join(reports), re.MULTILINE):
        if (key, value) == ("PV", "DONE"):
            with suppress(KeyError, ValueError):
                ranked[int(facts["PV"])] = _rating(facts, position)
        facts = {key: value} if key == "PV" else facts | {key: value}
    ratings: dict[int, Rating] = {}
    for rating in (ranked[rank] for rank in sorted(ranked) if ranked[rank].line):
        ratings.setdefault(rating.line[0], rating)
    return ratings


def _rating(facts: dict[str, str], position: Position) -> Rating:
    line, side = [], position.grid.side
    for column, row in CELL.findall(facts["BESTLINE"]):
        cell = int(row) * side + int(column)
        if max(int(row), int(column)) >= side or not position.allows(cell):
            break
        line.append(cell)
        position = position.play(cell)
    if forced := re.fullmatch(r"([+-])M([0-9]{1,3})", facts.get("EVAL", "")):
        return Rating(int(f"{forced[1]}{WIN - int(forced[2])}"), True, tuple(line), shortest=False)
    chance = min(max(_LEAST_CHANCE, float(facts["WINRATE"])), 1 - _LEAST_CHANCE)
    return Rating.unproved(0, log(chance / (1 - chance)), tuple(line))
