"""In Vanishing, the third visit to a position draws a game that the board alone would decide."""

from collections import Counter
from functools import cache
from random import Random

from tests.ai.test_variants import vanishing_verdicts
from tests.support import referee
from tests.support.referee import NAMES, game_of
from tests.support.variant_referee import vanishing_moves, vanishing_values
from tictactoe_qt import analyse, choose_move, review
from tictactoe_qt.ui.text import review_notes

POINTS = {"win": 1, "draw": 0.5, "loss": 0}
SEEDS = 14, 373  # few games have a win that only a detour keeps


def visits_of(moves):
    """The last state and the visits to each. A state carries its side to move."""
    states = [(((), ()), 0)]
    for move in moves:
        states.append(successors(states[-1])[move])
    return states[-1], Counter(states)


@cache
def successors(state):
    cells, side = state
    return {NAMES[cell]: (after, 1 - side) for cell, after in vanishing_moves(cells).items()}


def circling_game(seed):
    """Nobody finishes a line, and both like to return to where they have been."""
    random, moves = Random(seed), []
    while len(moves) < 60:
        state, visits = visits_of(moves)
        going_on = {move: after for move, after in successors(state).items() if successors(after)}
        if visits[state] == 3 or not going_on:
            break
        weights = [1 + 20 * visits[after] for after in going_on.values()]
        moves += random.choices(list(going_on), weights)
    return moves


def true_verdicts(moves):
    """Looks one ply further in each round, through all that the past has not drawn."""
    start, visits = visits_of(moves)
    graph, queue = {}, list(successors(start).values())
    for state in queue:
        if state not in graph and visits[state] < 2 and vanishing_values()[state[0]][1] is not None:
            graph[state] = list(successors(state).values())
            endings = [after for after in graph[state] if not successors(after)]
            hopeful = [it for it in graph[state] if vanishing_values()[it[0]][0] == "loss"]
            queue += endings or hopeful or graph[state]  # the rest can be no part of a win
    values = {state: ("loss", 0) for state in graph if not graph[state]}
    for plies in range(1, 100):
        outcome, enough, wanted = ("win", any, "loss") if plies % 2 else ("loss", all, "win")
        settled = {state for state in values if values[state][0] == wanted}
        undecided = (state for state in graph if state not in values)
        found = [it for it in undecided if enough(after in settled for after in graph[it])]
        if not found:
            break
        values |= dict.fromkeys(found, (outcome, plies))
    return {
        move: referee.one_ply_earlier(values.get(after, ("draw", None)))
        for move, after in successors(start).items()
    }


def timeless_verdicts(moves):
    return vanishing_verdicts(vanishing_moves(visits_of(moves)[0][0]))


@cache
def cases():
    """The last positions of circling games, each with the move played and the truth."""
    return [
        (moves, ply, true_verdicts(moves[:ply]))
        for moves in map(circling_game, SEEDS)
        for ply in range(len(moves) - 4, len(moves))
    ]


def test_hints_count_repetition():
    changes = set()
    for moves, ply, truth in cases():
        game = game_of(moves, "vanishing").at(ply)  # the undone moves must not count
        assert {it.move: (it.outcome, it.plies) for it in analyse(game)} == truth
        timeless = timeless_verdicts(moves[:ply])
        changes |= {(timeless[m][0], truth[m][0]) for m in truth if truth[m] != timeless[m]}
    assert changes == {("win", "draw"), ("loss", "draw"), ("loss", "loss")}  # the last, by a detour


def test_the_review_counts_repetition():
    told = 0
    for moves, ply, truth in cases():
        game = game_of(moves, "vanishing")
        note, best = review(game)[ply], referee.best_of(truth)
        assert note.played.chance == POINTS[truth[note.move][0]]
        assert (note.better or note.move) in best
        text = review_notes.explain(note, game.at(ply).position)
        threw_it_away = ply == len(moves) - 1 and truth[min(best)][0] == "win"
        assert ("third time" in text or "ended the game in a draw" in text) == threw_it_away
        told += threw_it_away
    assert told


def test_hard_changes_its_choice_only_where_repetition_would_cost_the_win():
    rescued = 0
    for moves, ply, truth in cases():
        game, timeless = game_of(moves[:ply], "vanishing"), timeless_verdicts(moves[:ply])
        usual = referee.best_of(timeless)
        spoilt = any(timeless[move][0] == "win" != truth[move][0] for move in usual)
        chosen = {choose_move(game, seed=seed) for seed in range(12)}
        assert chosen == (referee.best_of(truth) if spoilt else usual)
        rescued += spoilt and truth[min(chosen)][0] == "win"
    assert rescued
