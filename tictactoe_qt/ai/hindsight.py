"""What is proved at one move of a game holds for the moves next to it."""

from tictactoe_qt.ai.engines.protocol import WIN, Rating
from tictactoe_qt.game.note import Note
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.rules.position import Position

Ratings = dict[int, Rating]


def follows_from(note: Note, earlier: Note) -> bool:
    """Whether it starts from any outcome that was proved for the move before it."""
    return not earlier.proved or (note.best.certain and note.chance_before == earlier.chance)


def with_proofs(
    ratings: Ratings, position: Position, played: int, earlier: Note | None, later: Note | None
) -> Ratings:
    """A search's ratings, and the wins and losses that the notes on either side have proved."""
    ratings = ratings.copy()
    if later and later.best.chance in (0, 1):
        line = position.name_of(played), *later.best.line
        _add(ratings, _carried(later.best, 1, line, position))
    if earlier and earlier.played.chance in (0, 1) and (line := earlier.played.line[1:]):
        _add(ratings, _carried(earlier.played, -1, line, position))
    if earlier and earlier.played.chance == 1:  # so whatever is played now loses
        for move in ratings:
            _add(ratings, _carried(earlier.played, -1, (position.name_of(move),), position))
    return ratings


def _carried(proof: Verdict, plies: int, line: tuple[str, ...], position: Position) -> Rating:
    """The other side's win or loss, as the mover sees it, for whom it is so many plies longer."""
    score = WIN - ((proof.plies or proof.within or len(proof.line)) + plies)
    cells = tuple(map(position.cell_named, line))
    return Rating(-score if proof.chance else score, line=cells, shortest=False)


def _add(ratings: Ratings, proof: Rating) -> None:
    """A search's own proof stays."""
    own = ratings.get(proof.line[0])
    if not (own and own.certain):
        ratings[proof.line[0]] = proof
