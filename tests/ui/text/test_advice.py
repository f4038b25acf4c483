import pytest

from tests.support.looks import picture, places
from tests.support.stores import find


@pytest.fixture
def two(launch):
    return launch("--two-players")


def hinted(play):
    return [name for name, cell in play.cells().items() if ", hint" in cell.accessibleName()]


@pytest.mark.parametrize(
    ("moves", "advice"),
    [
        ("a1 a2 b1 b2", "c1 wins now"),
        ("a1 b2 b1", "c1 blocks X's top row"),
        ("a1 b1 b2 c3", "a2 makes two threats at once"),
        ("a1 b2 c3", "b1 stops X's fork, a double threat"),
        ("a1 b1", "a2 forces a win in 5 moves"),
        ("", "a1 keeps the draw. This corner leaves O only one safe reply."),
        ("a1", "b2 keeps the draw, and no other move does. The centre lies on four lines."),
        ("b2", "a1 keeps the draw. No reply loses, so keep watching for threats."),
        ("b2 a1", "b1 keeps the draw. It leaves O only one safe reply."),
    ],
)
def test_hint_lights_the_best_cell_and_says_why(two, moves, advice):
    two.turns(moves)
    two.press("H")
    two.wait_for_worker_to_finish()
    assert (two["advice"].text(), hinted(two)) == (advice, [advice[:2]])


def test_hint_lights_the_line_that_matters_and_moves_nothing(two):
    two.turns("a1 b2 b1")
    before = places(two), {name: picture(two, f"cell_{name}") for name in two.cells()}
    two.click("hint")
    two.wait_for_worker_to_finish()
    lit = [name for name in two.cells() if picture(two, f"cell_{name}") != before[1][name]]
    assert (lit, places(two)) == (["a1", "b1", "c1"], before[0])


def test_from_the_keyboard_enter_plays_the_hint(two):
    two.press("1", "5", "2", "H")
    two.wait_for_worker_to_finish()
    two.press("Return")
    assert two.moves() == "a1 b2 b1 c1"


def test_a_stale_hint_never_shows(two):
    two.turns("a1")
    two.click("hint")
    two.wait_for_answer_to_be_queued()
    two.click("b1")
    shown = []
    two.model.advised.connect(lambda: shown.append(two["advice"].text()))
    two.click("hint")
    two.wait_for_worker_to_finish()
    assert set(shown) == {"", "a2 forces a win in 5 moves"}
    two.click("undo")
    assert (two["advice"].text(), hinted(two)) == ("", [])


def test_outcomes_are_off_at_first_and_then_mark_each_free_cell(two):
    def names():
        two.wait_for_worker_to_finish()
        return [two[f"cell_{name}"].accessibleName() for name in ("c1", "c2", "c3")]

    two.turns("a1 a2 b1 b2")
    assert names() == ["c1, empty", "c2, empty", "c3, empty"]
    two.menu("Show Outcomes")
    assert names() == ["c1, empty, win in 1", "c2, empty, draw", "c3, empty, loss in 2"]
    two.click("c3")
    assert names() == ["c1, empty, win in 3", "c2, empty, win in 1", "c3, X, last move"]
    two.menu("Show Outcomes")
    assert names()[:2] == ["c1, empty", "c2, empty"]


def test_a_loss_names_the_move_that_lost_it_and_retry_returns_there(play):
    assert not play["retry"].isVisible()
    play.lose()
    assert (
        play["advice"].text()
        == "c3 lost the game; a3 would have drawn. O had two on the diagonal. a3 was the block."
    )
    play.click("retry")
    assert (play.moves(), play.scores()[1]) == ("a1 b2 b1 c1", "AI (O): 1")


def test_a_missed_block_is_named_as_one(two):
    two.turns("b1 a1 b3 b2 c1 c3")
    assert "c1 missed the block at c3" in two["advice"].text()


@pytest.mark.parametrize(
    ("moves", "advice"),
    [
        ("a1 b1 b2 c3 a3 a2 c1", "b1 lost the game; b2 would have drawn"),
        ("a1 a2 b1 b2 c3 c2", "c3 lost the game; c1 would have won"),
        ("b2 a1 c1 a3 a2 c2 b1 b3 c3", ""),
        ("a1 a2 b1 b2 c2 c1 a3 b3 c3", "c2 missed a win; c1 would have won"),
    ],
)
def test_two_players_get_a_review_too(two, moves, advice):
    two.turns(moves)
    verdict, _, reason = two["advice"].text().partition(". ")
    assert (verdict, bool(reason), two["retry"].isVisible()) == (advice, bool(advice), bool(advice))


def test_a_hint_takes_the_place_of_a_refusal(launch):
    play = launch("--variant", "vanishing", "--two-players")
    play.turns("a1 a2 b1 b2 c3 a3")
    play.click("a1")
    assert play["advice"].text() == "a1 is taken until after this move"
    play.click("hint")
    play.wait_for_worker_to_finish()
    assert play["advice"].text().startswith(f"{hinted(play)[0]} ")


def test_outcomes_come_with_a_legend(two):
    two.menu("Show Outcomes")
    two.wait_for_worker_to_finish()
    assert two["advice"].text() == "For X: ▲ win, = draw, ▼ loss, and moves to go"


@pytest.mark.parametrize(("key", "helped"), [("H", True), ("Ctrl+T", True), ("PgUp", False)])
def test_a_hint_or_outcomes_mark_the_game_as_helped(two, key, helped):
    two.turns("a1")
    two.press(key)
    two.wait_for_worker_to_finish()
    assert find(two.table, two.table.match.id).helped == helped
