import pytest

from tests.support.looks import assert_nothing_is_clipped, count_of, picture, running_animations
from tests.support.referee import game_of
from tests.support.stores import progress
from tictactoe_qt import assets, choose_move
from tictactoe_qt.bots import players
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.ui.dialogs.statistics.tiles import LadderTile
from tictactoe_qt.ui.text.variant_words import VARIANT_WORDS

LOST = "a1 b2 b1 c1 c3 a3"
WIN, DRAW = "a1 a2 b1 b2 c1", "a1 b2 b1 c1 a3 a2 c2 b3 c3"


@pytest.fixture
def play_out(monkeypatch):
    """A new game in which the AI's moves are given too."""

    def play_out(play, moves, *keys):
        replies = iter(moves.split()[1::2])
        monkeypatch.setattr(players, "pick_move", lambda *_: next(replies))
        play.click("new_game")
        play.press(*keys)
        play.wait_for_worker_to_finish()
        play.turns(" ".join(moves.split()[::2]))

    return play_out


@pytest.fixture
def ladder(launch):
    return launch("--level", "ladder")


def test_the_ladder_starts_on_rung_1_with_a_line_on_how_to_win(play, heard):
    assert not play["rung"].isVisible()
    play["difficulty"].setCurrentIndex(4)
    assert (play["difficulty"].currentText(), play["rung"].text()) == (
        "Ladder",
        "Rung 1 of 5: Mouse",
    )
    assert play["advice"].text().startswith("Hi, I am Mouse! Put three in a row")
    assert heard[0].startswith("New game. Rung 1 of 5: Mouse. Hi, I am Mouse! Put three")
    play.turns("b2")
    assert play.moves() == f"b2 {choose_move(game_of('b2'), 'rung1', 1)}"
    play.window.resize(1, 1)
    assert_nothing_is_clipped(play)


def test_every_variant_has_a_few_short_words_for_each_rung():
    tips = [VARIANT_WORDS[variant].rung_tips for variant in VARIANTS]
    assert {len(set(it)) for it in tips} == {5}
    assert max(len(tip.split()) for it in tips for tip in it) <= 11


def test_the_path_shows_who_is_beaten_and_a_click_plays_one_that_was_reached(ladder, play_out):
    play_out(ladder, WIN)
    play_out(ladder, WIN)
    ladder.click("rung_4")
    assert ladder.status() == "You win!"
    ladder.click("rung_2")
    assert (ladder["rung"].text(), ladder["title"].isVisible()) == ("Rung 2 of 5: Cat", False)
    assert [ladder[f"rung_{it}"].accessibleName().split(": ")[1] for it in range(1, 6)] == [
        "Mouse, beaten",
        "Cat, playing now",
        "Fox, next to beat",
        "Owl, not reached yet",
        "Dragon, not reached yet",
    ]
    assert ladder["seat_o"].accessibleName() == "Cat, plays O"


def test_a_climb_moves_along_the_path_and_a_finished_ladder_is_all_gold(ladder, play_out):
    def gold():
        image = picture(ladder, "rung")
        columns = (
            {image.pixelColor(x, y).name() for y in range(image.height())}
            for x in range(image.width())
        )
        return [x for x, column in enumerate(columns) if assets.palette("neon")["gold"] in column]

    assert gold() == []
    play_out(ladder, WIN)
    assert ladder["rung"] in [it.parent() for it in running_animations(ladder)]
    assert ladder["rung_1"].x() <= gold()[0] < gold()[-1] < ladder["rung_2"].x()
    for _ in range(4):
        play_out(ladder, WIN)
    assert gold()[0] < ladder["rung_1"].x()  # where the crowns are
    assert gold()[-1] > ladder["rung_5"].geometry().right()


@pytest.mark.parametrize("key", ["H", "Ctrl+Z"])
def test_the_cost_of_help_is_told_until_it_has_been_paid(ladder, heard, key):
    cost = "To move up, use no Hint or Undo."
    ladder.click("new_game")
    assert (ladder["cost_of_help"].text(), cost in heard[-1]) == (cost, True)
    assert ladder["advice"].text() == "Hi, I am Mouse! Put three in a row to win."
    assert ladder["cost_of_help"].font().pixelSize() < ladder["advice"].font().pixelSize()
    ladder.turns("b2")
    assert (ladder["cost_of_help"].text(), cost in heard[-1]) == (cost, False)
    ladder.press(key)
    ladder.wait_for_worker_to_finish()
    assert ladder["cost_of_help"].text() == "This game will not move you up."
    assert_nothing_is_clipped(ladder)
    ladder.turns(ladder.table.match.game.legal_moves()[0])
    assert ladder["cost_of_help"].text() == "This game will not move you up."


def test_help_costs_nothing_on_a_rung_that_is_already_beaten(ladder, play_out):
    play_out(ladder, WIN)
    ladder.click("rung_1")
    assert not ladder["cost_of_help"].isVisible()
    ladder.press("H")
    ladder.wait_for_worker_to_finish()
    assert not ladder["cost_of_help"].isVisible()


def test_only_the_first_loss_to_a_rung_gets_one_sentence_and_the_board(ladder, play_out):
    play_out(ladder, LOST)
    assert ladder["advice"].text() == "Next time, block at the gold cell, a3!"
    assert ladder["cell_a3"].accessibleName().endswith("better move")
    assert ladder["cell_c3"].accessibleName().endswith("mistake")
    ladder.click("review")
    assert ladder["advice"].text().startswith("O had two on the diagonal. a3 would have blocked")
    play_out(ladder, LOST)
    assert ladder["advice"].text().startswith("c3 lost the game")
    play_out(ladder, WIN)
    play_out(ladder, LOST, "H")
    assert ladder["advice"].text().startswith("Next time")


def test_wins_climb_to_the_top_and_three_draws_complete_it(ladder, play_out):
    for rung in range(1, 5):
        play_out(ladder, WIN)
        assert ladder["rung"].text().startswith(f"Rung {rung} of 5")
        assert ladder["advice"].text().endswith(f"on rung {rung + 1}.")
    ladder.click("new_game")
    assert "No one can beat me" in ladder["advice"].text()
    said = []
    for _ in range(3):
        play_out(ladder, DRAW)
        said.append(ladder["advice"].text())
    assert ("2 of 3" in said[1], said[2]) == (True, "You have completed the ladder!")


@pytest.mark.parametrize("key", ["H", "Ctrl+T"])
def test_a_win_with_help_does_not_climb_and_says_why(ladder, play_out, key):
    play_out(ladder, WIN, key)
    assert "without Hint" in ladder["advice"].text()
    ladder.click("new_game")
    assert ladder["rung"].text().startswith("Rung 1")


def test_neither_a_pasted_win_nor_redo_climbs(ladder, play_out):
    ladder.open_game("a1 a2 b1 b2")
    ladder.turns("c1")
    assert progress(ladder.table).reached == 1
    play_out(ladder, WIN)
    ladder.press("Ctrl+Z", "Ctrl+Shift+Z")
    assert progress(ladder.table).reached == 2


def test_any_rung_that_was_reached_can_be_played_again(ladder, play_out):
    play_out(ladder, WIN)
    play_out(ladder, WIN)
    seen = []
    for key in ("Up", "Up", "Down", "Down", "Down", "Up"):
        ladder.press(f"Ctrl+{key}")
        seen.append(ladder["rung"].text()[5])
    assert seen == list("332112")


def test_progress_is_by_variant_and_outlives_a_restart_and_its_games(ladder, play_out, launch):
    play_out(ladder, WIN)
    ladder.table.delete([ladder.table.match.id])
    ladder.table.clear_statistics(ladder.table.roster.current)
    ladder.pick("variant", "Misère")
    assert ladder["rung"].text().startswith("Rung 1")
    ladder.close()
    play = launch("--variant", "classic")
    assert play["rung"].text().startswith("Rung 2")
    play.menu("Statistics…")
    assert play.dialog().findChild(LadderTile).accessibleName() == "Ladder. Rung 2 of 5: Cat"


def test_a_game_on_the_ladder_resumes_on_its_own_rung(ladder, play_out, launch):
    play_out(ladder, WIN)
    ladder.close()
    assert launch()["rung"].text().startswith("Rung 1")


def test_the_second_game_against_hard_offers_the_ladder_once(play, play_out):
    play_out(play, DRAW)
    assert play.notice() == ""
    play_out(play, DRAW)
    assert "a draw is the best possible" in play.notice()
    assert_nothing_is_clipped(play)
    play.click("accept_offer")
    assert (play["difficulty"].currentText(), play.notice()) == ("Ladder", "")
    play.pick("difficulty", "Hard")
    play_out(play, DRAW)
    assert play.notice() == ""


@pytest.mark.parametrize(("level", "harder"), [("easy", "Medium"), ("medium", "Hard")])
def test_three_wins_in_a_row_offer_the_next_level(launch, play_out, level, harder):
    play, offers = launch("--level", level), []
    for moves in (WIN, DRAW, WIN, WIN, WIN, WIN):
        play_out(play, moves)
        offers.append(harder in play.notice())
    assert offers == [False] * 4 + [True, False]


def test_a_draw_and_a_win_in_practice_say_what_is_still_needed(ladder, play_out):
    play_out(ladder, DRAW)
    assert ladder["advice"].text() == "A draw! You need a win against Mouse to move up."
    play_out(ladder, WIN)
    ladder.click("undo")
    ladder.turns("c1")
    assert "That was practice" in ladder["advice"].text()


def test_a_draw_asks_for_a_win_even_when_one_was_missed(ladder, play_out):
    play_out(ladder, "a1 a2 b1 b2 c2 c1 a3 b3 c3")
    assert ladder["advice"].text().startswith("A draw! You need a win against Mouse to move up. ")
    assert "missed a win" in ladder["advice"].text()


def test_after_a_first_loss_the_winners_mark_gets_no_tick(ladder, play_out):
    play_out(ladder, "a1 a3 b2 c3 b1 b3")
    assert count_of(ladder, "cell_b3", "gold") > 0
    assert count_of(ladder, "cell_b3", "badge_ink") == 0 < count_of(ladder, "cell_b1", "badge_ink")


def test_a_finished_ladder_says_so_and_frames_the_animal_being_played(ladder, play_out):
    for _ in range(5):
        play_out(ladder, WIN)
    ladder.click("rung_3")
    assert ladder["advice"].text() == "Hi, I am Fox! You have completed the ladder!"
    framed = [it for it in range(1, 6) if count_of(ladder, f"rung_{it}", "o_tube")]
    assert framed == [3]


@pytest.mark.parametrize("size", [(360, 520), (480, 752), (1080, 700), (1366, 700)])
def test_the_path_has_room_for_its_links(ladder, size):
    ladder.window.resize(*size)
    assert ladder["rung_2"].x() - ladder["rung_1"].geometry().right() >= 15
