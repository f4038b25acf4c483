import pytest

from tictactoe_qt import assets
from tictactoe_qt.ui.dialogs.statistics import Bar


def test_the_bar_gives_each_outcome_its_share(launch):
    play = launch("--two-players")
    for moves in [*["a1 a2 b1 b2 c1"] * 3, "a1 a2 b1 b2 c3 c2"]:
        play.turns(moves)
        play.click("new_game")
    play.menu("Statistics…")
    image, palette = play.dialog().findChild(Bar).grab().toImage(), assets.palette("neon")
    columns = [
        {image.pixelColor(x, y).name() for y in range(image.height())} for x in range(image.width())
    ]
    shares = [
        sum(palette[outcome] in column for column in columns) / len(columns)
        for outcome in ("win", "draw", "loss")
    ]
    assert shares == pytest.approx([0.75, 0, 0.25], abs=0.04)  # less the gaps
