from random import Random

import pytest

from tests.support import referee
from tests.support.referee import board_after, game_of
from tests.support.stores import (
    O_WINS,
    X_WINS,
    do_job,
    do_jobs,
    grade_old_games,
    kept,
    listed_ids,
    play,
    play_as,
    play_games,
    progress,
    scores,
    seat,
    sql,
    take_hint,
)
from tictactoe_qt import loads, review
from tictactoe_qt.ai.puzzles import Refutation, answer_to_retry
from tictactoe_qt.game.shape import shape_of
from tictactoe_qt.play import events
from tictactoe_qt.play.modes import mistakes
from tictactoe_qt.play.modes.mode import Again, Due, Keep, Phase
from tictactoe_qt.rules.position import IllegalMoveError
from tictactoe_qt.storage.people import mistakes as stored_mistakes
from tictactoe_qt.storage.people import progress as stored_progress

LOST = "a1 b2 b1 c1 c3 a3"  # c3 is the only mistake, and a3 the only block
TURNED = "c1 b2 c2 c3 a3 a1"
HOUR = 3600
RANK = {"loss": 0, "draw": 1, "win": 2}


@pytest.fixture
def clock(monkeypatch):
    now = [1e9]
    for module in (mistakes, stored_progress):
        monkeypatch.setattr(module, "time", lambda: now[0])
    return now


def practise(table):
    table.choose(opponent="easy")
    table.choose(opponent="mistakes")
    do_jobs(table)
    return table


@pytest.fixture
def posed(reopen, clock):
    table = reopen("hard")
    play(table, LOST)
    return practise(table)


def attempt(table, move):
    table.click(move)
    do_jobs(table)
    return table.playing.status is Phase.SOLVED


def like(board, mover):
    """The least of its eight images, with the mover's marks as X."""
    board = board if mover == "X" else board.translate(str.maketrans("XO", "OX"))
    rows, images = [board[:3], board[3:6], board[6:]], []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        images += ["".join(rows), "".join(reversed(rows))]
    return min(images)


def test_a_game_that_was_never_reviewed_gives_the_position_before_its_mistake(posed):
    playing = posed.playing
    assert posed.match.game.moves == ("a1", "b2", "b1", "c1")
    assert (playing.status, playing.tip, playing.standing) == (Keep(0.5), Again("c3"), Due(1, 1))


@pytest.mark.parametrize("variant", ["classic", "misere"])
@pytest.mark.parametrize("side", "XO")
def test_each_mistake_is_posed_once_and_every_move_that_keeps_the_outcome_is_right(
    reopen, clock, variant, side
):
    table, random, expected = reopen("easy"), Random(side), set()
    table.choose(variant=variant, play_as=side)
    for _ in range(25):
        table.new_game()
        while not (game := table.match.game).result:
            board, move = board_after(game.moves), random.choice(game.legal_moves())
            found = referee.verdicts(board, game.turn, variant == "misere")
            if game.turn == side and RANK[found[move][0]] < max(
                RANK[it] for it, _ in found.values()
            ):
                expected.add(like(board, side))
            play(table, move)
    grade_old_games(table)
    table.choose(play_as="X")
    met = []
    for _ in expected:
        practise(table)
        game = table.match.game
        board = board_after(game.moves, game.first)
        met.append(like(board, game.turn))
        found = referee.verdicts(board, "X", variant == "misere")
        best = max(RANK[it] for it, _ in found.values())
        assert table.playing.status == Keep(best / 2)
        for move in found:
            tried = game_of([*game.moves, move], variant, game.first)
            slip = answer_to_retry(tried, table.playing._note, lambda: None).slip
            assert (slip is None) == (RANK[found[move][0]] == best)
        assert attempt(table, min(referee.best_of(found)))
    assert (sorted(met), practise(table).playing.status) == (sorted(expected), Phase.NONE_DUE)
    assert len(met) > 10


def test_a_mistake_that_is_made_again_or_turned_is_posed_once(reopen):
    table = reopen("hard")
    play_games(table, LOST, TURNED, LOST, TURNED)
    grade_old_games(table)
    assert practise(table).playing.standing == Due(1, 1)


def test_a_miss_comes_back_in_ten_minutes_and_each_success_three_times_later(posed, clock):
    def comes_back_after(seconds):
        clock[0] += seconds - 1
        assert practise(posed).playing.status is Phase.NONE_DUE
        clock[0] += 2
        assert practise(posed).playing.person_to_move

    for hours in (20, 60, 180):
        assert attempt(posed, "a3")
        comes_back_after(hours * HOUR)
    assert (attempt(posed, "c2"), attempt(posed, "a3")) == (False, True)
    comes_back_after(600)
    assert attempt(posed, "a3")
    comes_back_after(20 * HOUR)
    take_hint(posed)
    assert attempt(posed, posed.coach.hint.move)
    comes_back_after(600)
    posed.new_game()
    comes_back_after(600)


def test_a_wrong_move_is_answered_and_taken_back(posed):
    posed.click("c2")
    do_job(posed)
    assert (posed.match.game.moves[4:], posed.playing.tip.refutation) == (
        ("c2", "a3"),
        Refutation.LOSES,
    )
    do_job(posed)
    assert (posed.match.game.ply, posed.playing.person_to_move, posed.can_redo) == (4, True, False)


def test_practice_touches_no_score_history_or_streak_and_ends_with_the_right_move(posed):
    assert attempt(posed, "a3")
    with pytest.raises(IllegalMoveError):
        posed.playing.click("a2")
    assert (kept(posed), scores(posed), progress(posed).streak) == ([LOST], {"loss": 1}, 0)


def test_with_nothing_due_the_ordinary_puzzles_are_offered(posed, told):
    assert events.Suggested("puzzles") not in told
    attempt(posed, "a3")
    posed.new_game()
    do_jobs(posed)
    assert (posed.playing.tip, told[-1]) == (Due(0, 1), events.Suggested("puzzles"))


def test_only_a_players_own_moves_in_their_own_games_are_posed(table):
    play(table, LOST)  # by guests
    table.choose(opponent="hard")
    table.open(loads(LOST))
    do_jobs(table)
    table.choose(opponent="two_players")
    seat(table, "Anna", "Ben")
    play_games(table, LOST)
    known = {}
    for name in ("", "Anna", "Ben"):
        play_as(table, name)
        known[name] = practise(table).playing.standing.known
    assert known == {"": 0, "Anna": 1, "Ben": 0}


def test_a_mistake_goes_with_its_game_and_keeps_to_its_variant(posed):
    posed.choose(variant="misere")
    assert practise(posed).playing.standing == Due(0, 0)
    posed.choose(variant="classic")
    posed.delete(listed_ids(posed))
    assert practise(posed).playing.standing == Due(0, 0)


def test_a_mistake_on_an_estimate_alone_is_never_posed():
    notes = review(game_of("h8 a1 h9 a15 i8 o1", "gomoku"), nodes=300)
    estimated = [it for it in notes if it.grade == "mistake" and not it.played.certain]
    assert estimated
    assert not any(it.is_proved_mistake for it in estimated)


def test_in_gomoku_either_block_of_an_open_three_is_right():
    start = "h8 h9 i8 a1 j8"
    note = review(game_of(f"{start} o15", "gomoku"), nodes=2000)[-1]
    assert note.is_proved_mistake
    slips = {
        move: answer_to_retry(game_of(f"{start} {move}", "gomoku"), note, lambda: None).slip
        for move in ("g8", "k8", "h7", "o15")
    }
    assert [bool(it) for it in slips.values()] == [False, False, True, True]


def test_a_move_that_cannot_be_proved_to_win_is_no_miss(reopen, clock):
    table = reopen("hard")
    table.choose(variant="gomoku")
    play(table, "h8 h7 h9 a1 h10 a2 h11 a3 o1 a4 o3 a5")
    due = practise(table).playing.standing
    assert (table.playing.status, attempt(table, "a5")) == (Keep(1), False)
    assert (table.playing.tip.refutation, table.playing.standing) == (Refutation.UNPROVED, due)


@pytest.mark.parametrize(
    ("variant", "one", "other"),
    [("vanishing", "a1 b2 c2 b1", "c2 b2 a1 b1"), ("ultimate", "a8 b6 e9 d9", "e9 d9 a8 b6")],
)
def test_the_same_marks_are_another_shape_if_what_may_follow_differs(variant, one, other):
    games = [game_of(it, variant) for it in (one, other)]
    assert len({tuple(cell.mark for cell in it.cells()) for it in games}) == 1
    assert shape_of(games[0]) != shape_of(games[1])


def test_the_backlog_grades_the_latest_games_and_passes_over_a_damaged_one(
    reopen, data, monkeypatch
):
    monkeypatch.setattr(stored_mistakes, "LATEST_GAMES", 3)
    table = reopen("hard")
    play_games(table, LOST, X_WINS, TURNED, O_WINS, "a1")
    ids = listed_ids(table)
    sql(data / "games.sqlite", f"UPDATE games SET moves = 'z9' WHERE id = {ids[2]}")
    grade_old_games(table)
    graded = sql(data / "games.sqlite", "SELECT game, count(*) FROM notes GROUP BY 1")
    assert dict(graded) == {ids[1]: 5, ids[3]: 6}
