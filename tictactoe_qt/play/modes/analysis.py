"""Review as an analysis board: a click tries a move, and the best moves are sought."""

from collections.abc import Sequence
from functools import partial

from tictactoe_qt.bots.players import HARD, Player
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.note import Note
from tictactoe_qt.game.tree import Node
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.play.events import Analysed, Commented, Edit, Tell, Viewed
from tictactoe_qt.play.modes.mode import Chance, Job
from tictactoe_qt.play.modes.review import Review
from tictactoe_qt.play.review.best_moves import BestMoves
from tictactoe_qt.play.review.edits import Edits, Moves
from tictactoe_qt.play.review.grades import PAUSE_SECONDS, Grades, last_note
from tictactoe_qt.play.review.opinion import Opinion, chance_by
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.database import Database

BATCHES_FIRST = 3  # of grading, before a move's best lines, or quick steps would hold it up


class Analysis(Review):
    def __init__(
        self, match: Match, graded: bool, database: Database, tell: Tell, ply: int
    ) -> None:
        super().__init__(match, graded, database, tell, ply)
        self.edits = Edits(match)
        self.best = BestMoves(self.game, tell)
        self.opinion: Opinion | None = None
        self._batches_first = 0

    @property
    def on_offer(self) -> Mark | None:
        return self.game.turn if self.possible and not self.game.result_on_board else None

    @property
    def best_moves(self) -> Sequence[Verdict]:
        """An outside engine's opinion is left as it is."""
        is_graded = not (self.opinion or self.steps or self.in_variation)
        return self.best.in_view_of(self.grades.notes.get(self.ply) if is_graded else None)

    @property
    def chance(self) -> Chance | None:
        """The search for the best moves looks further than a grade does."""
        if not self.steps and (chance := chance_by(self.best_moves, self.at.turn)):
            return chance
        if self.opinion and not self.at.result_on_board:
            return self.opinion.chances.get(self.at.node)
        if self.possible and (note := self.at.node.note):
            return Chance(note.chance, note.proved)
        return None if self.ply else self.grades.chances.get(0)

    @property
    def chances(self) -> dict[int, Chance]:
        """After so many moves of the game, as far as they are known."""
        if not self.opinion:
            return self.grades.chances
        game = self._match.game
        found = list(map(self.opinion.chances.get, game.line))
        if game.result_on_board:  # on which no opinion is needed
            found[game.ply] = self.grades.chances.get(game.ply)
        return {ply: chance for ply, chance in enumerate(found) if chance}

    def consult(self, adviser: Player | None) -> None:
        """For the best moves and the chances. The grades stay the built-in engine's."""
        self.opinion = Opinion(adviser, lambda: self._tell(Analysed())) if adviser else None
        self.best = BestMoves(self.game, self._tell)

    @property
    def others(self) -> Sequence[Node]:
        """The moves that the game holds in place of this one, starting with the next."""
        if not (self.possible and self.ply):
            return ()
        moves = self.at.line[self.ply - 1].children
        here = moves.index(self.at.node)
        return moves[here + 1 :] + moves[:here]

    @property
    def can_promote(self) -> bool:
        return self.in_variation and self._match.opened

    def click(self, move: str) -> None:
        if not self.possible:
            return super().click(move)
        tried = self.game.snapshot()
        tried.play(move)
        if not self.is_open:
            self.stay_open()
        if not self.steps and tried.node.move in self.at.variations():
            return self.view_moves(tried.moves)
        return self.revise(self.edits.add(tried), Edit.ADDED)

    def view_other(self) -> None:
        if self.others:
            self.view_moves((*self.at.moves[:-1], self.others[0].move))

    def delete_variation(self) -> None:
        if self.in_variation:
            self.revise(self.edits.delete(self.at), Edit.DELETED)

    def promote(self) -> None:
        if self.can_promote:
            self.revise(self.edits.promote(self.at), Edit.PROMOTED)

    def comment(self, text: str) -> None:
        if self.possible:
            self.edits.comment(self.at, text)
            self._tell(Commented())

    def undo(self) -> None:
        self.revise(self.edits.undo(self.at), Edit.UNDONE)

    def redo(self) -> None:
        self.revise(self.edits.redo(self.at), Edit.REDONE)

    def revise(self, moves: Moves, edit: Edit) -> None:
        """After an edit, which may have changed the main line."""
        match = self._match
        match.game = match.game.at_end()
        self._latest = match.game.node
        if edit is Edit.PROMOTED:  # so that the whole of the new line is graded again
            self._latest.note = None
        self.grades = Grades(match, True, self._database, self._on_graded)
        self._look(match.game.along(moves), edit)

    def job(self, seeks_best: bool) -> Job | None:
        opinion = self.opinion if self.is_open else None
        best = self.best.job(opinion.player if opinion else HARD) if seeks_best else None
        if self._batches_first and (grading := self.grades.job()):
            self._batches_first -= 1
            return grading
        if best and self.best.urgent:
            return best
        if self.in_variation and not self.at.node.note:
            work = partial(last_note, self.at.snapshot())
            return Job(work, partial(self._take_note, self.at.node), PAUSE_SECONDS, fleeting=True)
        return self.grades.job() or (opinion and opinion.job(self._match.game)) or best

    def _take_note(self, node: Node, note: Note) -> None:
        node.note = note
        self._tell(Analysed())

    def _show(self, game: Game, event: Viewed) -> None:
        self.best, self._batches_first = BestMoves(game, self._tell), BATCHES_FIRST
        super()._show(game, event)
