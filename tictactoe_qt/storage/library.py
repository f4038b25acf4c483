"""The rules of keeping and counting games."""

import os
from collections import Counter
from collections.abc import Collection
from datetime import datetime
from random import Random

from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.names import NO_NAMES, Names
from tictactoe_qt.game.verdict import Outcome
from tictactoe_qt.match import LADDER, PUZZLES, First, Match, Setup
from tictactoe_qt.puzzle import Puzzle
from tictactoe_qt.rules.position import OTHER, Mark
from tictactoe_qt.storage import statistics
from tictactoe_qt.storage.database import Database, Statement
from tictactoe_qt.storage.game_rows import COLUMNS, insertion, match_from
from tictactoe_qt.storage.progress import Progress, read_progress, settle_puzzle


class Library:
    """Holds the game on screen, and saves each change to it."""

    def __init__(self, database: Database, setup: Setup, names: Names = NO_NAMES) -> None:
        """Resume the stored game, or else start one with `setup`."""
        self.database = database
        self._names = names  # for each new game between two players
        saved = self._read_slots()
        live = saved.get("live")
        is_resumed = live and live.setup.opponent != PUZZLES
        self.match = live if live and is_resumed else self._fresh(live.setup if live else setup)
        if self.can_rename and not (self.match.begun or self.match.opened):
            self.match.names = names  # the settings may have been edited
        self._kept = saved.get("kept")  # the game that this one replaced, for Undo
        self._ahead = saved.get("ahead")  # the game that Undo left for this one, for Redo
        self._before_visit: Setup | None = None  # to a finished game from History

    @property
    def chosen(self) -> Setup:
        """What New Game starts. Looking at an old game does not change it."""
        return self._before_visit or self.match.setup

    @property
    def names(self) -> Names:
        """Those that rename() would replace."""
        return self.match.names if self.can_rename else self._names

    @property
    def can_rename(self) -> bool:
        return self.match.two_players and not self.match.final

    def rename(self, names: Names) -> None:
        """For the games to come, and for the one on screen unless it has been finished."""
        self._names = names
        if self.can_rename:
            self.match.rename(names)
            self._save()

    def play(self, move: str) -> None:
        match = self.match
        by_person, is_new = match.person_to_move, match.final or not match.begun
        match.game.play(move)
        if isinstance(match, Puzzle):
            match.judged = False
            settle_puzzle(self.database, match, solved=True)
            return
        if by_person:
            self._ahead = None
        if match.final:
            match.final, match.branched, match.helped = False, True, True
        if is_new:
            match.id = None
        self._save_moves()

    def new_game(self) -> None:
        if isinstance(self.match, Puzzle):
            settle_puzzle(self.database, self.match, solved=False)
        self._replace(self._fresh(self.chosen, OTHER[self.match.game.first]))

    def start(self, setup: Setup) -> None:
        opener = self.match.game.first
        self._replace(self._fresh(setup, opener if self.match.fresh else OTHER[opener]))

    def open(self, game: Game) -> None:
        """Go on from a record, which brings its own variant and opener."""
        setup = self.match.setup
        first = setup.first if setup.first is First.ALTERNATE else game.first
        opponent = Setup().opponent if setup.opponent == PUZZLES else setup.opponent
        match = self._fresh(setup.but(variant=game.variant, first=first, opponent=opponent))
        match.game, match.opened = game, True
        if match.two_players:
            match.take_names_from_record()
        self._replace(match)

    def progress(self, variant: str = "") -> Progress:
        return read_progress(self.database, variant or self.match.setup.variant)

    def choose_rung(self, rung: int) -> None:
        progress = self.progress()
        self.database.write(progress._replace(rung=min(rung, progress.reached)).saving())
        self.start(self.match.setup)

    def find(self, game_id: int) -> Match | None:
        """None for a game that has been deleted or played on, or that cannot be read."""
        for row in self.database.read(f"SELECT {COLUMNS} FROM games WHERE id = ?", game_id):
            if match := match_from(row):
                return match
            self.database.report_bad_row()
        return None

    def resume(self, match: Match) -> None:
        """Put a game from find() on the board."""
        chosen = self.chosen
        if self._kept and self._kept.id == match.id:
            self._kept = None
        if match.id == self.match.id:
            self.match = match
            self._save()
        else:
            self._replace(match)
        self._before_visit = chosen if match.final else None

    def delete(self, ids: Collection[int]) -> None:
        """If the game on screen is among them, a new one takes its place."""
        self._kept, self._ahead = (
            None if match and match.id in ids else match for match in (self._kept, self._ahead)
        )
        if self.match.id in ids:
            self.match = self._fresh(self.match.setup, self.match.game.first)
        self._save((f"DELETE FROM games WHERE id IN ({','.join(map(str, ids))})", ()))

    def note_help(self) -> None:
        if not (self.match.helped or self.match.final or isinstance(self.match, Puzzle)):
            self.match.helped = True
            self._save()

    @property
    def can_undo(self) -> bool:
        if isinstance(self.match, Puzzle) and self.match.under_way:
            return False  # it would leave the puzzles, which nobody means by that
        return bool(not self.match.fresh or self._kept)

    @property
    def can_redo(self) -> bool:
        return bool(self.match.game.undone or self._ahead)

    def undo_turn(self) -> None:
        self.match.undo_turn()
        self._save_undo()

    def redo_turn(self) -> None:
        self.match.redo_turn()
        self._save_moves()

    def undo_to(self, ply: int) -> None:
        if ply < self.match.game.ply:
            _rewind(self.match.game, ply)
            self._save_undo()

    def bring_back_kept(self) -> None:
        if self._kept:
            # One Undo too many must not cost the moves that were undone before it.
            self._ahead = self.match if self.match.game.undone else None
            self.match, self._kept, self._before_visit = self._kept, None, None
            self._save()

    def return_to_ahead(self) -> None:
        if self._ahead:
            self._replace(self._ahead)

    def scores(self) -> Counter[Outcome]:
        return statistics.scores(self.database, self.match.setup)

    def outcomes(self) -> list[tuple[str, str, Outcome]]:
        return statistics.outcomes(self.database)

    def reset_scores(self) -> None:
        statistics.reset_scores(self.database, self.match.setup)

    def clear_statistics(self) -> None:
        statistics.clear(self.database)

    def _fresh(self, setup: Setup, alternating_opener: Mark = Mark.X) -> Match:
        match = (Puzzle if setup.opponent == PUZZLES else Match).start(setup, alternating_opener)
        if setup.opponent == LADDER:
            match.rung = self.progress(setup.variant).rung
        if match.two_players:
            match.names = self._names
        return match

    def _read_slots(self) -> dict[str, Match]:
        found = {}
        query = f"SELECT slot, ply, {COLUMNS} FROM slots JOIN games ON id = game"
        for slot, ply, *row in self.database.read(query):
            if match := match_from(tuple(row)):
                if match.final and isinstance(ply, int):
                    _rewind(match.game, ply)
                found[slot] = match
            else:
                self.database.report_bad_row()
        return found

    def _replace(self, match: Match) -> None:
        if not self.match.fresh or (self.match.game.undone and not self._kept):
            self._kept = self.match
        self.match, self._ahead, self._before_visit = match, None, None
        self._save()

    def _save_undo(self) -> None:
        if not self.match.final:
            self.match.helped = True
        self._save_moves()

    def _save_moves(self) -> None:
        """An unfinished game's row gives way to one whose id follows from the old id and the moves.

        So two windows that go on with one game share a row while they play alike, and part when
        they differ. Neither can overwrite the other, and no answer from the file is needed.
        """
        match = self.match
        if match.final:
            self._save()
            return
        match.date, old_id = datetime.now(), match.id
        if old_id is not None:
            match.id = _id_from(f"{old_id} {' '.join(match.game.moves)}")
        self._save(("DELETE FROM games WHERE id = ? AND outcome IS NULL", (old_id,)))

    def _save(self, *first: Statement) -> None:
        match = self.match
        statements = [
            *first,
            ("DELETE FROM games WHERE id IN (SELECT game FROM slots) AND NOT listed", ()),
            ("DELETE FROM slots", ()),
        ]
        if match.id is None:
            match.id = _id_from(os.urandom(16).hex())
        if not match.final:
            match.final = bool(match.game.result)
            statements.append(insertion(match, match.counts))
            if match.counts and match.rung and not match.helped:
                statements.append(self.progress().after_game(match.rung, match.outcome).saving())
        for slot, held in {"live": match, "kept": self._kept, "ahead": self._ahead}.items():
            if held:
                if held is not match and not held.begun:
                    statements.append(insertion(held, counts=False))
                pointer = slot, held.id, held.game.ply
                statements.append(("INSERT INTO slots VALUES (?, ?, ?)", pointer))
        self.database.write(*statements)


def _id_from(text: str) -> int:
    return Random(text).getrandbits(63)  # it hashes its seed, and hashlib is slow to import


def _rewind(game: Game, ply: int) -> None:
    for _ in range(game.ply - max(ply, 0)):
        game.undo()
