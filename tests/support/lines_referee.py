"""Brute force for the wide boards. It shares no code with the game, and knows no patterns."""

from functools import cache
from itertools import product

from tests.support.variant_referee import DIRECTIONS, WIDE_BOARDS, rows_through, wins_at


@cache
def lines_of(variant):
    side, length = WIDE_BOARDS[variant]
    lines = [
        [(x + step * right, y + step * down) for step in range(length)]
        for x, y in product(range(side), repeat=2)
        for right, down in DIRECTIONS
    ]
    return [
        frozenset(f"{chr(ord('a') + x)}{y + 1}" for x, y in line)
        for line in lines
        if all(0 <= x < side and 0 <= y < side for x, y in line)
    ]


@cache
def cells_of(variant):
    return frozenset().union(*lines_of(variant))


def sides(game):
    """The variant, the mover's cells and the other side's."""
    start = game.start
    mine = frozenset(it for it in start if start[it] == game.turn)
    return game.variant, mine | {*game.moves[-2::-2]}, frozenset(start) - mine | {*game.moves[::-2]}


def gaps(variant, mine, theirs, missing, through=frozenset()):
    """The empty cells of my lines that lack just so many marks."""
    short = (it for it in lines_of(variant) if len(it - mine) == missing and it.isdisjoint(theirs))
    short = (it for it in short if it >= through and would_win(variant, it, mine))
    return {cell for line in short for cell in line - mine}


def would_win(variant, line, mine):
    return variant != "gomoku-exact" or line in rows_through(min(line), mine | line)


@cache
def fours_to_win(variant, mine, theirs, most):
    """How few fours win by force, if at most so many do."""
    if gaps(variant, mine, theirs, 1):
        return 0
    counts = []
    for four in gaps(variant, mine, theirs, 2) if most else ():
        if not gaps(variant, theirs, mine | {four}, 1):
            block = min(gaps(variant, mine | {four}, theirs, 1))
            counts.append(fours_to_win(variant, mine | {four}, theirs | {block}, most - 1))
    return min((count + 1 for count in counts if count is not None), default=None)


@cache
def verdict(variant, mine, theirs, move, horizon):
    """A move's outcome and plies, trying every cell. What outlasts the horizon is a draw."""
    mine |= {move}
    if wins_at(variant, move, mine):
        return "win", 1
    free = cells_of(variant) - mine - theirs if horizon > 1 else ()
    replies = [verdict(variant, theirs, mine, reply, horizon - 1) for reply in free]
    if wins := [plies for outcome, plies in replies if outcome == "win"]:
        return "loss", min(wins) + 1
    if replies and all(outcome == "loss" for outcome, _ in replies):
        return "win", max(plies for _, plies in replies) + 1
    return "draw", None


def is_forced_win(game, chain):
    """Whether the mover wins with these moves, each reply being the block of a four."""
    game, winner = game.snapshot(), game.turn
    for move in chain:
        variant, mine, theirs = sides(game)
        blocks, wins = gaps(variant, theirs, mine, 1), gaps(variant, mine, theirs, 1)
        if game.turn != winner and (wins or move not in blocks):
            return False
        game.play(move)
    return game.result == winner


@cache
def lines_through(variant, cell):
    return [line for line in lines_of(variant) if cell in line]


def near_ends(variant, cell, mine):
    """The cells that the lines through that one still lack, where they lack just one."""
    return {
        end for line in lines_through(variant, cell) if len(gap := line - mine) == 1 for end in gap
    }


def plan_wins(variant, mine, theirs, plan, plies, my_ends=None, their_ends=None):
    """Whether a plan wins within so many plies, against every reply on the whole board.

    A plan is a move, and the plans after some replies. The one under None is for all the others.
    """
    if my_ends is None:
        my_ends, their_ends = gaps(variant, mine, theirs, 1), gaps(variant, theirs, mine, 1)
    move, plans = plan
    if move in mine or move in theirs or plies < 1:
        return False
    if wins_at(variant, move, mine := mine | {move}):
        return True
    my_ends = (my_ends | near_ends(variant, move, mine)) - mine - theirs
    my_ends = {it for it in my_ends if wins_at(variant, it, mine | {it})}
    if plies < 3 or any(wins_at(variant, it, theirs | {it}) for it in their_ends - mine - theirs):
        return False
    replies = my_ends or cells_of(variant) - mine - theirs
    if len(my_ends) > 1 or not replies:
        return bool(replies)
    for reply in replies:
        after, then = theirs | {reply}, plans.get(reply) or plans.get(None)
        ends = their_ends | near_ends(variant, reply, after)
        if not (then and plan_wins(variant, mine, after, then, plies - 2, my_ends, ends)):
            return False
    return True
