"""Positions that play cannot reach, and rows of six, against the referees."""

from contextlib import suppress
from functools import cache
from itertools import count, islice, product
from random import Random

import pytest

from tests.ai import test_review_notes as small
from tests.support import lines_referee, referee
from tests.support.lines_referee import gaps, sides
from tests.support.referee import NAMES, game_of, other
from tests.support.reviews import hold_to
from tests.support.variant_referee import DIRECTIONS, WIDE_BOARDS, wins_at
from tictactoe_qt import Game, analyse, choose_move, review
from tictactoe_qt.ai.engines.lines import engine
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.ai.levels import LEVELS
from tictactoe_qt.ai.threats import open_threats
from tictactoe_qt.game.verdict import Tactic
from tictactoe_qt.ui.text import advice, review_notes

PLENTY = 10**7


class SmallTable(small.Table):
    def __init__(self, variant, board, mover):
        self.variant, self.board, self.mover = variant, board, mover
        self.mine, self.theirs = (
            [cell for cell in range(9) if board[cell] == it] for it in (mover, other(mover))
        )

    def after(self, *moves):
        if not moves:
            return self
        board = referee.put(self.board, NAMES.index(moves[0]), self.mover)
        return SmallTable(self.variant, board, other(self.mover)).after(*moves[1:])

    def verdicts(self):
        return referee.verdicts(self.board, self.mover, self.variant == "misere")


@pytest.mark.parametrize("variant", ["classic", "misere"])
def test_on_three_by_three_every_level_verdict_and_sentence_is_right(variant):
    boards = [it for it in map("".join, product("XO.", repeat=9)) if not referee.result(it)]
    for board in ["XX.X.X.X.", *Random(1).sample(boards, 300)]:
        for mover in "XO":
            game = Game(variant, mover, {NAMES[n]: it for n, it in enumerate(board) if it != "."})
            table, position = SmallTable(variant, board, mover), game.position
            found = table.verdicts()
            assert {it.move: (it.outcome, it.plies) for it in analyse(game)} == found
            assert choose_move(game) in referee.best_of(found)
            check_levels(game, found)
            for move in found:
                game.play(move)
                (note,) = review(game)
                game.undo()
                small.check_facts(note, table)
                reply, last = note.punishment[:1] + note.punishment[-1:] or ("?", "?")
                names = {"move": move, "better": note.better, "reply": reply, "last": last}
                text, claims = review_notes.explain(note, position), small.claims_about(note, table)
                hold_to(claims, text, mover=mover, other=other(mover), **names)


def check_levels(game, found):
    """Each plays a legal move, and a rung overlooks nothing within its sight."""
    for name, level in LEVELS.items():
        outcome, plies = found[move := choose_move(game, name, seed=1, nodes=50)]
        best, soonest = max(found.values(), key=referee.preference)
        if best == "win" and soonest <= level.exact_sight:
            assert found[move] == (best, soonest)
        if outcome == "loss" and plies <= level.exact_sight:
            assert best == "loss"


def broken_rows(variant, seed, is_full):
    """Long rows with holes in them, on an empty board or on one that is full and drawn."""
    random, (side, length) = Random(seed), WIDE_BOARDS[variant]
    places = product(range(side), repeat=2)
    marks = {(x, y): "XO"[(x // 2 + y) % 2] if is_full else None for x, y in places}
    corner = random.choice((0, max(side - 9, 0)))
    for _ in range(random.randint(2, 6)):
        x, y = (corner + random.randrange(min(side, 9)) for _ in "xy")
        (right, down), mark = random.choice(DIRECTIONS), random.choice("XO")
        for step in range(-2, length + random.randint(-2, 2)):
            if (place := (x + step * right, y + step * down)) in marks:
                marks[place] = mark if random.random() < 0.6 else None
    start = {f"{chr(ord('a') + x)}{y + 1}": it for (x, y), it in marks.items() if it}
    with suppress(ValueError):
        return Game(variant, random.choice("XO"), start)


@cache
def set_ups(variant, is_full, number):
    games = filter(None, (broken_rows(variant, seed, is_full) for seed in count()))
    return list(islice((it for it in games if not is_full or len(it.legal_moves()) < 8), number))


def check_words(game, verdict):
    """Its tactics, and the rows that it lights."""
    (variant, mine, theirs), move, tactics = sides(game), verdict.move, verdict.tactics
    wins, blocks = wins_at(variant, move, mine), wins_at(variant, move, theirs)
    assert (Tactic.MAKES_FIVE in tactics, Tactic.BLOCKS_FOUR in tactics) == (wins, blocks)
    assert (verdict.reason == "wins now", verdict.reason == "blocks") == (wins, blocks and not wins)
    if verdict.reason == "forks":
        assert len(gaps(variant, mine | {move}, theirs, 1)) > 1
        assert not gaps(variant, theirs, mine | {move}, 1)
    if Tactic.MAKES_FOUR in tactics:
        assert gaps(variant, mine | {move}, theirs, 1)
    if Tactic.MAKES_OPEN_THREE in tactics:
        ends = gaps(variant, mine | {move}, theirs, 2)
        assert any(len(gaps(variant, mine | {move, it}, theirs, 1)) > 1 for it in ends)
    for tactic, lines in tactics.items():
        own, rival = (mine, theirs) if tactic.startswith("makes") else (theirs, mine)
        for line in (frozenset(map(game.position.name_of, it)) for it in lines):
            assert line.isdisjoint(rival)
            assert lines_referee.would_win(variant, line, own)
    assert advice.hint(verdict, game.position).startswith(move)


@pytest.mark.parametrize("variant", WIDE_BOARDS)
def test_on_a_nearly_full_board_every_proof_level_and_grade_is_right(variant):
    met = set()
    for game in set_ups(variant, True, 120 if variant == "gomoku-exact" else 25):
        moves = game.legal_moves()
        found = {it: lines_referee.verdict(*sides(game), it, len(moves)) for it in moves}
        met.update(found.values())
        verdicts = analyse(game, PLENTY)
        assert {it.move: (it.outcome, it.plies) for it in verdicts} == found
        assert found[choose_move(game, nodes=PLENTY)][0] == verdicts[0].outcome
        check_levels(game, found)
        for plies in (1, 3, 5, 7):
            wins = engine.winning_moves(game.position, plies, Limits())
            in_time = {it for it in found if found[it][0] == "win" and found[it][1] <= plies}
            assert set(map(game.position.name_of, wins)) == in_time
        for verdict in verdicts:
            check_words(game, verdict)
            played = game.snapshot()
            played.play(verdict.move)
            (note,) = review(played, nodes=PLENTY)
            assert (note.grade == "mistake") == (verdict.outcome != verdicts[0].outcome)
            assert verdict.move in review_notes.explain(note, game.position)
    assert met >= {("win", 1), ("loss", 2), ("draw", None)}
    assert variant != "gomoku-exact" or met >= {("win", 3), ("loss", 4)}


@pytest.mark.parametrize("variant", WIDE_BOARDS)
def test_among_broken_rows_every_threat_and_chain_of_fours_is_seen(variant):
    lengths = set()
    for game in set_ups(variant, False, 60 if variant == "gomoku-exact" else 15):
        _, mine, theirs = sides(game)
        fours = lines_referee.fours_to_win(variant, mine, theirs, 3)
        lengths.add(fours)
        verdicts = analyse(game, nodes=50)
        if fours is not None:
            assert verdicts[0].chance == 1
            assert len(verdicts[0].line) <= 2 * fours + 1
        elif blocks := gaps(variant, theirs, mine, 1):
            assert choose_move(game, nodes=0) in blocks
        for verdict in verdicts[:4]:
            check_words(game, verdict)
            assert not verdict.by_fours or lines_referee.is_forced_win(game, verdict.line)
        threats = [it for it in open_threats(game.position) if it.missing == 1]
        assert {(it.mark, game.position.name_of(at)) for it in threats for at in it.at} == {
            *product(game.turn, gaps(variant, mine, theirs, 1)),
            *product(other(game.turn), gaps(variant, theirs, mine, 1)),
        }
    assert lengths >= {None, 0, 1}


@pytest.mark.parametrize(("variant", "outcome"), [("gomoku", "win"), ("gomoku-exact", None)])
def test_a_cell_that_makes_six_is_worth_a_win_only_without_exact_five(variant, outcome):
    game = Game(variant, "X", dict.fromkeys(["a8", "b8", "c8", "e8", "f8"], "X") | {"g8": "O"})
    assert next(it.outcome for it in analyse(game, nodes=50) if it.move == "d8") == outcome


@pytest.mark.parametrize("variant", ["classic", "misere", *WIDE_BOARDS])
def test_a_resigned_game_has_no_move_and_the_same_review(variant):
    game = game_of("b2 a1 c3", variant)
    notes = review(game, nodes=50)
    game.resign("O")
    assert (analyse(game), review(game, nodes=50)) == ([], notes)
    for level in LEVELS:
        with pytest.raises(ValueError, match="the game is over"):
            choose_move(game, level)


def test_a_mistake_that_went_unpunished_did_not_lose_a_game_that_was_resigned():
    game = game_of("a1 b1 c1")
    game.resign("O")
    _, mistake, let_off = review(game)
    lesson = review_notes.lesson(mistake, game.at(1).position, "X", [let_off])
    assert lesson.startswith("b1 let X force a win")
