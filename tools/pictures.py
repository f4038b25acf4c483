"""Plays the real game, and makes the README's pictures from it: python3 dev.py pictures"""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tictactoe_qt import choose_move
from tictactoe_qt.ui.app import open_window

DOCS = Path(__file__).parent.parent / "docs"
FRAME_MS = 50
# What the pointer clicks, and how many seconds it then watches.
SCRIPT = [
    ("cell_a1", 1.1),
    ("cell_b1", 1.1),
    ("cell_c3", 3.0),
    ("retry", 1.6),
    ("cell_a3", 1.2),
]
ULTIMATE = """
c5 h6 f8 h4 d1 b2 f4 g3 b9 f7 g1 a2 b5 d4 c3 i8 g5 b6 e9 e7
e1 f1 i2 h5 e5 d6 a7 b3 d7 b1 d3 c9 h9 d8 a6 a8 c4 h2 e6 d9
"""
GOMOKU = "h9 g9 i10 g8 h8 g7 g10 g6 g5 h6 h11 h7 j9 k8 j10 h10 j7 i11 j8 j11 j6"


def click(window: QWidget, name: str, watch: float) -> list[Image.Image]:
    (widget,) = window.findChildren(QWidget, name)
    point = widget.mapTo(window, widget.rect().center())
    QTest.mouseMove(window.windowHandle(), point)
    frames = film(window, 0.35)
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    return frames + film(window, watch)


def film(window: QWidget, seconds: float) -> list[Image.Image]:
    frames, start = [], monotonic()
    for number in range(1, round(seconds * 1000 / FRAME_MS) + 1):
        while monotonic() < start + number * FRAME_MS / 1000:
            QApplication.processEvents()
        image = window.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
        size = image.width(), image.height()
        frames.append(Image.frombytes("RGBA", size, bytes(image.constBits())).convert("RGB"))
    return frames


def photograph(window: QWidget, name: str) -> None:
    QTest.mouseMove(window.windowHandle(), QPoint(1, 99))
    film(window, 0.5)[-1].save(DOCS / name, optimize=True)
    window.close()


def record_play(folder: Path) -> None:
    window = open_window(["--seed", "1", "--data-dir", str(folder)])
    shots = [click(window, name, watch) for name, watch in SCRIPT]
    window.close()
    # It starts on the finished game, for viewers that show only the first frame.
    frames = [shots[2][-1], *(frame for shot in shots for frame in shot)]
    durations = [1000] + [FRAME_MS] * (len(frames) - 1)
    frames[0].save(
        DOCS / "play.webp",
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        quality=85,
        minimize_size=True,
    )


def photograph_ladder(folder: Path) -> None:
    """Hard's moves climb the first two rungs."""
    window = open_window(["--level", "ladder", "--seed", "1", "--data-dir", str(folder)])
    table = window.model.table
    while all(seat.rung < 3 for seat in table.match.seats.values()):
        game = table.match.game
        click(window, "new_game" if game.result else f"cell_{choose_move(game, 'hard', 1)}", 0.7)
    photograph(window, "ladder.png")


def photograph_ultimate(folder: Path) -> None:
    (folder / "game.ttt").write_text(f"Variant: ultimate\n{ULTIMATE}")
    window = open_window([str(folder / "game.ttt"), "--data-dir", str(folder)])
    window.resize(600, 860)
    click(window, "dismiss_notice", 0.1)
    click(window, "hint", 1.0)
    photograph(window, "ultimate.png")


def photograph_review(folder: Path) -> None:
    (folder / "game.ttt").write_text(f"Variant: gomoku\n{GOMOKU}")
    window = open_window([str(folder / "game.ttt"), "--two-players", "--data-dir", str(folder)])
    window.resize(1140, 744)
    click(window, "review", 0.1)
    while not window.model.table.review.grades.complete:
        film(window, 0.1)
    film(window, 2.0)  # for the best moves
    photograph(window, "review.png")


if __name__ == "__main__":
    QApplication(["pictures", "-platform", "offscreen"]).setStyle("Fusion")
    for make in (record_play, photograph_ladder, photograph_ultimate, photograph_review):
        with TemporaryDirectory() as folder:
            make(Path(folder))
