import re
from itertools import product
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QMenu

from tests.support.looks import picture, running_animations
from tests.support.processes import ROOT
from tictactoe_qt import assets
from tictactoe_qt.ui.style.theme import Styler

THEMES = {"neon": "Neon", "light": "Light", "high_contrast": "High Contrast"}
TILES = ["card tile", "card tile_hover", "card tile_hinted", "card tile_mistake"]
PILLS = ["card pill", "card pill_hover", "card slim_pill", "pill", "pill_hover", "popup pill_hover"]

# Each colour, the stacks of layers that it appears on, and the contrast that it needs.
NEEDS = [
    ("text", ["", "card", "popup", *PILLS], 4.5),
    ("quiet_text", ["", "card", *TILES], 4.5),
    ("coach", ["card"], 4.5),
    ("mistake_text", ["card", "card tile"], 4.5),
    ("gold_line", ["card", "card tile"], 3),
    ("badge_ink", ["gold", "mistake"], 4.5),
    ("win", TILES, 4.5),
    ("loss", TILES, 4.5),
    ("loss", ["card tile_in_line"], 3),  # only as an outline
    ("selection_text", ["selection"], 4.5),
    ("window_start", ["win", "draw", "loss"], 4.5),
    ("ring", ["card", *TILES, "card tile_in_line", *PILLS], 4.5),
    ("x_tube", ["card", *TILES], 3),
    ("o_tube", ["card"], 3),
    ("x_dim", ["card tile"], 3),
    ("o_dim", ["card tile"], 3),
]


def flatten(layers):
    colour = [0, 0, 0]
    for layer in layers:
        if layer.startswith("#"):
            colour = list(bytes.fromhex(layer[1:]))
        else:
            *over, percent = map(int, re.findall(r"\d+", layer))
            colour = [
                old + (new - old) * percent / 100 for old, new in zip(colour, over, strict=True)
            ]
    return colour


def luminance(colour):
    """As WCAG 2 defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (part / 255 for part in colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(theme, ink, stack):
    """The worse of the two ends of the window's gradient."""
    palette, ratios = assets.palette(theme), []
    for window in ("window_start", "window_end"):
        under = [palette[name] for name in (window, *stack.split())]
        dark, light = sorted(map(luminance, (flatten(under), flatten([*under, palette[ink]]))))
        ratios.append((light + 0.05) / (dark + 0.05))
    return min(ratios)


def test_the_measure_finds_the_known_weak_spot():
    assert round(contrast("neon", "o_tube", "card tile_in_line")) == 2
    assert contrast("high_contrast", "text", "") == pytest.approx(21)


@pytest.mark.parametrize("theme", THEMES)
def test_text_marks_and_the_focus_ring_have_enough_contrast(theme):
    weak = [
        (ink, stack, round(contrast(theme, ink, stack), 2))
        for ink, stacks, needed in NEEDS
        for stack in stacks
        if contrast(theme, ink, stack) < needed
    ]
    assert weak == []
    for mark, stack in product("xo", [*TILES, "card tile_in_line"]):
        assert max(contrast(theme, f"{mark}_{part}", stack) for part in ("tube", "core")) >= 3


@pytest.mark.parametrize("theme", THEMES)
def test_the_better_move_is_gold_and_a_mistake_orange_in_every_theme(theme):
    colours = {name: QColor(value) for name, value in assets.palette(theme).items()}
    assert 42 <= colours["gold"].hue() <= 55
    assert colours["gold"].value() > 240  # a dark gold is brown
    assert all(15 <= colours[name].hue() <= 32 for name in ("mistake", "mistake_text"))
    assert colours["ring"].saturation() < 100  # the focus takes neither meaning's colour
    for ring, stack in product(("gold", "mistake"), TILES):
        assert max(contrast(theme, it, stack) for it in (ring, "badge_edge")) >= 3


def test_no_colour_is_in_python_or_in_the_stylesheet():
    for path in [*(ROOT / "tictactoe_qt").rglob("*.py"), assets.FOLDER / "style.qss"]:
        assert not re.search(r"#[0-9a-fA-F]{6}\b|rgba?\(\d|QColor\(\d", path.read_text("utf-8")), (
            path
        )


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_reaches_marks_menus_and_dialogs_and_is_remembered(launch, theme):
    def colours_in(image):
        return {image.pixelColor(x, image.height() // 3).name() for x in range(image.width())}

    palette, play = assets.palette(theme), launch()
    play.turns("a1")
    play.menu("Light")
    play.menu(THEMES[theme])
    assert palette["x_tube"] in colours_in(picture(play, "cell_a1"))
    play.close()
    play = launch()
    assert palette["popup"] in colours_in(play.window.findChild(QMenu).grab().toImage())
    play.menu("About")
    assert play.dialog().grab().toImage().pixelColor(0, 0) == QColor(palette["window_start"])


def pretend_system(play, scheme="Dark", contrast="NoPreference", motion="NoPreference"):
    """Qt has no way to set these from a test."""
    hints = SimpleNamespace(
        contrastPreference=lambda: Qt.ContrastPreference[contrast],
        motionPreference=lambda: Qt.MotionPreference[motion],
    )
    styler = play.window.findChild(Styler)
    styler.system = SimpleNamespace(
        colorScheme=lambda: Qt.ColorScheme[scheme], accessibility=lambda: hints
    )
    styler.apply()


@pytest.mark.parametrize(
    ("system", "theme"),
    [
        ({}, "neon"),
        ({"scheme": "Light"}, "light"),
        ({"scheme": "Unknown"}, "light"),
        ({"contrast": "HighContrast"}, "high_contrast"),
    ],
)
def test_only_follow_system_follows_the_system(play, system, theme):
    pretend_system(play, **system)
    assert assets.palette("neon")["x_tube"] in play.window.styleSheet()
    play.menu("Follow System")
    assert assets.palette(theme)["x_tube"] in play.window.styleSheet()


@pytest.mark.parametrize(
    ("system", "chosen", "moves"),
    [
        ("NoPreference", "System Setting", True),
        ("ReducedMotion", "System Setting", False),
        ("NoPreference", "Reduced Motion", False),
        ("ReducedMotion", "Full Motion", True),
    ],
)
def test_reduced_motion_follows_the_system_unless_it_is_set_by_hand(play, system, chosen, moves):
    pretend_system(play, motion=system)
    play.menu(chosen)
    play.lose()
    assert bool(running_animations(play)) == moves
    assert "last move" in play["cell_a3"].accessibleName()


def test_reduced_motion_keeps_the_thinking_pause(slow):
    slow.menu("Reduced Motion")
    slow.click("a1")
    assert (slow.status(), slow.controller.delay_ms) == ("AI turn (O)", 3_600_000)


def test_lights_cells_stand_out_from_the_card():
    assert contrast("light", "tile", "card") >= 1.2
