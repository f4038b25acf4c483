"""The line of moves that comes with each verdict, replayed by the referees."""

import json
from dataclasses import asdict

import pytest

from tests.ai.engines.test_lines import endings, scattered
from tests.ai.test_repetition import cases, true_verdicts, visits_of
from tests.support import lines_referee, referee
from tests.support.referee import game_of, other
from tests.support.reviews import random_game
from tests.support.variant_referee import replay
from tictactoe_qt import analyse, make_puzzle, review
from tictactoe_qt.ai import puzzles
from tictactoe_qt.ai.engines.protocol import never_stop
from tictactoe_qt.rules.variants import VARIANTS


def check_line(game, verdict):
    """It is legal, holds a reply, and ends as the verdict says."""
    _, result = replay(game.variant, game.first, game.moves + verdict.line)
    assert verdict.line[0] == verdict.move
    assert len(verdict.line) > 1 or result
    # A loss with no proof of its own may only be inferred from that of the best move.
    if verdict.chance == 1 or verdict.outcome == "loss":
        assert result == (game.turn if verdict.chance else other(game.turn))
        assert verdict.plies in (None, len(verdict.line))
    elif verdict.outcome == "draw" and not result:
        state, visits = visits_of(game.moves + verdict.line)
        assert (game.variant, visits[state]) == ("vanishing", 2)
    elif verdict.outcome == "draw":
        assert result == "draw"


@pytest.mark.parametrize("nodes", [0, 1500])
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_line_of_a_careless_game_is_legal_and_ends_as_its_verdict_says(variant, nodes):
    for seed in range(2):
        whole = random_game(variant, seed)
        games = [game_of(whole.moves[:ply], variant, whole.first) for ply in range(whole.ply)]
        for game in games[-8:]:
            for verdict in analyse(game, nodes):
                check_line(game, verdict)
        for game, note in zip(games, review(whole, nodes=nodes // 5), strict=True):
            check_line(game, note.played)
            check_line(game, note.best)
            if note.played.chance == 0:
                ending = replay(variant, game.first, game.moves + note.played.line)[1]
                assert ending == other(game.turn)


def test_a_win_by_threes_and_fours_is_played_out():
    lengths = set()
    for seed in range(30):
        game = scattered("gomoku", seed, 12)
        for verdict in analyse(game, nodes=1500)[:5]:
            check_line(game, verdict)
            if verdict.chance == 1 and not verdict.by_fours:
                lengths.add((len(verdict.line), verdict.outcome))
    assert lengths >= {(5, "win"), (7, "win"), (13, "win")}


@pytest.mark.parametrize("variant", ["classic", "misere"])
def test_the_solvers_line_is_best_play(variant):
    for game in (it for it in referee.every_game(variant).values() if it.ply < 4):
        for verdict in analyse(game):
            check_line(game, verdict)
            for ply, move in enumerate(verdict.line[1:], 1):
                moves = game.moves + verdict.line[:ply]
                board, mover = referee.board_after(moves), "XO"[len(moves) % 2]
                assert move in referee.best_of(referee.verdicts(board, mover, variant == "misere"))


def test_a_side_that_is_forked_still_blocks():
    best = analyse(game_of("c3 b2 a1 c1"))[0]
    assert (best.reason, best.line) == ("blocks", ("a3", "a2", "b3"))


def test_a_line_counts_repetition():
    for moves, ply, _ in cases():
        game = game_of(moves[:ply], "vanishing")
        for verdict in analyse(game):
            check_line(game, verdict)
            for step, move in enumerate(verdict.line[1:3], 1):
                assert move in referee.best_of(true_verdicts(game.moves + verdict.line[:step]))


def test_a_proved_line_on_a_wide_board_is_best_play():
    for game in endings():
        for verdict in analyse(game, nodes=10**7):
            check_line(game, verdict)
            for ply, move in enumerate(verdict.line[1:], 1):
                later = game_of(game.moves + verdict.line[:ply], "5x5")
                sides, free = lines_referee.sides(later), later.legal_moves()
                found = {it: lines_referee.verdict(*sides, it, len(free)) for it in free}
                assert move in referee.best_of(found)


@pytest.mark.parametrize(("variant", "moves"), [("ultimate", "e5"), ("gomoku", "h8 h9")])
def test_an_estimates_line_grows_with_the_search(variant, moves):
    game = game_of(moves, variant)
    assert len(analyse(game, nodes=0)[0].line) < 4 <= len(analyse(game, nodes=3000)[0].line)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_puzzles_solution_runs_to_the_win(variant):
    game = make_puzzle(variant, turns=2, seed=1)
    verdict = puzzles.solution(game, 4, never_stop)
    check_line(game, verdict)
    assert verdict.outcome == "win"


def test_a_note_is_plain_data():
    notes = review(game_of("g8 g9 h8 h9 j8 a15", "gomoku"), nodes=100)
    stored = json.loads(json.dumps(asdict(notes[-1])))
    assert stored["fault"] == "left_open_three"
    assert "stops_open_three" in stored["best"]["tactics"]
