"""How large the parts of the window are, for a window of any size."""

from typing import NamedTuple

from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication

USUAL_FONT_PIXELS = 14
LEAST_ZOOM = 0.9
CRAMPED = 0.82  # of the usual size; from there down, nothing can give way but the board


class Metrics(NamedTuple):
    """In pixels, but for the zoom of the text."""

    zoom: float
    margin: int  # around the glass
    side: int  # inside it, on the left and the right
    top: int  # and above and below
    gap: int
    banner: int
    choices: int
    seats: int
    status: int
    band: int  # above the board, for its letters
    coach: int  # its lines and its buttons
    panel: int  # the width of a wide window's panel
    moves: int  # and of the list beside an upright card

    def without_banner(self, share: float = 1) -> "Metrics":
        """Review's card gets that share of its room."""
        return self._replace(banner=0, coach=self.coach + round((self.banner + self.gap) * share))


_USUAL = Metrics(1, 12, 26, 10, 8, 48, 35, 56, 34, 13, 100, 372, 280)
_LEAST = Metrics(LEAST_ZOOM, 4, 8, 3, 3, 29, 31, 41, 26, 11, 66, 300, 236)


def metrics_for(growth: float) -> Metrics:
    """For a window that is so many times the usual size."""
    air = min(max((growth - CRAMPED) / (1 - CRAMPED), 0), 1)
    # Text follows at a slower pace, so that the board gains the most from a large window.
    scale = font_scale() * max(1, 1 + (growth - 1) * 0.7)
    pairs = zip(_LEAST, _USUAL, strict=True)
    zoom, *sizes = ((least + (usual - least) * air) * scale for least, usual in pairs)
    return Metrics(zoom, *map(round, sizes))


def font_scale() -> float:
    """Follows the system's font, for as long as the screen still has room for a board."""
    wanted = QFontInfo(QApplication.font()).pixelSize() / USUAL_FONT_PIXELS
    screen = QApplication.primaryScreen().availableSize()
    return max(1, min(wanted, min(screen.width(), screen.height()) / 400))
