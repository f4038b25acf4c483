"""Finds puzzles in games between simple players, and defends them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from itertools import count, islice
from random import Random
from typing import NamedTuple

from tictactoe_qt.ai.coach import verdicts_on
from tictactoe_qt.ai.engines import engine_for
from tictactoe_qt.ai.engines.protocol import (
    WIN,
    Checkpoint,
    Limits,
    OutOfTimeError,
    Rating,
    never_stop,
)
from tictactoe_qt.ai.review import note_on
from tictactoe_qt.ai.sight import can_win, moves_in_sight, soonest_win
from tictactoe_qt.ai.threats import threats_against, wins
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.note import Note
from tictactoe_qt.game.shape import shape_of
from tictactoe_qt.game.verdict import Verdict
from tictactoe_qt.rules.choice import one_of
from tictactoe_qt.rules.position import OTHER, Mark
from tictactoe_qt.rules.variants import DEFAULT_VARIANT, VARIANTS

SIGHTS = (0, 1, 2, 2, 2, 3, 4)  # of the players, who take one at random for each move
LONGEST_GAME = 100
CARELESS_TURNS = 2  # in Gomoku, a longer win is slow to arise between them
SOUND_SIGHT, CARELESS_OPENING, LONGEST_SOUND_GAME = 5, 6, 50  # all in plies
PATIENCE_TO_WIN, PATIENCE_TO_CHECK = 60, 400  # in checkpoints, for one position
DEFENCE_SECONDS = 0.05  # to choose among defences that last equally long


class Order(NamedTuple):
    variant: str
    turns: int
    mover: Mark = Mark.X
    unlike: int = 0  # the shape of the puzzle before


class Refutation(Enum):
    ENDS_GAME = auto()
    LOSES_NOW = auto()
    LOSES = auto()
    BLOCKED = auto()
    TOO_SLOW = auto()
    ALLOWS_FORCED_WIN = auto()
    ONLY_DRAWS = auto()
    UNPROVED = auto()  # it may win too, but the search cannot tell


class Slip(NamedTuple):
    ply: int  # how many moves came before it
    move: str
    reply: str | None
    refutation: Refutation


class Answer(NamedTuple):
    reply: str | None
    slip: Slip | None


def make_puzzle(variant: str = DEFAULT_VARIANT, turns: int = 2, seed: int | None = None) -> Game:
    """A game in which exactly one move forces a win in that many turns, and none does sooner."""
    variant = one_of(VARIANTS, variant)
    longest = VARIANTS[variant].longest_puzzle
    if type(turns) is not int or not 1 <= turns <= longest:
        raise ValueError(f"puzzles in {variant} take 1 to {longest} turns, not {turns!r}")
    return find_puzzle(Order(variant, turns), seed, never_stop)


def find_puzzle(order: Order, seed: int | None, checkpoint: Checkpoint) -> Game:
    random = Random(None if seed is None else f"{seed} {order.unlike}")
    is_gomoku = engine_for(order.variant).WIDE and not VARIANTS[order.variant].drawn
    is_long = is_gomoku and order.turns > CARELESS_TURNS
    for game in (_long_puzzles if is_long else _puzzles)(order, random, checkpoint):
        if shape_of(game) != order.unlike:
            return game if game.turn == order.mover else _replayed(game, OTHER[game.first])
    raise AssertionError("the games never end")


def answer(game: Game, plies: int, checkpoint: Checkpoint) -> Answer:
    """To the last move, after which that many plies are left: a refutation, or the best defence."""
    if game.result:
        return Answer(None, Slip(game.ply - 1, game.moves[-1], None, Refutation.ENDS_GAME))
    engine, position = engine_for(game.variant), game.position
    limits = Limits(DEFENCE_SECONDS, checkpoint)
    own_wins, threats = wins(position), threats_against(position)
    longest, defence = 0, None
    for reply in dict.fromkeys(
        [*own_wins, *threats, *engine.best_moves(position, limits), *position.moves()]
    ):
        after, name = position.play(reply), position.name_of(reply)
        if defence and can_win(engine, after, longest, limits):
            continue
        if not can_win(engine, after, plies - 1, limits):
            how = Refutation.BLOCKED if reply in threats else Refutation.TOO_SLOW
            how = Refutation.LOSES if reply in own_wins else how
            return Answer(name, Slip(game.ply - 1, game.moves[-1], name, how))
        defence = name
        longest = 0 if after.result() else soonest_win(engine, after, plies - 1, limits) or 0
    return Answer(defence, None)


def answer_to_retry(game: Game, mistake: Note, checkpoint: Checkpoint) -> Answer:
    """To the last move, which was tried in place of that mistake. It has no slip if it is right."""
    move, must_win = game.node.move, mistake.best.chance == 1
    known = {mistake.best.move: mistake.best, mistake.move: mistake.played}
    tried = known.get(move) or note_on(game, Limits(checkpoint=checkpoint)).played
    if tried.chance == 1 or (tried.chance > 0 and not must_win):
        return Answer(None, None)
    if game.result:
        how = Refutation.ENDS_GAME if must_win else Refutation.LOSES_NOW
    elif tried.chance == 0:
        wins_next = game.position.play(game.position.cell_named(tried.line[1])).result()
        how = Refutation.LOSES if wins_next else Refutation.ALLOWS_FORCED_WIN
    else:
        how = Refutation.ONLY_DRAWS if tried.certain else Refutation.UNPROVED
    reply = tried.line[1] if tried.certain and not game.result else None
    return Answer(reply, Slip(game.ply - 1, move, reply, how))


def solution(game: Game, plies: int, checkpoint: Checkpoint) -> Verdict:
    """The quickest win. If its reason highlights nothing, it gets the lines that end the game."""
    engine, limits, end = engine_for(game.variant), Limits(checkpoint=checkpoint), game.snapshot()
    left = plies = soonest_win(engine, game.position, plies, limits) or plies
    while not end.result:
        end.play(end.position.name_of(next(engine.winning_moves(end.position, left, limits))))
        if not end.result:
            end.play(answer(end, left - 1, checkpoint).reply or "")
        left -= 2
    line = tuple(map(end.position.cell_named, end.moves[game.ply :]))
    ratings = {line[0]: Rating(WIN - plies, line=line)}
    (verdict,) = verdicts_on(engine, game.position, ratings, limits)
    return replace(verdict, highlights=verdict.highlights or tuple(end.position.lines()))


def _puzzles(order: Order, random: Random, checkpoint: Checkpoint) -> Iterator[Game]:
    engine, limits, plies = (
        engine_for(order.variant),
        Limits(checkpoint=checkpoint),
        order.turns * 2,
    )
    for game in _positions(order.variant, random, limits):
        if not can_win(engine, game.position, plies - 2, limits) and _has_one_win(
            game, plies, limits
        ):
            yield game


def _long_puzzles(order: Order, random: Random, checkpoint: Checkpoint) -> Iterator[Game]:
    """Sound players' games end in long attacks, so each is read backwards from its end."""
    engine, plies = engine_for(order.variant), order.turns * 2

    def wins_within(game: Game, plies: int) -> bool:
        return can_win(engine, game.position, plies, _impatient(checkpoint, PATIENCE_TO_WIN))

    while True:
        checkpoint()
        game = _sound_game(order.variant, random)
        winners_turns = (game.at(ply) for ply in range(game.ply - 1, 0, -2) if game.result)
        with suppress(OutOfTimeError):
            early = next((it for it in winners_turns if not wins_within(it, plies - 2)), None)
            limits = _impatient(checkpoint, PATIENCE_TO_CHECK)
            if early and wins_within(early, plies) and _has_one_win(early, plies, limits):
                yield _replayed(early, early.first)


def _sound_game(variant: str, random: Random) -> Game:
    engine, game = engine_for(variant), Game(variant)
    while not game.result and game.ply < LONGEST_SOUND_GAME:
        sight = SOUND_SIGHT if game.ply >= CARELESS_OPENING else max(SIGHTS)
        moves = engine.plausible_moves(game.position, sight)
        game.play(game.position.name_of(random.choice(moves)))
    return game


def _impatient(checkpoint: Checkpoint, patience: int) -> Limits:
    """Another game is quicker than a hard proof. This counts work, so a seed still repeats."""
    calls = count()

    def check() -> None:
        checkpoint()
        if next(calls) > patience:
            raise OutOfTimeError

    return Limits(checkpoint=check)


def _has_one_win(game: Game, plies: int, limits: Limits) -> bool:
    wins = engine_for(game.variant).winning_moves(game.position, plies, limits)
    return len([*islice(wins, 2)]) == 1


def _positions(variant: str, random: Random, limits: Limits) -> Iterator[Game]:
    """Of one game after another. None repeats a position, so repetition cannot spoil a puzzle."""
    engine = engine_for(variant)
    while True:
        game, seen = Game(variant), set()
        while not game.result and game.position not in seen and game.ply < LONGEST_GAME:
            seen.add(game.position)
            if game.ply:
                yield game
            moves = moves_in_sight(engine, game.position, random.choice(SIGHTS), limits)
            game.play(game.position.name_of(random.choice(moves)))


def _replayed(game: Game, first: Mark) -> Game:
    """The moves so far, and no later ones."""
    replayed = Game(game.variant, first)
    for move in game.moves:
        replayed.play(move)
    return replayed
