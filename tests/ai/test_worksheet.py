from functools import cache

import pytest

from tests.support import lines_referee
from tests.support.sight_referee import can_win, winning_moves
from tests.support.variant_referee import replay
from tictactoe_qt.ai.engines import protocol
from tictactoe_qt.ai.engines.protocol import never_stop
from tictactoe_qt.ai.worksheet import area_in_play, make_exercises
from tictactoe_qt.rules.variants import VARIANTS


@cache
def sheet(variant, seed=1):
    return make_exercises(variant, seed, never_stop)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_easiest_come_first_and_each_answer_wins_for_x_with_its_last_turn(variant):
    lengths = [exercise.turns for exercise in sheet(variant)]
    assert (lengths, {*lengths}) == (sorted(lengths), {1, 2, 3})
    for turns, posed, solved in sheet(variant):
        assert (posed.turn, solved.moves[: posed.ply]) == ("X", posed.moves)
        assert replay(variant, solved.first, solved.moves)[1] == "X"
        assert len(solved.moves[posed.ply :: 2]) == turns


def shown_cells(exercise):
    rows, columns = area_in_play(exercise)
    return {f"{chr(ord('a') + column)}{row + 1}" for row in rows for column in columns}


@pytest.mark.parametrize("variant", [it for it in VARIANTS if "gomoku" not in it])
def test_the_answer_starts_with_the_only_move_that_wins_in_time(variant):
    for turns, posed, solved in sheet(variant):
        plies = 2 * turns - posed.position.line_wins
        assert winning_moves(posed.position, plies) == {solved.moves[posed.ply]}
        assert not can_win(posed.position, plies - 2)


@pytest.mark.parametrize("variant", [it for it in VARIANTS if "gomoku" in it])
def test_so_it_does_among_the_cells_of_gomoku_that_are_shown(variant):
    def wins(mine, theirs, turns):
        yield from lines_referee.gaps(variant, mine, theirs, 1)
        for move in shown - mine - theirs if turns > 1 else ():
            after = mine | {move}
            if not lines_referee.gaps(variant, theirs, after, 1) and all(
                any(wins(after, theirs | {reply}, turns - 1)) for reply in shown - after - theirs
            ):
                yield move

    for exercise in sheet(variant):
        shown, (_, mine, theirs) = shown_cells(exercise), lines_referee.sides(exercise.posed)
        assert {*wins(mine, theirs, exercise.turns)} == {exercise.solved.moves[exercise.posed.ply]}


@pytest.mark.parametrize("seed", range(10))
def test_no_puzzle_is_another_turned_or_mirrored_even_where_there_are_few(seed):
    def images(game):
        marks, _ = replay("misere", game.first, game.moves)
        rows = [tuple(marks.get(column + row) for column in "abc") for row in "123"]
        for _ in range(4):
            rows = [*zip(*rows[::-1], strict=True)]
            yield from (tuple(rows), tuple(rows[::-1]))

    assert len({frozenset(images(it.posed)) for it in sheet("misere", seed)}) == 6


@pytest.mark.parametrize("variant", ["classic", "ultimate", "5x5"])
def test_a_seed_repeats_the_sheet_however_slow_the_computer_and_another_does_not(
    variant, monkeypatch
):
    def games(exercises):
        return [exercise.solved.moves for exercise in exercises]

    first, hours = games(sheet(variant)), iter(range(0, 10**12, 3600))
    monkeypatch.setattr(protocol, "perf_counter", lambda: next(hours))
    assert games(make_exercises(variant, 1, never_stop)) == first != games(sheet(variant, 2))


def test_a_side_that_is_lost_still_blocks():
    for _, posed, solved in sheet("gomoku"):
        for ply in range(posed.ply + 1, solved.ply, 2):
            variant, mine, theirs = lines_referee.sides(solved.at(ply))
            threats = lines_referee.gaps(variant, theirs, mine, 1)
            assert not threats or solved.moves[ply] in threats


@pytest.mark.parametrize("seed", range(1, 5))
def test_gomoku_is_cropped_but_shows_every_mark_and_line_that_could_matter(seed):
    sizes = set()
    for exercise in sheet("gomoku", seed):
        shown = shown_cells(exercise)
        variant, mine, theirs = lines_referee.sides(exercise.posed)
        needed = set(exercise.solved.moves)
        for missing in range(1, exercise.turns + 1):
            needed |= lines_referee.gaps(variant, mine, theirs, missing)
            needed |= lines_referee.gaps(variant, theirs, mine, missing - 1)
        assert needed <= shown <= lines_referee.cells_of(variant)
        sizes.add(len(shown))
    assert min(sizes) < 15 * 15


@pytest.mark.parametrize("variant", ["classic", "5x5", "ultimate"])
def test_the_other_boards_are_shown_whole(variant):
    whole = range(VARIANTS[variant].grid.side)
    assert set(map(area_in_play, sheet(variant))) == {(whole, whole)}
