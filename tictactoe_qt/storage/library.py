"""The rules of keeping and counting games."""

import os
from collections import Counter

from tictactoe_qt.ai.engines.protocol import Outcome
from tictactoe_qt.formats.record_reader import parse
from tictactoe_qt.formats.record_writer import dumps
from tictactoe_qt.game import Game
from tictactoe_qt.match import TWO_PLAYERS, First, Match, Setup
from tictactoe_qt.rules.position import OTHER
from tictactoe_qt.storage.database import Database, Statement

_SAME_SCORE_LINE = f"on_score_line AND (opponent = '{TWO_PLAYERS}') = ?"


class Library:
    """Holds the game on screen, and saves each change to it."""

    def __init__(self, database: Database, setup: Setup) -> None:
        """Resume the stored game, or else start one with `setup`."""
        self.database = database
        saved = dict(database.read("SELECT * FROM ongoing", (), _slot_from))
        self.match = saved.get("live") or Match.start(setup)
        self._kept = saved.get("kept")  # the game that this one replaced, for Undo
        self._ahead = saved.get("ahead")  # the game that Undo left for this one, for Redo

    def play(self, move: str) -> None:
        by_person = self.match.person_to_move
        self.match.game.play(move)
        self.match.from_file = False
        if by_person:
            self._ahead = None
        self._save()

    def new_game(self) -> None:
        self._replace(Match.start(self.match.setup, OTHER[self.match.game.first]))

    def start(self, setup: Setup) -> None:
        opener = self.match.game.first
        self._replace(Match.start(setup, opener if self.match.fresh else OTHER[opener]))

    def open(self, game: Game) -> None:
        """Go on from a record, which brings its own variant and opener."""
        setup = self.match.setup
        first = setup.first if setup.first is First.ALTERNATE else game.first
        self._replace(Match(setup.but(variant=game.variant, first=first), game, from_file=True))

    @property
    def can_undo(self) -> bool:
        return bool(not self.match.fresh or self._kept)

    @property
    def can_redo(self) -> bool:
        return bool(self.match.game.undone or self._ahead)

    def undo_turn(self) -> None:
        self.match.undo_turn()
        self._save()

    def redo_turn(self) -> None:
        self.match.redo_turn()
        self._save()

    def undo_to(self, ply: int) -> None:
        while len(self.match.game.moves) > ply:
            self.match.game.undo()
        self._save()

    def bring_back_kept(self) -> None:
        if self._kept:
            # One Undo too many must not cost the moves that were undone before it.
            self._ahead = self.match if self.match.game.undone else None
            self.match, self._kept = self._kept, None
            self._save()

    def return_to_ahead(self) -> None:
        if self._ahead:
            self._replace(self._ahead)

    def scores(self) -> Counter[Outcome]:
        query = f"""SELECT outcome, count(*) FROM finished WHERE {_SAME_SCORE_LINE}
                    GROUP BY opponent, outcome"""
        values = [self.match.two_players]
        counts = self.database.read(query, values, lambda end, games: Counter({end: games}))
        return sum(counts, Counter())

    def outcomes(self) -> list[tuple[str, str, Outcome]]:
        """The variant, opponent and outcome of every finished game, oldest first."""
        query = "SELECT variant, opponent, outcome FROM finished ORDER BY id"
        return self.database.read(query, (), lambda variant, by, end: (variant, by, Outcome(end)))

    def reset_scores(self) -> None:
        query = f"UPDATE finished SET on_score_line = 0 WHERE {_SAME_SCORE_LINE}"
        self.database.write((query, (self.match.two_players,)))
        self.database.tell_other_windows()

    def clear_statistics(self) -> None:
        self.database.write(("DELETE FROM finished", ()))
        self.database.tell_other_windows()

    def _replace(self, match: Match) -> None:
        if not self.match.fresh or (self.match.game.undone and not self._kept):
            self._kept = self.match
        self.match, self._ahead = match, None
        self._save()

    def _save(self) -> None:
        results = self._count()
        slots = {"live": self.match, "kept": self._kept, "ahead": self._ahead}
        games = [_keep(slot, match) for slot, match in slots.items() if match]
        self.database.write(("DELETE FROM ongoing", ()), *games, *results)
        if results:
            self.database.tell_other_windows()

    def _count(self) -> list[Statement]:
        """A result counts exactly while its game is finished."""
        match = self.match
        if match.result_key and not match.game.result:
            taken_back, match.result_key = match.result_key, None
            return [("DELETE FROM finished WHERE result_key = ?", (taken_back,))]
        if match.game.result and not (match.result_key or match.from_file):
            # Made only now, as two windows may both be finishing the game that they resumed.
            match.result_key = os.urandom(8).hex()
            setup, game = match.setup, match.game
            result = match.result_key, setup.variant, setup.opponent, match.outcome
            row = *result, setup.play_as, game.first, " ".join(game.moves)
            return [("INSERT INTO finished VALUES (NULL, ?, ?, ?, ?, 1, ?, ?, ?)", row)]
        return []


def _keep(slot: str, match: Match) -> Statement:
    setup, game = match.setup, match.game
    moves = dumps(game), " ".join(game.undone)
    row = (
        slot,
        setup.opponent,
        setup.play_as,
        setup.first,
        *moves,
        match.from_file,
        match.result_key,
    )
    return "INSERT INTO ongoing VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row


def _slot_from(
    slot: str,
    opponent: str,
    play_as: str,
    first: str,
    record: str,
    undone: str,
    from_file: int,
    result_key: str | None,
) -> tuple[str, Match]:
    game = parse(record)
    for move in str(undone).split():
        game.play(move)
    for _ in str(undone).split():
        game.undo()
    setup = Setup(game.variant).but(opponent=opponent, play_as=play_as, first=first)
    return slot, Match(setup, game, bool(from_file), result_key)
