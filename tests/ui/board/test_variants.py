import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.looks import assert_nothing_is_clipped, picture, places
from tictactoe_qt.rules.classic import Classic
from tictactoe_qt.rules.grid import Grid
from tictactoe_qt.rules.variants import VARIANTS, EngineKind, Variant
from tictactoe_qt.ui.board.small_board import SmallBoard
from tictactoe_qt.ui.text.variant_words import VARIANT_WORDS, VariantWords
from tictactoe_qt.ui.widgets.input_device import keyboard_in_use

pytestmark = pytest.mark.usefixtures("quick_search")

FIRST_BOARD_WON = "b1 d1 c1 g1 a1"


@pytest.fixture
def ultimate(launch):
    play = launch("--variant", "ultimate", "--two-players")
    play.click("dismiss_notice")
    return play


def boards(play, which):
    return [n for n, board in enumerate(play["board"].boards) if getattr(board, which)]


def test_the_rules_appear_only_the_first_time(launch):
    play = launch()
    assert play.notice() == ""
    play.pick("variant", "Misère")
    play.pick("difficulty", "Easy")
    assert play.notice().startswith("Three in a row loses.")
    play.pick("variant", "Classic")
    play.close()
    assert launch("--variant", "MISÈRE").notice() == ""


@pytest.mark.parametrize("variant", VARIANTS)
def test_undo_hints_records_and_resume_work_in_every_variant(launch, variant):
    play = launch("--variant", variant)
    play.turns("a1")
    marks = play.marks()
    play.press("Ctrl+C", "Ctrl+Z")
    assert play.marks() == {}
    play.menu("Classic")
    play.open_game(QApplication.clipboard().text())
    play.close()
    play = launch()
    play.press("H")
    play.wait_for_worker_to_finish()
    assert (play.marks(), len(marks)) == (marks, 2)
    assert play["advice"].text()[:2] in play.table.match.game.legal_moves()


def test_misere_says_whose_line_it_was(launch):
    play = launch("--variant", "misere")
    play.open_game("Variant: misere\na1 a2 b1 b2 c1")
    assert (play.status(), play["ending"].text()) == (
        "AI wins!",
        "You made three in a row",
    )
    play.open_game("Variant: misere\nFirst: O\na1 a2 b1 b2 c1")
    assert play["ending"].text() == "The AI made three in a row"


def test_the_mark_that_goes_next_is_dimmed_named_and_cannot_be_played(launch):
    play = launch("--variant", "vanishing", "--two-players")
    play.turns("a1 b1 c1 a2 b3")
    bright = picture(play, "cell_a1")
    play.turns("c3")
    assert picture(play, "cell_a1") != bright
    assert play["cell_a1"].accessibleName() == "a1, X, vanishes next"
    play.click("a1")
    assert play["advice"].text() == "a1 is taken until after this move"
    play.turns("c2")
    assert play["cell_a1"].accessibleName() == "a1, empty"


def test_switching_the_variant_swaps_the_cells_and_keeps_the_keyboard(play):
    play.press("Alt+2")
    assert (len(play.cells()), play.focus()) == (81, "cell_e5")
    play.press("Alt+1")
    assert (len(play.cells()), play.focus(), play.window.findChild(SmallBoard)) == (
        9,
        "cell_b2",
        None,
    )


def test_ultimate_lights_and_names_where_you_may_play(ultimate):
    assert boards(ultimate, "lit") == list(range(9))
    ultimate.turns("b1")
    assert boards(ultimate, "lit") == [1]
    assert ultimate["cell_d1"].accessibleName() == "d1, empty, playable"
    assert ultimate["cell_a1"].accessibleName() == "a1, empty, not playable"
    ultimate.turns("d1 c1 g1 a1")
    assert boards(ultimate, "lit") == list(range(1, 9))
    assert ultimate["cell_b2"].accessibleName() == "b2, empty, not playable, board won by X"


def test_pointer_and_focus_preview_where_a_move_sends_the_opponent(ultimate):
    ultimate.press("Left", "Left")
    assert (ultimate.focus(), boards(ultimate, "previewed")) == ("cell_c5", [5])
    QTest.mouseMove(ultimate.window.windowHandle(), places(ultimate)["cell_g9"].center())
    assert boards(ultimate, "previewed") == [6]


def test_partial_repaints_leave_no_trace_on_the_screen(ultimate):
    ultimate.menu("Reduced Motion")
    for move in [*FIRST_BOARD_WON.split(), "e5", "d4"]:
        QTest.mouseMove(ultimate.window.windowHandle(), places(ultimate)[f"cell_{move}"].center())
        QApplication.processEvents()
        ultimate.turns(move)
        board = places(ultimate)["board"]
        on_screen = ultimate.window.screen().grabWindow(ultimate.window.winId()).toImage()
        repainted = ultimate.window.grab().toImage().convertToFormat(on_screen.format())
        images = on_screen.copy(board), repainted.copy(board)
        pairs = set(zip(*(bytes(image.constBits()) for image in images), strict=True))
        assert max(abs(one - other) for one, other in pairs) <= 1  # gradients round by their clip


def test_digits_pick_a_board_when_the_choice_is_free_and_then_a_cell(ultimate):
    ultimate.press("9", "Esc", "1")
    assert (ultimate.moves(), boards(ultimate, "lit")) == ("", [0])
    ultimate.press("2", "1", "3", "Num+7", "1")
    assert ultimate.moves() == FIRST_BOARD_WON
    ultimate.press("1")
    assert ultimate["advice"].text() == "b2 is in a board that is already finished"


def test_a_refused_click_in_ultimate_says_why(launch):
    play = launch("--variant", "ultimate")
    play.click("e5")
    play.click("a1")
    assert play["advice"].text() == "a1 must wait until the AI has moved"
    play.wait_for_worker_to_finish()
    play.click("e5")
    assert play["advice"].text() == "e5 is already taken"


def test_ultimate_lights_only_its_few_best_moves_and_calls_them_estimates(ultimate):
    ultimate.menu("Show Outcomes")
    ultimate.wait_for_worker_to_finish()
    names = [cell.accessibleName() for cell in ultimate.cells().values()]
    assert 1 <= sum("estimated chance" in name for name in names) <= 8
    assert "estimated" in ultimate["advice"].text()


def test_launching_into_a_finished_misere_game_warns_of_nothing(launch):
    first = launch()
    first.open_game("Variant: misere\na1 a2 b1 b2 c1")
    first.close()
    assert launch()["ending"].isVisible()


def test_ultimates_smallest_size_fits_a_small_laptop(ultimate):
    ultimate.window.resize(1, 1)
    assert_nothing_is_clipped(ultimate)
    assert ultimate.window.height() <= 768 - 100  # a title bar and a task bar
    assert ultimate["cell_a1"].width() >= 40


@pytest.fixture
def add_row(monkeypatch):
    def add_row(grid):
        monkeypatch.setitem(VARIANTS, "extra", Variant(Classic, grid, EngineKind.SOLVER))
        monkeypatch.setitem(VARIANT_WORDS, "extra", VariantWords("Extra", "Make a line."))

    return add_row


def test_a_4x4_variant_is_one_row(add_row, launch, heard):
    add_row(Grid(4, 2))  # lines so short that the solver is quick
    play = launch()
    play.pick("variant", "Extra")
    assert (len(play.cells()), play.notice()) == (16, "Make a line.")
    play.press("5")
    play.turns("d4")
    play.press("H")
    play.wait_for_worker_to_finish()
    assert play["advice"].text().endswith(" wins now")
    play.turns(play["advice"].text()[:2])
    assert (play.status(), play.scores()[0]) == ("You win!", "Player (X): 1")
    assert_nothing_is_clipped(play)
    marks = play.marks()
    play.press("B", "Ctrl+C", "Alt+1", "Ctrl+V")
    assert any("Row 4: " in sentence for sentence in heard)
    play.close()
    assert launch().marks() == marks


@pytest.mark.parametrize(
    ("grid", "moves", "name"),
    [
        (Grid(4, 4), "a4 a1 b3 b1 c2 c1 d1", "d1, X, last move, four in a row"),
        (Grid(11, 3), "i11 a1 j10 a10 k9", "k9, X, last move, three in a row"),
    ],
)
def test_nothing_assumes_three_in_a_row_or_short_cell_names(add_row, launch, grid, moves, name):
    add_row(grid)
    play = launch("--variant", "extra", "--two-players")
    for move in moves.split():
        play.click(move)
    play.press("Ctrl+C", "Ctrl+N", "Ctrl+V")
    assert (play.status(), play.moves()) == ("X wins!", moves)
    assert play[f"cell_{move}"].accessibleName() == name


def test_the_keyboard_follows_the_board_that_you_are_sent_to(launch):
    play = launch("--variant", "ultimate")
    for _ in range(8):  # too few for the game to end
        before = play.moves()
        play.press("Return")
        play.wait_for_worker_to_finish()
        assert play.moves() != before
    play.press("Ctrl+Z")
    assert play.focus()[5:] in play.table.match.game.legal_moves()


def test_following_shows_no_ring_to_a_pointer_and_takes_no_focus_from_a_control(ultimate):
    ultimate.turns("b1")
    assert (ultimate.focus(), keyboard_in_use(ultimate.window)) == ("cell_e2", False)
    ultimate.turns("d1")
    ultimate["undo"].setFocus()
    ultimate.press("Space", "Shift+Tab")
    assert (ultimate.moves(), ultimate.focus()) == ("b1", "cell_e2")


def test_looking_back_frames_the_forced_board_but_does_not_tint_it(ultimate):
    ultimate.turns("e5")
    tinted = picture(ultimate, "cell_f6")
    ultimate.turns("d4")
    plain = picture(ultimate, "cell_f6")
    ultimate.press("PgUp")
    assert boards(ultimate, "lit") == [4]
    middle = plain.rect().center()
    assert picture(ultimate, "cell_f6").pixel(middle) == plain.pixel(middle) != tinted.pixel(middle)
