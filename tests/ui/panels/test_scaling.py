import sys

import pytest
from PySide6.QtCore import Qt, QTimer

from tests.support.driver import DIALOGS
from tests.support.looks import assert_nothing_is_clipped, covered_by_notice, places
from tests.support.stores import seat
from tictactoe_qt.ui.board.coordinates import Coordinates


@pytest.mark.parametrize("size", [(360, 520), (360, 1000), (1400, 520), (1920, 1080)])
def test_the_board_stays_square_and_nothing_is_clipped(play, size):
    play.window.resize(*size)
    play.lose()
    assert play.window.size().toTuple() == size
    assert_nothing_is_clipped(play)


def test_the_window_opens_within_the_screen_with_the_usual_board(play):
    assert play.window.screen().availableGeometry().contains(play.window.frameGeometry())
    assert play["board"].width() == play["board"].usual_side


@pytest.mark.usefixtures("quick_search")
@pytest.mark.parametrize("size", [None, (360, 520), (900, 440), (1366, 700)])
def test_nothing_moves_when_the_turn_or_the_opponent_changes_or_a_game_ends(play, size):
    def check():
        now = places(play)
        assert {name: seen.setdefault(name, now[name]) for name in now} == now
        assert play.window.size() == window

    if size:
        play.window.resize(*size)
    seen, window = places(play), play.window.size()
    play.model.updated.connect(lambda: QTimer.singleShot(0, play.window, check))
    play.lose()
    for opponent in ("Ladder", "Puzzles", "Two players", "Easy"):
        play.pick("difficulty", opponent)
        play.wait_for_worker_to_finish()
        play.click(play.table.match.game.legal_moves()[0])
        check()
    assert {"review", "retry", "rung", "puzzle_streak"} <= seen.keys()


@pytest.mark.parametrize(
    ("variant", "size", "least"),
    [
        *[(it, (1366, 700), 600) for it in ("classic", "ultimate", "gomoku")],
        *[(it, (1024, 600), 525) for it in ("classic", "ultimate", "gomoku")],
        ("classic", (360, 520), 267),
        ("classic", (480, 640), 354),
        ("classic", (640, 480), 282),
        ("gomoku", (800, 480), 405),
    ],
)
def test_the_board_gets_most_of_a_small_screen(launch, variant, size, least):
    play = launch("--variant", variant)
    play.press("Esc")
    play.window.resize(*size)
    assert places(play)["board"].width() >= least
    assert len(play.window.stage.panes) == (2 if size[0] > size[1] else 1)
    assert_nothing_is_clipped(play)


def test_a_large_window_scales_the_board_and_the_text(play):
    def sizes():
        return places(play)["board"].width(), play["status"].fontInfo().pixelSize()

    board, text = sizes()
    play.press("Ctrl+Meta+F" if sys.platform == "darwin" else "F11")
    play.wait_until(play.window.isFullScreen)
    assert sizes() > (board, text)
    play.press("Esc")
    assert not play.action("Full Screen").isChecked()
    play.window.resize(1920, 1080)
    assert sizes()[0] > 1.6 * board
    assert sizes()[1] > 1.3 * text


@pytest.fixture
def system_font(qapp):
    usual = qapp.font()

    def enlarge(points):
        font = qapp.font()
        font.setPointSize(points)
        qapp.setFont(font)

    yield enlarge
    qapp.setFont(usual)


@pytest.mark.parametrize("variant", ["classic", "ultimate"])
@pytest.mark.parametrize(("points", "pixels"), [(16, 18), (28, 24)])  # as the screen allows
def test_large_system_fonts_clip_nothing(system_font, launch, points, pixels, variant):
    system_font(points)
    play = launch("--variant", variant)
    assert play["new_game"].fontInfo().pixelSize() >= pixels
    assert_nothing_is_clipped(play)
    play.window.resize(1, 1)
    assert_nothing_is_clipped(play)
    screen = play.window.screen().availableGeometry()
    assert screen.contains(play.window.frameGeometry())
    for name in DIALOGS:
        play.menu(name)
        assert play.dialog().size().boundedTo(screen.size()) == play.dialog().size()
        play.dialog().close_button.click()


def test_a_system_font_that_grows_during_play_raises_the_smallest_size(system_font, play, qtbot):
    before = play.window.minimumHeight()
    system_font(16)
    qtbot.waitUntil(lambda: play.window.minimumHeight() > before)
    play.window.resize(1, 1)
    assert_nothing_is_clipped(play)


@pytest.mark.parametrize(("variant", "least"), [("classic", 110), ("ultimate", 34), ("gomoku", 22)])
def test_in_a_low_window_the_controls_move_beside_the_board(launch, variant, least):
    play = launch("--variant", variant)
    play.window.resize(900, 440)
    found = places(play)
    assert play.window.size().toTuple() == (900, 440)
    assert found["cell_a1"].width() >= least
    assert min(found[it].left() for it in ("difficulty", "advice", "undo")) > found["board"].right()
    assert_nothing_is_clipped(play)
    if play.notice():
        assert covered_by_notice(play) <= {"title", "moves"}


def test_on_a_large_screen_the_board_takes_the_full_height(play):
    play.window.resize(1920, 1080)
    assert (places(play)["board"].height() > 900, play["moves"].isVisible()) == (True, True)


def test_a_window_cannot_stay_both_narrow_and_low(play):
    play.window.resize(900, 440)
    play.window.resize(400, 440)
    assert play.window.size().toTuple() == (400, 520)


@pytest.mark.parametrize("then", ["", "WindowNoState WindowMaximized"], ids=["quit", "go back"])
def test_full_screen_spoils_neither_the_saved_size_nor_being_maximised(play, launch, then):
    """These are the steps that Qt reports under an X11 window manager."""
    play.window.resize(400, 600)
    for state in ["WindowMaximized", "WindowFullScreen", *then.split()]:
        play.window.setWindowState(Qt.WindowState[state])
        if state == "WindowNoState":
            play.window.resize(play.window.screen().size())
    play.close()
    saved = launch().model.settings.values
    assert (saved.width, saved.height, saved.maximized) == (400, 600, True)


@pytest.mark.usefixtures("quick_search")
@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("size", [(360, 520), (480, 752)])
@pytest.mark.parametrize("variant", ["vanishing", "ultimate"])
def test_the_rules_lie_in_the_coachs_place_and_move_nothing(launch, variant, size, language):
    play = launch("--level", "ladder", "--variant", variant, "--language", language)
    play.window.resize(*size)
    board = places(play)["board"]
    assert covered_by_notice(play) <= {"advice", "cost_of_help", "undo", "redo", "hint"}
    play.turns("b2")
    assert (play.notice(), places(play)["board"]) == ("", board)


def test_the_rules_leave_the_moves_of_an_opened_game_in_sight(play):
    play.window.resize(1366, 700)
    play.open_game("Variant: misere\na1 a2 b1 b2 c1")
    assert covered_by_notice(play) == {"advice"}


def test_the_rules_make_way_for_a_hint(launch):
    play = launch("--variant", "misere")
    play.press("H")
    play.wait_for_worker_to_finish()
    assert (play.notice(), bool(play["advice"].text())) == ("", True)


def test_the_panel_takes_width_that_the_board_cannot_use(play):
    def widths(window):
        play.window.resize(window, 700)
        return places(play)["board"].width(), play.window.stage.panes[1].width()

    (board, panel), (same_board, wider_panel) = widths(1100), widths(1366)
    assert (same_board, wider_panel >= panel + 80) == (board, True)


def test_a_long_name_in_the_status_has_the_whole_row(launch):
    play = launch("--two-players")
    usual = play["status"].font().pixelSize()
    seat(play.table, "Grandma Anne", "Maximilian")
    assert play.status() == "Grandma Anne (X) to move"
    assert play["status"].font().pixelSize() == usual
    assert_nothing_is_clipped(play)


def test_two_digit_row_numbers_stand_clear_of_the_cards_edge(launch):
    play = launch("--variant", "gomoku")
    play.window.resize(620, 700)
    numbers = play.window.findChild(Coordinates)
    assert numbers.x() - play.window.stage.panes[0].left() >= 8
