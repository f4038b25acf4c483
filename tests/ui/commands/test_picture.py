import os
from errno import ENOENT

import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from tests.support.processes import GAME, run, without_display
from tictactoe_qt import assets
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.ui.commands.picture import MARGIN, SIDE


def marks_in(image, variant="classic"):
    """By their colours, and under the names that cells have with row 1 at the top."""
    side, found = VARIANTS[variant].grid.side, {}
    hues = {mark: QColor(assets.palette("neon")[f"{mark.lower()}_tube"]).hue() for mark in "XO"}
    pitch = (SIDE - 2 * MARGIN) // side
    for cell in range(side * side):
        row, column = divmod(cell, side)
        across = range(
            MARGIN + column * pitch + pitch // 5, MARGIN + (column + 1) * pitch - pitch // 5
        )
        for x in across:
            colour = image.pixelColor(x, MARGIN + row * pitch + pitch // 2)
            for mark, hue in hues.items():
                if abs(colour.hue() - hue) < 10 and colour.saturation() > 100 < colour.value():
                    found[f"{chr(ord('a') + column)}{row + 1}"] = mark
    return found


def copied(play):
    play.press("Ctrl+Shift+C")
    return QApplication.clipboard().image()


def export(file, out, *flags):
    return run(*GAME, file, "--export-image", out, *flags, env=without_display())


@pytest.fixture
def two(launch):
    play = launch("--two-players")
    play.menu("Neon")
    return play


@pytest.mark.parametrize("variant", [it for it in VARIANTS if it != "ultimate"])
def test_copy_picture_shows_the_marks_in_their_cells(two, variant):
    two.table.choose(variant=variant)
    two.turns("a1 c2")
    assert marks_in(copied(two), variant) == two.marks() == {"a1": "X", "c2": "O"}


def test_the_picture_is_of_the_position_in_view_drawn_as_view_asks(two):
    two.turns("a1 c2")
    two.press("PgUp")
    two.menu("Row 1 at the Bottom")
    plain = copied(two)
    assert marks_in(plain) == {"a3": "X"}
    two.menu("Number the Marks")
    assert copied(two) != plain
    two.menu("Light")
    assert copied(two).pixelColor(5, 5).lightness() > 200 > plain.pixelColor(5, 5).lightness()


def test_the_picture_does_not_depend_on_the_window_or_give_a_hint_away(two):
    two.turns("a1")
    before = copied(two)
    two.window.resize(360, 520)
    two.press("H", "Ctrl+T")
    two.wait_for_worker_to_finish()
    assert copied(two) == before


def test_save_picture_writes_a_png(two, tmp_path):
    two.turns("b2")
    two.choose_file("Save Picture…", tmp_path / "move 1.5")
    image = QImage(str(tmp_path / "move 1.5.png"), "png")
    assert (image.width(), image.height(), marks_in(image)) == (SIDE, SIDE, {"b2": "X"})
    assert two.notice() == "The picture was saved."


def test_export_image_draws_the_last_position_without_a_display_or_any_data(qapp, tmp_path):
    (file := tmp_path / "game.ttt").write_text("a1 b2 c3")
    ended = export(file, tmp_path / "out.png")
    assert (ended.returncode, ended.stderr) == (0, "")
    assert marks_in(QImage(str(tmp_path / "out.png"))) == {"a1": "X", "b2": "O", "c3": "X"}
    assert {it.name for it in tmp_path.iterdir()} == {"game.ttt", "out.png"}


@pytest.mark.parametrize(
    ("text", "out", "cause"),
    [
        ("a1 a1", "out.png", "cannot be read: line 1: a1"),
        ("(;SZ[15];B[hh])(;SZ[15];B[aa])", "out.png", "holds 2 games"),
        ("a1", "gone/out.png", os.strerror(ENOENT)),
    ],
)
def test_a_failed_export_prints_its_cause_and_writes_nothing(tmp_path, text, out, cause):
    (file := tmp_path / "game.txt").write_text(text)
    ended = export(file, tmp_path / out)
    (line,) = ended.stderr.splitlines()
    assert (ended.returncode, list(tmp_path.iterdir())) == (1, [file])
    assert cause in line


def test_export_image_needs_a_file():
    ended = run(*GAME, "--export-image", "out.png")
    assert ended.returncode == 2
    assert "name the FILE to draw" in ended.stderr
