"""Grades each move of a game, from the last one back, so that each note knows what came of it."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache

from tictactoe_qt.ai.coach import verdicts_on
from tictactoe_qt.ai.engines import engine_for
from tictactoe_qt.ai.engines.protocol import Checkpoint, Limits, Rating, never_stop
from tictactoe_qt.ai.faults import find_fault
from tictactoe_qt.ai.hindsight import Ratings, follows_from, with_proofs
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.note import Grade, Note
from tictactoe_qt.game.opening import in_opening
from tictactoe_qt.game.verdict import Tactic, Verdict
from tictactoe_qt.rules.position import DRAW
from tictactoe_qt.rules.variants import VARIANTS, EngineKind

# The most positions for a move. Unlike seconds, they give the same grades on every machine.
NODES = {EngineKind.ULTIMATE_SEARCH: 8_000, EngineKind.LINES_SEARCH: 10_000}
GLANCE = 1 / 6  # of the limit; the rest is a deeper look, which few moves need

# The thresholds, in expected points. Giving away a proved outcome costs at least 0.5.
MISTAKE = 0.15  # given away by a mistake
MISTAKE_SHARE = 0.25  # or this much of what was left, by a side that was behind
NOISE = 0.05  # but never less than this


def review(game: Game, seconds: float | None = None, nodes: int | None = None) -> list[Note]:
    """A note for each move played. `nodes`, or else `seconds`, replaces the limit for each."""
    limits = usual_limits(game)
    if (seconds, nodes) != (None, None):
        limits = Limits(seconds or 0, nodes=nodes).checked()
    notes = {note.ply: note for found in grade_back(game, {}, limits) for note in found}
    return [notes[ply] for ply in range(game.ply)]


def usual_limits(game: Game, checkpoint: Checkpoint = never_stop) -> Limits:
    return Limits(checkpoint=checkpoint, nodes=NODES.get(VARIANTS[game.variant].engine))


def grade_back(game: Game, last_notes: Mapping[int, Note], limits: Limits) -> Iterator[list[Note]]:
    """For each move before those, its note, and then any later ones that its proof corrects."""
    notes = dict(last_notes)
    for ply in reversed(range(game.ply - len(notes))):
        found = [note_on(game.at(ply + 1), limits, later=notes.get(ply + 1))]
        while (stale := notes.get(found[-1].ply + 1)) and not follows_from(stale, found[-1]):
            later = notes.get(stale.ply + 1)
            found.append(note_on(game.at(stale.ply + 1), limits, found[-1], later))
        notes |= {note.ply: note for note in found}
        yield found


def note_on(
    game: Game, limits: Limits, earlier: Note | None = None, later: Note | None = None
) -> Note:
    """On its last move. It agrees with what is proved in the notes just before and after it."""
    limits.checkpoint()
    engine, before, move = engine_for(game.variant), game.at(game.ply - 1), game.node.move
    position, limits = before.position, limits._replace(seen_twice=before.seen_twice())
    cell, ratings = position.cell_named(move), _ratings(game, limits, earlier, later)
    verdicts = verdicts_on(engine, position, ratings, limits)
    played = next(verdict for verdict in verdicts if verdict.move == move)
    is_best = ratings[cell].score == max(ratings.values()).score
    best = played if is_best else verdicts[0]
    if in_opening(game):
        grade = Grade.BEST if is_best else Grade.GOOD
        return Note(before.ply, position.turn, grade, played, best, None, (), prescribed=True)
    grade = Grade.BEST if is_best else _grade(played, best, hinted=before.node.hint == move)
    reply = None
    if grade is Grade.MISTAKE and (rest := ratings[cell].line[1:]):
        theirs = {rest[0]: Rating(-ratings[cell].score, False, rest)}
        (reply,) = verdicts_on(engine, game.position, theirs, limits)
    fault, highlights = find_fault(position, played, best, reply, grade is Grade.MISTAKE)
    return Note(before.ply, position.turn, grade, played, best, fault, highlights)


def _ratings(game: Game, limits: Limits, earlier: Note | None, later: Note | None) -> Ratings:
    """A glance, and then a deeper look if that finds fault, or if a proof is near."""
    position = game.line[game.ply - 1].position
    cell = position.cell_named(game.node.move)

    def look(share: float) -> Ratings:
        return with_proofs(_search(game, limits.part(share)), position, cell, earlier, later)

    def is_faulted(ratings: Ratings) -> bool:
        return _gives_away(ratings[cell].chance, max(ratings.values()).chance)

    glance = look(GLANCE)
    certain = [it.certain for it in (glance[cell], max(glance.values()))]
    proof_is_near = any(certain) or earlier or (later and later.proved)
    if all(certain) or not (is_faulted(glance) or proof_is_near):
        return glance
    deep = look(1 - GLANCE)
    is_estimate = deep[cell].chance > 0 and max(deep.values()).chance < 1
    # An estimate blames a move only if both looks agree.
    return glance if is_estimate and is_faulted(deep) and not is_faulted(glance) else deep


def _search(game: Game, limits: Limits) -> Ratings:
    """Of its last move, and of at least the best other one."""
    position = game.line[game.ply - 1].position
    cell = position.cell_named(game.node.move)
    question = game.variant, game.line[0].position, game.moves, limits.nodes
    ratings = {} if limits.nodes is None else _kept(question)
    if not ratings:
        ratings |= engine_for(game.variant).rate_best(position, limits, cell)
    if game.result_on_board == DRAW:  # which a search with no time would not have seen
        return ratings | {cell: Rating(0, line=(cell,))}
    return ratings


@lru_cache(1024)
def _kept(question: Hashable) -> Ratings:
    """A place for a search's answer. A game that grows is graded again, but not searched again."""
    return {}


def _grade(played: Verdict, best: Verdict, hinted: bool) -> Grade:
    if played.chance == 0 < best.chance and Tactic.STOPS_OPEN_THREE in best.tactics:
        return Grade.MISTAKE  # however bad things looked, this is a block to learn
    if hinted and 0 < played.chance <= best.chance < 1:  # the hint saw further than this estimate
        return Grade.GOOD
    return Grade.MISTAKE if _gives_away(played.chance, best.chance) else Grade.GOOD


def _gives_away(chance: float, best_chance: float) -> bool:
    return best_chance - chance >= max(NOISE, min(MISTAKE, MISTAKE_SHARE * best_chance))
