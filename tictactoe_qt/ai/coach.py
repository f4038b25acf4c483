"""Says how good each move is, and why."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tictactoe_qt.ai.engines import engine_for
from tictactoe_qt.ai.engines.protocol import DECISIVE, Engine, Limits, Rating
from tictactoe_qt.ai.threats import fork_by, forks, is_forcing, wins
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.verdict import Outcome, Reason, Safety, Tactic, Verdict
from tictactoe_qt.rules.grid import Line
from tictactoe_qt.rules.position import Position

SURVEY = 1 / 3  # of the best move's limit, which all the others get on top of it
ESTIMATES_SHOWN = 3
CROWD = 8  # on a wide board, more moves than this with one outcome are not all shown
PLAYERS_SIGHT = 4  # plies, which is enough to block an open three
NEAR = 2  # cells from a mark


def judge(game: Game, limits: Limits) -> list[Verdict]:
    """The first verdict is as strong as Hard's move in the same time."""
    if game.result:
        return []
    engine, position = engine_for(game.variant), game.position
    limits = limits._replace(seen_twice=game.seen_twice())
    ratings = engine.rate_moves(position, limits.part(SURVEY))
    if engine.WIDE:  # among equals a natural move leads, or a lost game's hint would be a1
        natural = engine.plausible_moves(position, PLAYERS_SIGHT)
        ratings = {move: ratings[move] for move in (*natural, *ratings)}
    if all(it.proved for it in ratings.values()) or max(ratings.values()).chance == 1:
        best, *others = verdicts_on(engine, position, ratings, limits)
        if best.reason is Reason.KEEPS_DRAW:
            best = replace(best, safety=_safety(engine, position, best.move, ratings, limits))
        return [best, *others]
    move, deep = max(engine.rate_best(position, limits).items(), key=lambda item: item[1])
    return verdicts_on(engine, position, _led_by(move, deep, ratings), limits)


def ranked_lines(game: Game, limits: Limits) -> list[Verdict]:
    """The best move, and then those of the others that a player would consider."""
    verdicts, engine, position = judge(game, limits), engine_for(game.variant), game.position
    if not (verdicts and engine.WIDE):
        return verdicts
    natural = engine.plausible_moves(position, PLAYERS_SIGHT)

    def is_considered(verdict: Verdict) -> bool:
        cell = position.cell_named(verdict.move)
        return cell in natural or (verdict.chance > 0 and _is_near(position, cell))

    return [verdicts[0], *filter(is_considered, verdicts[1:])]


def _is_near(position: Position, cell: int) -> bool:
    side = position.grid.side
    marks = (it for it in position.grid.cells if position.mark_at(it))
    return any(
        max(abs(it // side - cell // side), abs(it % side - cell % side)) <= NEAR for it in marks
    )


def worth_showing(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """Of verdicts that come best first, the few best and the proved ones, but no crowd."""
    return [
        it
        for rank, it in enumerate(verdicts)
        if (it.outcome and not it.crowded)
        or (rank < ESTIMATES_SHOWN and it.outcome in (None, verdicts[0].outcome))
    ]


def verdicts_on(
    engine: Engine, position: Position, ratings: dict[int, Rating], limits: Limits
) -> list[Verdict]:
    """Best first. Among equals the better reason leads, and then the order of `ratings`."""
    outcomes = Counter(rating.outcome for rating in ratings.values())
    verdicts = {}
    for move, rating in ratings.items():
        limits.checkpoint()
        reason, lines = _explain(position, move, ratings)
        tactics = engine.tactics(position, move)
        attacks = Tactic.MAKES_FOUR in tactics or Tactic.MAKES_DOUBLE_THREAT in tactics
        verdicts[move] = Verdict(
            position.name_of(move),
            rating.outcome,
            rating.plies,
            reason,
            rating.chance,
            line=tuple(map(position.name_of, rating.line)),
            highlights=lines or next(iter(tactics.values()), ()),
            tactics=tactics,
            by_fours=attacks and rating.chance == 1 and is_forcing(position, rating.line),
            crowded=engine.WIDE and outcomes[rating.outcome] > CROWD,
            within=rating.within,
        )
    order = list(Reason)
    ranked = sorted(ratings, key=lambda m: (-ratings[m].score, order.index(verdicts[m].reason)))
    return [verdicts[move] for move in ranked]


def _safety(
    engine: Engine, position: Position, move: str, ratings: dict[int, Rating], limits: Limits
) -> Safety | None:
    after = position.play(position.cell_named(move))
    replies = {} if after in limits.seen_twice else engine.rate_moves(after, limits)
    if not replies or not all(rating.proved for rating in replies.values()):
        return None
    safe = (sum(it.outcome is Outcome.DRAW for it in each.values()) for each in (ratings, replies))
    return Safety(next(safe), next(safe), len(replies))


def _led_by(move: int, deep: Rating, survey: dict[int, Rating]) -> dict[int, Rating]:
    """The deep search found nothing better than its move, so only a proof may outrank that."""
    own = survey[move] if survey[move].proved else deep
    ceiling = (deep if own.outcome is Outcome.LOSS else own).score - 1
    if deep.chance == 0:  # so the others lose too, though nobody has seen how soon
        ceiling = min(ceiling, -DECISIVE)
    return {move: own} | {
        other: rating if rating.certain else replace(rating, score=min(rating.score, ceiling))
        for other, rating in sorted(survey.items(), key=lambda item: item[1], reverse=True)
        if other != move
    }


def _explain(
    position: Position, move: int, ratings: dict[int, Rating]
) -> tuple[Reason, tuple[Line, ...]]:
    after, rating = position.play(move), ratings[move]
    if after.result() == position.turn:
        return Reason.WINS, tuple(after.lines())
    if waiting := position.passed():
        if threat := wins(waiting).get(move):
            return Reason.BLOCKS, threat
        if fork := fork_by(position, move):
            return Reason.FORKS, fork
        if rating.outcome is not Outcome.LOSS and (theirs := forks(waiting)) and not forks(after):
            return Reason.STOPS_FORK, theirs.get(move) or min(theirs.values())
    if not rating.proved:
        return Reason.GUESS, ()
    if rating.outcome is not Outcome.LOSS:
        return (Reason.FORCES_WIN if rating.outcome is Outcome.WIN else Reason.KEEPS_DRAW), ()
    delays = min(ratings.values()) < rating == max(ratings.values())
    return (Reason.DELAYS_LOSS if delays else Reason.LOSES), ()
